"""A ranked hand, and its name in English."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from vabank.cards import RANKS, Cards

Category: TypeAlias = Literal[
    "high-card",
    "pair",
    "two-pair",
    "trips",
    "straight",
    "flush",
    "full-house",
    "quads",
    "straight-flush",
    "royal-flush",
    "five-aces",
    "low",
    "badugi",
]

_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_ONE = dict(zip(RANKS, _WORDS.split(), strict=True))
_MANY = {rank: word + ("es" if word == "six" else "s") for rank, word in _ONE.items()}
_NAMES: dict[Category, str] = {
    "high-card": "{top} high",
    "pair": "a pair of {tops}",
    "two-pair": "two pair, {tops} and {seconds}",
    "trips": "three {tops}",
    "straight": "a straight, {top} high",
    "flush": "a flush, {top} high",
    "full-house": "a full house, {tops} full of {seconds}",
    "quads": "four {tops}",
    "straight-flush": "a straight flush, {top} high",
    "royal-flush": "a royal flush",
    "five-aces": "five aces",
    "low": "{ranks} low",
    "badugi": "{size}badugi, {ranks}",
}


def rank_name(letter: str, many: bool = False) -> str:
    return (_MANY if many else _ONE)[letter]


@dataclass(frozen=True, slots=True)
class Made:
    """The cards that play, in the order in which they are compared."""

    ranking: str
    category: Category
    ranks: str
    """One letter for each card, such as `KK773`."""
    cards: Cards
    strength: int

    def __str__(self) -> str:
        top, second = self.ranks[0], self.ranks.lstrip(self.ranks[0])[:1]
        return _NAMES[self.category].format(
            top=_ONE[top],
            tops=_MANY[top],
            seconds=_MANY.get(second),
            ranks="-".join(self.ranks).replace("T", "10"),
            size="" if len(self.ranks) == 4 else f"{_ONE.get(str(len(self.ranks)), 'one')}-card ",
        )
