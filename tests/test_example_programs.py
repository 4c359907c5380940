"""The programs in `examples/` do what they say."""

import pytest

from examples.learner import Learner
from vabank.bots.simulation import Match, rate_of, simulate

pytestmark = pytest.mark.slow


def test_the_learner_comes_to_beat_random_play():
    learner = Learner("razz")
    before = learner.play(300)
    learner.play(1000, rate=0.02)
    after = learner.play(600)
    assert abs(before.mean()) < 3 * before.std() / len(before) ** 0.5
    assert after.mean() > 3 * after.std() / len(after) ** 0.5


def test_the_search_bot_beats_the_easy_one():
    rate = rate_of(list(simulate(Match("razz", ("examples.search_bot:SearchBot", "easy"), seed=1), 60)), 0)
    assert rate.mean > rate.margin
