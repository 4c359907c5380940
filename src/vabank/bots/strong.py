"""Weighs folding, calling and bets of several sizes, each by the chips that it should win."""

from dataclasses import dataclass

from vabank.bots.bot import Hint, Reason
from vabank.bots.range_inference import stays
from vabank.bots.situation import Situation
from vabank.odds.kernels.jit import Array
from vabank.odds.rollouts import Ending
from vabank.play.actions import Call, RaiseTo
from vabank.play.prompts import WagerPrompt

_SIZES = (0.45, 0.7, 1.0)
"""In parts of the pot."""
_BLUFFS = 0.6
"""How many of its good chances to bluff half the pot it takes. A smaller bet can carry fewer bluffs."""

# A line is played out with no more betting. These stand for the betting that is left out.
_REOPENING = 0.14
"""What a hopeless bet costs, for each chip of it, by letting the others raise."""
_WAITING = 0.04
"""The same for each further player who has yet to act. A mere call invites them far more."""
_CAUTION = 0.08
"""What each chip costs when the whole stack goes in: the read may be wrong."""
_SLOPE = 0.4
"""How much more than its equity a hand wins later, for each fair share that it is ahead."""
_EVEN = 1.2
"""The fair shares with which a hand wins just its equity."""
_POSITION = 0.06
"""The same for acting last, and against acting first."""


@dataclass(frozen=True, slots=True)
class _Line:
    to: int
    ending: Ending
    worth: float
    """In parts of the pot, beside nothing for a fold."""

    @property
    def standing(self) -> float:
        """In fair shares, against those who stay."""
        return self.ending.share / self.ending.fair


def strong_wager(now: Situation, prompt: WagerPrompt, chances: Array) -> Hint:
    call = _line(now, now.own.bet + prompt.call, chances, raising=False)
    price = now.price(prompt) if prompt.can_fold else None
    floor = max(0, call.worth) if prompt.can_fold else call.worth
    allowed, luck = prompt.raise_to, now.random.random()
    amounts = sorted({now.raise_to(prompt, allowed, size) for size in _SIZES}) if allowed else []
    raises = [_line(now, to, chances, raising=True) for to in amounts]
    good = [line for line in raises if line.worth > floor and _dares(now, prompt, call, line, luck)]
    if good:
        best = max(good, key=lambda line: line.worth)
        reason: Reason = "value" if best.standing >= 1 else "semi-bluff" if _has_outs(now, best) else "bluff"
        return Hint(RaiseTo(best.to), reason, best.ending.share, price, best.ending.unopposed)
    share = call.ending.share
    if price is None:
        return Hint(prompt.default, "bring-in" if prompt.bring_in else "check", share)
    if call.worth >= 0:
        return Hint(Call(), "good-price" if share >= price else "implied-odds", share, price)
    return Hint(prompt.default, "bad-price" if share < price else "hard-to-play", share, price)


def _line(now: Situation, to: int, chances: Array, raising: bool) -> _Line:
    weights, pot = chances.sum(1), now.pot(to) + to - now.own.bet
    for row, owed in enumerate(now.owed(to)):
        if owed:
            quality = now.ranges.quality(len(now.stages) - 1)[row]
            staying = stays(quality, owed / (pot + owed), now.raises + raising, len(now.rivals))
            weights[row] = (chances[row] * staying).sum(0)
    ending = now.ending(to, weights)
    won = (ending.share + ending.gain) * _realised(now, to, ending)
    waiting = max(0, sum(map(bool, now.owed(to))) - 1)
    reopening = _REOPENING + _WAITING * waiting if raising else 2.5 * _WAITING * waiting
    reopening *= max(0, 1 - ending.share / (1.8 * ending.fair))
    costs = ending.risk * (reopening + _CAUTION * now.committed(to))
    return _Line(to, ending, ending.unopposed + (1 - ending.unopposed) * (won - ending.risk) - costs)


def _realised(now: Situation, to: int, ending: Ending) -> float:
    """What later betting makes of the equity: more for a good hand or the last to act, else less."""
    pot = now.pot(to) + to - now.own.bet + max(now.owed(to))
    to_play = min(now.behind(to), 2 * pot) / (2 * pot) * min(1, now.rounds_left / 2)
    before = sum(seat < now.seat for seat in now.rivals) / len(now.rivals)
    # In stud the order of play changes with the cards.
    position = 0 if now.game.family == "stud" else _POSITION * (2 * before - 1)
    return 1 + to_play * (_SLOPE * (min(2, ending.share / ending.fair) - _EVEN) + position)


def _has_outs(now: Situation, line: _Line) -> bool:
    return now.rounds_left > 0 and line.standing > 0.6


def _dares(now: Situation, prompt: WagerPrompt, call: _Line, line: _Line, luck: float) -> bool:
    """A hand that is behind bets only now and then, never in a raising war, and never for a deep stack."""
    if line.standing >= 1:
        return True
    stake, first = line.to - now.own.bet, len(now.stages) == 1
    # Where starting hands run close, as in Omaha, even the worst is nearly even: it must be above average.
    nearly_even = now.rounds_left and line.standing > 0.85 and (not first or call.standing > 0.96)
    affordable = 3 * stake <= now.own.stack or (nearly_even and stake <= 12 * now.view.unit)
    if now.raises > 1 or not affordable:
        return False
    size = min(1, 2 * (line.to - prompt.price) / (prompt.pot_raise - prompt.price or 1))
    bluffs = _BLUFFS * (0.3 if first else 1.5 if _has_outs(now, line) else 1) / (1 + 2 * now.raises)
    return luck < size * (1 if nearly_even else bluffs)
