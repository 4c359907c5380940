"""What the solver and the adviser return."""

from dataclasses import dataclass

from vabank.cards import Cards
from vabank.play.actions import Layout, format_layout


@dataclass(frozen=True, slots=True)
class _Set:
    rows: Layout
    """From the top down, with the cards of earlier turns."""
    thrown: Cards

    @property
    def layout(self) -> str:
        """The rows as text: `QsQd5c / QhQc5d3s2h / 8c8d8hJs3c`."""
        return format_layout(self.rows)


@dataclass(frozen=True, slots=True)
class Solution(_Set):
    """A Fantasyland, set."""

    royalties: int
    stays: bool
    fouled: bool
    """Only where every layout fouls."""


@dataclass(frozen=True, slots=True)
class Placement(_Set):
    """One way to play a turn, and what to expect of the hand after it."""

    points: float
    """From all the opponents together, with each Fantasyland earned counted at what it goes on to win."""
    error: float
    """The standard error of `points`; 0 where nothing was sampled."""
    foul: float
    """A chance, from 0 to 1."""
    fantasyland: float
    """The chance of earning one."""
    royalties: float
    """With a foul counted as none."""
