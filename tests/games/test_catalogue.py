"""A new game is refused where its deck could not serve a full table."""

from dataclasses import replace

import pytest

from vabank import Impossible
from vabank.cards import SHORT_DECK
from vabank.games.betting import DRAW, OMAHA, STUD, flop


@pytest.mark.parametrize(
    ("game", "change", "most"),
    [(OMAHA, {"streets": flop(6)}, 7), (OMAHA, {"deck": SHORT_DECK}, 7), (STUD, {}, 8), (DRAW, {}, 9)],
)
def test_the_most_seats_that_a_deck_serves(game, change, most):
    assert replace(game, **change, most_seats=most).seats[-1] == most
    with pytest.raises(Impossible, match=f"seats at most {most}:"):
        replace(game, **change, most_seats=most + 1)
