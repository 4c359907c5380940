"""What an all-in won beyond what its odds were worth."""

from dataclasses import dataclass
from functools import lru_cache

from vabank import odds
from vabank.errors import Impossible
from vabank.history.replay_odds import Chances, all_in_pots
from vabank.play.view import View

_WORK_FOR_A_POT = 0.02
_MOST_RAKE = 0.1


@dataclass(frozen=True, slots=True)
class AllIn:
    seat: int
    pots: list[tuple[float, Chances]]
    won: int


def all_in_of(end: View, seat: int, net: tuple[int, ...] | None = None) -> AllIn | None:
    """`net` is what a site paid, where a rake or a cash-out makes that differ from the engine's result."""
    if not (end.result and (pots := all_in_pots(end, seat))):
        return None
    net, whole = net or end.result.net, sum(player.won for player in end.seats)
    kept = 1 - min(_MOST_RAKE, max(0, -sum(net) / whole))
    won = net[seat] + end.seats[seat].paid - (end.bounty.net[seat] if end.bounty else 0)
    return AllIn(seat, [(kept * amount, pot) for amount, pot in pots], won)


def luck_of(one: AllIn) -> float:
    try:
        return one.won - sum(amount * _shares(pot)[pot.seats.index(one.seat)] for amount, pot in one.pots)
    except Impossible:
        # A stud table that runs out of cards has no such odds.
        return 0


@lru_cache(maxsize=65536)
def _shares(pot: Chances) -> list[float]:
    if len(pot.hands) == 1:
        return [1]
    return odds.equity(
        pot.game,
        pot.hands,
        pot.board,
        second_board=pot.second_board,
        dead=pot.dead,
        threads=1,
        seed=0,
        most_work=_WORK_FOR_A_POT,
    ).shares
