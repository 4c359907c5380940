"""Decisions set up by their cards and the moves before them."""

from collections import Counter

import numpy as np

import vabank
from vabank import Call
from vabank.bots import make_bot
from vabank.bots.betting import iterations_for
from vabank.bots.betting_history import history_of
from vabank.bots.levels import TRIALS
from vabank.bots.memory import Memory
from vabank.bots.solved_options import played
from vabank.bots.solved_play import solved_point

TO_THE_RIVER = [Call()] * 6


def spot(game, deck, *actions, players=2, stacks=None, **terms):
    hand = vabank.deal(game, stacks=stacks or [200] * players, deck=deck, **terms)
    for action in actions:
        hand.act(next(iter(hand.prompts())), action)
    seat, prompt = next(iter(hand.prompts().items()))
    return hand.view(seat), prompt


def moves(level, situation, times=10):
    return Counter(make_bot(level, seed=seed).act(*situation) for seed in range(times))


def kinds(level, situation, times=10):
    return Counter(action.kind for action in moves(level, situation, times).elements())


def frequencies(situation, memory=None):
    """How often the strong bot folds, calls and raises with its whole range."""
    view, prompt = situation
    game = vabank.GAMES[view.game]
    point = solved_point(game, view, history_of(view), memory or Memory(), iterations_for(TRIALS)).point
    chances = played(point, bool(prompt.raise_to)) @ point.belief.reach[point.state.actor]
    signs = np.sign(np.array(point.moves) - point.state.price)
    return tuple(chances[signs == sign].sum() for sign in (-1, 0, 1))
