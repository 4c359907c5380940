"""The double board, the 7-2 bounty and the rabbit hunt, as a table's settings have them."""

from vabank.betting.game import Betting
from vabank.betting.stakes import fits_two_boards, has_bounty
from vabank.errors import IllegalAction
from vabank.games import Game, Terms
from vabank.play.events import Rabbit
from vabank.table.formats import format_of
from vabank.table.state import HandRecord, State


def has_two_boards(state: State, game: Game, players: int) -> bool:
    """In the hand that is about to be dealt."""
    return isinstance(game, Betting) and _wants_two_boards(state, game) and fits_two_boards(game, players)


def terms_for(state: State, game: Betting, players: int) -> Terms:
    """Also tells the table if the deck is too short for the boards that it wants."""
    terms: Terms = {}
    if has_two_boards(state, game, players):
        terms["boards"] = 2
    elif _wants_two_boards(state, game):
        state.announce("one-board")
    if state.settings.bounty and has_bounty(game) and format_of(state.settings).rebuys:
        terms["bounty"] = state.settings.bounty
    return terms


def hunt_rabbit(record: HandRecord, seat: int) -> None:
    if not record.undealt:
        raise IllegalAction("this hand has no more of its board to show", "no-rabbit")
    record.events += [Rabbit(seat, street.cards, street.run) for street in record.undealt]
    record.undealt = []


def _wants_two_boards(state: State, game: Game) -> bool:
    when = state.settings.double_board
    return game.family == "board" and (when == "always" or (when == "bomb-pots" and state.bomb_pot_due))
