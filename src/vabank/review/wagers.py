"""Grades a fold, a call or a raise: what it cost, and how far that figure can be trusted."""

from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from vabank import odds
from vabank.betting.game import Betting
from vabank.bots.betting_history import history_of
from vabank.bots.bot import Hint, Option
from vabank.cards import UNKNOWN
from vabank.errors import Impossible
from vabank.play.actions import Action, Call, Fold, RaiseTo
from vabank.play.prompts import WagerPrompt
from vabank.play.view import View
from vabank.review.grade import Grade, Verdict, Why, verdict_of
from vabank.review.wager_values import OneBetAhead, solved_values

_MIXED = 0.1
"""A move that is made this often is part of the strategy."""

# The error is mostly doubt about what the others hold and how they go on, so it is judged, not sampled.
_RANGE_ERROR, _BETTING_ERROR = 0.14, 0.04
"""In parts of the pot: for each standard deviation of the hand's result, and for betting still to come."""
_UNSOLVED, _EARLY = 1.75, 0.5
"""Both are larger without the solver, and smaller before a hand's second raise, while ranges are plain."""
_LEAST_ERROR = 0.1
"""In big blinds."""
_SURVIVAL = 0.2
"""In a tournament, the part of a large bet that the prizes may make it right to give up."""


class _Better(NamedTuple):
    hint: Hint
    cost: float
    error: float


def grade_wager(game: Betting, view: View, prompt: WagerPrompt, played: Action, tournament: bool) -> Grade:
    if isinstance(played, RaiseTo) and not prompt.raise_to:
        return Grade(played=played, verdict="unknown")
    return _Wager(game, view, prompt, played, tournament).grade()


class _Wager:
    def __init__(
        self, game: Betting, view: View, prompt: WagerPrompt, played: Action, tournament: bool
    ) -> None:
        self._game, self._view, self._prompt, self._played = game, view, prompt, played
        self._tournament, self._own = tournament, view.seats[view.seat or 0]
        self._others = [one for one in view.seats if one is not self._own and not one.out]
        self._ahead, self._solved = OneBetAhead(game, view, prompt), solved_values(game, view, prompt, played)
        self._values = self._solved or self._ahead.values(played)
        self._is_mixed = self._values.played[1].probability >= _MIXED
        stages = history_of(view).stages
        self._is_early = len(stages) == 1 and stages[0].raises < 2

    def grade(self) -> Grade:
        ranked = sorted(self._values.options, key=lambda one: (not one[1].probability, -one[1].value))
        # The best may be a big raise whose value is in doubt, while a call is surely better than a fold.
        sure = (one for one in map(self._compared, ranked) if one.cost > one.error)
        hint, cost, error = next(sure, None) or self._compared(ranked[0])
        why, share, exact = self._why(hint), self._sure_share(hint) if cost else None, False
        if share is not None:
            why, hint = "cannot-lose" if share else "no-outs", replace(hint, equity=share)
            if exact := self._is_last_word() and {type(hint.action), type(self._played)} == {Fold, Call}:
                cost, error = self._pot(Call()) - self._prompt.call if share else self._prompt.call, 0
        figures = {"equity": hint.equity, "price": hint.price, "folds": hint.folds}
        return Grade(
            played=self._played,
            verdict=self._verdict(cost, error),
            certainty="exact" if exact else "estimated",
            best=hint.action if cost else self._played,
            cost=cost / self._view.unit,
            error=error / self._view.unit,
            why=why if cost else None,
            figures={name: float(value) for name, value in figures.items() if value is not None and cost},
        )

    def _verdict(self, cost: float, error: float) -> Verdict:
        verdict = verdict_of(cost, error)
        if not self._values.is_usual:
            # A move that is added to the tree finds hands to suit it, which does not make it the best.
            return "mistake" if verdict == "mistake" and not self._is_mixed else "close"
        return "mixed" if verdict != "best" and self._is_mixed and error else verdict

    def _compared(self, option: Option) -> _Better:
        (hint, choice), (own_hint, own) = option, self._values.played
        cost, added = max(0.0, choice.value - own.value), self._added(hint.action)
        error = _LEAST_ERROR * self._view.unit + max(self._doubt(hint), self._doubt(own_hint))
        if self._tournament and added >= self._own.stack / 3 > self._added(self._played):
            error += _SURVIVAL * added
        if self._solved and cost > error and not self._is_mixed:
            # The solver reads little into a move that it would not make, and people make many such.
            error = max(error, cost - self._ahead.gain(hint.action, self._played))
        return _Better(hint, cost, error)

    def _doubt(self, hint: Hint) -> float:
        """Of an action's value, in chips."""
        if isinstance(hint.action, Fold):
            return 0
        equity, called = hint.equity or 0, 1 - (hint.folds or 0)
        pot = (1 - called) * self._view.pot + called * self._pot(hint.action)
        goes_on = isinstance(hint.action, RaiseTo) or not self._is_last_word()
        part = _RANGE_ERROR * sqrt(max(0, equity * (1 - equity))) + _BETTING_ERROR * goes_on
        is_plain = self._is_early and self._added(hint.action) < 15 * self._view.unit
        return pot * part * (1 if self._solved else _UNSOLVED) * (_EARLY if is_plain else 1)

    def _added(self, action: Action) -> int:
        """The chips that an action puts at risk."""
        if not isinstance(action, RaiseTo):
            return 0 if isinstance(action, Fold) else self._prompt.call
        return min(action.amount, max(one.bet + one.stack for one in self._others)) - self._own.bet

    def _pot(self, action: Action) -> int:
        """What the player can win, their own chips included, if one other matches the action."""
        added = self._added(action)
        beyond = sum(min(one.bet, max(0, one.paid - self._own.paid - added)) for one in self._view.seats)
        return self._view.pot - beyond + added + max(0, added - self._prompt.call)

    def _is_last_word(self) -> bool:
        """Whether there is a call after which nobody can put in another chip."""
        prompt, is_last_street = self._prompt, self._view.street == self._game.streets[-1].name
        matched = all(one.bet == prompt.price or not one.stack for one in self._others)
        all_in = prompt.call == self._own.stack or not any(one.stack for one in self._others)
        return prompt.can_fold and matched and (all_in or is_last_street)

    def _sure_share(self, best: Hint) -> int | None:
        """1 where a fold gave up a hand that cannot lose, and 0 where a call was with one that cannot win."""
        game, view, wanted = self._game, self._view, int(isinstance(self._played, Fold))
        if not (wanted or (isinstance(self._played, Call) and isinstance(best.action, Fold))):
            return None
        if abs((best.equity or 0) - wanted) > 0.01 or game.draws or len(view.cards) > game.own_cards:
            return None
        dead = [card for one in view.seats if one.out for card in one.up if card != UNKNOWN]
        hands = [view.cards, *(one.up for one in self._others)]
        try:
            found = odds.equity(game, hands, view.board, dead=dead, exact=True, threads=1, most_work=0.05)
        except Impossible:
            return None
        return wanted if found.shares[0] == wanted else None

    def _why(self, best: Hint) -> Why:
        played, call = self._played, self._prompt.call
        if isinstance(played, Fold) and not call:
            return "free-check"
        if isinstance(played, RaiseTo) and isinstance(best.action, RaiseTo):
            return "larger" if best.action.amount > played.amount else "smaller"
        if isinstance(played, RaiseTo) and isinstance(best.action, Call) and call:
            return "just-call"
        return best.reason
