"""A betting game as a value: streets made of steps, and the awards that the pot goes to."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal, TypeAlias

from vabank.cards import DECK, Cards
from vabank.errors import Impossible
from vabank.play.events import Limit
from vabank.ranking import Award, Made


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards for each player."""

    down: int = 0
    up: int = 0


@dataclass(frozen=True, slots=True)
class Board:
    """Cards that all share."""

    cards: int


@dataclass(frozen=True, slots=True)
class Throw:
    """Everyone discards at once, and gets nothing back."""

    cards: int = 1


@dataclass(frozen=True, slots=True)
class Draw:
    """Each player in turn swaps any number of cards."""


@dataclass(frozen=True, slots=True)
class Bet:
    big: bool = False
    """Whether a fixed bet is doubled."""


Step: TypeAlias = Deal | Board | Throw | Draw | Bet


@dataclass(frozen=True, slots=True)
class Street:
    name: str
    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class Betting:
    id: str
    name: str
    streets: tuple[Street, ...] = field(repr=False)
    awards: tuple[Award, ...] = field(repr=False)
    """With two, the pot is split, and the first takes the odd chip."""
    limit: Limit
    """The usual one; any game can be played at any limit."""
    most_seats: int
    deck: Cards = field(default=DECK, repr=False)
    forced: Literal["blinds", "button-blind", "bring-in"] = "blinds"
    antes: bool = False
    """Whether an ante from each is usual."""

    def __post_init__(self) -> None:
        each, spare = self.dealt_cards, self.board_cards
        if self.family == "stud":
            # A full table shares its last card.
            each, spare = each - 1, 1
        elif self.draws:
            # Nobody gets back what they threw, so a whole hand must be left to draw.
            spare += each
        if self.most_seats > (most := (len(self.deck) - spare) // each):
            raise Impossible(
                f"{self.id} seats at most {most}: the deck is too small for most_seats={self.most_seats}"
            )

    def __hash__(self) -> int:
        """Caches are keyed by games, and hashing every street and card would be slow."""
        return hash(self.id)

    def best_hands(self, cards: Cards, board: Cards) -> tuple[Made | None, ...]:
        """What the cards make so far, for each award. One that must still be thrown away does not play."""
        kept = list(combinations(cards, min(len(cards), self.own_cards)))
        if len(kept) == 1:
            return tuple(award.best(cards, board) for award in self.awards)
        return tuple(
            award.best(max((award.strength(own, board), own) for own in kept)[1], board)
            for award in self.awards
        )

    @cached_property
    def seats(self) -> range:
        return range(2, self.most_seats + 1)

    @cached_property
    def script(self) -> tuple[Street | Step, ...]:
        """Each street followed by its steps."""
        return tuple(part for street in self.streets for part in (street, *street.steps))

    @cached_property
    def family(self) -> Literal["board", "stud", "draw"]:
        return "stud" if self.forced == "bring-in" else "board" if self.board_cards else "draw"

    @cached_property
    def dealt_cards(self) -> int:
        """How many each player is dealt, draws aside."""
        return sum(step.down + step.up for step in self.script if isinstance(step, Deal))

    @cached_property
    def own_cards(self) -> int:
        """How many a player holds at the showdown."""
        return self.dealt_cards - sum(step.cards for step in self.script if isinstance(step, Throw))

    @cached_property
    def board_cards(self) -> int:
        return sum(step.cards for step in self.script if isinstance(step, Board))

    @cached_property
    def draws(self) -> int:
        return self.script.count(Draw())
