"""Whether any cards to come could still save unfinished rows from a foul."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from vabank.cards import JOKER, RANK, SUITS, Card, Cards, without
from vabank.ofc.finishing import flush_suits, placements, strongest
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import strengths
from vabank.play.actions import Layout
from vabank.ranking import wild_strengths

# In layouts looked at, which take some microseconds each. Finding the best bottom counts for many.
_PATIENCE = 8000
_BEST_BOTTOM = 20


class _OutOfPatience(Exception):
    pass


def foul_is_certain(game: OpenFace, rows: Layout, hand: Cards, place: int, unseen: Cards) -> bool:
    """Whether the rows foul however `place` cards of the hand, and then any unseen ones, are added.

    It never says so wrongly. The search is bounded, so with many places empty it may miss a certain foul.
    """
    search = _Search(game)
    try:
        if place == game.set_cards - sum(map(len, rows)):
            return not search.can_finish(rows, hand)
        if place and not search.can_finish(rows, hand + unseen):
            return True
        return not any(search.can_finish(layout, unseen) for layout in placements(game, rows, hand, place))
    except _OutOfPatience:
        return False


class _Search:
    def __init__(self, game: OpenFace) -> None:
        self._game = game
        self._patience = _PATIENCE

    def can_finish(self, rows: Layout, pool: Cards) -> bool:
        (top, middle, bottom), (top_rules, middle_rules, bottom_rules) = rows, self._game.rows
        # At first each row may have any card, which is quick and finds nearly every foul.
        ceiling = self._best_bottom(bottom, pool)
        if not self._fits(top, middle, ceiling):
            return False
        first: list[Cards] = []
        if top and top_rules.may_not_beat == 1:
            most, best_middle = strongest(middle_rules, middle, pool)
            if wild_strengths(top_rules.ranking, top)[0] > most:
                return False
            first = [best_middle]
        suits = flush_suits(middle_rules, middle) + flush_suits(bottom_rules, bottom)
        fits = partial(self._fits, top, bottom=ceiling)
        for full in chain(first, _fillings(middle, middle_rules.size, _alike(pool, suits), fits)):
            rest = without(pool, full[len(middle) :])
            fits_above = partial(self._fits, middle=full, bottom=self._best_bottom(bottom, rest))
            for full_top in _fillings(top, top_rules.size, _alike(rest, suits), fits_above):
                if self._fits(full_top, full, self._best_bottom(bottom, without(rest, full_top[len(top) :]))):
                    return True
        return False

    def _fits(self, top: Cards, middle: Cards, bottom: Cards) -> bool:
        self._patience -= 1
        if self._patience < 0:
            raise _OutOfPatience
        return not strengths(self._game, (top, middle, bottom))[1]

    def _best_bottom(self, bottom: Cards, pool: Sequence[Card]) -> Cards:
        rules = self._game.rows[2]
        if len(bottom) == rules.size:
            return bottom
        self._patience -= _BEST_BOTTOM
        return strongest(rules, bottom, pool)[1]


def _alike(pool: Sequence[Card], suits: str) -> list[list[Card]]:
    """Groups the cards that differ only in suits that make no flush."""
    groups: dict[str, list[Card]] = {}
    for card in sorted(pool, key=_likeliest_to_fit):
        groups.setdefault(card if card == JOKER or card[1] in suits else card[0], []).append(card)
    return list(groups.values())


def _likeliest_to_fit(card: Card) -> tuple[int, int]:
    """One card of each rank in changing suits, from the lowest; then a second of each, and so on."""
    return (0, 0) if card == JOKER else ((SUITS.index(card[1]) + RANK[card]) % 4, RANK[card])


def _fillings(
    row: Cards, size: int, groups: list[list[Card]], fits: Callable[[Cards], bool]
) -> Iterator[Cards]:
    """The full rows that fit. One that fouls unfinished would foul finished, and is taken no further."""
    if not fits(row):
        return
    if len(row) == size:
        yield row
    for at, group in enumerate(groups):
        for taken in range(1, min(size - len(row), len(group)) + 1):
            yield from _fillings((*row, *group[:taken]), size, groups[at + 1 :], fits)
