"""What the review says of one decision. It is stored as it is, so it may only gain fields with defaults."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator

from vabank.bots import Reason
from vabank.play.actions import Action

Verdict: TypeAlias = Literal[
    "best",
    "close",  # It costs no more than the error.
    "mixed",  # The solver makes this move too, some of the time.
    "mistake",
    "timeout",  # The house made the move.
    "unknown",  # The record lacks a card or a stack that the player knew, or has a move outside our rules.
    "snow",  # Standing pat on nothing is a bluff, which the count of a draw cannot judge.
]
Certainty: TypeAlias = Literal["exact", "estimated", "ungraded"]
Why: TypeAlias = (
    Reason
    | Literal[
        "smaller",  # A smaller bet wins more.
        "larger",
        "just-call",  # A raise gains less than a call.
        "free-check",  # There was nothing to pay.
        "no-outs",  # The hand could not win.
        "cannot-lose",
    ]
)
AnyAction: TypeAlias = Annotated[Action, Discriminator("kind")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Grade:
    played: AnyAction
    verdict: Verdict
    certainty: Certainty = "ungraded"
    best: AnyAction | None = None
    cost: float = 0
    """The best action's value less that of the one played, in the game's `Measure`."""
    error: float = 0
    why: Why | None = None
    figures: dict[str, float] = field(default_factory=dict)
    """Of the best action, named as in a `Hint`."""
    played_figures: dict[str, float] = field(default_factory=dict)

    @property
    def loss(self) -> float:
        return self.cost if self.verdict == "mistake" else 0


def verdict_of(cost: float, error: float) -> Verdict:
    return "best" if cost < 1e-9 else "close" if cost <= error else "mistake"
