"""Showing cards by choice, once a hand is over."""

from vabank.cards import CardsLike, parse_cards, without
from vabank.errors import IllegalAction
from vabank.play.events import Shown
from vabank.play.prompts import check_held
from vabank.play.view import View


def show_after(view: View, seat: int, cards: CardsLike) -> Shown:
    """The event for turning up some of a seat's cards, or all. `view` is that seat's own."""
    if view.result is None:
        raise IllegalAction("cards can be shown freely only when the hand is over", "hand-not-over")
    own = view.seats[seat]
    named = parse_cards(cards) or own.cards
    check_held(named, own.cards)
    if not (hidden := tuple(without(named, (*own.up, *own.shown)))):
        raise IllegalAction("all of these cards have been shown", "nothing-to-show")
    return Shown(seat, hidden)
