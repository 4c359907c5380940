"""The Fantasyland solver, against searches that know the rules only through the engine's scoring."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

import vabank
from vabank.cards import DECK, JOKER, without
from vabank.games.ofc import DEUCE_SEVEN, OPEN_FACE_GAMES, PINEAPPLE
from vabank.ofc.game import Reward, reward
from vabank.ranking import wild_strengths


def splits(cards):
    """Every top and middle, with what they leave."""
    for top in dict.fromkeys(combinations(cards, 3)):
        rest = without(cards, top)
        for middle in dict.fromkeys(combinations(rest, 5)):
            yield top, middle, without(rest, middle)


def brute_force(game, cards):
    """The most royalties of any clean layout, and of any that stays; -1 for none.

    To be quick it passes over a layout that could not do better even with each row at its best.
    """

    @cache
    def at_best(at, row):
        rules, stay = game.rows[at], game.stays[at]
        choices = wild_strengths(rules.ranking, row)
        stays = bool(stay) and choices[-1] >= stay.strength
        return reward(rules.royalties, choices[-1]), stays, choices[0], choices[-1]

    most = most_staying = -1
    qualifier = game.rows[1].qualifier
    for top, middle, rest in splits(cards):
        first, second = at_best(0, top), at_best(1, middle)
        if second[3] < qualifier.strength if qualifier else second[3] < first[2]:
            continue
        for bottom in combinations(rest, 5):
            third = at_best(2, bottom)
            bound = first[0] + second[0] + third[0]
            promising = bound > most or (bound > most_staying and (first[1] or second[1] or third[1]))
            if promising and third[3] >= (first if qualifier else second)[2]:
                score = vabank.score_ofc(game, [(top, middle, bottom)])
                if not score.fouled[0]:
                    most = max(most, score.royalties[0])
                    most_staying = max(most_staying, score.royalties[0] if score.stays[0] else -1)
    return most, most_staying


def check(game, cards):
    most, most_staying = brute_force(game, cards)
    for stay_value in 0, 0.5, 3, 9.25, 1000:
        found = vabank.solve_fantasyland(game, cards, stay_value=stay_value)
        score = vabank.score_ofc(game, [found.layout])
        assert (found.royalties, found.stays, found.fouled) == (score.royalties[0], score.stays[0], most < 0)
        assert sorted(sum(found.rows, found.thrown)) == sorted(cards)
        best = max(0, most, most_staying + stay_value if most_staying >= 0 else 0)
        assert found.royalties + stay_value * found.stays == best, (cards, stay_value)


def hand_of(game, size, seed):
    """Two hands in three come from few ranks or suits, which makes for large hands and hard choices."""
    random = Random(f"{game.id} {size} {seed}")
    ranks = random.sample("23456789TJQKA", 6) if game.rows[1].qualifier is None else "234578KA"
    deck = (DECK, [card for card in DECK if card[0] in ranks], [card for card in DECK if card[1] in "hs"])
    jokers = min(game.jokers, 1 + seed % 2)
    return (*sorted(random.sample(deck[seed % 3], size - jokers)), *(JOKER,) * jokers)


@pytest.mark.parametrize("game", OPEN_FACE_GAMES, ids=lambda game: game.id)
def test_it_agrees_with_brute_force(game):
    for seed in range(6 if game.jokers else 3):
        check(game.with_middle_stay(seed % 2 == 0), hand_of(game, 13, seed))


@pytest.mark.parametrize(
    "game", [PINEAPPLE, vabank.GAMES["ofc-jokers"], DEUCE_SEVEN], ids=lambda game: game.id
)
def test_it_agrees_with_brute_force_when_a_card_is_thrown(game):
    check(game, hand_of(game, 14, 1))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", OPEN_FACE_GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize(("size", "hands"), [(13, 24), (14, 6), (15, 2)])
def test_it_agrees_with_brute_force_at_length(game, size, hands):
    for seed in range(100, 100 + hands):
        check(game.with_middle_stay(seed % 4 < 2), hand_of(game, size, seed))


@pytest.mark.parametrize("game", OPEN_FACE_GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("size", range(14, 18))
def test_a_larger_hand_is_as_good_as_its_best_part(game, size):
    """With brute force for 13 cards, this proves each larger size from the one before."""

    def value(cards):
        found = vabank.solve_fantasyland(game, cards, stay_value=7)
        return -1 if found.fouled else found.royalties + 7 * found.stays

    for seed in range(9):
        cards = hand_of(game, size, seed)
        assert value(cards) == max(map(value, combinations(cards, size - 1))), cards


def test_a_stay_is_taken_only_when_it_is_worth_its_cost():
    # The deuces make quads, or two flushes under a pair of aces.
    cards = "2c2d2h2s Kh9h5h7h Ks9s5s7s AcAd"
    plain = vabank.solve_fantasyland("ofc-ultimate", cards)
    staying = vabank.solve_fantasyland("ofc-ultimate", cards, stay_value=float("inf"))
    assert (plain.royalties, plain.stays, staying.royalties, staying.stays) == (21, False, 19, True)
    values = 1.999, 2, 2.001
    assert [vabank.solve_fantasyland("ofc-ultimate", cards, stay_value=value).stays for value in values] == [
        0,
        1,
        1,
    ]


def test_the_middle_stays_only_under_its_rule():
    cards = "9c9d9hAsAd 6c6d6hKsKd 2c3d5h"
    assert vabank.solve_fantasyland("ofc-pineapple", cards).stays
    assert not vabank.solve_fantasyland("ofc-pineapple", cards, middle_stay=False).stays
    assert vabank.solve_fantasyland("ofc-ultimate", cards, middle_stay=True).stays


def test_where_every_layout_fouls_one_is_still_given():
    found = vabank.solve_fantasyland("ofc-27", "AsAhAdAc KsKhKdKc QsQhQd 2c3c4c")
    assert (found.fouled, found.royalties, found.stays) == (True, 0, False)
    assert [len(row) for row in (*found.rows, found.thrown)] == [3, 5, 5, 1]


def test_of_equal_layouts_it_takes_strong_rows():
    found = vabank.solve_fantasyland("ofc-pineapple", "AsKhQd Jc9d8h7s 5c4d3h3s 5d4c 9s")
    assert not {"As", "Kh", "Qd"}.intersection(found.thrown)


def test_it_follows_the_value_of_a_variant_of_ones_own():
    top, middle, bottom = PINEAPPLE.rows
    rich = replace(top, royalties=tuple(Reward(least, 5 * amount) for least, amount in top.royalties))
    check(replace(PINEAPPLE, rows=(rich, middle, bottom)), hand_of(PINEAPPLE, 13, 2))
    wild_low = replace(DEUCE_SEVEN, jokers=2)
    check(wild_low, hand_of(wild_low, 13, 1))
    with pytest.raises(vabank.Impossible) as refusal:
        vabank.solve_fantasyland(replace(PINEAPPLE, rows=(top, bottom, bottom)), DECK[:13])
    assert refusal.value.code == "unsupported-variant"
