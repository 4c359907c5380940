"""Odds the slow way, through `vabank.showdown`, and games that are not in the catalogue."""

from dataclasses import replace
from itertools import combinations

import pytest

import vabank
from vabank.betting.game import Betting
from vabank.cards import without
from vabank.games.betting import DRAW, HOLDEM, OMAHA, RAZZ, draw, flop, hi_lo
from vabank.paigow.game import PaiGow
from vabank.ranking import BADUGI, DEUCE_TO_SEVEN, HIGH, TWO_AND_THREE, Award
from vabank.ranking.award import Exactly

WITH_ODDS = [game for game in vabank.GAMES.values() if isinstance(game, Betting | PaiGow)]
OMAHA6 = replace(OMAHA, id="omaha6", streets=flop(6), most_seats=7)
NEW_GAMES = [
    OMAHA6,
    hi_lo(OMAHA6),
    hi_lo(HOLDEM),
    replace(OMAHA, id="three-and-two", awards=(Award(HIGH, Exactly(3, 2)),)),
    replace(OMAHA, id="omaha-27", awards=(Award(DEUCE_TO_SEVEN, TWO_AND_THREE),)),
    replace(RAZZ, id="razz-27", awards=(Award(DEUCE_TO_SEVEN),)),
    replace(RAZZ, id="razzdugi", awards=(*RAZZ.awards, Award(BADUGI))),
    replace(DRAW, id="triple-draw-high", streets=draw(5, draws=3)),
]


def by_id(game):
    return game.id


def deals(deck, short):
    """Every way to make up each group of cards, given with its full size."""
    if not short:
        yield []
        return
    (cards, size), *others = short
    for more in combinations(deck, size - len(cards)):
        for rest in deals(without(deck, more), others):
            yield [(*cards, *more), *rest]


def showdowns(game, hands, board=(), dead=()):
    deck = without(game.deck, [card for cards in (*hands, board, dead) for card in cards])
    short = [*((hand, game.own_cards) for hand in hands), (board, game.board_cards)]
    return [vabank.showdown(game, own, board=shared).winners for *own, shared in deals(deck, short)]


def assert_agrees(found, winners):
    assert found.exact
    assert found.deals == len(winners)
    for seat in range(len(found.shares)):
        parts = [[(seat in half) / len(half) for half in halves if half] for halves in winners]
        wanted = {
            "shares": [sum(part) / len(part) for part in parts],
            "win": [halves[0] == [seat] for halves in winners],
            "tie": [seat in halves[0] and len(halves[0]) > 1 for halves in winners],
            "scoop": [min(part) == 1 for part in parts],
            "low": [sum(part[1:]) for part in parts],
            "error": [0],
        }
        for name, values in wanted.items():
            assert getattr(found, name)[seat] == pytest.approx(sum(values) / len(values), abs=1e-12), name
