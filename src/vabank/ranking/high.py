"""The high hand, with a full deck or a short one."""

from collections.abc import Sequence

from vabank.cards import Card, Cards
from vabank.ranking.base import (
    FLUSHES,
    KEY,
    SUIT_BITS,
    TIER,
    TO_FLUSH,
    Lookup,
    Ranking,
    by_pairs,
    flush_suit,
    joined_keys,
    letters,
    pack,
)
from vabank.ranking.made import Category

USUAL_ORDER: tuple[Category, ...] = (
    "high-card",
    "pair",
    "two-pair",
    "trips",
    "straight",
    "flush",
    "full-house",
    "quads",
    "straight-flush",
)


class High(Ranking):
    half = "high"

    def __init__(self, name: str, order: tuple[Category, ...], wheel: tuple[int, ...]) -> None:
        """`order` runs from the weakest category; `wheel` is the ranks under which an ace plays low."""
        super().__init__(name)
        self.order = order
        self.wheel = wheel
        self._plain = Lookup(self.of_ranks)
        self._suited = Lookup(self.of_suited_ranks)

    def strength(self, cards: Sequence[Card]) -> int:
        key = sum(map(KEY.__getitem__, cards))
        if key + TO_FLUSH & FLUSHES:
            # Seven cards cannot hold a flush beside a full house or quads, so the suit alone decides.
            suit = flush_suit(key)
            return self._suited[sum([KEY[card] for card in cards if card[1] == suit]) >> SUIT_BITS]
        return self._plain[key >> SUIT_BITS]

    def strength_of_parts(self, mine: Sequence[Cards], ours: Sequence[Cards]) -> int:
        plain, suited, keys = self._plain, self._suited, joined_keys(mine, ours)
        return max([(suited if key + TO_FLUSH & FLUSHES else plain)[key >> SUIT_BITS] for key in keys])

    def read(self, strength: int) -> tuple[Category, str]:
        category, ranks = self.order[strength >> TIER], letters(strength)
        return "royal-flush" if category == "straight-flush" and ranks[0] == "A" else category, ranks

    def of_ranks(self, ranks: Sequence[int]) -> int:
        """The strength of cards that hold no flush, given their ranks from high to low."""
        five, straight = _best_groups(ranks), self._straight(ranks)
        paired = self._pack(by_pairs(five), five)
        return max(paired, self._pack("straight", straight)) if straight else paired

    def of_suited_ranks(self, ranks: Sequence[int]) -> int:
        """The strength of five or more cards of one suit, given their ranks from high to low."""
        straight = self._straight(ranks)
        return self._pack("straight-flush", straight) if straight else self._pack("flush", ranks[:5])

    def _straight(self, ranks: Sequence[int]) -> Sequence[int]:
        held = sorted(set(ranks), reverse=True)
        for at in range(len(held) - 4):
            if held[at] - held[at + 4] == 4:
                return held[at : at + 5]
        return (*self.wheel, 1) if self.wheel and 14 in held and set(self.wheel).issubset(held) else ()

    def _pack(self, category: Category, ranks: Sequence[int]) -> int:
        return pack(self.order.index(category), ranks)


def _best_groups(ranks: Sequence[int]) -> Sequence[int]:
    """The five that make the most of their pairs, given the ranks from high to low."""
    grouped = sorted(ranks, key=ranks.count, reverse=True)
    if len(grouped) <= 5 or (grouped[0] == grouped[2] and grouped[3] == grouped[4]):
        return grouped[:5]
    # Beside quads or two pair, the kicker may be a single card above another pair.
    return [*grouped[:4], max(grouped[4:])]


def _swapped(order: tuple[Category, ...], one: Category, other: Category) -> tuple[Category, ...]:
    return tuple({one: other, other: one}.get(category, category) for category in order)


HIGH = High("high", USUAL_ORDER, wheel=(5, 4, 3, 2))
TRITON_HIGH = High("short-deck-triton", _swapped(USUAL_ORDER, "flush", "full-house"), wheel=(9, 8, 7, 6))
SHORT_DECK_HIGH = High("short-deck", _swapped(TRITON_HIGH.order, "trips", "straight"), TRITON_HIGH.wheel)
