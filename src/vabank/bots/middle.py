"""Bets by equity and pot odds. It counts the cards and draws in sight, but reads nothing into a bet."""

import numpy as np

from vabank.bots.bot import Hint
from vabank.bots.situation import Situation
from vabank.odds.kernels.jit import Array
from vabank.play.actions import Call, RaiseTo
from vabank.play.prompts import WagerPrompt

_EDGE = (0.15, 0.4, 0.6, 0.7)
"""How far from a fair share to the whole pot a hand must be to bet; to raise; and so on."""
_MARGIN = 0.1
"""The equity wanted above the price; twice as much again for the whole stack."""


def middle_wager(now: Situation, prompt: WagerPrompt, weights: Array) -> Hint:
    to, first = now.own.bet + prompt.call, len(now.stages) == 1
    # Of those who have yet to call, some will; of a full table, a few.
    calling = min(0.6, 1.5 / len(now.rivals)) if first else 0.6
    staying = np.array([[calling if owed else 1.0] for owed in now.owed(to)])
    ending, price = now.ending(to, weights * staying), now.price(prompt)
    edge = (ending.share - ending.fair) / (1 - ending.fair)
    if prompt.raise_to:
        amount = now.raise_to(prompt, prompt.raise_to, 0.7)
        # Starting hands run closer than those of later streets.
        if edge > _EDGE[min(now.raises, 3)] * (0.6 if first else 1) + _MARGIN * _committed(now, amount):
            return Hint(RaiseTo(amount), "value", ending.share, price or None)
    if not prompt.can_fold:
        return Hint(prompt.default, "bring-in" if prompt.bring_in else "check", ending.share)
    needed = ending.risk * (1 + _MARGIN * (1 + first + 2 * _committed(now, to)))
    if ending.share + ending.gain >= needed:
        return Hint(Call(), "good-price", ending.share, price)
    return Hint(prompt.default, "bad-price", ending.share, price)


def _committed(now: Situation, to: int) -> float:
    """The part of the stack that this takes, where that is more than a few bets."""
    return (to - now.own.bet) / max(now.own.stack, 30 * now.view.unit)
