"""The solver's moves for the hand that is held, as legal actions with their reasons."""

import numpy as np

from vabank.bots.bot import Choice, Hint, Option, Reason
from vabank.bots.solved_play import Solved
from vabank.odds.kernels.jit import Array
from vabank.odds.tables import mask_of
from vabank.play.actions import Action, Call, RaiseTo
from vabank.play.prompts import WagerPrompt
from vabank.play.view import View
from vabank.solver.betting_round import FOLD
from vabank.solver.solving import Point

_RAREST = 0.06, 0.01
"""A rarer move is taken to be left over from the first iterations. The last round is solved more exactly."""


def solved_options(solved: Solved, view: View, prompt: WagerPrompt) -> list[Option]:
    point, actor = solved.point, solved.point.state.actor
    cards = np.array([mask_of(view.seats[view.seat or 0].down)])
    bucket = int(point.belief.abstraction.buckets_of(cards, actor)[0])
    chances = played(point, bool(prompt.raise_to))[:, bucket]
    return [
        (
            hint := _hint(solved, prompt, index, bucket),
            Choice(hint.action, float(chances[index]), float(value)),
        )
        for index, value in enumerate(point.values[:, bucket])
        if point.moves[index] <= point.state.price or prompt.raise_to
    ]


def played(point: Point, may_raise: bool) -> Array:
    """The chance of each move, by bucket."""
    chances = point.strategy.copy()
    if not may_raise:
        raises = np.array(point.moves) > point.state.price
        chances[np.flatnonzero(~raises)[-1]] += chances[raises].sum(0)
        chances[raises] = 0
    chances[chances < _RAREST[point.belief.abstraction.is_final]] = 0
    return np.asarray(chances / chances.sum(0))


def action_of(solved: Solved, prompt: WagerPrompt, move: int) -> Action:
    state = solved.point.state
    if move == FOLD:
        return prompt.default
    if move <= state.price or not prompt.raise_to:
        return Call()
    least, most = prompt.raise_to
    return RaiseTo(max(least, min(most, solved.all_in if move == state.stack else move)))


def _hint(solved: Solved, prompt: WagerPrompt, index: int, bucket: int) -> Hint:
    point = solved.point
    state, move, following = point.state, point.moves[index], point.next[index]
    action, abstraction = action_of(solved, prompt, move), point.belief.abstraction
    theirs, folds = point.belief.reach[1 - state.actor], None
    if isinstance(action, RaiseTo):
        staying = theirs * (1 - following.strategy[0] if following else 1)
        folds = max(0.0, 1 - float(staying.sum())) * (1 - solved.question.intrusion(move))
        theirs = staying + 1e-9 * theirs
    equity = float(abstraction.shares(state.actor, theirs)[bucket])
    price = (state.owed or prompt.call) / (state.called_pot or 1) if prompt.can_fold else None
    reason: Reason
    if folds is not None:
        reason = (
            "value"
            if equity >= 0.5
            else "semi-bluff"
            if equity > 0.25 and not abstraction.is_final
            else "bluff"
        )
    elif price is None:
        reason = "check"
    elif move == FOLD:
        reason = "bad-price" if equity < price else "hard-to-play"
    else:
        reason = "good-price" if equity >= price else "implied-odds"
    return Hint(action, reason, equity, price, folds)
