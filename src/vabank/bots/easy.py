"""The easy bot: the simple player, with a beginner's habits. It likes to see cards, and is slow to raise."""

from random import Random

from vabank.bots.simple import simple_move
from vabank.play.actions import Action, Call, Fold, RaiseTo
from vabank.play.prompts import Prompt, WagerPrompt
from vabank.play.view import View

_CURIOUS, _SHY = 0.55, 0.45
"""How often it calls a small bet that it should fold to, and only calls or checks where it should raise."""


def easy_move(view: View, prompt: Prompt, random: Random) -> Action:
    action = simple_move(view, prompt, random)
    if isinstance(prompt, WagerPrompt):
        is_small = (
            prompt.call <= max(2 * view.unit, view.pot // 2)
            and 5 * prompt.call <= view.seats[view.seat or 0].stack
        )
        chance = (
            _SHY if isinstance(action, RaiseTo) else _CURIOUS if isinstance(action, Fold) and is_small else 0
        )
        if random.random() < chance:
            return Call()
    return action
