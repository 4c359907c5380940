"""Fisher-Yates over HMAC-SHA-256."""

import hmac
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_WORD = 1 << 32


class KeyedDealer:
    """The same key gives the same deck and the same reshuffles, on any version of Python."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._block = 0
        self._words: list[int] = []

    def shuffle(self, cards: Sequence[T]) -> list[T]:
        deck = list(cards)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck

    def below(self, bound: int) -> int:
        # Words in the last, partial run of `bound` would favour small numbers.
        while (word := self._word()) >= _WORD - _WORD % bound:
            pass
        return word % bound

    def _word(self) -> int:
        if not self._words:
            digest = hmac.digest(self._key, self._block.to_bytes(8, "big"), "sha256")
            self._words = list(struct.unpack(">8I", digest))
            self._block += 1
        return self._words.pop(0)
