"""Turns a stored hand, or one of a file, into frames to step through."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from pydantic import TypeAdapter

from vabank.errors import Impossible, Malformed
from vabank.games import find_game
from vabank.games.mixes import Leg
from vabank.history.files import hands_in
from vabank.history.own_hand import is_move
from vabank.history.replay import Checked, Replayed
from vabank.history.replay_odds import Chances, with_hindsight
from vabank.play.events import Event
from vabank.play.view import View
from vabank.server.updates import frames, presenters
from vabank.server.updates.messages import Fault, Frame, HandInfo
from vabank.store import queries
from vabank.store.database import Database
from vabank.table import pace
from vabank.table.state import Person

_FRAME = TypeAdapter(Frame)
_MOST_EVENTS = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    leg: Leg
    hand: HandInfo
    names: tuple[str, ...]
    """By seat, as they were when the hand was dealt."""
    frames: list[Frame]
    chances: list[Chances | None]
    """For each frame."""
    timeouts: tuple[int, ...] = ()
    """The places, among the frames' events, of the moves that the room made because a clock ran out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FileReplay:
    replay: Replay
    names: tuple[str, ...]
    hands: int
    """How many the file holds."""
    scale: int
    """Chips for each of the file's units."""
    error: str | None
    """Why the replay stops short."""
    fault: Fault | None = None
    """The same, where its kind has a code."""


def replay_stored_hand(table_id: str, number: int, person: Person, database: Database) -> Replay:
    for stored in list(queries.stored_hands(database, table_id, number) if 0 < number < 2**31 else ()):
        record = stored.record
        seen = View.of(record.events, record.seat_seen_by(person))
        names = tuple(dealt.name for dealt in record.seats)
        shown = _replay(record.leg, presenters.hand_info(record), names, seen)
        return replace(shown, timeouts=tuple(record.timeouts))
    raise Impossible(f"this table has no finished hand {number}", "no-such-hand")


def replay_file(data: bytes, number: int, _: Database, encoding: str | None = None) -> FileReplay:
    wanted, count = None, 0
    for count, found in enumerate(hands_in(io.BytesIO(data), "the file", encoding), 1):
        wanted = found.play() if count == number else wanted
    if not wanted:
        raise Impossible(f"the file has {count} hands, and no hand {number}", "no-such-hand")
    fault = fault_of(wanted) if isinstance(wanted, Replayed) and wanted.code else None
    if not 0 < len(wanted.events) <= _MOST_EVENTS:
        why = wanted.error or f"it has over {_MOST_EVENTS} steps"
        cause = {**fault.details, "cause": fault.code} if fault else {}
        raise Malformed(f"hand {number} cannot be read: {why}", "unreadable", why=why, hands=count, **cause)
    return FileReplay(
        replay=replay_events(wanted.events, wanted.source.hero, wanted.players, number),
        names=wanted.players,
        hands=count,
        scale=wanted.scale,
        error=wanted.error,
        fault=fault,
    )


def fault_of(hand: Checked) -> Fault | None:
    """Its code is the hand's status, unless the reader knows the kind of cause."""
    if isinstance(hand, Replayed) and hand.code:
        return Fault(hand.error or "", hand.code, dict(hand.details))
    why = hand.error or f"the hand is {hand.status}"
    return None if hand.status == "finished" else Fault(why, f"hand-{hand.status}", {"why": why})


def replay_events(events: Sequence[Event], seat: int | None, names: tuple[str, ...], number: int) -> Replay:
    """For a hand whose chairs are not known."""
    end, seats = View(seat), list(range(len(names)))
    for event in events:
        end.know(event)
    button = None if find_game(end.game).family == "stud" else seats[-1]
    hand = HandInfo(number=number, players=seats, chairs=seats, button=button)
    return _replay(Leg(end.game, end.limit), hand, names, end)


class _Shown(View):
    """Takes events as they are: those that were redacted already, or a file's, which hides nothing."""

    def watch(self, event: Event) -> Event:
        self.know(event)
        return event


def _replay(leg: Leg, hand: HandInfo, names: tuple[str, ...], end: View) -> Replay:
    view, shown, chances = _Shown(end.seat), [], []
    # Each move gets a step of its own, as it had at the table.
    cuts = [at for at, event in enumerate(end.events) if is_move(event, bool(end.rows))]
    parts = (end.events[start:stop] for start, stop in pairwise([0, *cuts, len(end.events)]))
    for events, seconds in chain.from_iterable(pace.scenes(part, 1) for part in parts):
        shown.append(_FRAME.validate_json(frames.show(view, events, seconds)))
        chances.append(with_hindsight(view, end))
    return Replay(leg=leg, hand=hand, names=names, frames=shown, chances=chances)
