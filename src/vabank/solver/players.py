"""What the solver takes each player to want, and to do out of habit."""

from dataclasses import dataclass

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.solver.habits import Habits

SHOWDOWN = 2
"""As the result of a hand; 0 and 1 stand for the player who wins by a fold."""
_IN_CHIPS = np.array([[[1, -1, 0, 0]], [[-1, 1, 0, 0]], [[0, 0, 1, 1]]])


@dataclass(frozen=True, slots=True)
class Players:
    pot: float
    """As the round began."""
    habits: tuple[tuple[Habits, Habits], tuple[Habits, Habits]]
    """By player, for the first round and for the later ones."""
    aversion: tuple[float, float]
    """To risk, for each chip: losing `x` hurts `exp(aversion * x)` times as much as winning it helps."""

    def utility(self, player: int, chips: Array) -> Array:
        """Of winning so many chips in this round and after, beyond half the pot."""
        beyond, aversion = chips - self.pot / 2, self.aversion[player]
        return np.asarray(-np.expm1(-aversion * beyond) / aversion if aversion else beyond)

    def payoffs(self, stakes: Array) -> Array:
        """By result and stake: what each player gets for sure, and what each gets for a lead."""
        if not any(self.aversion):
            return np.asarray(_IN_CHIPS * (stakes[:, None] + self.pot / 2))
        found = np.zeros((3, len(stakes), 4))
        for player in 0, 1:
            won, lost = self.utility(player, self.pot + stakes), self.utility(player, -stakes)
            found[player, :, player], found[1 - player, :, player] = won, lost
            found[SHOWDOWN, :, player], found[SHOWDOWN, :, 2 + player] = (won + lost) / 2, (won - lost) / 2
        return found
