"""The layout that a timeout sets."""

from itertools import combinations, product

from vabank.cards import Cards, high_to_low
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import strengths
from vabank.play.actions import Layout


def safe_layout(game: OpenFace, rows: Layout, cards: Cards, place: int, unseen: Cards) -> Layout:
    if place > 5:
        low = tuple(high_to_low(cards))[::-1]
        return low[:3], low[3:8], low[-5:]
    found = []
    for some in combinations(cards, place):
        for where in product((2, 1, 0), repeat=place):
            new = tuple(
                r + tuple(c for c, w in zip(some, where, strict=True) if w == i) for i, r in enumerate(rows)
            )
            if all(len(row) <= rules.size for row, rules in zip(new, game.rows, strict=True)):
                if not strengths(game, new)[1]:
                    return new
                found.append(new)
    return found[0]
