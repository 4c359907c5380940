"""The layout that a timeout sets: first of all it does not foul, and then it takes what royalties it can."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from vabank.cards import JOKER, Cards, high_to_low, without
from vabank.ofc.chances import Chances
from vabank.ofc.finishing import by_rank, placements, strongest
from vabank.ofc.fouls import fill_without_foul, foul_is_certain
from vabank.ofc.game import OpenFace, RowRules, reward
from vabank.play.actions import Layout
from vabank.ranking import wild_strengths

_FOUL = -200.0


def safe_layout(game: OpenFace, rows: Layout, cards: Cards, place: int, unseen: Cards) -> Layout:
    if place == game.set_cards:
        return from_the_bottom(game, cards)

    @cache
    def worth(at: int, strength: int) -> float:
        return reward(game.rows[at].royalties, strength) + strength / 1e8

    chances = Chances(game, unseen, game.set_cards - sum(map(len, rows)) - place, worth, _FOUL)
    choices = placements(game, rows, cards, place) if any(rows) else _openings(game, cards)
    best_first = sorted(choices, key=chances.value, reverse=True)
    # The estimate is rough at its edges, so the search has the last word on which layouts have any hope.
    hopeful = (layout for layout in best_first if not foul_is_certain(game, layout, (), 0, unseen))
    return next(hopeful, best_first[0])


def safe_finish(game: OpenFace, draft: Layout, cards: Cards, place: int, unseen: Cards) -> Layout | None:
    """Adds `place` more of the cards to a draft. None if that is a certain foul."""
    if place == game.set_cards - sum(map(len, draft)):
        return fill_without_foul(game, draft, cards)
    layout = safe_layout(game, draft, cards, place, unseen)
    return None if foul_is_certain(game, layout, (), 0, unseen) else layout


def _openings(game: OpenFace, cards: Cards) -> Iterator[Layout]:
    """A few of the first turn's hundreds of layouts, with the pairs and high cards at the bottom."""
    ranks = [card[0] for card in cards]
    order = sorted(high_to_low(cards), key=lambda card: (card != JOKER, -ranks.count(card[0])))
    for bottom in range(1, len(order) + 1):
        for top in range(min(2, len(order) - bottom) + 1):
            low, rest = tuple(order[:bottom]), tuple(order[bottom:])
            if game.rows[1].qualifier:
                yield rest[:top], rest[top:], low
            else:
                yield rest[len(rest) - top :], rest[: len(rest) - top], low


def from_the_bottom(game: OpenFace, cards: Cards) -> Layout:
    """Sets a Fantasyland with the best hand left in each row. Only a low that cannot be had fouls it."""
    rows = [_lowest(rules, cards) if rules.qualifier else () for rules in game.rows]
    left = without(cards, (card for row in rows for card in row))
    for at in reversed(range(len(rows))):
        if not rows[at]:
            rows[at] = strongest(game.rows[at], (), left)[1]
            left = without(left, rows[at])
    return tuple(rows)


def _lowest(rules: RowRules, cards: Cards) -> Cards:
    """The best low, or no cards if none qualifies."""
    assert rules.qualifier
    jokers = (JOKER,) * cards.count(JOKER)
    # Of the lowest seven ranks, some five make no straight; two suits of each are enough to avoid a flush.
    groups = [group[:2] for group in by_rank(cards).values()][-7:]
    lows = [jokers + low for some in combinations(groups, rules.size - len(jokers)) for low in product(*some)]
    strength, best = max(((wild_strengths(rules.ranking, low)[-1], low) for low in lows), default=(0, ()))
    return best if strength >= rules.qualifier.strength else ()
