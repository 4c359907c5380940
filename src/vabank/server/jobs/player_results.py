"""One player's results at a table, by game. They are counted from what was public."""

from collections import defaultdict
from dataclasses import dataclass

from vabank.history.stats import Figures
from vabank.play.view import View
from vabank.review.luck import AllIn, all_in_of, luck_of
from vabank.store import queries
from vabank.store.database import Database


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
            if all_in := all_in_of(view, seat):
                all_ins.append(all_in)
    return dict(games), all_ins


def total_luck(all_ins: list[AllIn]) -> int:
    return round(sum(map(luck_of, all_ins)))
