"""Chance is an input: every card comes from a dealer."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Protocol

from vabank.cards import Card, Cards, check_from_deck, without


class Dealer(Protocol):
    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        """The same cards in the order in which they will be dealt."""


class RandomDealer:
    def __init__(self, random: Random) -> None:
        self._random = random

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        """Gives the order that `Random.shuffle` does, in half the time."""
        deck, random_bits = list(cards), self._random.getrandbits
        for last, bits in _swaps(len(deck)):
            other = random_bits(bits)
            while other > last:
                other = random_bits(bits)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


@cache
def _swaps(cards: int) -> list[tuple[int, int]]:
    return [(last, (last + 1).bit_length()) for last in range(cards - 1, 0, -1)]


class ScriptedDealer:
    """Puts the given cards on top of the first deck, and leaves all else to another dealer."""

    def __init__(self, top: Cards, rest: Dealer) -> None:
        self._top = top
        self._rest = rest

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        top, self._top = self._top, ()
        check_from_deck(top, cards)
        return [*top, *self._rest.shuffle(without(cards, top))]
