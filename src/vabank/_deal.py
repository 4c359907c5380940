"""`vabank.deal`: one hand of any game."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import Unpack

from vabank.betting.hand import BettingHand
from vabank.betting.stakes import Terms, make_stakes, terms_of
from vabank.cards import CardsLike, parse_cards
from vabank.errors import Impossible
from vabank.games import Game, find_game
from vabank.play.dealers import Dealer, RandomDealer, ScriptedDealer
from vabank.play.hand import Hand, check_stacks


def deal(
    game: str | Game,
    *,
    stacks: Iterable[int] | None = None,
    deck: CardsLike | None = None,
    seed: int | None = None,
    **terms: Unpack[Terms],
) -> Hand:
    """Deals a hand. Seat 0 is left of the button; heads-up, it is the big blind.

    `deck` gives the top cards in dealing order: all that seat 0 is due on a street, then seat 1, and so on.
    `seed` makes the shuffle repeatable. The other keywords set the stakes, and each has a default.
    """
    found = find_game(game)
    if unused := terms.keys() - terms_of(found):
        usable = ", ".join(sorted(terms_of(found)))
        raise Impossible(f"{found.id} has no use for {', '.join(sorted(unused))}; it takes {usable}")
    chips = check_stacks(found.id, found.seats, stacks)
    return BettingHand(found, chips, make_stakes(found, len(chips), **terms), _dealer(deck, seed))


def _dealer(deck: CardsLike | None, seed: int | None) -> Dealer:
    if deck is None:
        return RandomDealer(SystemRandom() if seed is None else Random(seed))
    if seed is not None:
        raise Impossible("give a deck or a seed, not both")
    return ScriptedDealer(parse_cards(deck), RandomDealer(Random(0)))
