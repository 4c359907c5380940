"""Turns a stored hand, or one of a file, into frames to step through."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from vabank.errors import Impossible, Malformed
from vabank.games.mixes import Leg
from vabank.history.phh_loader import decode, read_tables
from vabank.history.replay import replay
from vabank.history.replay_odds import Chances, with_hindsight
from vabank.play.events import Event
from vabank.play.view import View
from vabank.server.updates import frames, presenters
from vabank.server.updates.messages import Frame, HandInfo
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


def replay_stored_hand(table_id: str, number: int, person: Person, database: Database) -> Replay:
    for stored in list(queries.stored_hands(database, table_id, number) if 0 < number < 2**31 else ()):
        record = stored.record
        seen = View.of(record.events, record.seat_seen_by(person))
        names = tuple(dealt.name for dealt in record.seats)
        shown = _replay(record.leg, presenters.hand_info(record), names, seen)
        return replace(shown, timeouts=tuple(record.timeouts))
    raise Impossible(f"this table has no finished hand {number}", "no-such-hand")


def replay_file(data: bytes, number: int, _: Database, encoding: str | None = None) -> FileReplay:
    tables = list(read_tables(decode(data, encoding), "the file"))
    if not 1 <= number <= len(tables):
        raise Impossible(f"the file has {len(tables)} hands, and no hand {number}", "no-such-hand")
    played = replay(*tables[number - 1])
    if not (played.record and played.hand) or len(played.hand.events) > _MOST_EVENTS:
        why = played.error or f"it has over {_MOST_EVENTS} steps"
        raise Malformed(f"hand {number} cannot be read: {why}", "unreadable", why=why, hands=len(tables))
    end, seats = View(None), list(range(played.hand.players))
    for event in played.hand.events:
        end.know(event)
    game = played.record.game
    hand = HandInfo(
        number=number, players=seats, chairs=seats, button=None if game.family == "stud" else seats[-1]
    )
    return FileReplay(
        replay=_replay(Leg(game.id, end.limit), hand, played.record.players, end),
        names=played.record.players,
        hands=len(tables),
        scale=played.record.scale,
        error=played.error,
    )


class _Shown(View):
    """Takes events as they are: those that were redacted already, or a file's, which hides nothing."""

    def watch(self, event: Event) -> Event:
        self.know(event)
        return event


def _replay(leg: Leg, hand: HandInfo, names: tuple[str, ...], end: View) -> Replay:
    view, shown, chances = _Shown(end.seat), [], []
    for events, seconds in pace.scenes(end.events, 1):
        shown.append(_FRAME.validate_json(frames.show(view, events, seconds)))
        chances.append(with_hindsight(view, end))
    return Replay(leg=leg, hand=hand, names=names, frames=shown, chances=chances)
