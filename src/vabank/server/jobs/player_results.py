"""One player's results at a table, by game. They are counted from what was public."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from vabank import odds
from vabank.errors import Impossible
from vabank.history.replay_odds import Chances, all_in_pots
from vabank.history.stats import Figures
from vabank.play.view import View
from vabank.store import queries
from vabank.store.database import Database

_WORK_FOR_A_POT = 0.02


@dataclass(frozen=True, slots=True)
class AllIn:
    seat: int
    pots: list[tuple[int, Chances]]
    won: int


@dataclass(frozen=True, slots=True)
class Results:
    games: dict[str, Figures]
    all_ins: int
    luck: int | None
    """What the all-ins won beyond their equity; None while the server cannot count it."""


def tally(table_id: str, player: int, database: Database) -> tuple[dict[str, Figures], list[AllIn]]:
    games: dict[str, Figures] = defaultdict(Figures)
    all_ins = []
    for stored in queries.stored_hands(database, table_id):
        if (seat := stored.record.seat_of(player)) is not None:
            view = View.of(stored.record.events, None)
            games[view.game].count(view, seat)
            if pots := all_in_pots(view, seat):
                all_ins.append(AllIn(seat, pots, view.seats[seat].won))
    return dict(games), all_ins


def luck_of(all_ins: list[AllIn]) -> int:
    luck = 0.0
    for one in all_ins:
        # A stud table that runs out of cards has no such odds.
        with suppress(Impossible):
            luck += one.won - sum(
                amount * _shares(pot)[pot.seats.index(one.seat)] for amount, pot in one.pots
            )
    return round(luck)


@lru_cache(maxsize=65536)
def _shares(pot: Chances) -> list[float]:
    if len(pot.hands) == 1:
        return [1]
    return odds.equity(
        pot.game, pot.hands, pot.board, dead=pot.dead, threads=1, seed=0, most_work=_WORK_FOR_A_POT
    ).shares
