"""Grades each decision of a hand, from what its player knew then."""

from random import Random

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN
from vabank.errors import Impossible
from vabank.games import find_game
from vabank.history.own_hand import Decision, OwnHand, decisions, view_before
from vabank.odds.kernels.jit import COMPILED
from vabank.ofc.game import OpenFace
from vabank.paigow.game import CasinoPaiGow
from vabank.play.actions import Action, Arrange, Discard
from vabank.play.prompts import ArrangePrompt, DiscardPrompt, WagerPrompt
from vabank.play.view import View
from vabank.review.discards import grade_discard
from vabank.review.grade import Grade
from vabank.review.open_face import grade_layout
from vabank.review.pai_gow import grade_setting
from vabank.review.wagers import grade_wager

_MOST_EVENTS = 300
"""Each decision follows the hand from its start, so a raising war would take the square of its length."""


def review_hand(hand: OwnHand, seed: int = 0) -> list[Grade]:
    return [
        _grade(hand, decision, seed) if decision.place < _MOST_EVENTS else ungraded(decision)
        for decision in decisions(hand)
    ]


def ungraded(decision: Decision) -> Grade:
    return Grade(played=decision.action, verdict="timeout" if decision.timed_out else "unknown")


def grade_try(hand: OwnHand, decision: Decision, action: Action) -> Grade:
    """Of another action in the same spot."""
    decision.prompt.check(action)
    return _grade(hand, decision._replace(action=action, timed_out=False), 0)


def _grade(hand: OwnHand, decision: Decision, seed: int) -> Grade:
    if not COMPILED:
        raise Impossible("the review needs Numba, which this Python does not have", "no-numba")
    view, (_, prompt, played, timed_out) = view_before(hand, decision), decision
    if not timed_out and hand.stacks_known and len(view.boards) == 1 and _has_all_cards(view):
        match find_game(view.game), prompt, played:
            case Betting() as game, WagerPrompt() as asked, _:
                return grade_wager(game, view, asked, played, hand.tournament)
            case Betting() as game, DiscardPrompt() as asked, Discard() as thrown if (
                UNKNOWN not in thrown.cards
            ):
                return grade_discard(game, view, asked, thrown)
            case OpenFace() as game, ArrangePrompt() as asked, Arrange() as layout:
                return grade_layout(game, view, asked, layout, Random(seed))
            case CasinoPaiGow() as game, ArrangePrompt() as asked, Arrange() as layout:
                return grade_setting(game, view, asked, layout)
    return ungraded(decision)


def _has_all_cards(view: View) -> bool:
    """That were in the player's sight."""
    others = [card for seat in view.seats if not seat.out for card in seat.up]
    return UNKNOWN not in (*view.cards, *view.board, *others)
