"""What the rankings share: how a strength is packed, and how cards add up to a key."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import Literal

from vabank.cards import DECK, RANK, RANKS, SUITS, Card, Cards, high_to_low
from vabank.ranking.made import Category, Made

# A strength is a tier above five nibbles: the ranks in the order in which they are compared, with a low
# ace as 1 and a missing card as 0. So it names its hand, and a short hand compares as far as it has cards.
TIER = 20
RANK_BITS = (1 << TIER) - 1
_LETTERS = " A" + RANKS

# A hand's key is the sum of its cards' keys: a nibble counts each suit, and above them three bits each rank.
SUIT_BITS = 16
KEY = {card: 1 << 4 * SUITS.index(card[1]) | 1 << SUIT_BITS + 3 * (RANK[card] - 2) for card in DECK}
# Adding 3 carries a count of five or more into its nibble's top bit.
TO_FLUSH, FLUSHES = 0x3333, 0x8888


def pack(tier: int, ranks: Iterable[int]) -> int:
    packed, shift = tier << TIER, TIER
    for rank in ranks:
        shift -= 4
        packed |= rank << shift
    return packed


@cache
def letters(packed: int) -> str:
    return "".join(_LETTERS[packed >> shift & 15] for shift in range(TIER - 4, -1, -4)).rstrip()


def joined_keys(mine: Sequence[Cards], ours: Sequence[Cards]) -> list[int]:
    """The key of each hand that joins one part from each list."""
    key_of = KEY.__getitem__
    shared_keys = [sum(map(key_of, part)) for part in ours]
    return [own + shared for own in [sum(map(key_of, part)) for part in mine] for shared in shared_keys]


def flush_suit(key: int) -> str | None:
    full = key + TO_FLUSH & FLUSHES
    return SUITS[full.bit_length() // 4 - 1] if full else None


def by_groups(ranks: Iterable[int]) -> tuple[Category, list[int]]:
    """Names five cards or fewer by their pairs alone, and puts the larger groups first."""
    ordered = sorted(ranks, reverse=True)
    return by_pairs(ordered), sorted(ordered, key=ordered.count, reverse=True)


def by_pairs(ranks: Sequence[int]) -> Category:
    return _BY_MATCHES[sum(map(ranks.count, ranks)) - len(ranks)]


# How often a card matches another in rank: each of a pair once, each of trips twice, and so on.
_BY_MATCHES: dict[int, Category] = {
    0: "high-card",
    2: "pair",
    4: "two-pair",
    6: "trips",
    8: "full-house",
    12: "quads",
}


class Lookup(dict[int, int]):
    """Strengths by the rank part of a key. Each is worked out on first use, so importing costs nothing."""

    def __init__(self, work_out: Callable[[list[int]], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> int:
        ranks, rest = [], key
        while rest:
            place = (rest.bit_length() - 1) // 3
            ranks.append(place + 2)
            rest -= 1 << 3 * place
        self[key] = strength = self._work_out(ranks)
        return strength


class Ranking(ABC):
    half: Literal["high", "low", "badugi"]
    """What players call the part of a pot that this ranking decides."""

    def __init__(self, name: str) -> None:
        self.id = name
        _BY_ID[name] = self

    @abstractmethod
    def strength(self, cards: Sequence[Card]) -> int:
        """Of the best hand among up to seven cards; 0 if they do not qualify."""

    @abstractmethod
    def read(self, strength: int) -> tuple[Category, str]:
        """The category and the ranks that a strength stands for."""

    def strength_of_parts(self, mine: Sequence[Cards], ours: Sequence[Cards]) -> int:
        """Of the best hand that joins one part from each list, where two parts make five cards at most."""
        return max([self.strength(own + shared) for own in mine for shared in ours])

    def best(self, cards: Sequence[Card]) -> Made | None:
        """Of equal cards the higher suit plays, which decides odd chips in stud."""
        strength = self.strength(cards) if cards else 0
        if not strength:
            return None
        category, ranks = self.read(strength)
        played: Sequence[Card] = high_to_low([card for card in cards if card[0] in ranks])
        if len(played) > len(ranks):
            played = next(
                some for some in combinations(played, len(ranks)) if self.strength(some) == strength
            )
        in_order = tuple(sorted(played, key=lambda card: ranks.index(card[0])))
        return Made(self.id, category, ranks, in_order, strength)

    def __repr__(self) -> str:
        return f"<ranking {self.id}>"

    def __reduce__(self) -> tuple[object, ...]:
        """A copy or a pickle refers to the one ranking, and leaves out its tables."""
        return _ranking, (self.id,)


_BY_ID: dict[str, Ranking] = {}


def _ranking(name: str) -> Ranking:
    return _BY_ID[name]
