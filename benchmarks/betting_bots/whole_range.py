"""Scores a hand of shared cards against all that the strong bot might have held, to take out more luck.

Each of its possible hands counts by its chance to have been played so. That changes no mean, and nor does
taking away the luck of the board or of the bot's moves, whose means are zero.
"""

from itertools import combinations
from math import comb
from random import Random

import numpy as np

from vabank import Action, Fold, RaiseTo, View
from vabank.betting.game import Betting
from vabank.bots import Bot
from vabank.bots.betting import iterations_for
from vabank.bots.betting_history import history_of
from vabank.bots.levels import TRIALS, StrongBot
from vabank.bots.memory import Memory
from vabank.bots.solved_options import action_of, played
from vabank.bots.solved_play import solved_point
from vabank.cards import Cards
from vabank.odds.kernels.jit import Array
from vabank.odds.rollouts import Rollouts
from vabank.odds.tables import bits_of, mask_of
from vabank.play.hand import Hand
from vabank.play.prompts import WagerPrompt
from vabank.solver.ranges import LISTED

_SAMPLE, _TRIALS = 150, 1500


def chances_of(
    game: Betting, view: View, prompt: WagerPrompt, memory: Memory, hands: Array
) -> dict[Action, Array]:
    """For each move of the strong bot, its chance with each of these hands in place of its own."""
    solved = solved_point(game, view, history_of(view), memory, iterations_for(TRIALS))
    assert solved
    buckets = solved.point.belief.abstraction.buckets_of(hands, solved.point.state.actor)
    found: dict[Action, Array] = {}
    for move, chances in zip(solved.point.moves, played(solved.point, bool(prompt.raise_to)), strict=True):
        action = action_of(solved, prompt, move)
        found[action] = found.get(action, 0) + chances[buckets]
    return found


class Posterior:
    """What a player who knows the bot's strategy can tell of its hand."""

    def __init__(self, game: Betting, own: Cards, random: Random, also: Cards = ()) -> None:
        """A sample must have the hand that the bot does hold, as `also`, to be a fair one."""
        self._game, self._own, self._random = game, own, random
        if comb(len(game.deck), len(own)) <= LISTED:
            deck = bits_of(mask_of(game.deck) & ~mask_of(own))
            self.hands = np.array([sum(cards) for cards in combinations(deck, len(own))])
        else:
            self.hands = Rollouts(game, own, random).filled(np.zeros(_SAMPLE, np.int64), len(own))
            self.hands[0] = mask_of(also) or self.hands[0]
        self.weights, self.board = np.ones(len(self.hands)), tuple[str, ...]()

    def see(self, board: Cards) -> None:
        self.board = board
        self.weigh(self.hands & mask_of(board) == 0)

    def weigh(self, chances: Array) -> None:
        weights = self.weights * chances
        self.hands, self.weights = self.hands[weights > 0], weights[weights > 0] / weights.sum()

    def share(self, chances: Array | float = 1) -> float:
        """The player's, at a showdown."""
        weights = self.weights * chances
        rollouts = Rollouts(self._game, (*self._own, *self.board), self._random)
        rollouts.set_stage(self.board)
        rollouts.set_rivals(self.hands[None], weights[None] / weights.sum())
        return rollouts.ending(mask_of(self._own), _TRIALS).share


def play_hand(game: Betting, hand: Hand, seat: int, script: Bot, bot: StrongBot, seed: int) -> Array:
    """What the script in `seat` wins, and its luck with its cards, the board and the bot's moves."""
    range_ = Posterior(game, hand.view(seat).cards, Random(seed), hand.view(1 - seat).cards)
    luck = np.array([0, range_.share() - 0.5, 0, 0])
    while True:
        view = hand.view(seat)
        own, other = view.seats[seat], view.seats[1 - seat]
        if view.board != range_.board and not view.result:
            before = range_.share()
            range_.see(view.board)
            luck[2] += (range_.share() - before) * (2 * own.paid + 2 * min(own.paid, own.stack))
        if hand.result:
            break
        actor, prompt = next(iter(hand.prompts().items()))
        action = (script if actor == seat else bot).act(hand.view(actor), prompt)
        if actor != seat and isinstance(prompt, WagerPrompt):
            moves = chances_of(game, hand.view(actor), prompt, bot.memory, range_.hands)
            for move, chances in moves.items():
                if chance := float(range_.weights @ chances) / range_.weights.sum():
                    stake = (
                        other.paid - other.bet + (move.amount if isinstance(move, RaiseTo) else prompt.price)
                    )
                    worth = (
                        other.paid
                        if isinstance(move, Fold)
                        else max(-own.paid, (2 * range_.share(chances) - 1) * stake)
                    )
                    luck[3] += worth * ((move == action) - chance)
            range_.weigh(moves[action])
        hand.act(actor, action)
    if any(event.kind == "folded" for event in hand.events):
        luck[0] = hand.result.net[seat]
    else:
        # After an all-in, the board that is left is luck too.
        luck[0] = (2 * range_.share() - 1) * min(own.paid, other.paid)
    return luck
