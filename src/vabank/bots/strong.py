"""Weighs folding, calling and bets of several sizes, each by the chips that it should win."""

from dataclasses import dataclass

import numpy as np

from vabank.bots.bot import Hint, Reason
from vabank.bots.reading import stays
from vabank.bots.situation import Situation
from vabank.odds.kernels.jit import Array
from vabank.odds.rollouts import Ending
from vabank.play.actions import Call, RaiseTo
from vabank.play.prompts import WagerPrompt

_SIZES = (0.45, 0.7, 1.0)
"""In parts of the pot."""
_RAISE_RISK = 0.1
"""What a bet costs, for each chip of it, by reopening the betting."""
_BLUFFS = 0.35
"""How many of its chances to bluff it takes; with a draw, twice as many."""
_SLOPE = 0.4
_POSITION = 0.06
_REALISED = 0.0


@dataclass(frozen=True, slots=True)
class _Line:
    to: int
    ending: Ending
    worth: float
    """In parts of the pot, beside nothing for a fold."""

    @property
    def ahead(self) -> bool:
        return self.ending.share >= self.ending.fair


def strong_wager(now: Situation, prompt: WagerPrompt, chances: Array) -> Hint:
    call = _line(now, now.own.bet + prompt.call, chances, raising=False)
    price = now.price(prompt) if prompt.can_fold else None
    floor = max(0, call.worth) if prompt.can_fold else call.worth
    allowed, luck = prompt.raise_to, now.random.random()
    amounts = sorted({now.raise_to(prompt, allowed, size) for size in _SIZES}) if allowed else []
    raises = [_line(now, to, chances, raising=True) for to in amounts]
    good = [line for line in raises if line.worth > floor and (line.ahead or _dares(now, line, luck))]
    if good:
        best = max(good, key=lambda line: line.worth)
        reason: Reason = "value" if best.ahead else "semi-bluff" if _has_outs(now, best) else "bluff"
        return Hint(RaiseTo(best.to), reason, best.ending.share, price, best.ending.unopposed)
    share = call.ending.share
    if price is None:
        return Hint(prompt.default, "bring-in" if prompt.bring_in else "check", share)
    if call.worth >= 0:
        return Hint(Call(), "good-price" if share >= price else "implied-odds", share, price)
    return Hint(prompt.default, "bad-price" if share < price else "hard-to-play", share, price)


def _line(now: Situation, to: int, chances: Array, raising: bool) -> _Line:
    owed, pot = now.owed(to), now.pot(to)
    weights, called = chances.sum(1), pot + to - now.own.bet
    for row, more in enumerate(owed):
        if more:
            quality = now.field.quality(len(now.stages) - 1)[row]
            staying = stays(quality, more / (called + more), now.raises + raising, len(now.rivals))
            weights[row] = (chances[row] * staying).sum(0)
    ending = now.ending(to, weights)
    won = (ending.share + ending.gain) * _realised(now, to, ending)
    exposed = _RAISE_RISK * ending.risk * max(0, 1 - ending.share / (1.8 * ending.fair)) * 2 if raising else 0
    if not now.behind(to):
        exposed /= 2
    return _Line(to, ending, ending.unopposed + (1 - ending.unopposed) * (won - ending.risk) - exposed)


def _realised(now: Situation, to: int, ending: Ending) -> float:
    """What later betting makes of the equity: more for a good hand or the last to act, else less."""
    pot = now.pot(to) + to - now.own.bet + max(now.owed(to))
    depth = min(now.behind(to), 2 * pot) / (2 * pot)
    to_play = depth * min(1, now.rounds_left / 2)
    slope = _SLOPE * min(1, ending.share / ending.fair - 1)
    # In stud the order of play changes with the cards.
    before = sum(seat < now.seat for seat in now.rivals) / len(now.rivals)
    position = 0 if now.game.family == "stud" else _POSITION * (2 * before - 1)
    return 1 + to_play * (slope + position + _REALISED)


def _has_outs(now: Situation, line: _Line) -> bool:
    return now.rounds_left > 0 and line.ending.share > 0.6 * line.ending.fair


def _dares(now: Situation, line: _Line, luck: float) -> bool:
    """Whether to bluff: only now and then, and never for much of a deep stack."""
    stake = line.to - now.own.bet
    if line.ending.share > 0.85 * line.ending.fair and now.rounds_left and now.raises < 2:
        return 3 * stake <= now.own.stack or stake <= 12 * now.view.unit
    return (
        now.raises < 2
        and 3 * stake <= now.own.stack
        and luck < _BLUFFS * (1 + _has_outs(now, line)) / (1 + 2 * now.raises)
    )
