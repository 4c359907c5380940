"""The joker of Pai Gow, called the bug: it fills a straight or a flush, and anywhere else is an ace."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from vabank.cards import JOKER, RANKS, SUITS, Card, Cards, high_to_low
from vabank.ranking.base import KEY, SUIT_BITS, TIER, Lookup, Ranking, letters, pack
from vabank.ranking.high import HIGH, USUAL_ORDER
from vabank.ranking.made import Category, Made

_ORDER: tuple[Category, ...] = (*USUAL_ORDER, "five-aces")
_KEY = KEY | {JOKER: 0}
_RUNS = [tuple(range(top, top - 5, -1)) for top in range(14, 5, -1)]
SUITED: tuple[Category, ...] = ("flush", "straight-flush", "royal-flush")


class Bug(Ranking):
    half = "high"

    def __init__(self, name: str, *, five_aces: bool, high_wheel: bool) -> None:
        """Without `five_aces` they are four with an ace; a `high_wheel` is the second highest run."""
        super().__init__(name)
        self.five_aces = five_aces
        self.high_wheel = high_wheel
        # Packed with its ace first, the wheel falls between the ace-high run and the king-high one.
        self._runs = sorted([*_RUNS, (14, 5, 4, 3, 2) if high_wheel else (5, 4, 3, 2, 1)], reverse=True)
        self._plain = [Lookup(partial(self.of_ranks, jokers=jokers)) for jokers in range(3)]
        self._suited = [Lookup(partial(self.of_suited_ranks, jokers=jokers)) for jokers in range(3)]

    def strength(self, cards: Sequence[Card]) -> int:
        jokers = cards.count(JOKER)
        key = sum(map(_KEY.__getitem__, cards))
        strength = self._plain[jokers][key >> SUIT_BITS]
        # As in `flush_suit`, with the jokers counted into every suit.
        if full := key + 0x1111 * (3 + jokers) & 0x8888:
            suit = SUITS[full.bit_length() // 4 - 1]
            suited = sum([KEY[card] for card in cards if card[1] == suit])
            return max(strength, self._suited[jokers][suited >> SUIT_BITS])
        return strength

    def read(self, strength: int) -> tuple[Category, str]:
        category, ranks = _ORDER[strength >> TIER], letters(strength)
        if category in ("straight", "straight-flush") and ranks == "A5432":
            return category, "5432A"
        return "royal-flush" if category == "straight-flush" and ranks[0] == "A" else category, ranks

    def best(self, cards: Sequence[Card]) -> Made | None:
        """A joker keeps its name among the cards, at the place of the rank that it stands for."""
        if not cards:
            return None
        strength = self.strength(cards)
        category, ranks = self.read(strength)
        jokers_last = sorted(high_to_low(cards), key=lambda card: card == JOKER)
        fitting = [card for card in jokers_last if card == JOKER or card[0] in ranks]
        left = list(next(c for c in combinations(fitting, len(ranks)) if self.strength(c) == strength))
        played = []
        for rank in ranks:
            played.append(next((card for card in left if card != JOKER and card[0] == rank), JOKER))
            left.remove(played[-1])
        return Made(self.id, category, ranks, tuple(played), strength)

    def of_ranks(self, ranks: Sequence[int], jokers: int) -> int:
        """The strength of cards that hold no flush, given the ranks of those that are not jokers."""
        as_aces = [14] * jokers + list(ranks)
        if as_aces.count(14) >= 5:
            return pack(_ORDER.index("five-aces" if self.five_aces else "quads"), [14] * 5)
        run = self._run(ranks, jokers)
        return max(HIGH.of_ranks(as_aces), pack(_ORDER.index("straight"), run) if run else 0)

    def of_suited_ranks(self, ranks: Sequence[int], jokers: int) -> int:
        """The strength of cards of one suit which, with the jokers, are five or more."""
        if run := self._run(ranks, jokers):
            return pack(_ORDER.index("straight-flush"), run)
        missing = [rank for rank in range(14, 1, -1) if rank not in ranks][:jokers]
        return pack(_ORDER.index("flush"), sorted([*ranks, *missing], reverse=True)[:5])

    def _run(self, ranks: Sequence[int], jokers: int) -> Sequence[int]:
        held = {*ranks, 1} if 14 in ranks else set(ranks)
        return next((run for run in self._runs if len(held.intersection(run)) + jokers >= 5), ())


def bug_values(made: Made) -> Cards:
    """What each joker of a Pai Gow hand stands for. A fifth ace is written as the ace of spades."""
    plain = [card for card in made.cards if card != JOKER]
    values: list[Card] = []
    for rank, card in zip(made.ranks, made.cards, strict=True):
        if card == JOKER:
            suits = plain[0][1] if made.category in SUITED else SUITS[::-1]
            free = (rank + suit for suit in suits if rank + suit not in (*plain, *values))
            values.append(next(free, RANKS[-1] + SUITS[-1]))
    return tuple(values)


PAI_GOW_HIGH = Bug("pai-gow", five_aces=False, high_wheel=False)
CASINO_HIGH = Bug("pai-gow-casino", five_aces=True, high_wheel=True)
