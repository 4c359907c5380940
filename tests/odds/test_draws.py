"""Odds over several draws, against the stated rule written a second time."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from tests.odds.helpers import NEW_GAMES, by_id
from vabank import GAMES, equity, parse_cards, showdown
from vabank.odds.draw_policy import ranks_up, set_rule, usual_rule
from vabank.odds.kernels import rollouts
from vabank.odds.kernels.spot import Spot
from vabank.odds.result import Rule
from vabank.odds.tables import BIT, mask_of, set_deck, tables_of

TRIPLE = [GAMES[game] for game in ("triple-draw-27", "triple-draw-a5", "badugi", "badeucy", "badacey")]


def cards_of(mask):
    return tuple(card for card, bit in BIT.items() if bit & mask)


def by_the_rule(game, hand, rule):
    ranking, height = game.awards[0].ranking, ranks_up(game).index
    category, ranks = ranking.read(ranking.strength(hand))
    if category == ranking.half and len(ranks) == len(hand) and max(map(height, ranks)) <= height(rule.pat):
        return hand
    low = sorted((card for card in hand if height(card[0]) <= height(rule.keep)), key=lambda c: height(c[0]))
    if ranking.half == "badugi":
        return ranking.best(low).cards if low else ()
    size = len({card[0] for card in low})
    unpaired = [some for some in combinations(low, size) if len({card[0] for card in some}) == size]
    return max(unpaired, key=game.awards[-1].strength)[:4] if low else ()


def kept_by_kernel(game, hands, rule):
    """With an empty deck, a draw leaves just the cards kept."""
    spot, masks = Spot.new(), np.array([mask_of(hand) for hand in hands])
    spot.players, spot.size = 1, game.own_cards
    set_deck(spot, 0)
    set_rule(spot, game, 0, rule, slice(None))
    rollouts.draw_each(tables_of(game), spot, masks, np.zeros_like(masks), np.zeros_like(masks), 0)
    return [cards_of(mask) for mask in masks.tolist()]


@pytest.mark.parametrize("game", TRIPLE, ids=by_id)
def test_the_kernel_keeps_the_ranks_that_the_rule_says(game):
    random, low = Random(1), [card for card in game.deck if card[0] in "A23456789"]
    hands = [tuple(random.sample(low if number % 2 else game.deck, game.own_cards)) for number in range(1500)]
    for rule in usual_rule(game), Rule("6", "J"):
        for hand, kept in zip(hands, kept_by_kernel(game, hands, rule), strict=True):
            assert sorted(card[0] for card in kept) == sorted(
                card[0] for card in by_the_rule(game, hand, rule)
            )


@pytest.mark.parametrize(
    ("game", "hand", "kept"),
    [
        (GAMES["badeucy"], "2c3c3d4hKs", "2c3d4h"),
        (GAMES["triple-draw-27"], "2c3d4h5s6c", "2c3d4h5s"),
        (GAMES["triple-draw-27"], "2c3c4c5c7c", "2c3c4c5c"),
        (GAMES["badugi"], "Ac2c3d3h", "Ac3h"),
        (GAMES["draw"], "9c9dKh5s2c", "9c9d"),
        (GAMES["draw"], "9c3cKc5c2d", "9c3cKc5c"),
        (GAMES["draw"], "9c8d7h6sKc", "9c8d7h6s"),
        (GAMES["draw"], "Ac8d7h3sKc", "Ac"),
        (GAMES["draw"], "Ac2d3h4s5c", "Ac2d3h4s5c"),
    ],
)
def test_what_is_kept(game, hand, kept):
    assert set(kept_by_kernel(game, [parse_cards(hand)], usual_rule(game))[0]) == set(parse_cards(kept))


@pytest.mark.parametrize(
    ("game", "held"), [(TRIPLE[0], ["2c3d7h", "9s8d5h4s2d"]), (TRIPLE[2], ["As2d3c", "4h5d"])]
)
def test_three_draws_as_played_by_hand(game, held):
    found, random, won, trials = equity(game, held, draws=3, trials=50_000, seed=1), Random(1), 0, 2500
    held = [parse_cards(cards) for cards in held]
    for _ in range(trials):
        deck, hands = [card for card in random.sample(game.deck, 52) if card not in held[0] + held[1]], []
        for cards, rule in zip(held, found.rules, strict=True):
            for draw in range(3):
                cards = by_the_rule(game, cards, rule) if draw else cards
                cards = (*cards, *(deck.pop() for _ in range(game.own_cards - len(cards))))
            hands.append(cards)
        (winners,) = showdown(game, hands).winners
        won += (0 in winners) / len(winners)
    assert found.shares[0] == pytest.approx(won / trials, abs=0.035)


def test_a_draw_gains_on_a_pat_hand_with_each_draw():
    shares = [
        equity("triple-draw-27", ["2c3d4h7s", "Jc9d8h5s3c"], draws=n, trials=20_000).shares[0]
        for n in (1, 2, 3)
    ]
    assert shares[0] + 0.1 < shares[1] < shares[2] - 0.05


def test_the_rule_is_stated_and_can_be_set_for_each():
    hands = ["2c3d7h", "Ts5d4h2s"]
    assert equity("triple-draw-27", hands, draws=2, trials=9).rules == [Rule("8", "9"), Rule("T", "T")]
    found = equity("triple-draw-27", hands, draws=2, trials=9, keep=[7, None], pat="j")
    assert found.rules == [Rule("7", "J"), Rule("T", "J")]


def test_pat_hands_are_exact_over_any_draws():
    found = equity("badugi", ["Kc2d3h4s", "Qc2h3s4d"], draws=3)
    assert (found.exact, found.shares) == (True, [0, 1])


@pytest.mark.parametrize("game", [*TRIPLE, NEW_GAMES[-1]], ids=by_id)
def test_a_full_table_draws_through_the_reshuffle(game):
    players = game.seats[-1]
    dead = [card for card in game.deck if card[0] in "KQJT"][: 52 - game.own_cards * (players + 1)]
    found = equity(game, [""] * players, dead=dead, draws=3, trials=5000, seed=1)
    assert found.shares == pytest.approx([1 / players] * players, abs=0.04)
