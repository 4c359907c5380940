"""Hands that are played to a script, as the review takes them."""

from tests.history.nights import played, seen
from vabank import parse_cards
from vabank.history.night_replay import rerun
from vabank.history.own_hand import own_hand
from vabank.review.hand import review_hand


def own(hand, terms, seat):
    again = rerun("1", seen(hand, terms, seat))
    assert again.status == "finished", again.error
    return own_hand(again, seat)


def scripted(game, actions, deck, seat, **terms):
    return own(*played(game, actions, parse_cards(deck), **terms), seat)


def grades(game, actions, deck, seat, **terms):
    return review_hand(scripted(game, actions, deck, seat, **terms))
