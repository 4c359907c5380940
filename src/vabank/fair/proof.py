"""What the room publishes of a sealed deal: the lock before the seeds are told, and the proof after."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from vabank.cards import DECK, JOKER, Cards

Excuse: TypeAlias = Literal["late", "changed", "void"]
"""Why a locked hand was dealt unchecked: a seed did not come, the seats or the game changed, or the hand
was refunded and dealt again."""
Scheme: TypeAlias = Literal[1, 2]
"""The second has rounds for a second board in its plan."""
Salts: TypeAlias = dict[int, str]
"""By place in the order of dealing. A salt gives its card away."""


@dataclass(frozen=True, slots=True)
class Round:
    """One round of dealing."""

    to: Literal["seats", "board", "second-board", "house", "draw"]
    down: tuple[int, ...] = ()
    """Cards by seat; for the house, one number."""
    up: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    """All that decides who gets which place in the deck, besides the players' own moves."""

    hand: int
    game: str
    players: tuple[int, ...]
    """By seat."""
    button: int | None
    lowest: Literal["2", "6"]
    """The deck's lowest rank."""
    jokers: int
    plan: tuple[Round, ...]

    @property
    def scheme(self) -> Scheme:
        return 2 if any(step.to == "second-board" for step in self.plan) else 1

    @property
    def deck(self) -> Cards:
        return DECK[DECK.index(f"{self.lowest}c") :] + (JOKER,) * self.jokers


@dataclass(frozen=True, slots=True)
class Pledged:
    player: int
    pledge: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Lock:
    table: str
    """A hash of its id, which must stay out of exports: the id admits a guest."""
    setting: Setting
    decks: tuple[str, str]
    """Each is the hash of one deck's seals."""
    pledges: tuple[Pledged, ...]
    scheme: Scheme = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Proof:
    lock: Lock
    seeds: tuple[str | None, ...]
    """One for each pledge; None where it did not come."""
    excuse: Excuse | None
    opened: tuple[str | None, str | None]
    """The key of each deck that is not dealt from."""
    seals: tuple[str, ...]
    """Of the deck that is dealt from, by position."""

    @property
    def late(self) -> list[int]:
        """The players whose seeds are missing."""
        pairs = zip(self.lock.pledges, self.seeds, strict=False)
        return sorted({pledged.player for pledged, seed in pairs if seed is None})


@dataclass(frozen=True, slots=True)
class Evidence:
    """All that one viewer needs to check a hand, besides its events."""

    scheme: Scheme
    proof: Proof
    salts: Salts
