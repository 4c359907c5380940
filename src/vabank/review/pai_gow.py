"""Grades a setting against the house, by the chances of its two hands."""

from itertools import combinations

from vabank.bots.pai_gow import chances, setting_worth
from vabank.cards import high_to_low, without
from vabank.paigow.casino import front_outranks
from vabank.paigow.game import CasinoPaiGow
from vabank.play.actions import Arrange
from vabank.play.prompts import ArrangePrompt
from vabank.play.view import View
from vabank.review.grade import Grade, verdict_of

_ERROR = 0.02
"""Of the stake. The chances take only the joker and the aces out of the house's deck."""


def grade_setting(game: CasinoPaiGow, view: View, prompt: ArrangePrompt, played: Arrange) -> Grade:
    cards, stake = high_to_low(prompt.cards), view.seats[view.seat or 0].paid / view.unit
    others = [(front, tuple(without(cards, front))) for front in combinations(cards, game.rows[0].size)]
    legal = [layout for layout in (played.layout, prompt.safe, *others) if not front_outranks(layout)]
    best = max(legal, key=lambda layout: setting_worth(game, layout))
    cost = stake * (setting_worth(game, best) - setting_worth(game, played.layout))
    figures, played_figures = (
        dict(zip(("front", "back"), chances(game, layout), strict=True)) for layout in (best, played.layout)
    )
    return Grade(
        played=played,
        verdict=verdict_of(cost, stake * _ERROR),
        certainty="estimated",
        best=Arrange(best),
        cost=cost,
        error=stake * _ERROR,
        why=None if not cost else "house-way" if best == prompt.safe else "beats-house-way",
        figures=figures,
        played_figures=played_figures,
    )
