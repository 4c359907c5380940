"""The middle and strong bots in any betting game. They differ in how they bet, and in what they believe."""

from itertools import combinations
from random import Random

from vabank.betting.game import Betting
from vabank.bots.bot import Hint, Reason
from vabank.bots.middle import middle_wager, middle_weights
from vabank.bots.range_inference import read
from vabank.bots.situation import Situation
from vabank.bots.strong import strong_wager
from vabank.cards import without
from vabank.odds.kernels.jit import Array
from vabank.play.actions import Discard
from vabank.play.prompts import DiscardPrompt, WagerPrompt
from vabank.play.view import View


def betting_hint(
    game: Betting, view: View, prompt: WagerPrompt | DiscardPrompt, random: Random, trials: int, strong: bool
) -> Hint:
    now = Situation(game, view, random, trials)
    chances = read(now.ranges, now.stages, now.rivals) if strong else middle_weights(now)[:, None]
    weights = chances.sum(1)
    if isinstance(prompt, DiscardPrompt):
        return _discard(now, prompt, weights)
    now.plan_throw(weights)
    return strong_wager(now, prompt, chances) if strong else middle_wager(now, prompt, weights)


def _discard(now: Situation, prompt: DiscardPrompt, weights: Array) -> Hint:
    sizes = [len(prompt.cards) - thrown for thrown in range(prompt.least, prompt.most + 1)]
    choices = [kept for size in sizes for kept in combinations(prompt.cards, size)]
    kept, share = now.best_to_keep(choices, weights, now.draws_left - prompt.replaced)
    thrown = without(prompt.cards, kept)
    reason: Reason = "throw" if not prompt.replaced else "draw" if thrown else "stand-pat"
    return Hint(Discard(thrown), reason, equity=share)
