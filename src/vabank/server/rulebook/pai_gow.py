"""A game of Pai Gow, and the house way as the house itself sets the examples."""

from dataclasses import dataclass
from typing import Literal

from vabank.cards import parse_cards
from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.paigow.house_way import house_way
from vabank.play.prompts import Row
from vabank.server.rulebook.rankings import Example, example

_SAMPLE = "KsKh9d8cJk6s5h"
# In the order in which the house tries them.
_HOLDINGS = {
    "five-aces": "AsAhAdAcJk9s4h",
    "quads-and-more": "9s9h9d9c5s5hKd",
    "quads": "8s8h8d8cQs6h3d",
    "two-trips": "JsJhJd4c4s4h9d",
    "full-house": "7s7h7dQcQs9h3d",
    "three-pair": "KsKh8d8c3s3hJd",
    "two-pair": "QsQh7d7cKs9h3d",
    "straight-or-flush": "Ts9h8d7c6s5hKd",
    "trips": "6s6h6dAcJs8h3d",
    "pair": "TsThAdQc7s5h2d",
    "nothing": "AsQhTd8c6s4h3d",
}


@dataclass(frozen=True, slots=True)
class HouseSetting:
    holding: str
    rows: list[Example]


@dataclass(frozen=True, slots=True, kw_only=True)
class CasinoFacts:
    commission: int
    rows: tuple[Row, ...]
    house_way: list[HouseSetting]


@dataclass(frozen=True, slots=True, kw_only=True)
class PaiGowFacts:
    kind: Literal["pai-gow"] = "pai-gow"
    id: str
    deck: int
    jokers: int
    ranking: str
    cards: int
    sample: list[Example]
    """One hand: its best five, or its rows as the house would set them."""
    casino: CasinoFacts | None
    """None where the players compete with each other."""


def pai_gow_facts(game: PaiGow | CasinoPaiGow) -> PaiGowFacts:
    sample, casino = [example(game.ranking, parse_cards(_SAMPLE))], None
    if isinstance(game, CasinoPaiGow):
        sample = _set(game, _SAMPLE)
        way = [HouseSetting(holding, _set(game, cards)) for holding, cards in _HOLDINGS.items()]
        casino = CasinoFacts(commission=game.commission, rows=game.rows, house_way=way)
    return PaiGowFacts(
        id=game.id,
        deck=len(game.deck),
        jokers=game.jokers,
        ranking=game.ranking.id,
        cards=game.dealt_cards,
        sample=sample,
        casino=casino,
    )


def _set(game: CasinoPaiGow, cards: str) -> list[Example]:
    return [example(game.ranking, row) for row in house_way(game.ranking, parse_cards(cards))]
