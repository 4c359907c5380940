"""`vabank.showdown`: who wins, given the cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from vabank.betting.game import Betting
from vabank.cards import Cards, CardsLike, check_from_deck, parse_cards
from vabank.errors import Impossible
from vabank.games import Game, find_game
from vabank.paigow.game import PaiGow
from vabank.play.checks import (
    check_hands,
)
from vabank.ranking import Made


@dataclass(frozen=True, slots=True)
class Showdown:
    winners: list[list[int]]
    """For each half of the pot, the hands that share it; none, if no hand qualifies."""
    hands: list[list[Made | None]]
    """For each half, what each hand makes."""


def showdown(game: str | Game, hands: Iterable[CardsLike], board: CardsLike = "") -> Showdown:
    """Ranks complete hands against each other."""
    found = find_game(game)
    if not isinstance(found, Betting | PaiGow):
        instead = "score_ofc" if found.family == "ofc" else "deal"
        raise Impossible(f"{found.id} is set in rows and has no pot to show down for: use vabank.{instead}")
    own, shared = [parse_cards(hand) for hand in check_hands(hands)], parse_cards(board)
    _check_counts(found, own, shared)
    check_from_deck([card for cards in (*own, shared) for card in cards], found.deck)
    return Showdown(
        winners=[award.winners(dict(enumerate(own)), shared) for award in found.awards],
        hands=[[award.best(cards, shared) for cards in own] for award in found.awards],
    )


def _check_counts(game: Betting | PaiGow, hands: list[Cards], board: Cards) -> None:
    if not 1 <= len(hands) <= game.seats[-1]:
        raise Impossible(f"a showdown of {game.id} has 1 to {game.seats[-1]} hands, not {len(hands)}")
    own, shared = game.own_cards, game.board_cards
    if not shared and len(board) == 1 and own * game.seats[-1] > len(game.deck):
        # A full stud table runs out of cards, and shares the last one.
        own, shared = own - 1, 1
    if len(board) != shared:
        raise Impossible(f"{game.id} has {shared or 'no'} shared cards, not {len(board)}")
    for number, hand in enumerate(hands, 1):
        if len(hand) != own:
            cards = "".join(hand)
            raise Impossible(
                f"{game.id} is shown down with {own} cards, but hand {number} ({cards}) has {len(hand)}"
            )
