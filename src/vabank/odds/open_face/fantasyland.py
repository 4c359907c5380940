"""`vabank.solve_fantasyland`: the best way to set all the cards at once."""

from math import floor
from numbers import Real
from typing import cast

from vabank.cards import CardsLike, check_from_deck, parse_cards
from vabank.errors import Impossible
from vabank.games import Game, find_open_face
from vabank.odds.open_face.question import check_fantasyland_size
from vabank.odds.open_face.results import Solution

_BEYOND_ANY_ROYALTIES = 1_000_000


def solve_fantasyland(
    game: str | Game, cards: CardsLike, *, stay_value: float = 0, middle_stay: bool | None = None
) -> Solution:
    """Sets 13 to 17 cards for the most royalties, where a stay counts for `stay_value` more.

    Of equal layouts it takes one that stays, and then the strongest rows.
    """
    rules, hand = find_open_face(game).with_middle_stay(middle_stay), parse_cards(cards)
    check_fantasyland_size(rules, len(hand))
    check_from_deck(hand, rules.deck)
    if not _is_points(stay_value):
        raise Impossible(f"stay_value is a number of points from 0 up, not {stay_value!r}", "bad-stay-value")

    from vabank.odds.open_face.solving import for_royalties

    # Royalties are whole, so this makes the same choices, and leaves room below it for breaking ties.
    return for_royalties(rules, hand, floor(min(stay_value, _BEYOND_ANY_ROYALTIES)) + 0.5)


def _is_points(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and cast(float, value) >= 0
