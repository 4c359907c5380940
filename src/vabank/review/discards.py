"""Grades a draw or a throw, by the share of the pot that the cards kept go on to win."""

from itertools import combinations

from vabank.betting.game import Betting
from vabank.bots.betting_history import history_of
from vabank.bots.memory import Memory
from vabank.bots.situation import Situation
from vabank.bots.solved_play import range_before_draw
from vabank.cards import without
from vabank.play.actions import Discard
from vabank.play.prompts import DiscardPrompt
from vabank.play.view import View
from vabank.review.grade import Grade, verdict_of
from vabank.review.wager_values import ITERATIONS

_TRIALS = 12_000
_ERROR, _FOR_A_DRAW = 0.04, 0.015
"""Of a share; and more for each later draw, which is played out by a rule of thumb."""


def grade_discard(game: Betting, view: View, prompt: DiscardPrompt, played: Discard) -> Grade:
    history, held = history_of(view), view.cards
    now = Situation(game, view, history, _TRIALS, Memory())
    rival = range_before_draw(game, view, history, Memory(), ITERATIONS) if prompt.replaced else None
    later = now.draws_left - prompt.replaced
    sizes = range(len(held) - prompt.most, len(held) - prompt.least + 1)
    shares = now.shares_kept([kept for size in sizes for kept in combinations(held, size)], later, rival)
    best, own = next(iter(shares)), tuple(without(held, played.cards))
    if best != own:
        # Afresh, since the winner of many was lucky in its trials.
        shares = now.shares_kept([best, own], later, rival)
    paid = view.seats[view.seat or 0].paid
    pot = sum(min(paid, seat.paid) for seat in view.seats) / view.unit
    cost, error = pot * max(0, shares[best] - shares[own]), pot * (_ERROR + _FOR_A_DRAW * later)
    verdict, thrown = verdict_of(cost, error), without(held, best)
    was_raiser = len(history.stages) > 1 and history.stages[-2].raiser == view.seat
    if verdict == "mistake" and not played.cards and was_raiser:
        return Grade(played=played, verdict="snow")
    return Grade(
        played=played,
        verdict=verdict,
        certainty="estimated",
        best=Discard(thrown) if cost else played,
        cost=cost,
        error=error,
        why=None if not cost else "throw" if not prompt.replaced else "draw" if thrown else "stand-pat",
        figures={"equity": shares[best if cost else own]},
        played_figures={"equity": shares[own]},
    )
