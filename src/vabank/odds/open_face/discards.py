"""Guesses what the opponents threw: seldom a card that would have done better than those that they set."""

from random import Random

import numpy as np

from vabank.cards import JOKER, without
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.dealing import Stub, card_set
from vabank.odds.open_face.kernels.rating import Play
from vabank.odds.open_face.player import Player
from vabank.odds.open_face.question import Position, SeenTurn, turns_left
from vabank.odds.open_face.variant import numbered

_GUESSES = 2048
_TEMPERATURE = 0.4
"""In points. A move that the network rates so much lower is taken to be e times less likely."""
_ANY_MOVE = 0.005
"""The least likelihood of a move, since an opponent may play in any way."""


def stub_of(player: Player, position: Position, random: Random) -> Stub:
    cards = numbered(tuple(card for card in position.unseen if card != JOKER))
    turns = [turn for turn in position.seen_turns if _throws_one(position, turn)]
    if not turns:
        return Stub(position.unseen)
    play = player.play_for(player.typical, position.new_entries)
    generator, thrown = np.random.default_rng(random.getrandbits(64)), np.zeros(_GUESSES, np.int64)
    for turn in turns:
        weights = likelihoods(player, play, turn, cards)
        thrown |= 1 << generator.choice(cards, _GUESSES, p=weights / weights.sum())
    return Stub(position.unseen, thrown)


def _throws_one(position: Position, seen: SeenTurn) -> bool:
    turn = turns_left(position.game, seen.rows)[0]
    return turn.deal == turn.place + 1


def likelihoods(player: Player, play: Play, turn: SeenTurn, cards: Array) -> Array:
    """Of the move that was made, had each of the cards been dealt with those that it set."""
    placed = numbered(sum(turn.gained, ()))
    deals = np.column_stack([np.tile(placed, (len(cards), 1)), cards])
    live = card_set(tuple(without(player.game.deck, turn.face_up)))
    moves, _, ratings = player.moves(play, player.variant.rows_of(turn.rows), live, deals)
    made = np.diff(1 << np.cumsum([0, *map(len, turn.gained)]))
    ratings = np.maximum(ratings, play.foul)
    weights = np.exp((ratings - ratings.max(1, keepdims=True)) / _TEMPERATURE)
    return np.asarray(weights[:, (moves == made).all(1).argmax()] / weights.sum(1) + _ANY_MOVE)
