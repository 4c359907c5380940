"""Whether any cards to come could still save unfinished rows from a foul: how, or why not."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from vabank.cards import JOKER, RANK, SUITS, Card, Cards, without
from vabank.ofc.finishing import flush_suits, placements, strongest
from vabank.ofc.game import OpenFace, RowRules
from vabank.ofc.scoring import strengths
from vabank.play.actions import Layout
from vabank.play.rows import RowFoul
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
            return not search.finish(rows, hand)
        if place and not search.finish(rows, hand + unseen):
            return True
        return not any(search.finish(layout, unseen) for layout in placements(game, rows, hand, place))
    except _OutOfPatience:
        return False


def fouls_to_come(game: OpenFace, rows: Layout, hand: Cards, place: int, unseen: Cards) -> dict[int, RowFoul]:
    """For a certain foul, the rows whose own rule cannot be kept.

    There are none where each rule could be kept alone, as when two rows need the same last card.
    """
    free = [replace(rules, may_not_beat=None, qualifier=None) for rules in game.rows]

    def breaks(at: int, rules: RowRules) -> bool:
        alone = replace(game, rows=(*free[:at], rules, *free[at + 1 :]))
        return foul_is_certain(alone, rows, hand, place, unseen)

    found = {}
    for at, rules in enumerate(game.rows):
        below = rules.may_not_beat
        while below is not None and not breaks(at, replace(free[at], may_not_beat=below)):
            below = game.rows[below].may_not_beat
        if below is not None:
            found[at] = RowFoul(game.rows[below].name)
        elif rules.qualifier and breaks(at, replace(free[at], qualifier=rules.qualifier)):
            found[at] = RowFoul(None)
    return found


def fill_without_foul(game: OpenFace, rows: Layout, cards: Cards) -> Layout | None:
    """Fills the rows from these cards alone. None if the bounded search finds no way."""
    for way in _Search.strongest_first, _Search.finish:
        with suppress(_OutOfPatience):
            if full := way(_Search(game), rows, cards):
                return full
    return None


class _Search:
    def __init__(self, game: OpenFace) -> None:
        self._game = game
        self._patience = _PATIENCE

    def strongest_first(self, rows: Layout, pool: Cards) -> Layout | None:
        """Gives each row in turn the best that fits: a low first, and then from the bottom up."""
        game, layout, left = self._game, list(rows), list(pool)

        def fits(at: int, row: Cards) -> bool:
            return self._fits(*(row if place == at else other for place, other in enumerate(layout)))

        for at in sorted(range(len(rows)), key=lambda at: (not game.rows[at].qualifier, -at)):
            rules = game.rows[at]
            best = None if rules.qualifier else strongest(rules, rows[at], left)[1]
            if not (best and fits(at, best)):
                alike = _alike(left, "" if rules.qualifier else flush_suits(rules, rows[at]))
                ways = _fillings(rows[at], rules.size, alike, partial(fits, at))
                best = max(ways, key=lambda row: wild_strengths(rules.ranking, row)[-1], default=None)
            if not best:
                return None
            layout[at], left = best, without(left, best[len(rows[at]) :])
        return tuple(layout)

    def finish(self, rows: Layout, pool: Cards) -> Layout | None:
        """The first way found to fill the rows without a foul."""
        (top, middle, bottom), (top_rules, middle_rules, bottom_rules) = rows, self._game.rows
        # At first each row may have any card, which is quick and finds nearly every foul.
        ceiling = self._best_bottom(bottom, pool)
        if not self._fits(top, middle, ceiling):
            return None
        first: list[Cards] = []
        if top and top_rules.may_not_beat == 1:
            most, best_middle = strongest(middle_rules, middle, pool)
            if wild_strengths(top_rules.ranking, top)[0] > most:
                return None
            first = [best_middle]
        suits = flush_suits(middle_rules, middle) + flush_suits(bottom_rules, bottom)
        fits = partial(self._fits, top, bottom=ceiling)
        for full in chain(first, _fillings(middle, middle_rules.size, _alike(pool, suits), fits)):
            rest = without(pool, full[len(middle) :])
            fits_above = partial(self._fits, middle=full, bottom=self._best_bottom(bottom, rest))
            for full_top in _fillings(top, top_rules.size, _alike(rest, suits), fits_above):
                full_bottom = self._best_bottom(bottom, without(rest, full_top[len(top) :]))
                if self._fits(full_top, full, full_bottom):
                    return full_top, full, full_bottom
        return None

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
