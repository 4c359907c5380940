"""Deals the cards that a hand is played out on."""

from dataclasses import dataclass, field
from random import Random

import numpy as np

from vabank.cards import INDEX, JOKER, Cards
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.playing import fill_deals
from vabank.odds.open_face.variant import numbered


def card_set(cards: Cards) -> int:
    """As the kernels write it."""
    second_joker = 2 << INDEX[JOKER] if cards.count(JOKER) > 1 else 0
    return sum(1 << INDEX[card] for card in set(cards)) + second_joker


@dataclass(frozen=True, eq=False)
class Stub:
    """The cards that a player has not seen."""

    cards: Cards
    thrown: Array = field(default_factory=lambda: np.zeros(1, np.int64))
    """Guesses at the set of them that the opponents have thrown."""

    @property
    def live(self) -> int:
        return card_set(self.cards)

    def deals(self, size: int, count: int, random: Random, balanced: bool = False) -> Array:
        """`balanced` deals use up each shuffle. Their mean is surer, but they are not independent."""
        deals, most = np.empty((count, size), np.int64), len(self.cards) if balanced else 1
        thrown = np.roll(self.thrown, random.randrange(len(self.thrown)))
        fill_deals(numbered(self.cards), thrown, most, random.getrandbits(63), deals)
        return deals
