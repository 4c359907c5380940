"""Those who are connected to a table, and what each is told of a step."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from vabank.play.events import Event
from vabank.play.view import View
from vabank.server.updates import frames, presenters
from vabank.server.updates.frame_encoder import FrameEncoder
from vabank.server.updates.messages import Asked, HandInfo, Me, Reply, SavedDraft, TableInfo, Update
from vabank.server.updates.proofs import Proofs
from vabank.table import pace
from vabank.table.awaited import Alert
from vabank.table.identity import STRANGER, Identity
from vabank.table.state import Notice, Person, State
from vabank.table.table import Outcome, Table

_OWN = {"me", "asked", "fair", "draft", "frames"}
_UPDATE = b'%b,"me":%b,"asked":%b,"fair":%b,"draft":%b,"frames":[%b]}'
_update_json = TypeAdapter(Update).serializer.to_json
_me_json = TypeAdapter(Me).serializer.to_json
_asked_json = TypeAdapter(Asked).serializer.to_json
_draft_json = TypeAdapter(SavedDraft).serializer.to_json
_REPLY: TypeAdapter[Reply] = TypeAdapter(Reply)
_MOST_UNSENT = 256


class Viewer:
    """One socket's place at a table. Nothing here waits for it, so a slow one holds up nobody else."""

    def __init__(self, person: Person, identity: Identity = STRANGER) -> None:
        self.person, self.identity = person, identity
        self.seat: int | None = None
        self.me: Me | None = None
        self.told: Me | None = None
        """The `me` that it last heard."""
        self.draft: SavedDraft | None = None
        """Goes with its next update."""
        self.looking = True
        self.pledge: str | None = None
        self.outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        """None asks the socket to close."""
        self._dropped = False

    def send(self, message: bytes) -> None:
        if self.outbox.qsize() >= _MOST_UNSENT:
            self.drop()
        if not self._dropped:
            self.outbox.put_nowait(message)

    def reply(self, reply: Reply) -> None:
        self.send(_REPLY.dump_json(reply))

    def drop(self) -> None:
        """The client reconnects, and starts afresh."""
        if not self._dropped:
            self._dropped = True
            self.outbox.put_nowait(None)


class Audience:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self._table: TableInfo | None = None
        self._hand: HandInfo | None = None
        self._encoder: FrameEncoder | None = None
        self._proofs = Proofs()

    def tell(
        self,
        table: Table,
        seq: int,
        now: float,
        outcome: Outcome,
        fresh: Sequence[Viewer] = (),
        only: Sequence[Viewer] | None = None,
    ) -> None:
        """Tells each viewer of a stored step; those in `fresh` get the whole table instead.

        With `only`, there is no step, and just those viewers get their draft.
        """
        state, record = table.state, table.state.hand
        if self._hand and not record:
            # The hand was called off, and only a fresh update takes it away.
            fresh = self.viewers
        news = Update(
            seq=seq,
            now=now,
            fresh=False,
            table=None,
            hand=None,
            me=None,
            turns=state.turns,
            asked=None,
            notices=outcome.notices,
            timeouts=record.timeouts if record else [],
            frames=[],
        )
        if not only and (fresh or not self._is_only_a_move(state, outcome)):
            self._describe(state, news)
        self._proofs.follow(state)
        shown = self._show(state, outcome.events)
        asked = {state.players[turn.player].person for turn in state.turns}
        heads = _head(news), _head(self._whole(state, news)) if fresh else b""
        for viewer in only or self.viewers:
            whole, seat = viewer in fresh, viewer.seat
            turn = table.turn_for(viewer.person) if viewer.person in asked else None
            own = (
                _me_json(viewer.me) if whole or viewer.me is not viewer.told else b"null",
                _asked_json(Asked(turn.prompt, table.prompt_of(turn))) if turn else b"null",
                b"null" if only else self._proofs.news(seat, whole),
                _draft_json(viewer.draft) if viewer.draft else b"null",
                frames.show(View(seat), record.events, 0) if whole and record else shown.get(seat, b""),
            )
            viewer.told, viewer.draft = viewer.me, None
            viewer.send(_UPDATE % (heads[whole], *own))

    def sockets_of(self, person: Person) -> list[Viewer]:
        return [viewer for viewer in self.viewers if viewer.person == person]

    def without_lookers(self, alerts: tuple[Alert, ...]) -> tuple[Alert, ...]:
        looking = {viewer.person for viewer in self.viewers if viewer.looking}
        return tuple(alert for alert in alerts if alert.person not in looking)

    def start_over(self) -> None:
        self._table = self._hand = self._encoder = None

    def _is_only_a_move(self, state: State, outcome: Outcome) -> bool:
        """Most steps are. Whatever else a move changes before the hand's end has a notice."""
        going_on = state.hand and state.in_hand and self._hand and self._hand.number == state.hand.number
        return bool(going_on and outcome.events and not outcome.notices)

    def _describe(self, state: State, news: Update) -> None:
        record = state.hand
        info = presenters.table_info(state, {viewer.person for viewer in self.viewers})
        hand = presenters.hand_info(record) if record else None
        if info != self._table:
            self._table = news.table = info
        if hand != self._hand:
            self._hand = news.hand = hand
            self._encoder = None
        for viewer in self.viewers:
            viewer.seat = record.seat_seen_by(viewer.person) if record else None
            if (me := presenters.me(state, viewer.person, viewer.identity)) != viewer.me:
                viewer.me = me
            if self._encoder and not self._encoder.serves(viewer.seat):
                self._encoder = None

    def _whole(self, state: State, news: Update) -> Update:
        return replace(news, fresh=True, table=self._table, hand=self._hand, notices=state.notices)

    def _show(self, state: State, events: Sequence[Event]) -> dict[int | None, bytes]:
        """The step's frames, by seat."""
        if not (state.hand and events):
            return {}
        if not self._encoder:
            seats = {viewer.seat for viewer in self.viewers if viewer.seat is not None}
            self._encoder = FrameEncoder(state.hand.events[: -len(events)], seats)
        scenes = [self._encoder.show(*scene) for scene in pace.scenes(events, state.settings.pace)]
        if len(scenes) == 1:
            return scenes[0]
        return {seat: b",".join([scene[seat] for scene in scenes]) for seat in scenes[0]}


def _head(update: Update) -> bytes:
    """The part that is the same for every viewer, left open for the rest."""
    return _update_json(update, exclude=_OWN)[:-1]


NOTHING = Outcome(list[Event](), list[Notice]())
