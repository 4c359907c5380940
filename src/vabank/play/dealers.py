"""Chance is an input: every card comes from a dealer."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Protocol

from vabank.cards import Card, Cards, check_from_deck, without


class Dealer(Protocol):
    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        """The same cards in the order in which they will be dealt."""


class RandomDealer:
    def __init__(self, random: Random) -> None:
        self._random = random

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        deck = list(cards)
        self._random.shuffle(deck)
        return deck


class SystemDealer:
    """Keeps no generator, since a hand that held the system's could not be copied or pickled."""

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        return RandomDealer(SystemRandom()).shuffle(cards)


class ScriptedDealer:
    """Puts the given cards on top of the first deck, and leaves all else to another dealer."""

    def __init__(self, top: Cards, rest: Dealer) -> None:
        self._top = top
        self._rest = rest

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        top, self._top = self._top, ()
        check_from_deck(top, cards)
        return [*top, *self._rest.shuffle(without(cards, top))]
