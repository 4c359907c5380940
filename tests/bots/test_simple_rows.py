from itertools import combinations
from random import Random

import pytest

import vabank
from vabank.bots.simple import simple_move
from vabank.cards import without
from vabank.ofc.scoring import bonuses, strengths

OPEN_FACE = [game.id for game in vabank.GAMES.values() if game.family == "ofc"]


def played(game, seed, **terms):
    hand, random = vabank.deal(game, seed=seed, **terms), Random(seed)
    while prompts := hand.prompts():
        seat = min(prompts)
        hand.act(seat, simple_move(hand.view(seat), prompts[seat], random))
    return hand


def first_move(game, deck, **terms):
    hand = vabank.deal(game, deck=deck, players=2, **terms)
    return simple_move(hand.view(0), hand.prompts()[0], Random(0)).layout


@pytest.mark.parametrize("game", ["ofc-classic", "ofc-pineapple", "ofc-jokers", "ofc-27"])
def test_it_seldom_fouls_and_wins_royalties(game):
    scores = [seat.score for seed in range(12) for seat in played(game, seed, players=3).view().seats]
    # Random play fouls three hands in four.
    assert sum(score.fouled for score in scores) <= len(scores) * 0.3
    assert sum(score.royalties for score in scores) >= len(scores)
    assert game == "ofc-classic" or any(score.fantasyland for score in scores)


def test_it_keeps_a_made_hand_together_and_puts_low_cards_in_a_low_middle():
    assert len(first_move("ofc-pineapple", "2h5h9hJhKh")[2]) == 5
    assert {"2c", "3d", "7h"} <= set(first_move("ofc-27", "2c3d7hJsJd")[1])


@pytest.mark.parametrize(("streak", "stays"), [(0, True), (2, False)])
def test_it_gives_up_royalties_for_a_stay_unless_none_is_allowed(streak, stays):
    layout = first_move(
        "ofc-ultimate", "2c2d2h2s5h8hJhKh6s9sQsAs3c4d", fantasyland=[14, 0], streak=[streak, 0]
    )
    assert vabank.score_ofc("ofc-ultimate", [layout]).stays == [stays]


def most_royalties(game, cards):
    best = 0
    for bottom in combinations(cards, 5):
        for middle in combinations(rest := without(cards, bottom), 5):
            found, fouled = strengths(game, (without(rest, middle), middle, bottom))
            best = best if fouled else max(best, sum(bonuses(game, found)[0]))
    return best


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(1, 20))])
@pytest.mark.parametrize("game", ["ofc-jokers", "ofc-27"])
def test_its_fantasyland_is_near_the_most_royalties(game, seed):
    rules = vabank.GAMES[game]
    cards = [*Random(seed).sample(rules.deck[:52], 13 - rules.jokers), *rules.deck[52:]]
    layout = first_move(game, cards, fantasyland=[13, 0], streak=[2, 0])
    # It also weighs the rows that it may win, and a stay.
    assert vabank.score_ofc(game, [layout]).royalties[0] >= most_royalties(rules, cards) - 2


@pytest.mark.parametrize("game", OPEN_FACE)
def test_it_does_not_foul_a_large_fantasyland(game):
    hands = [played(game, seed, players=2, fantasyland=[17, 17]) for seed in range(8)]
    scores = [seat.score for hand in hands for seat in hand.view().seats]
    assert not any(score.fouled for score in scores)
    assert sum(score.royalties for score in scores) > 15 * len(scores)


def test_it_stakes_within_its_means_and_sets_the_house_way():
    hands = [played("pai-gow", seed, stacks=[1000, 25, 4]) for seed in range(20)]
    stakes = {(e.seat, e.amount) for hand in hands for e in hand.events if e.kind == "posted"}
    assert stakes == {(0, 10), (0, 20), (0, 30), (1, 10), (2, 4)}
    view = played("pai-gow-casino", None, stacks=[1000], deck="2s2hAdKc9d7s4h").view()
    assert (view.seats[0].rows[0], view.events[3].amount) == (["Ad", "Kc"], 10)
