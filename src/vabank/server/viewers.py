"""Those who are connected to a table, and what each is told of a step."""

import asyncio
from collections.abc import Sequence

from pydantic import TypeAdapter

from vabank.play.events import Event
from vabank.play.view import View
from vabank.server import describe, frames
from vabank.server.messages import Asked, HandInfo, Me, Reply, TableInfo, Update
from vabank.server.proofs import Proofs
from vabank.table import pace
from vabank.table.state import Notice, Person
from vabank.table.table import Outcome, Table

_UPDATE = TypeAdapter(Update)
_REPLY: TypeAdapter[Reply] = TypeAdapter(Reply)
_MOST_UNSENT = 256


class Viewer:
    """One socket's place at a table. Nothing here waits for it, so a slow one holds up nobody else."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.me: Me | None = None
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
        self._views: dict[int | None, View] = {}
        """By seat, for those that somebody is watching from."""
        self._table: TableInfo | None = None
        self._hand: HandInfo | None = None
        self._proofs = Proofs()

    def tell(
        self, table: Table, seq: int, now: float, outcome: Outcome, fresh: Sequence[Viewer] = ()
    ) -> None:
        """Tells each viewer of a stored step; those in `fresh` get the whole table instead."""
        state, record = table.state, table.state.hand
        info = describe.table_info(state, {viewer.person for viewer in self.viewers})
        hand = describe.hand_info(record) if record else None
        new_info, new_hand = info != self._table, hand != self._hand
        self._table, self._hand = info, hand
        self._proofs.follow(state)
        scenes = list(pace.scenes(outcome.events, state.settings.pace))
        views, self._views = {} if new_hand else self._views, {}
        shown: dict[int | None, bytes] = {}

        def frames_for(seat: int | None) -> bytes:
            if record and seat not in shown:
                before = len(record.events) - len(outcome.events)
                self._views[seat] = view = views.get(seat) or View.of(record.events[:before], seat)
                shown[seat] = b",".join([frames.show(view, events, seconds) for events, seconds in scenes])
            return shown.get(seat, b"")

        for viewer in self.viewers:
            whole = viewer in fresh
            seat = record.seat_seen_by(viewer.person) if record else None
            me, turn = describe.me(state, viewer.person), table.turn_for(viewer.person)
            update = Update(
                seq=seq,
                now=now,
                fresh=whole,
                table=info if whole or new_info else None,
                hand=hand if whole or new_hand else None,
                me=me if whole or me != viewer.me else None,
                turns=state.turns,
                asked=Asked(turn.prompt, table.prompt_of(turn)) if turn else None,
                notices=state.notices if whole else outcome.notices,
                fair=self._proofs.news(seat, whole),
                frames=[],
            )
            viewer.me = me
            seen = frames.show(View(seat), record.events, 0) if whole and record else frames_for(seat)
            # `frames` is the last field, and its JSON is made already.
            viewer.send(_UPDATE.dump_json(update)[:-2] + seen + b"]}")

    def start_over(self) -> None:
        self._views, self._table, self._hand = {}, None, None


NOTHING = Outcome(list[Event](), list[Notice]())
