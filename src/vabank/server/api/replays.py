"""A table's past hands: their list, and each as frames to step through. A PHH file opens the same way."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import TypeAdapter

from vabank.cards import Cards
from vabank.errors import Impossible, Malformed
from vabank.games.mixes import Leg
from vabank.history import stats
from vabank.history.phh_loader import decode, read_tables
from vabank.history.replay import replay
from vabank.history.replay_odds import Chances, with_hindsight
from vabank.play.events import Event
from vabank.play.view import View
from vabank.server.http.bodies import read_bytes
from vabank.server.http.identity import Caller, TheRoom
from vabank.server.jobs.job_pool import Jobs
from vabank.server.updates import frames, presenters
from vabank.server.updates.messages import Frame, HandInfo
from vabank.store import queries
from vabank.store.database import Database
from vabank.store.queries import StoredHand
from vabank.table import pace
from vabank.table.state import Person

router = APIRouter(prefix="/api")

_FRAME = TypeAdapter(Frame)
_PAGE, _MOST_SEARCHED = 30, 1000
_MOST_EVENTS, _SECONDS_FOR_A_FILE = 1000, 30
_BIG_IN_BETS, _BIG_IN_FIXED_BETS, _BIG_IN_POINTS = 40, 12, 12


@dataclass(frozen=True, slots=True)
class Paid:
    player: int
    name: str
    """As it was then."""
    net: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PastHand:
    number: int
    leg: Leg
    ended_at: float
    winners: list[int]
    """The players who gained."""
    won: int
    """The most that one of them gained."""
    paid: list[Paid]
    """Those, and all others who won a part of a pot, the best net first."""
    net: int | None
    """The viewer's, if dealt in."""
    cards: Cards
    board: Cards


@dataclass(frozen=True, slots=True)
class PastHands:
    hands: list[PastHand]
    """The latest first."""
    before: int | None
    """Ask with this for earlier ones; None at the first hand."""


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


@router.get("/tables/{table_id}/hands")
async def past_hands(
    table_id: str,
    room: TheRoom,
    jobs: Jobs,
    person: Caller,
    before: int | None = None,
    mine: bool = False,
    big: bool = False,
    game: str | None = None,
) -> PastHands:
    played = await room.read(table_id, lambda state: state.hands_played)
    below = played + 1 if before is None else max(1, min(before, played + 1))
    run = jobs.long if mine or big else jobs.short
    return await run(partial(_search, table_id, person, below, mine, big, game))


@router.get("/tables/{table_id}/hands/{number}")
async def past_hand(table_id: str, number: int, jobs: Jobs, person: Caller) -> Replay:
    return await jobs.short(partial(_stored_replay, table_id, number, person))


@router.post("/replays")
async def replay_file(
    request: Request,
    jobs: Jobs,
    _: Caller,
    number: int = 1,
    encoding: Annotated[str | None, Query(max_length=40)] = None,
) -> FileReplay:
    """The body is a PHH file, and `number` counts its hands from 1."""
    data = await read_bytes(request, jobs.limits.upload_bytes)
    return await jobs.long(partial(_replay_file, data, number, encoding=encoding), _SECONDS_FOR_A_FILE)


def _stored_replay(table_id: str, number: int, person: Person, database: Database) -> Replay:
    for stored in list(queries.stored_hands(database, table_id, number) if 0 < number < 2**31 else ()):
        record = stored.record
        seen = View.of(record.events, record.seat_seen_by(person))
        names = tuple(dealt.name for dealt in record.seats)
        shown = _replay(record.leg, presenters.hand_info(record), names, seen)
        return replace(shown, timeouts=tuple(record.timeouts))
    raise Impossible(f"this table has no finished hand {number}", "no-such-hand")


def _search(
    table_id: str, person: Person, below: int, mine: bool, big: bool, game: str | None, database: Database
) -> PastHands:
    found: list[PastHand] = []
    with closing(queries.hands_before(database, table_id, below, game)) as earlier:
        for searched, stored in enumerate(earlier, 1):
            view = View.of(stored.record.events, stored.record.seat_seen_by(person))
            if (not mine or _took_part(view)) and (not big or _is_big(view)):
                found.append(_past_hand(stored, view))
            if len(found) == _PAGE or searched == _MOST_SEARCHED:
                return PastHands(found, stored.record.number if stored.record.number > 1 else None)
    return PastHands(found, None)


def _took_part(view: View) -> bool:
    """Did more than be dealt in and give up."""
    if view.seat is None:
        return False
    own = view.seats[view.seat]
    return not own.out or stats.entered(view, view.seat) or stats.reached_showdown(view, view.seat)


def _is_big(view: View) -> bool:
    if view.rows and not view.house:
        return any(seat.points >= _BIG_IN_POINTS for seat in view.seats)
    bets = _BIG_IN_BETS if view.limit in ("no", "pot") else _BIG_IN_FIXED_BETS
    return sum(seat.paid for seat in view.seats) >= bets * view.unit


def _past_hand(stored: StoredHand, view: View) -> PastHand:
    net = view.result.net if view.result else ()
    best_first = sorted(range(len(net)), key=net.__getitem__, reverse=True)
    seats = stored.record.seats
    shared = {share.seat for award in view.awards for share in award.shares}
    return PastHand(
        number=stored.record.number,
        leg=stored.record.leg,
        ended_at=stored.ended_at,
        winners=[seats[seat].player for seat in best_first if net[seat] > 0],
        won=max(net, default=0),
        paid=[
            Paid(seats[seat].player, seats[seat].name, net[seat])
            for seat in best_first
            if net[seat] > 0 or seat in shared
        ],
        net=None if view.seat is None else net[view.seat],
        cards=view.cards,
        board=view.board,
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


def _replay_file(data: bytes, number: int, _: Database, encoding: str | None = None) -> FileReplay:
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
