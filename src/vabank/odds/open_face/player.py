"""A variant's learned way of playing, and what its endings are worth."""

from functools import lru_cache
from itertools import product
from random import Random

import numpy as np

from vabank.cards import Cards
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.playing import (
    ENTRY,
    ROYALTIES,
    STAGES,
    Play,
    Policy,
    fill_deals,
    list_moves,
    play_out,
)
from vabank.odds.open_face.kernels.rows import STATES
from vabank.odds.open_face.network import Learned, features_of, learned_for
from vabank.odds.open_face.solving import best_layout
from vabank.odds.open_face.variant import numbered, variant_of
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import bonuses, strengths
from vabank.ofc.terms import MOST_CARDS

_LONGEST_RUN = 60
"""Of Fantasylands. What lies beyond adds nothing that can be seen."""


class Player:
    def __init__(self, game: OpenFace, learned: Learned) -> None:
        self.game, self.variant, self.policy = game, variant_of(game), Policy.new()
        self.policy.held[: len(self.variant.states.size)] = self.variant.states.size
        _fill_moves(game, self.policy)
        self.learn(learned)

    def learn(self, learned: Learned) -> None:
        policy, game = self.policy, self.game
        self._learned = learned
        policy.bias[:], policy.output[:], policy.offset[:] = learned.bias, learned.output, learned.offset
        for row, features in enumerate(features_of(game)):
            policy.vectors[row, : len(features)] = sum(learned.weights[some] for some in features.T)
        self.typical = np.zeros((len(game.rows), STATES))
        """By row and strength: the chance of beating an ordinary hand's row, less that of losing to it."""
        for row, order in enumerate(self.variant.ranked):
            levels = np.linspace(-1, 1, learned.quantiles.shape[1]) * learned.clean
            self.typical[row, : len(order.strengths)] = np.interp(
                order.strengths, learned.quantiles[row], levels
            )
        self._entries = np.zeros(32)
        for cards in range(game.set_cards, MOST_CARDS + 1):
            self._entries[cards] = self.fantasyland_worth(cards, 0)

    def fantasyland_worth(self, cards: int, streak: int) -> float:
        """In points from each opponent, stays included, after `streak` others in a row."""
        rules, total, chance = self.game.fantasyland, 0.0, 1.0
        for _ in range(streak, rules.in_a_row or streak + _LONGEST_RUN):
            at = int(rules.middle_stay), cards - self.game.set_cards
            total, chance = total + chance * self._learned.gain[at], chance * self._learned.stay[at]
            cards = rules.after_stay or cards
        return max(0.0, float(total))

    def stay_worth(self, cards: int, streak: int) -> float:
        return self.fantasyland_worth(self.game.fantasyland.after_stay or cards, streak + 1)

    def play_for(self, leads: Array, new_entries: bool) -> Play:
        """`leads` is as `typical`. Each row won is counted with its share of a scoop."""
        play, rows = Play.new(), len(self.game.rows)
        play.worth[:] = self.variant.rules.royalty + leads * (1 + self.game.scoop / rows)
        play.fantasyland[:] = self._entries * new_entries
        play.foul, play.first_stage = -float(rows + self.game.scoop), 0 if new_entries else STAGES
        return play

    def moves(self, play: Play, rows: Array, deals: Array) -> tuple[Array, Array, Array]:
        """Each move as `Policy.moves` has it; and by deal and move, the rows that it makes and its rating."""
        top, middle, bottom = self.variant.states.size[rows >> 4]
        shape = _shape(top, middle, bottom)
        moves = self.policy.moves[shape, : self.policy.choices[shape]]
        after, values = np.empty((len(deals), *moves.shape), np.int64), np.empty((len(deals), len(moves)))
        list_moves(self.variant.rules, self.policy, play, rows, deals, after, values)
        return moves, after, values

    def endings(self, play: Play, starts: Array, deals: Array) -> Array:
        """By the part of an ending, then start, then deal."""
        found = np.empty((ENTRY + 1, len(starts), len(deals)), np.int32)
        play_out(self.variant.rules, self.policy, play, starts, deals, found)
        return found

    def fantasyland_ending(self, play: Play, cards: Cards, stay: float) -> list[int]:
        """Its entry is the cards of the next Fantasyland, if it stays."""
        found, fouled = strengths(self.game, best_layout(self.variant, cards, play.worth, stay))
        if fouled:
            return [0] * (ENTRY + 1)
        royalties, _, stays = bonuses(self.game, found)
        places = [
            int(order.strengths.searchsorted(at))
            for order, at in zip(self.variant.ranked, found, strict=True)
        ]
        return [*places, sum(royalties), stays * (self.game.fantasyland.after_stay or len(cards))]

    def points(self, ours: Array, theirs: Array) -> Array:
        """What endings win from others in this hand."""
        rows = sum(np.sign(ours[row] - theirs[row]) for row in range(ROYALTIES))
        scoop = self.game.scoop * np.sign(rows) * (np.abs(rows) == ROYALTIES)
        return np.asarray(rows + scoop + ours[ROYALTIES] - theirs[ROYALTIES])


@lru_cache(maxsize=12)
def player_of(game: OpenFace) -> Player:
    return Player(game, learned_for(game))


def random_deals(cards: Cards, size: int, count: int, random: Random) -> Array:
    deals = np.empty((count, size), np.int64)
    fill_deals(numbered(cards), random.getrandbits(63), deals)
    return deals


def _shape(top: int, middle: int, bottom: int) -> int:
    return (top * 6 + middle) * 6 + bottom


def _fill_moves(game: OpenFace, policy: Policy) -> None:
    sizes, held = np.array([row.size for row in game.rows]), 0
    for turn in game.turns:
        # Each card goes to a row or is thrown. The bottom comes first, and so takes a tie.
        ways = np.array(list(product((2, 1, 0, -1), repeat=turn.deal)))
        given = ways[(ways >= 0).sum(1) == turn.place][:, None, :] == np.arange(len(sizes))[:, None]
        for before in product(*(range(size + 1) for size in sizes)):
            if sum(before) == held:
                moves = given[(given.sum(2) + before <= sizes).all(1)] @ (1 << np.arange(turn.deal))
                shape = _shape(*before)
                policy.deal[shape], policy.place[shape] = turn.deal, turn.place
                policy.choices[shape], policy.moves[shape, : len(moves)] = len(moves), moves
        held += turn.place
