from copy import deepcopy

import pytest

import vabank
from tests.ofc.helpers import PLAIN, QUEENS, move, play, scripted
from vabank import Arrange, IllegalAction, Impossible
from vabank.cards import DECK
from vabank.games import name_rows

FOUL = "AsAd4c / KhKd9c7s2d / 6s6d5s5h4s"


@pytest.mark.parametrize(
    ("game", "players", "turns"),
    [("ofc-classic", 4, [(5, 5)] + [(1, 1)] * 8), ("ofc-pineapple", 3, [(5, 5)] + [(3, 2)] * 4)],
)
def test_cards_are_dealt_and_set_in_turn_from_the_buttons_left(game, players, turns):
    hand, asked, dealt = vabank.deal(game, players=players, deck=DECK), [], []
    while prompts := hand.prompts():
        ((seat, prompt),) = prompts.items()
        asked.append((seat, len(prompt.cards), prompt.place))
        dealt += prompt.cards
        hand.act(seat, prompt.default)
    assert asked == [(seat, *turn) for turn in turns for seat in range(players)]
    assert tuple(dealt) == DECK[: len(dealt)]


def test_rows_are_public_and_discards_are_not():
    hand = play("ofc-pineapple", [QUEENS, PLAIN])
    own, seen = hand.view(0).seats[0], hand.view(1).seats[0]
    assert own.rows == seen.rows
    assert " / ".join(map("".join, seen.rows)) == QUEENS
    assert (seen.thrown, seen.down, own.down) == (["??"] * 4, [], [])
    assert not any(
        repr(card) in repr(hand.view(viewer).events) for card in own.thrown for viewer in (1, None)
    )


def test_a_game_of_points():
    hand = play("ofc-pineapple", [QUEENS, PLAIN])
    view = hand.view()
    assert (hand.result.net, hand.result.fantasyland) == ((13, -13), (14, 0))
    assert [(seat.points, seat.stack, seat.won) for seat in view.seats] == [(13, 0, 0), (-13, 0, 0)]
    assert view.for_points
    assert [(row.name, row.size) for row in view.rows] == [("top", 3), ("middle", 5), ("bottom", 5)]
    assert [row.royalty for row in view.seats[0].score.rows] == [7, 0, 0]


@pytest.mark.parametrize(
    ("stacks", "payments", "net"),
    [
        ([500, 500, 500], [60, -130, -130], (-190, 260, -70)),
        # The button settles first, and leaves the foul too little for the rest.
        ([100, 500, 500], [60, -130, -40], (-100, 170, -70)),
        # Nobody wins more from one player than they could have lost, and winnings do not raise that.
        ([500, 20, 500], [60, -20, -20], (-80, 40, 40)),
        ([500, 500, 50], [50, -50, -130], (-180, 180, 0)),
    ],
)
def test_chips_settle_in_order_and_within_the_stacks(stacks, payments, net):
    hand = play("ofc-classic", [FOUL, QUEENS, PLAIN], stacks=stacks, point=10)
    view = hand.view()
    assert [(pair.seat, pair.against) for pair in view.settled] == [(2, 0), (2, 1), (0, 1)]
    assert [pair.chips for pair in view.settled] == payments
    assert [pair.capped for pair in view.settled] == [p.chips != 10 * p.points for p in view.settled]
    assert hand.result.net == net
    for seat, start, gain in zip(view.seats, stacks, net, strict=True):
        assert (seat.stack, seat.won - seat.paid) == (start + gain, gain)
    assert view.pot == 0


def test_fantasyland_is_set_face_down_during_the_first_round_and_the_second_waits():
    layouts = [PLAIN, QUEENS, FOUL]
    hand = scripted("ofc-pineapple", layouts, fantasyland=[0, 14, 0])
    assert list(hand.prompts()) == [0, 1]
    assert (len(hand.prompts()[1].cards), hand.prompts()[1].place) == (14, 13)
    move(hand, 0, PLAIN)
    assert list(hand.prompts()) == [1, 2]
    move(hand, 2, FOUL)
    assert list(hand.prompts()) == [1]
    assert hand.view(0).cards == ()
    secret = hand.prompts()[1].cards
    move(hand, 1, QUEENS)
    while prompts := hand.prompts():
        (seat,) = prompts
        view = hand.view(seat)
        assert not any(repr(card) in repr((view, view.events)) for card in secret)
        assert view.seats[1].rows == [["??"] * 3, ["??"] * 5, ["??"] * 5]
        assert [row.made for row in name_rows(view, 1)] == [None] * 3
        assert name_rows(hand.view(1), 1)[0].royalty == 7
        move(hand, seat, layouts[seat])
    shown = hand.view(0).seats[1]
    assert (" / ".join(map("".join, shown.rows)), shown.thrown, shown.fantasyland) == (QUEENS, ["??"], 14)


