"""Plays open-face and Pai Gow: each turn takes the layout with the most points to expect."""

from bisect import bisect_right
from functools import cache
from random import Random

from vabank.bots.simple.fantasyland import set_fantasyland
from vabank.games.drafts import unseen_cards
from vabank.ofc.chances import Chances, Worth
from vabank.ofc.finishing import placements
from vabank.ofc.game import OpenFace, reward
from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.play.actions import Action, Arrange, Choose
from vabank.play.prompts import ArrangePrompt, ChoosePrompt, Prompt
from vabank.play.view import View
from vabank.ranking.base import TIER

_FOUL = -6.0
# What a row of each category tends to win against another player's, from high card up to beyond quads.
_TOP = (-1.4, 0.3, 1.4, 1.4, 1.4)
_MIDDLE = (-1.4, -0.9, 0.3, 0.9, 1.1, 1.2, 1.3, 1.4, 1.4, 1.4)
_BOTTOM = (-1.4, -1.3, -0.8, -0.2, 0.0, 0.3, 0.9, 1.4, 1.4, 1.4)


def rows_move(game: OpenFace | PaiGow | CasinoPaiGow, view: View, prompt: Prompt, random: Random) -> Action:
    if isinstance(game, OpenFace) and isinstance(prompt, ArrangePrompt):
        return _set_cards(game.with_middle_stay(view.middle_stay), view, prompt)
    if isinstance(game, PaiGow) and isinstance(prompt, ChoosePrompt) and prompt.between:
        # The game is fair at any stake, and a larger one gives the others' something to meet.
        least, stack = prompt.between
        return Choose(least * random.randint(1, max(1, min(3, stack // (10 * least)))))
    # Against the house: the least stake, since the odds are the house's, and the house way.
    return prompt.default


def _set_cards(game: OpenFace, view: View, prompt: ArrangePrompt) -> Action:
    assert view.seat is not None
    rules, player = game.fantasyland, view.seats[view.seat]
    if player.fantasyland:
        is_last = rules.in_a_row is not None and player.streak + 1 >= rules.in_a_row
        stay = 0 if is_last else _fantasyland_worth(game, rules.after_stay or player.fantasyland)
        return Arrange(set_fantasyland(game, prompt.cards, _worth(game, entries=False), stay))
    rows = tuple(row.cards for row in prompt.rows)
    empty = game.set_cards - sum(map(len, rows)) - prompt.place
    chances = Chances(game, unseen_cards(view, game), empty, _worth(game, view.new_entries), _FOUL)
    # The safe layout comes first, so that it is taken when all look hopeless.
    choices = [prompt.safe, *placements(game, rows, prompt.cards, prompt.place)]
    return Arrange(max(choices, key=chances.value))


def _fantasyland_worth(game: OpenFace, cards: int) -> float:
    return 6 + 3 * (cards - game.set_cards)


def _worth(game: OpenFace, entries: bool) -> Worth:
    @cache
    def worth(at: int, strength: int) -> float:
        rules = game.rows[at]
        points: float = reward(rules.royalties, strength)
        if entries and (cards := reward(rules.entries, strength)):
            points += _fantasyland_worth(game, cards)
        if rules.qualifier:
            return points - 0.7 + 0.6 * bisect_right([r.least.strength for r in rules.royalties], strength)
        scale = (_TOP, _MIDDLE, _BOTTOM)[at]
        category, within = divmod(strength / (1 << TIER), 1)
        low, high = scale[int(category)], scale[int(category) + 1]
        return points + low + (high - low) * within

    return worth
