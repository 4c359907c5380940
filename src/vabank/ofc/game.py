"""An open-face variant as a value: the deal, each row's rules, and Fantasyland."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple

from vabank.cards import DECK, JOKER, Cards
from vabank.errors import Impossible
from vabank.play.checks import require_flag
from vabank.ranking import Made, Ranking


class Turn(NamedTuple):
    street: str
    deal: int
    place: int


class Reward(NamedTuple):
    least: Made
    """The weakest hand that earns it."""
    amount: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RowRules:
    name: str
    size: int
    ranking: Ranking
    may_not_beat: int | None = None
    """The row, further down, that this one fouls by being stronger than."""
    qualifier: Made | None = None
    """The weakest hand that does not foul."""
    royalties: tuple[Reward, ...]
    """Points, from the weakest hand up."""
    entries: tuple[Reward, ...] = ()
    """Cards in Fantasyland, from the weakest hand up."""
    stay: Made
    """The weakest hand that stays in Fantasyland."""
    stay_is_optional: bool = False
    """Whether that holds only under `middle_stay`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Fantasyland:
    after_stay: int | None
    """The cards that a stay earns; None for as many as before."""
    in_a_row: int | None = None
    """The most that can follow each other, the first included."""
    middle_stay: bool = True
    both_ways: int = 1
    """The cards added for entering by two rows at once."""


@dataclass(frozen=True, kw_only=True)
class OpenFace:
    id: str
    name: str
    turns: tuple[Turn, ...] = field(repr=False)
    rows: tuple[RowRules, ...] = field(repr=False)
    """From the top down."""
    fantasyland: Fantasyland = field(repr=False)
    most_seats: int
    jokers: int = 0
    scoop: int = 3
    """The points added for winning every row."""
    family: ClassVar[Literal["ofc"]] = "ofc"

    @property
    def seats(self) -> range:
        return range(2, self.most_seats + 1)

    @property
    def deck(self) -> Cards:
        return DECK + (JOKER,) * self.jokers

    @property
    def set_cards(self) -> int:
        """How many the rows hold."""
        return sum(row.size for row in self.rows)

    @property
    def dealt_cards(self) -> int:
        """How many a player gets outside Fantasyland."""
        return sum(turn.deal for turn in self.turns)

    @property
    def stays(self) -> tuple[Made | None, ...]:
        """For each row, the weakest hand that stays in Fantasyland; None where none does."""
        return tuple(
            None if row.stay_is_optional and not self.fantasyland.middle_stay else row.stay
            for row in self.rows
        )

    def with_middle_stay(self, middle_stay: bool | None) -> "OpenFace":
        """The variant under that house rule; None leaves its default."""
        if middle_stay is None:
            return self
        try:
            stays = require_flag("middle_stay", middle_stay)
        except Impossible as error:
            raise Impossible(str(error), "bad-middle-stay") from None
        return replace(self, fantasyland=replace(self.fantasyland, middle_stay=stays))


def reward(rewards: tuple[Reward, ...], strength: int) -> int:
    for least, amount in reversed(rewards):
        if strength >= least.strength:
            return amount
    return 0
