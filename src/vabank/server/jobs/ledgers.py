"""A table's ledger, with the graph of its night or as the rows of a spreadsheet."""

from collections import Counter
from dataclasses import dataclass

from vabank.store import queries
from vabank.store.database import Database
from vabank.table.ledger import LedgerLine

_MOST_POINTS = 300
_WORDS = {
    "en": ("Place", "Player", "Hands", "Bought", "Stack", "Net", "House"),
    "ru": ("Место", "Игрок", "Раздач", "Куплено", "Стек", "Итог", "Казино"),
}


@dataclass(frozen=True, slots=True)
class Curve:
    player: int
    net: list[int]
    """After each of the ledger's `hands`."""


@dataclass(frozen=True, slots=True)
class Ledger:
    lines: list[LedgerLine]
    hands: list[int]
    """The hand numbers that the graph shows, from 0."""
    curves: list[Curve]


def ledger_with_graph(table_id: str, lines: list[LedgerLine], played: int, database: Database) -> Ledger:
    summaries = queries.summaries(database, table_id)[:played]
    curves = [Curve(line.player, [0]) for line in lines if line.player is not None and line.hands]
    hands, every = [0], len(summaries) // _MOST_POINTS + 1
    net: Counter[int] = Counter()
    for number, summary in enumerate(summaries, 1):
        net.update(dict(zip(summary.players, summary.net, strict=True)))
        if number % every == 0 or number == len(summaries):
            hands.append(number)
            for curve in curves:
                curve.net.append(net[curve.player])
    return Ledger(lines, hands, curves)


def ledger_rows(lines: list[LedgerLine], language: str) -> list[tuple[str | int | None, ...]]:
    *heads, house = _WORDS[language]
    return [
        tuple(heads),
        *(
            (one.place, house if one.player is None else one.name, one.hands, one.bought, one.stack, one.net)
            for one in lines
        ),
    ]
