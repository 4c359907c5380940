"""What a fold, a call or a raise of any size is worth: by the solver, or by looking one bet ahead."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from vabank.betting.game import Betting
from vabank.bots.betting_history import history_of
from vabank.bots.bot import Choice, Hint, Option
from vabank.bots.lookahead import lookahead_options, raise_worth
from vabank.bots.memory import Memory
from vabank.bots.situation import Situation
from vabank.bots.solved_options import solved_options
from vabank.bots.solved_play import solved_point
from vabank.play.actions import Action, Fold, RaiseTo
from vabank.play.prompts import WagerPrompt
from vabank.play.view import View

ITERATIONS, _TRIALS = 100, 8000


class Values(NamedTuple):
    options: list[Option]
    played: Option
    is_usual: bool
    """Whether the move that was played would have been weighed anyway."""


def solved_values(game: Betting, view: View, prompt: WagerPrompt, played: Action) -> Values | None:
    """None where the solver does not reach."""
    to = played.amount if isinstance(played, RaiseTo) else None
    weighed = None if isinstance(played, Fold) else to or 0
    solved = (
        None if prompt.bring_in else solved_point(game, view, history_of(view), Memory(), ITERATIONS, weighed)
    )
    if not solved:
        return None
    options, point, question = solved_options(solved, view, prompt), solved.point, solved.question
    if isinstance(played, Fold):
        return Values(options, _fold_among(options), True)
    place = point.state.nearest(point.moves, to, solved.all_in)
    is_usual = question.also is None or question.state != point.state
    return None if place is None else Values(options, options[place], is_usual)


class OneBetAhead:
    """It takes any number of players, and reads them as people, who seldom bluff in a big pot."""

    def __init__(self, game: Betting, view: View, prompt: WagerPrompt) -> None:
        self._game, self._view, self._prompt = game, view, prompt

    @cached_property
    def _now(self) -> Situation:
        return Situation(self._game, self._view, history_of(self._view), _TRIALS, Memory())

    @cached_property
    def _options(self) -> list[Option]:
        return lookahead_options(self._now, self._prompt)

    def values(self, played: Action) -> Values:
        option = self._option(played)
        return Values(self._options, option, option in self._options)

    def gain(self, action: Action, over: Action) -> float:
        return self._option(action)[1].value - self._option(over)[1].value

    def _option(self, action: Action) -> Option:
        if isinstance(action, Fold):
            return _fold_among(self._options)
        if not isinstance(action, RaiseTo):
            return next(one for one in self._options if not isinstance(one[0].action, RaiseTo | Fold))
        sizes = {one[0].action.amount: one for one in self._options if isinstance(one[0].action, RaiseTo)}
        if action.amount in sizes:
            return sizes[action.amount]
        hint, _ = sizes[min(sizes, key=lambda size: abs(size - action.amount))]
        return replace(hint, action=action), Choice(action, 0, raise_worth(self._now, action.amount))


def _fold_among(options: list[Option]) -> Option:
    """Other sites let a player fold where checking is free."""
    free = Hint(Fold(), "usual"), Choice(Fold(), 0, 0)
    return next((one for one in options if isinstance(one[0].action, Fold)), free)
