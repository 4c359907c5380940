"""Each variant's Fantasyland, over hands that pass on nothing but the last one's result."""

import pytest

from tests.ofc.helpers import play
from vabank import score_ofc
from vabank.cards import DECK, without
from vabank.play.actions import parse_layout

BELOW = " / 3c4d5h6s7c / 2h4h6h8hTh"
JACKS, QQ, KK, AA, TRIPS = (top + BELOW for top in ("JsJdAc", "QsQd2c", "KsKd2c", "AsAd2c", "2s2d2c"))
QUADS = "2c3d5h / 6c6d7hKsKd / 9c9d9h9sAd"
FULL_MIDDLE = "2c3d5h / 6c6d6hKsKd / 9c9d9hAsAd"
FOULED_TRIPS = "2s2d2c / 3c4d5h6s8c / 2h4h6h8hTh"

EIGHT, NUMBER_ONE, FLUSH = " / 8c5d4c3s2c / ", " / 7c5d4c3s2c / ", "2h4h6h8hTh"
LOW_QQ, LOW_KK, LOW_TRIPS = (top + EIGHT + FLUSH for top in ("QsQdAc", "KsKd9c", "9s9d9c"))
LOW_QUADS = "2d3d6h" + EIGHT + "9c9d9h9sAd"
LOW_ONLY, BOTH_WAYS = (top + NUMBER_ONE + FLUSH for top in ("QsJd9c", "KsKd9c"))


def owed(game, layouts, **terms):
    """The cards that seat 0 is owed after each hand, having checked that it is dealt them in the next."""
    carried, found = {}, []
    for layout in layouts:
        rest = without(DECK, [card for row in parse_layout(layout) for card in row])
        # The opponent has its best cards on top, and so never gets in.
        hand = play(game, [layout, [rest[-3:], rest[:15:3], rest[1:30:6]]], **carried, **terms)
        first = next(event for event in hand.events if event.kind == "dealt")
        assert len(first.down) == ((found and found[-1]) or 5)
        assert hand.view().seats[0].score.fantasyland == hand.result.fantasyland[0]
        carried = {"fantasyland": hand.result.fantasyland, "streak": hand.result.streak}
        found.append(hand.result.fantasyland[0])
    return found


CARDS = {
    "ofc-classic": [13, 13, 13, 13],
    "ofc-pineapple": [14, 14, 14, 14],
    "ofc-progressive": [14, 15, 16, 17],
    "ofc-ultimate": [14, 15, 16, 17],
    "ofc-jokers": [14, 15, 16, 17],
}


@pytest.mark.parametrize("game", CARDS)
def test_queens_or_better_get_in_and_only_a_stay_earns_another(game):
    queens, kings, aces, trips = CARDS[game]
    hands = [JACKS, FOULED_TRIPS, QUADS, QQ, AA, KK, KK, AA, FOULED_TRIPS, TRIPS, JACKS]
    assert owed(game, hands) == [0, 0, 0, queens, 0, kings, 0, aces, 0, trips, 0]


@pytest.mark.parametrize(
    ("game", "cards"),
    [
        ("ofc-classic", [13, 13, 13, 13, 13, 13]),
        ("ofc-pineapple", [14, 14, 14, 14, 14, 14]),
        ("ofc-progressive", [16, 14, 14, 14, 14, 14]),
        # After the third comes an ordinary hand, from which trips enter afresh.
        ("ofc-ultimate", [16, 16, 16, 0, 17, 17]),
        ("ofc-jokers", [16, 16, 16, 0, 17, 17]),
    ],
)
def test_the_cards_after_a_stay_and_the_limit_in_a_row(game, cards):
    assert owed(game, [AA, TRIPS, QUADS, TRIPS, TRIPS, QUADS]) == cards


@pytest.mark.parametrize("middle_stay", [None, True, False])
@pytest.mark.parametrize("game", CARDS)
def test_the_stay_by_the_middle(game, middle_stay):
    stays = game not in ("ofc-ultimate", "ofc-jokers") if middle_stay is None else middle_stay
    cards = CARDS[game][0]
    assert owed(game, [FULL_MIDDLE, QQ, FULL_MIDDLE], middle_stay=middle_stay) == [0, cards, cards * stays]
    assert score_ofc(game, [FULL_MIDDLE], middle_stay=middle_stay).stays == [stays]


def test_deuce_to_seven_enters_by_kings_or_the_best_low_and_by_both_for_a_card_more():
    hands = [LOW_QQ, LOW_KK, LOW_KK, LOW_ONLY, LOW_QQ, BOTH_WAYS, BOTH_WAYS, LOW_TRIPS]
    assert owed("ofc-27", hands) == [0, 14, 0, 14, 0, 15, 0, 14]


def test_deuce_to_seven_stays_with_fourteen_cards_and_no_limit():
    assert owed("ofc-27", [BOTH_WAYS, LOW_TRIPS, LOW_QUADS, LOW_TRIPS, LOW_QUADS]) == [15, 14, 14, 14, 14]


@pytest.mark.parametrize(("middle_stay", "cards"), [(None, 0), (False, 0), (True, 14)])
def test_deuce_to_seven_stays_by_the_best_low_only_as_an_option(middle_stay, cards):
    assert owed("ofc-27", [LOW_KK, LOW_ONLY, LOW_QQ], middle_stay=middle_stay) == [14, cards, 0]


def test_a_joker_enters_and_stays_at_the_value_it_is_scored_at():
    stepped_down = "KcJkKd / KhKsAc6d4h / 9c9d9hJs3c"
    assert owed("ofc-jokers", [stepped_down, "2sJkJk" + BELOW, stepped_down]) == [15, 15, 0]


def test_extra_hands_allow_stays_but_no_entries():
    layouts = [TRIPS, "AsAdAc / 3d4c5s6c7d / 9sTsJsQsKs"]
    hand = play("ofc-progressive", layouts, fantasyland=[15, 0], new_entries=False)
    assert (hand.result.fantasyland, hand.result.streak) == ((14, 0), (1, 0))
    assert [seat.score.stays for seat in hand.view().seats] == [True, False]
