from copy import deepcopy

import pytest

import vabank
from benchmarks import paigow
from vabank import Arrange, Choose, IllegalAction

STRAIGHT, KINGS, JUNK = "Jk6c7d8h9s2c2d", "KsKh3c4d9hJcQd", "2h3d5s7c8cTdQh"
HOUSE = "AsQs9d7h5c3s2s"
"""Sets Q-9 in front of an ace high."""


def staked(game, hands, stakes, stacks=None, **terms):
    hand = vabank.deal(game, stacks=stacks or [100] * len(stakes), deck=hands, **terms)
    for seat, stake in enumerate(stakes):
        hand.act(seat, Choose(stake))
    return hand


@pytest.mark.parametrize("game", ["pai-gow", "pai-gow-casino"])
def test_everyone_stakes_at_once_before_any_card(game):
    hand = vabank.deal(game, stacks=[100, 15, 20], stake=20, seed=1)
    assert [prompt.between for prompt in hand.prompts().values()] == [(20, 100), (15, 15), (20, 20)]
    assert hand.prompts()[0].default == Choose(20)
    for action in Choose(19), Choose(101), Choose("20"), Choose(20.5), vabank.Call():
        with pytest.raises(IllegalAction):
            hand.act(0, action)
    hand.act(2, Choose(20))
    hand.act(0, Choose(70))
    assert (list(hand.prompts()), hand.view(1).cards, hand.view(1).pot) == ([1], (), 90)


def test_unequal_stakes_make_side_pots_and_the_unmatched_part_goes_back():
    hand = staked("pai-gow", [STRAIGHT, KINGS, JUNK], [10, 30, 100])
    view = hand.view()
    assert [(pot.amount, pot.seats) for pot in view.pots] == [(30, (0, 1, 2)), (40, (1, 2))]
    assert [str(award.shares[0].made) for award in view.awards] == ["a straight, ten high", "a pair of kings"]
    assert (hand.result.net, hand.result.house, hand.result.fantasyland) == ((20, 10, -30), 0, ())
    assert [(seat.stack, seat.won) for seat in view.seats] == [(120, 30), (110, 40), (70, 0)]
    assert (view.pot, "".join(view.seats[2].cards)) == (0, JUNK)


def test_a_tie_splits_and_the_odd_chip_goes_left_of_the_button():
    assert staked("pai-gow", [JUNK, KINGS, "KdKc3h4s9cJdQs"], [11] * 3).result.net == (-11, 6, 5)


@pytest.mark.parametrize(("game", "players"), [("pai-gow", 7), ("pai-gow-casino", 6), ("pai-gow-casino", 1)])
def test_the_smallest_and_largest_tables(game, players):
    hand = vabank.deal(game, stacks=[50] * players, seed=2)
    while prompts := hand.prompts():
        hand.act(max(prompts), prompts[max(prompts)].default)
    assert sum(hand.result.net) + hand.result.house == 0
    with pytest.raises(vabank.Impossible, match="players"):
        vabank.deal(game, stacks=[50] * (players + 1 if players > 1 else 0))


@pytest.mark.parametrize(
    ("layout", "stake", "rows", "copies", "net", "commission"),
    [
        ("KdJc / 4c4d8h6s2h", 100, (1, 1), (), 95, 5),
        ("KdJc / 4c4d8h6s2h", 39, (1, 1), (), 38, 1),
        ("KdJc / 4c4d8h6s2h", 19, (1, 1), (), 19, 0),
        ("Jc8h / 4c4dKd6s2h", 40, (-1, 1), (), 0, 0),
        ("QdJc / Kd4d8h6s2h", 40, (1, -1), (), 0, 0),
        ("Jc8h / KdTd4c6s2h", 40, (-1, -1), (), -40, 0),
        ("Qd9c / 4c4d8h6s2h", 40, (-1, 1), (0,), 0, 0),
        ("Qd9c / Jk7c5d3h2h", 40, (-1, -1), (0, 1), -40, 0),
    ],
)
def test_against_the_house(layout, stake, rows, copies, net, commission):
    hand = staked("pai-gow-casino", [layout.replace("/", ""), HOUSE], [stake])
    hand.act(0, Arrange(layout))
    view = hand.view(0)
    (settled,) = view.settled
    assert (settled.rows, settled.copies, settled.chips, settled.commission) == (
        rows,
        copies,
        net,
        commission,
    )
    assert (hand.result.net, hand.result.house) == ((net,), -net)
    player = view.seats[0]
    assert (player.stack, player.won - player.paid, player.bet, view.pot) == (100 + net, net, 0, 0)
    assert [str(row.made) for row in view.house.score.rows] == ["queen high", "ace high"]


def test_hands_stay_hidden_until_all_are_set():
    hand = staked("pai-gow-casino", [STRAIGHT, KINGS, HOUSE], [10, 10])
    assert hand.prompts()[0].safe == (("2d", "2c"), ("Jk", "9s", "8h", "7d", "6c"))
    hand.act(1, hand.prompts()[1].default)
    view = hand.view(0)
    assert (view.seats[1].rows, view.house.down) == ([["??"] * 2, ["??"] * 5], ["??"] * 7)
    assert not any(repr(card) in repr((view, view.events)) for card in vabank.parse_cards(KINGS + HOUSE))
    hand.act(0, hand.prompts()[0].default)
    view = hand.view()
    assert (view.seats[1].rows[0], view.house.rows[0], view.house.down) == (["Qd", "Jc"], ["Qs", "9d"], [])
    assert view.seats[0].score.rows[1].jokers == ("Ts",)


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ("KsKh / 3c4d9hJcQd", "front-outranks"),
        ("KsQd / Kh3c4d9hJc", "front-outranks"),
        ("QdJc / KsKh3c4d", "place-count"),
        ("QdAc / KsKh3c4d9h", "not-held"),
        ("KsKh3c4d9h / QdJc", "row-full"),
        (KINGS, "row-count"),
    ],
)
def test_a_refused_setting_changes_nothing(layout, code):
    hand = staked("pai-gow-casino", KINGS, [10])
    before = deepcopy(vars(hand))
    with pytest.raises(IllegalAction) as refusal:
        hand.act(0, Arrange(layout))
    assert refusal.value.code == code
    assert vars(hand) == before
    with pytest.raises(IllegalAction) as foretold:
        hand.prompts()[0].check(Arrange(layout))
    assert foretold.value.code == code


def test_a_front_equal_to_the_back_as_far_as_it_goes_is_legal():
    hand = staked("pai-gow-casino", "KsKhKdKc5s3h2d", [10])
    hand.act(0, Arrange("KsKh / KdKc5s3h2d"))
    assert hand.result


def test_a_short_run_is_near_the_published_rates():
    nets = paigow.play(4000, seed=1)
    rates = {"won": nets[95] / 40, "pushed": nets[0] / 40, "lost": nets[-100] / 40}
    assert rates == pytest.approx(paigow.PUBLISHED, abs=2.5)
