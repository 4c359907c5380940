"""Lists a table's past hands, as one person saw them."""

from contextlib import closing
from dataclasses import dataclass

from vabank.cards import Cards
from vabank.games.mixes import Leg
from vabank.history import stats
from vabank.play.view import View
from vabank.store import queries
from vabank.store.database import Database
from vabank.store.queries import StoredHand
from vabank.table.state import Person

_PAGE, _MOST_SEARCHED = 30, 1000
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


def search_hands(
    table_id: str, person: Person, below: int, mine: bool, big: bool, game: str | None, database: Database
) -> PastHands:
    found: list[PastHand] = []
    with closing(queries.hands_before(database, table_id, below, game)) as earlier:
        for searched, stored in enumerate(earlier, 1):
            view = View.of(stored.record.events, stored.record.seat_seen_by(person))
            if (not mine or _took_part(view)) and (not big or _is_big(view)):
                found.append(past_hand(stored, view))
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


def past_hand(stored: StoredHand, view: View) -> PastHand:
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