def test_a_hand_with_everyone_in_fantasyland_has_one_round():
    hand = scripted("ofc-ultimate", [QUEENS, PLAIN], fantasyland=[17, 15])
    move(hand, 1, PLAIN)
    move(hand, 0, QUEENS)
    assert hand.result.net == (13, -13)
    assert [event.street for event in hand.events if event.kind == "street"] == ["round-1", "scoring"]


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (0, Arrange("QsQd5c / QhQc5d / "), "place-count"),
        (0, Arrange("QsQd5c / QhQc5d3s / As"), "place-count"),
        (0, Arrange("QsQd5c / QhQc5d / 9s"), "not-held"),
        (0, Arrange("QsQd5c / QhQc5d / 5d"), "not-held"),
        (0, Arrange("QsQd5c / QhQc5d / ??"), "not-held"),
        (0, Arrange("QsQd / QhQc5d3s / 5c"), "card-moved"),
        (0, Arrange(" / 5d3s / "), "card-moved"),
        (0, Arrange("QsQd5c5d / QhQc3s / "), "row-full"),
        (0, Arrange("QsQd5c / QhQc5d3s"), "row-count"),
        (0, vabank.Discard("As"), "wrong-action"),
        (1, Arrange("2c3d6h / 4d4h7c9d / "), "not-your-turn"),
    ],
)
def test_a_refused_layout_changes_nothing(seat, action, code):
    hand = scripted("ofc-pineapple", [QUEENS, PLAIN])
    move(hand, 0, QUEENS)
    move(hand, 1, PLAIN)
    assert hand.prompts()[0].cards == ("5d", "3s", "As")
    before = deepcopy(vars(hand))
    with pytest.raises(IllegalAction) as refusal:
        hand.act(seat, action)
    assert refusal.value.code == code
    assert vars(hand) == before


def test_the_order_within_a_row_is_free_and_two_jokers_are_two_cards():
    hand = vabank.deal("ofc-jokers", players=2, deck="Jk2c3c4c5c 6d7d8d9dTd JkAsKs")
    with pytest.raises(IllegalAction, match="more often than it is held"):
        hand.act(0, Arrange("Jk / Jk / 2c3c4c"))
    hand.act(0, Arrange("Jk / 2c3c / 4c5c"))
    hand.act(1, hand.prompts()[1].default)
    hand.act(0, Arrange("AsJk / 3cJk2c / 5c4c"))
    assert hand.view(1).seats[0].rows == [["Jk", "As"], ["2c", "3c", "Jk"], ["4c", "5c"]]
    assert hand.view(0).seats[0].thrown == ["Ks"]


@pytest.mark.parametrize(
    ("game", "terms", "reason"),
    [
        ("ofc-pineapple", {}, "either stacks"),
        ("ofc-pineapple", {"players": 2, "stacks": [9, 9]}, "either stacks"),
        ("ofc-pineapple", {"players": 4}, "2 to 3 players"),
        ("ofc-classic", {"stacks": [9] * 5}, "2 to 4 players"),
        ("ofc-pineapple", {"players": 2.0}, "whole number"),
        ("ofc-pineapple", {"players": 2, "point": 5}, "goes with stacks"),
        ("ofc-pineapple", {"stacks": [9, 9], "point": 0}, "at least 1"),
        ("ofc-pineapple", {"players": 2, "big_blind": 2}, "no use for big_blind"),
        ("ofc-pineapple", {"players": 2, "fantasyland": [14]}, "each of the 2 seats"),
        ("ofc-pineapple", {"players": 2, "fantasyland": 14}, "each of the 2 seats"),
        ("ofc-pineapple", {"players": 2, "fantasyland": {0: 14, 1: 0}}, "each of the 2 seats"),
        ("ofc-pineapple", {"players": 2, "fantasyland": [True, False]}, "whole number"),
        ("ofc-pineapple", {"players": 2, "fantasyland": [12, 0]}, "13 to 17"),
        ("ofc-pineapple", {"players": 2, "fantasyland": [18, 0]}, "13 to 17"),
        ("ofc-classic", {"players": 4, "fantasyland": [14, 0, 0, 0]}, "needs 53 cards"),
        ("ofc-ultimate", {"players": 2, "fantasyland": [14, 0], "streak": [3, 0]}, "3 Fantasylands in a row"),
        ("ofc-pineapple", {"players": 2, "middle_stay": "no"}, "True or False"),
        ("ofc-pineapple", {"players": 2, "new_entries": "no"}, "True or False"),
        ("holdem", {"players": 2}, "no use for players"),
        ("holdem", {"stacks": [9, 9], "fantasyland": [0, 0]}, "no use for fantasyland"),
        ("pai-gow", {"stacks": [9, 9], "point": 1}, "no use for point"),
        ("stud", {"stacks": [9, 9], "stake": 1}, "no use for stake"),
    ],
)
def test_impossible_terms(game, terms, reason):
    with pytest.raises(Impossible, match=reason):
        vabank.deal(game, **terms)
