"""The training of the network, and the benchmark's measure of luck."""

from dataclasses import asdict
from itertools import islice
from statistics import fmean, stdev

import numpy as np
import pytest

import vabank
from benchmarks.open_face_luck import luck_of
from training.open_face import training
from training.open_face.fitting import Network
from training.open_face.schedule import Plan, train
from vabank.bots import make_bot
from vabank.bots.simulation import play_hand
from vabank.games.ofc import PINEAPPLE
from vabank.odds.open_face.network import learned_for
from vabank.odds.open_face.player import player_of


@pytest.mark.exhaustive
def test_a_run_that_is_stopped_ends_as_one_that_is_not(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "TABLES", 2)
    monkeypatch.setattr(training, "LESSONS", 200)
    monkeypatch.setattr("training.open_face.schedule.SOLVES_A_ROUND", 10)

    def run(name):
        return train(PINEAPPLE, Plan(4, None), tmp_path / name, tmp_path / f"{name}.npz")

    assert [done for done, _ in run("whole")] == [1, 2, 3, 4]
    assert [done for done, _ in islice(run("parts"), 2)] == [1, 2]
    assert [done for done, _ in run("parts")] == [3, 4]
    with (
        np.load(tmp_path / "whole/ofc-pineapple.npz") as whole,
        np.load(tmp_path / "parts/ofc-pineapple.npz") as parts,
    ):
        assert whole["weights"].any()
        np.testing.assert_equal(dict(whole), dict(parts))


def test_a_network_taken_from_a_parent_starts_with_its_weights():
    learned = learned_for(PINEAPPLE)
    taken = Network.taken_from(vabank.GAMES["ofc-progressive"], PINEAPPLE, learned).rounded()
    for name in "vectors", "weights", "context":
        np.testing.assert_equal(taken[name], asdict(learned)[name])


def test_luck_explains_most_of_a_result():
    worth, won, rest = player_of(PINEAPPLE).fantasyland_worth(14, 0), [], []
    for seed in range(30):
        hand = vabank.deal(PINEAPPLE, players=2, seed=seed, fantasyland=[14 * (seed % 5 == 0)] * 2)
        result = play_hand(hand, [("middle", make_bot("middle"))] * 2)
        won.append(result.net[0] + worth * (bool(result.fantasyland[0]) - bool(result.fantasyland[1])))
        rest.append(won[-1] - luck_of(PINEAPPLE, hand.events, seed))
    assert stdev(rest) < stdev(won) / 4
    assert abs(fmean(rest)) < 1.2
