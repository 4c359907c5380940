"""Rates moves by playing only a few more cards, and asking the network about the rest.

A hand played to its end is mostly luck. After a few cards the network's errors have mostly cancelled, and
a trial says as much as several whole hands.
"""

from itertools import accumulate
from math import sqrt
from random import Random

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.dealing import Stub
from vabank.odds.open_face.kernels.rating import Play
from vabank.odds.open_face.player import Player
from vabank.ofc.game import Turn

_CARDS = 4
"""Turns are played until at least so many have been dealt."""
_FIRST_LAP = 96
_TRUST = 60
"""The trials that a move's own rating counts for."""
_MARGIN = 3.0
"""The standard errors by which a move must trail to be dropped."""


def look_ahead(
    player: Player,
    play: Play,
    stub: Stub,
    turns: tuple[Turn, ...],
    starts: Array,
    ratings: Array,
    trials: int,
    random: Random,
) -> Array:
    """Better ratings for the starts, from about so many trials in all. One that was dropped stays behind."""
    sizes = list(accumulate(turn.deal for turn in turns))
    size = next((size for size in sizes if size >= _CARDS), sizes[-1])
    running, found, behind = np.arange(len(starts)), np.empty((len(starts), 0)), np.zeros(len(starts))
    while len(running) > 1 and (lap := min(max(_FIRST_LAP, found.shape[1]), trials // len(running))):
        deals = stub.deals(size, lap, random, balanced=True)
        found = np.hstack([found, player.ratings(play, starts[running], stub.live, deals)])
        trials, weight = trials - lap * len(running), found.shape[1] + _TRUST
        scores = (found.sum(1) + _TRUST * ratings[running]) / weight
        behind[running] = scores.max() - scores
        close = behind[running] <= _MARGIN * (found - found[scores.argmax()]).std(1) / sqrt(weight)
        running, found = running[close], found[close]
    return np.asarray(ratings.max() - behind if found.size else ratings)
