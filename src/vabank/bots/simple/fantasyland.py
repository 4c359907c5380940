"""Sets a Fantasyland by trying the hands that its cards make, and adding the kickers afterwards."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from vabank.cards import JOKER, RANK, SUITS, Cards, high_to_low
from vabank.ofc.chances import Worth
from vabank.ofc.finishing import RUNS
from vabank.ofc.game import OpenFace, RowRules
from vabank.ofc.safe import from_the_bottom
from vabank.ofc.scoring import bonuses, strengths
from vabank.play.actions import Layout
from vabank.ranking import wild_strengths

_Places = tuple[int, ...]
"""Cards, by their places in the hand, so that two jokers are two cards."""


class _Hands:
    """What a row could be given, from the strongest. A set of them is an int with a bit for each."""

    def __init__(self, rules: RowRules, cards: Cards, choices: Iterable[_Places]) -> None:
        least = rules.qualifier.strength if rules.qualifier else 0
        rated = (
            (wild_strengths(rules.ranking, [cards[at] for at in places])[-1] if places else 0, places)
            for places in choices
            if len(places) <= rules.size
        )
        self.hands = sorted((hand for hand in rated if hand[0] >= least), reverse=True)
        self.all = (1 << len(self.hands)) - 1
        self._using = [0] * len(cards)
        for number, (_, places) in enumerate(self.hands):
            for at in places:
                self._using[at] |= 1 << number

    def without(self, some: int, places: _Places) -> int:
        for at in places:
            some &= ~self._using[at]
        return some

    def each(self, some: int) -> Iterator[tuple[int, int, _Places]]:
        while some:
            number = (some & -some).bit_length() - 1
            yield number, *self.hands[number]
            some &= some - 1


def set_fantasyland(game: OpenFace, cards: Cards, worth: Worth, stay: float) -> Layout:
    """The layout worth the most, or very nearly, where staying adds `stay`."""
    cards, stays = tuple(high_to_low(cards)), game.stays

    def value(layout: Layout) -> float:
        found, fouled = strengths(game, layout)
        points = sum(worth(at, strength) for at, strength in enumerate(found))
        return -100 if fouled else points + stay * bonuses(game, found)[2]

    def promise(*found: int) -> float:
        staying = any(
            least and strength >= least.strength for least, strength in zip(stays, found, strict=True)
        )
        return worth(0, found[0]) + worth(1, found[1]) + worth(2, found[2]) + stay * staying

    made = {(), *_made(cards)}
    tops, bottoms = _Hands(game.rows[0], cards, made), _Hands(game.rows[2], cards, made)
    is_low = game.rows[1].qualifier is not None
    middles = _Hands(game.rows[1], cards, _lows(game.rows[1], cards)) if is_low else bottoms
    best = from_the_bottom(game, cards)
    most = value(best)
    for _, top, top_places in tops.each(tops.all):
        beside_top = middles.without(middles.all, top_places)
        for number, bottom, bottom_places in bottoms.each(bottoms.without(bottoms.all, top_places)):
            free = beside_top if is_low else beside_top >> number << number
            if not free or bottom < top or promise(top, next(middles.each(free))[1], bottom) <= most:
                break
            for _, middle, middle_places in middles.each(middles.without(free, bottom_places)):
                if (is_low or middle >= top) and promise(top, middle, bottom) > most:
                    for layout in _with_kickers(game, cards, (top_places, middle_places, bottom_places)):
                        most, best = max((most, best), (value(layout), layout))
                break
    return best


def _made(cards: Cards) -> Iterator[_Places]:
    """Every pair or better, without its kickers."""
    jokers = [at for at, card in enumerate(cards) if card == JOKER]

    def fitting(letter: str) -> list[int]:
        return jokers + [at for at, card in enumerate(cards) if card != JOKER and letter in card]

    ranks = {rank: fitting(rank) for run in RUNS for rank in run}
    pairs, trips, quads = ({c for same in ranks.values() for c in combinations(same, n)} for n in (2, 3, 4))
    plain = [pair for pair in pairs if pair[0] not in jokers]
    yield from (*pairs, *trips, *quads)
    fuller = [one + other for one, other in (*combinations(plain, 2), *product(trips, pairs))]
    straights = [run for letters in RUNS for run in product(*map(ranks.__getitem__, letters))]
    yield from (tuple(sorted(places)) for places in (*fuller, *straights) if len(set(places)) == len(places))
    for suit in SUITS:
        yield from combinations(fitting(suit), 5)


def _lows(rules: RowRules, cards: Cards) -> Iterator[_Places]:
    assert rules.qualifier
    highest = RANK[rules.qualifier.cards[0]]
    low = [at for at, card in enumerate(cards) if RANK.get(card, 0) <= highest]
    for places in combinations(low, rules.size):
        if len({RANK.get(cards[at], -at) for at in places}) == rules.size:
            yield places


def _with_kickers(game: OpenFace, cards: Cards, rows: tuple[_Places, ...]) -> Iterator[Layout]:
    """The best cards left go on top, where they win the most; or, as that may foul, to the bottom."""
    for order in (0, 1, 2), (2, 1, 0):
        left = [card for at, card in enumerate(cards) if not any(at in places for places in rows)]
        layout = [tuple(cards[at] for at in places) for places in rows]
        for at in order:
            need = game.rows[at].size - len(layout[at])
            layout[at], left = (*layout[at], *left[:need]), left[need:]
        yield tuple(layout)
