"""What a bot is, and how one says why it moved."""

from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias

from vabank.play.actions import Action
from vabank.play.prompts import Prompt
from vabank.play.view import View


@dataclass(frozen=True, slots=True)
class Lineup:
    """Who is dealt in, and what they play for."""

    players: tuple[str, ...]
    """By seat, an id that each keeps from hand to hand."""
    prizes: tuple[float, ...] = ()
    """In a tournament, those still to be won, from first place down."""
    other_stacks: tuple[int, ...] = ()
    """Of the tournament's players who are not in this hand."""


class Bot(Protocol):
    """It may also have `begin_hand(lineup)`, and `end_hand(view)` for the finished hand."""

    def act(self, view: View, prompt: Prompt) -> Action:
        """An action that the prompt allows, for the seat whose view this is."""


def begin_hand(bot: Bot, lineup: Lineup) -> None:
    if method := getattr(bot, "begin_hand", None):
        method(lineup)


def end_hand(bot: Bot, view: View) -> None:
    if method := getattr(bot, "end_hand", None):
        method(view)


Reason: TypeAlias = Literal[
    "value",  # Bets or raises: likely ahead of the hands that would call.
    "semi-bluff",  # Bets or raises: they may fold, and if not, the hand may improve.
    "bluff",  # Bets or raises: they should fold often enough.
    "good-price",  # Calls: the equity is at least the price.
    "implied-odds",  # Calls: the equity is short, but later bets or callers make up for it.
    "bad-price",  # Folds: the equity is below the price.
    "hard-to-play",  # Folds: the equity would do, but not through the bets still to come.
    "check",  # A bet would gain nothing.
    "bring-in",  # Too weak to complete.
    "stand-pat",
    "draw",  # These discards leave the most equity.
    "throw",  # The same, where no card comes back.
    "fantasyland",  # Open-face: it reaches Fantasyland more often than the moves that come near it.
    "avoid-foul",  # It fouls less often than those.
    "royalties",  # It earns more royalties than those.
    "stay",  # It stays in Fantasyland.
    "most-points",  # It has the most points to expect, for no one cause.
    "certain-foul",  # Every layout fouls.
    "house-way",  # Pai Gow: no setting does better.
    "beats-house-way",  # This setting wins more than the house way.
    "least-stake",  # The odds are the house's.
    "even-game",  # No stake is better than another.
    "usual",  # Nothing was worked out: it is the usual move.
]


@dataclass(frozen=True, slots=True)
class Choice:
    action: Action
    probability: float
    """How often the bot takes it."""
    value: float
    """The chips that it should win from here on, so that a fold has 0."""


@dataclass(frozen=True, slots=True)
class Hint:
    """The numbers are parts of 1, and None where they have no bearing."""

    action: Action
    reason: Reason
    equity: float | None = None
    """The share of the pot at a showdown, against the hands that would stay in after this action."""
    price: float | None = None
    """The call as a part of the pot that it makes, which is the equity that breaks even."""
    folds: float | None = None
    """The chance that all fold to this bet."""
    choices: tuple[Choice, ...] = field(default=(), kw_only=True)
    """In a betting game, all that was weighed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenFaceHint(Hint):
    """As in `vabank.Placement`. In Fantasyland there are no `points`, and `fantasyland` is 1 for a stay."""

    points: float | None = None
    foul: float
    fantasyland: float
    royalties: float


@dataclass(frozen=True, slots=True, kw_only=True)
class PaiGowHint(Hint):
    front: float
    """The chance that the front beats the house's."""
    back: float


Option: TypeAlias = tuple[Hint, Choice]
