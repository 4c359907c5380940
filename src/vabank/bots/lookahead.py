"""Looks one bet ahead, against any number of players: it weighs each move by the chips that it should win."""

from dataclasses import astuple, dataclass, replace
from math import expm1

from vabank.bots.bot import Choice, Hint, Option, Reason
from vabank.bots.range_inference import stays
from vabank.bots.situation import Situation
from vabank.odds.rollouts import Ending
from vabank.play.actions import Call, RaiseTo
from vabank.play.prompts import WagerPrompt

_SIZES = (0.45, 0.7, 1.0)
"""In parts of the pot."""
_BLUFFS = 0.6
"""How many of its good chances to bluff half the pot it takes. A smaller bet can carry fewer bluffs."""
_PLAIN_VALUE = 1.2
"""The middle bot never bluffs, and after the first round bets only with so many fair shares."""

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


def lookahead_options(now: Situation, prompt: WagerPrompt) -> list[Option]:
    now.plan_throw()
    call, allowed = _line(now, now.own.bet + prompt.call, raising=False), prompt.raise_to
    price, share = now.price(prompt) if prompt.can_fold else None, call.ending.share
    floor = max(0, call.worth) if prompt.can_fold else call.worth
    amounts = sorted({now.raise_to(prompt, allowed, size) for size in _SIZES}) if allowed else []
    options, taken = list[Option](), 0.0

    def offer(hint: Hint, up_to: float, line: _Line | None) -> None:
        nonlocal taken
        options.append(
            (hint, Choice(hint.action, max(0, up_to - taken), line.worth * now.pot(line.to) if line else 0))
        )
        taken = max(taken, up_to)

    for line in sorted((_line(now, to, raising=True) for to in amounts), key=lambda line: -line.worth):
        reason: Reason = "value" if line.standing >= 1 else "semi-bluff" if _has_outs(now, line) else "bluff"
        daring = _daring(now, prompt, call, line) if line.worth > floor and not _waits_for_raiser(now) else 0
        offer(Hint(RaiseTo(line.to), reason, line.ending.share, price, line.ending.unopposed), daring, line)
    if price is None:
        offer(Hint(prompt.default, "bring-in" if prompt.bring_in else "check", share), 1, call)
    else:
        offer(
            Hint(Call(), "good-price" if share >= price else "implied-odds", share, price),
            call.worth >= 0,
            call,
        )
        offer(Hint(prompt.default, "bad-price" if share < price else "hard-to-play", share, price), 1, None)
    return options


def raise_worth(now: Situation, to: int) -> float:
    """In chips, as the options' values are, for a size that is not among them."""
    return _line(now, to, raising=True).worth * now.pot(to)


def _waits_for_raiser(now: Situation) -> bool:
    """Where the cards are shared, it checks to the last round's raiser."""
    raiser = now.stages[-2].raiser if now.game.family == "board" and len(now.stages) > 1 else None
    return raiser in now.rivals and not now.raises and raiser > now.seat and now.view.seats[raiser].stack > 0


def _ending(now: Situation, to: int, raising: bool) -> Ending:
    weights, pot = now.chances.sum(1), now.pot(to) + to - now.own.bet
    for row, owed in enumerate(now.owed(to)):
        if owed:
            quality = now.ranges.quality(len(now.stages) - 1)[row]
            staying = stays(
                quality,
                owed / (pot + owed),
                now.raises + raising,
                len(now.rivals),
                now.habits[row][len(now.stages) > 1],
            )
            weights[row] = (now.chances[row] * staying).sum(0)
    first = now.ending(to, weights)
    if not now.second_board:
        return first
    second = _ending(now.second_board, to, raising)
    mean = Ending(*((one + other) / 2 for one, other in zip(astuple(first), astuple(second), strict=True)))
    # A rival folds only a hand that is weak on both boards.
    return replace(mean, unopposed=first.unopposed * second.unopposed)


def _line(now: Situation, to: int, raising: bool) -> _Line:
    ending = _ending(now, to, raising)
    won = (ending.share + ending.gain) * _realised(now, to, ending)
    waiting = max(0, sum(map(bool, now.owed(to))) - 1)
    reopening = _REOPENING + _WAITING * waiting if raising else 2.5 * _WAITING * waiting
    reopening *= max(0, 1 - ending.share / (1.8 * ending.fair))
    costs = ending.risk * (reopening + _CAUTION * now.committed(to))
    lost = min(3, now.aversion * (now.own.paid + ending.risk * now.pot(to)))
    costs += (1 - ending.unopposed) * (1 - ending.share) * ending.risk * expm1(lost)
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


def _daring(now: Situation, prompt: WagerPrompt, call: _Line, line: _Line) -> float:
    """A hand that is behind bets only now and then, never in a raising war, and never for a deep stack."""
    if not now.is_strong:
        return line.standing >= (_PLAIN_VALUE if len(now.stages) > 1 else 1)
    if line.standing >= 1:
        return 1
    stake, first = line.to - now.own.bet, len(now.stages) == 1
    # Where starting hands run close, as in Omaha, even the worst is nearly even: it must be above average.
    nearly_even = now.rounds_left and line.standing > 0.85 and (not first or call.standing > 0.96)
    affordable = 3 * stake <= now.own.stack or (nearly_even and stake <= 12 * now.view.unit)
    if now.raises > 1 or not affordable:
        return 0
    size = min(1, 2 * (line.to - prompt.price) / (prompt.pot_raise - prompt.price or 1))
    bluffs = _BLUFFS * (0.3 if first else 1.5 if _has_outs(now, line) else 1) / (1 + 2 * now.raises)
    return min(1, size * (1 if nearly_even else bluffs))
