from decimal import Decimal
from fractions import Fraction
from itertools import permutations
from random import Random

import numpy as np
import pytest

import vabank
from vabank.odds import icm as model


def by_every_order(stacks, prizes):
    worth = [Fraction(0)] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance, chips = Fraction(1), sum(stacks)
        for player in order:
            chance, chips = chance * Fraction(stacks[player], chips), chips - stacks[player]
        for player, prize in zip(order, prizes, strict=False):
            worth[player] += chance * prize
    return [float(one) for one in worth]


@pytest.mark.parametrize("players", range(1, 8))
def test_it_is_the_sum_over_every_order_of_finish(players):
    random = Random(players)
    stacks = [random.randint(1, 10 ** random.randint(1, 9)) for _ in range(players)]
    for paid in range(players + 2):
        prizes = [random.randint(0, 1000) for _ in range(paid)]
        assert vabank.icm(stacks, prizes) == pytest.approx(
            by_every_order(stacks, prizes), rel=1e-12, abs=1e-9
        )


def test_17_players_who_are_all_paid_are_exact():
    assert vabank.icm([7] * 17, range(17, 0, -1)) == pytest.approx([9] * 17, rel=1e-9)


def test_a_sample_agrees_with_the_exact_answer_and_pays_out_everything(monkeypatch):
    stacks, prizes = [100 * number**2 for number in range(1, 13)], [40, 25, 15, 10, 6, 4]
    exact = vabank.icm(stacks, prizes)
    monkeypatch.setattr(model, "_MOST_EXACT_STEPS", 0)
    sampled = vabank.icm(stacks, prizes, seed=1)
    assert sampled == pytest.approx(exact, abs=0.06)
    assert sampled != exact
    assert (sum(sampled), vabank.icm(stacks, prizes, seed=1)) == (pytest.approx(100), sampled)


def test_a_large_field_is_paid_in_order_of_stacks():
    worth = vabank.icm([1000] * 500 + [3000] * 500, range(150, 0, -1), seed=1)
    assert sum(worth) == pytest.approx(150 * 151 / 2)
    assert max(worth[:500]) < min(worth[500:])


def test_players_without_chips_share_the_last_places():
    assert vabank.icm([0, 5, 0], [50, 30, 20]) == [25, 50, 25]


def test_any_kind_of_number_will_do():
    assert vabank.icm(np.array([3, 1]), [Decimal(100), Fraction(20)]) == [80, 40]


@pytest.mark.parametrize(
    ("stacks", "prizes", "code"),
    [
        ([], [1], "no-chips"),
        ([0, 0], [1], "no-chips"),
        ([5, -1], [1], "bad-stacks"),
        ([5, float("nan")], [1], "bad-stacks"),
        ("55", [1], "bad-stacks"),
        (5, [1], "bad-stacks"),
        ([5, 5], ["1"], "bad-prizes"),
        ([5, 5], [float("inf")], "bad-prizes"),
        ([5, 5], None, "bad-prizes"),
    ],
)
def test_what_is_no_list_of_amounts_is_refused(stacks, prizes, code):
    with pytest.raises(vabank.Impossible) as refused:
        vabank.icm(stacks, prizes)
    assert refused.value.code == code
