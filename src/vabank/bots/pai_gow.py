"""The middle and strong bots at Pai Gow. Only against the house is there anything to decide but the stake."""

from functools import cache, partial
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np

from vabank.bots.bot import Hint, PaiGowHint
from vabank.bots.simple.rows import rows_move
from vabank.cards import JOKER, high_to_low, without
from vabank.odds.kernels.jit import Array
from vabank.paigow.casino import front_outranks
from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.play.actions import Arrange, Layout
from vabank.play.prompts import ArrangePrompt, Prompt
from vabank.play.view import View

HOUSE_HANDS = Path(__file__).with_name("house_hands.npz")
"""For the front and the back: the strengths that the house way came to, and how often, by `kind_of_hand`."""
_WORTH_LEAVING = 0.003
"""The chances are rough, so a setting must gain this part of the stake to be preferred to the house way."""


def pai_gow_hint(
    game: PaiGow | CasinoPaiGow, view: View, prompt: Prompt, random: Random, strong: bool
) -> Hint:
    if not (isinstance(game, CasinoPaiGow) and isinstance(prompt, ArrangePrompt)):
        return Hint(
            rows_move(game, view, prompt, random), "even-game" if isinstance(game, PaiGow) else "least-stake"
        )
    if not strong:
        return Hint(prompt.default, "house-way")

    worth = partial(setting_worth, game)
    cards = high_to_low(prompt.cards)
    settings = [(front, tuple(without(cards, front))) for front in combinations(cards, game.rows[0].size)]
    best = max((layout for layout in settings if not front_outranks(layout)), key=worth)
    leaves = worth(best) > worth(prompt.safe) + _WORTH_LEAVING
    front, back = chances(game, best if leaves else prompt.safe)
    if leaves:
        return PaiGowHint(Arrange(best), "beats-house-way", front=front, back=back)
    return PaiGowHint(prompt.default, "house-way", front=front, back=back)


def setting_worth(game: CasinoPaiGow, layout: Layout) -> float:
    """In stakes. Winning both, less losing both, is the sum of the chances less one, linked or not."""
    front, back = chances(game, layout)
    return front + back - 1 - front * back * game.commission / 100


def chances(game: CasinoPaiGow, layout: Layout) -> list[float]:
    """That each row beats the house's."""
    kind = kind_of_hand(sum(layout, ()))
    return [
        float(below[kind, strengths.searchsorted(game.ranking.strength(row))])
        for row, (strengths, below) in zip(layout, _house_hands(), strict=True)
    ]


def kind_of_hand(cards: tuple[str, ...]) -> int:
    """Of the cards that a player holds, the joker and the aces bear most on the house's hand."""
    return 3 * (JOKER in cards) + min(2, sum(card[0] == "A" for card in cards))


@cache
def _house_hands() -> list[tuple[Array, Array]]:
    with np.load(HOUSE_HANDS) as saved:
        rows = [(saved[f"{row}_strengths"], saved[f"{row}_counts"].cumsum(1)) for row in ("front", "back")]
    return [(strengths, np.pad(sums / sums[:, -1:], ((0, 0), (1, 0)))) for strengths, sums in rows]
