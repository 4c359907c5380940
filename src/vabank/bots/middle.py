"""Bets by equity and pot odds. It has one bet size, never bluffs, and takes no note of position."""

import numpy as np

from vabank.bots.bot import Hint
from vabank.bots.situation import Situation
from vabank.odds.kernels.jit import Array
from vabank.play.actions import Call, RaiseTo
from vabank.play.prompts import WagerPrompt

_EDGE = (0.12, 0.28, 0.45, 0.55)
"""How far from a fair share to the whole pot a hand must be to bet; to raise; and so on."""
_MARGIN = 0.1
"""The equity wanted above the price, as a part of it; more before the flop, and for much of the stack."""
_MOST_RESPECT = 3.0
"""The most hands that one heads-up opponent's is taken to be better than."""
_DOUBT = 0.1
"""The chance that a bet means nothing."""


def middle_weights(now: Situation) -> Array:
    """Equity against any hand would pay off every bet, so whoever bets counts as the best of a few hands."""
    weights, respect = now.ranges.weights(), dict.fromkeys(now.rivals, 0.0)
    for stage in now.stages:
        respect = {seat: 0.6 * earlier for seat, earlier in respect.items()}
        for wager in stage.wagers:
            if wager.seat in respect and wager.kind != "check":
                chips = min(1.5, wager.size + wager.price) if wager.size else wager.price / 2
                respect[wager.seat] += 2 * chips * wager.rivals**0.5
    if any(respect.values()):
        powers = np.minimum(
            [[power] for power in respect.values()], _MOST_RESPECT * (len(now.view.seats) - 1) ** 0.5
        )
        honest = (1 + powers) * now.ranges.quality(len(now.stages) - 1) ** powers
        weights = weights * (_DOUBT + (1 - _DOUBT) * honest)
    shares: Array = weights / weights.sum(1, keepdims=True)
    return shares


def middle_wager(now: Situation, prompt: WagerPrompt, weights: Array) -> Hint:
    to, first = now.own.bet + prompt.call, len(now.stages) == 1
    # Of those who have yet to call, some will; of a full table, a few.
    calling = min(0.6, 1.2 / len(now.rivals)) if first else 0.6
    staying = np.array([[calling if owed else 1.0] for owed in now.owed(to)])
    ending, price = now.ending(to, weights * staying), now.price(prompt)
    edge = (ending.share - ending.fair) / (1 - ending.fair)
    if prompt.raise_to:
        amount = now.raise_to(prompt, prompt.raise_to, 0.7)
        # Starting hands run closer than later ones, but the few who call at a full table have good ones.
        scale = 1 if not first else 0.6 if now.raises else 0.4 * len(now.rivals) ** 0.7
        if edge > _EDGE[min(now.raises, 3)] * scale + _MARGIN * now.committed(amount):
            return Hint(RaiseTo(amount), "value", ending.share, price or None)
    if not prompt.can_fold:
        return Hint(prompt.default, "bring-in" if prompt.bring_in else "check", ending.share)
    needed = ending.risk * (
        1 + _MARGIN * (min(2, now.rounds_left) + first * len(now.rivals) ** 0.6 + now.committed(to))
    )
    if ending.share + ending.gain >= needed:
        return Hint(Call(), "good-price", ending.share, price)
    return Hint(prompt.default, "bad-price", ending.share, price)
