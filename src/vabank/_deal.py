"""`vabank.deal`: one hand of any game."""

import os
from collections.abc import Iterable
from typing import Unpack

from vabank.cards import CardsLike, parse_cards
from vabank.errors import Impossible
from vabank.fair.shuffle import KeyedDealer
from vabank.games import Game, Terms, find_game, start_hand
from vabank.play.checks import seeded
from vabank.play.dealers import Dealer, RandomDealer, ScriptedDealer
from vabank.play.hand import Hand


def deal(
    game: str | Game,
    *,
    stacks: Iterable[int] | None = None,
    players: int | None = None,
    deck: CardsLike | None = None,
    seed: int | None = None,
    **terms: Unpack[Terms],
) -> Hand:
    """Deals a hand. Seat 0 is left of the button; heads-up, it is the big blind.

    `deck` gives the top cards in dealing order: all that seat 0 is due on a street, then seat 1, and so on.
    `seed` makes the shuffle repeatable. The other keywords set the stakes, and each has a default.
    Open-face takes `players` in place of `stacks` for a game of points.
    """
    return start_hand(find_game(game), _dealer(deck, seed), stacks=stacks, players=players, **terms)


def _dealer(deck: CardsLike | None, seed: int | None) -> Dealer:
    if deck is None:
        # One key for the whole hand, so that its copies agree on a reshuffle too.
        return KeyedDealer(os.urandom(32)) if seed is None else RandomDealer(seeded(seed))
    if seed is not None:
        raise Impossible("give a deck or a seed, not both")
    return ScriptedDealer(parse_cards(deck), RandomDealer(seeded(0)))
