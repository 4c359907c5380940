"""A person's results over time and their tracker's figures, from all their hands of one measure or game."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import get_args

from vabank.history.stats import Measure, Position, measure_of
from vabank.review.tracker import Counts, Estimate, Tracked, estimates
from vabank.store import own_queries
from vabank.store.database import Database
from vabank.table.identity import Person

_POINTS = 200


@dataclass(frozen=True, slots=True)
class StatsLine:
    name: str
    """A game's id, or a position."""
    hands: int
    estimates: list[Estimate]


@dataclass(frozen=True, slots=True)
class ResultPoint:
    hands: int
    at: float
    won: float
    without_luck: float


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnStats:
    games: dict[str, Measure]
    """All that they have played, the most played first."""
    measure: Measure | None
    total: StatsLine | None
    by_game: list[StatsLine]
    by_position: list[StatsLine]
    curve: list[ResultPoint]


def own_stats(person: Person, choice: str | None, database: Database) -> OwnStats:
    """`choice` is a game or a measure. With neither, it is the measure of the game that was played most."""
    rows = own_queries.results(database, person)
    games = {game: measure_of(game) for game, _ in Counter(row.game for row in rows).most_common()}
    choice = choice if choice in (*games, *games.values()) else next(iter(games.values()), None)
    if not (rows := [row for row in rows if choice in (row.game, games[row.game])]):
        return OwnStats(games={}, measure=None, total=None, by_game=[], by_position=[], curve=[])
    measure, hands = (
        games[rows[0].game],
        [Tracked(_counts(row.figures), row.won, row.luck or 0) for row in rows],
    )
    groups: dict[str, list[Tracked]] = defaultdict(list)
    for row, hand in zip(rows, hands, strict=True):
        groups[row.game].append(hand)
        groups[row.position].append(hand)

    def line(name: str, some: list[Tracked]) -> StatsLine:
        return StatsLine(name, len(some), estimates(some, measure == "points"))

    won, luck = (list(accumulate(column)) for column in list(zip(*hands, strict=True))[1:])
    places = sorted({*range(0, len(rows), -(-len(rows) // _POINTS)), len(rows) - 1})
    return OwnStats(
        games=games,
        measure=measure,
        total=line("", hands),
        by_game=[line(name, groups[name]) for name in games if name in groups],
        by_position=[line(name, groups[name]) for name in get_args(Position) if name in groups],
        curve=[ResultPoint(at + 1, rows[at].at, won[at], won[at] - luck[at]) for at in places],
    )


@cache
def _counts(figures: str) -> Counts:
    return tuple(json.loads(figures).items())
