"""Sampled odds: that they are unbiased, that their error is honest, and that their work is bounded."""

from random import Random
from statistics import stdev

import pytest

from tests.odds.helpers import NEW_GAMES, WITH_ODDS, by_id
from vabank import Impossible, equity


def assert_near(sampled, exact):
    assert exact.exact
    assert not sampled.exact
    for share, error, wanted in zip(sampled.shares, sampled.error, exact.shares, strict=True):
        assert abs(share - wanted) < 4.5 * error < 0.02


@pytest.mark.parametrize("game", WITH_ODDS + NEW_GAMES, ids=by_id)
def test_a_sample_is_near_the_exact_odds(game):
    deck = Random(game.id).sample(game.deck, len(game.deck))
    hands = [[deck.pop() for _ in range(game.own_cards - short)] for short in (1, 0, 1)]
    board = [deck.pop() for _ in range(game.board_cards - 1)]
    assert_near(
        equity(game, hands, board, dead=deck[:3], trials=40_000, seed=1),
        equity(game, hands, board, dead=deck[:3]),
    )


def test_ranges_that_block_each_other_are_sampled_without_bias():
    # Dealing the first range and then what is left of the second would give the first ace-king too often.
    ranges = ["AA,22", "AA,KK", "AKs,33"]
    sampled = equity("holdem", ranges, trials=200_000, seed=1)
    assert sampled.deals == 200_000
    assert_near(sampled, equity("holdem", ranges))


def test_ranges_that_seldom_fit_still_give_all_their_trials():
    ranges = ["AA", "AA", "KK", "KK", "QQ", "QQ", "JJ", "JJ"]
    assert equity("holdem", ranges, trials=500).deals == 500
    assert equity("holdem", ranges, trials=10**9, most_work=0.02).deals < 100_000


def test_the_stated_error_is_the_spread_between_samples():
    runs = [equity("omaha-hilo", ["As2s3dKd", "", "QhQc"], trials=2000, seed=seed) for seed in range(200)]
    assert stdev(run.shares[0] for run in runs) == pytest.approx(runs[0].error[0], rel=0.2)


def test_a_sample_with_one_outcome_still_has_an_error():
    assert equity("holdem", ["AsKs", "2c2d"], "QsJsTs", trials=100).error[0] == pytest.approx(0.01)


def test_a_seed_gives_the_same_deals_on_any_number_of_threads():
    one, two, other = (
        equity("razz", ["As2d3c", "4h5h7d"], trials=100_000, seed=seed, threads=threads)
        for seed, threads in ((1, 1), (1, 2), (2, 1))
    )
    assert one == two != other


def test_with_no_seed_samples_differ():
    assert len({equity("stud", ["As", "Kd"], trials=20_000).shares[0] for _ in range(4)}) > 1


def test_too_many_deals_are_sampled():
    found = equity("razz", ["As2d3c", "4h5h7d"])
    assert (found.exact, found.deals) == (False, 1_000_000)
    assert sum(found.shares) == pytest.approx(1)


def test_exact_false_samples_what_could_be_counted():
    assert not equity("holdem", ["AhKh", "QsQd"], exact=False, most_work=0.001).exact


def test_exact_insists_beyond_the_usual_work(monkeypatch):
    monkeypatch.setattr("vabank.odds.calculator.USUAL_WORK", 1e-5)
    assert not equity("holdem", ["AhKh", "QsQd"]).exact
    assert equity("holdem", ["AhKh", "QsQd"], exact=True).exact


@pytest.mark.parametrize(
    ("game", "hands"),
    [("holdem", ["22+,A2+,K2+"] * 6), ("omaha-hilo", [""] * 10), ("pineapple", ["AsKsQs", "2c2d2h", ""])],
)
def test_most_work_cuts_the_trials(game, hands):
    assert 0 < equity(game, hands, trials=10**12, most_work=0.01).deals < 1_000_000


def test_most_work_refuses_exact_odds_that_are_too_long():
    with pytest.raises(Impossible, match="too many deals") as refusal:
        equity("stud", ["AsKsQs", "2c2d2h"], exact=True, most_work=1)
    assert refusal.value.code == "too-much-work"


@pytest.mark.parametrize("game", WITH_ODDS, ids=by_id)
def test_a_full_table_of_unknown_hands_shares_evenly(game):
    players = game.seats[-1]
    found = equity(game, ["??"] * players, trials=20_000, seed=1)
    assert found.shares == pytest.approx([1 / players] * players, abs=4.5 * max(found.error))
