"""The two games of Pai Gow as values."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypedDict

from vabank.cards import DECK, JOKER, Cards
from vabank.play.prompts import Row
from vabank.ranking import Award, Ranking


class PaiGowTerms(TypedDict, total=False):
    stake: int


@dataclass(frozen=True, kw_only=True)
class _SevenCards:
    id: str
    name: str
    ranking: Ranking
    jokers: int
    seats: range
    stake: int = 10
    """The usual minimum."""
    family: ClassVar[Literal["pai-gow"]] = "pai-gow"
    own_cards: ClassVar[int] = 7
    dealt_cards: ClassVar[int] = 7

    @property
    def deck(self) -> Cards:
        return DECK + (JOKER,) * self.jokers


@dataclass(frozen=True, kw_only=True)
class PaiGow(_SevenCards):
    """Everyone stakes and shows, and the best five cards win."""

    board_cards: ClassVar[int] = 0

    @property
    def awards(self) -> tuple[Award, ...]:
        return (Award(self.ranking),)


@dataclass(frozen=True, kw_only=True)
class CasinoPaiGow(_SevenCards):
    """Everyone sets two hands, and must beat the house with both."""

    commission: int
    """The per cent that the house keeps of a win, rounded down."""
    rows: tuple[Row, ...] = field(default=(Row("front", 2), Row("back", 5)), init=False, repr=False)
