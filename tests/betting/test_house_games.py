"""The double board and the 7-2 bounty, in the engine and in all that reads its hands."""

from random import Random

import pytest

import vabank
from tests.history.helpers import rerun_text
from tests.history.nights import night_of, played, random_hand, seen
from tests.history.sites import NOW, log
from tests.test_resample import check_resample
from vabank import GAMES, Call, Fold, Impossible, RaiseTo
from vabank.bots import hint, make_bot
from vabank.history.convert import convert
from vabank.history.export import export
from vabank.history.replay_odds import all_in_now

BOARD_GAMES = [name for name, game in GAMES.items() if game.family == "board"]
# Aces win the first board, and kings the second.
SPLIT = "AsAh KsKh 7c2d Ad8c3h Kd9c4h 5s 6s Jd Qd"


def checked_down(hand):
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        hand.act(seat, Call() if prompt.kind == "wager" else prompt.default)
    return hand


def test_each_street_goes_to_both_boards_before_its_betting():
    hand = vabank.deal("omaha", stacks=[500] * 3, bomb_pot=24, boards=2)
    assert [len(board) for board in hand.view().boards] == [3, 3]
    assert [len(board) for board in checked_down(hand).view().boards] == [5, 5]
    assert [(event.run, len(event.cards)) for event in hand.events if event.kind == "board"] == [
        (run, cards) for cards in (3, 1, 1) for run in (0, 1)
    ]


def test_each_board_takes_half_and_only_a_hand_that_loses_on_both_is_beaten():
    hand = checked_down(vabank.deal("holdem", stacks=[50] * 3, bomb_pot=3, boards=2, deck=SPLIT))
    assert hand.result.net == (2, 1, -3)
    assert [player.last == "muck" for player in hand.view().seats] == [False, False, True]


def test_a_double_board_is_not_run_twice():
    hand = vabank.deal("holdem", stacks=[9, 9], boards=2, run_it_twice=True)
    hand.act(1, RaiseTo(9))
    hand.act(0, Call())
    assert hand.result
    assert len(hand.view().boards) == 2


@pytest.mark.parametrize(
    ("game", "terms", "says"),
    [
        ("omaha5", {"stacks": [9] * 9, "boards": 2}, "too short"),
        ("holdem", {"stacks": [9, 9], "boards": 3}, "1 or 2"),
        ("holdem", {"stacks": [9, 9], "boards": 0}, "whole number"),
        ("razz", {"stacks": [9, 9], "boards": 2}, "no use for boards"),
        ("omaha", {"stacks": [9, 9], "bounty": 2}, "for hold'em"),
        ("short-deck", {"stacks": [9, 9], "bounty": 2}, "for hold'em"),
    ],
)
def test_what_cannot_be_dealt(game, terms, says):
    with pytest.raises(Impossible, match=says):
        vabank.deal(game, **terms)


@pytest.mark.parametrize("name", BOARD_GAMES)
def test_random_double_boards_are_paid_replayed_and_resampled(name):
    random = Random(name)
    for _ in range(8):
        stacks = [random.randint(3, 40) for _ in range(random.randint(2, 5))]
        terms = {"stacks": stacks, "boards": 2, "bomb_pot": random.choice((0, 2))}
        hand = random_hand(GAMES[name], terms, random)
        check_resample(hand, 0)
        (again,) = vabank.replay(export(night_of(seen(hand, terms, 0)), "json").text)
        assert (again.status, again.events[-1].kind in ("result", "shown")) == ("finished", True)
        end = hand.view()
        for award in end.awards:
            if award.shares[0].made:
                seats = [seat for seat in end.pots[award.pot].seats if not end.seats[seat].out]
                cards = [hand.view(seat).cards for seat in seats]
                winners = (
                    vabank.showdown(name, cards, end.boards[award.run]).winners
                    if len(seats) > 1
                    else [[0]] * 2
                )
                assert {share.seat for share in award.shares} == {
                    seats[at] for at in winners[award.half == "low"]
                }


def test_the_odds_of_two_boards_are_the_mean_with_the_others_cards_gone():
    hand = vabank.deal("holdem", stacks=[9, 9], bomb_pot=9, boards=2, deck="AsAh KsKh Ad8c3h Kd9c4h")
    second_flop = [at for at, event in enumerate(hand.events) if event.kind == "board"][1]
    asked = all_in_now(vabank.View.of(hand.events[: second_flop + 1], None))
    assert (asked.board, asked.second_board, asked.dead) == ("Ad8c3h", "Kd9c4h", "")
    first = vabank.equity("holdem", asked.hands, "Ad8c3h", dead="Kd9c4h").shares[0]
    second = vabank.equity("holdem", asked.hands, "Kd9c4h", dead="Ad8c3h").shares[0]
    found = vabank.equity("holdem", asked.hands, asked.board, second_board=asked.second_board)
    assert (found.shares[0], found.exact) == (pytest.approx((first + second) / 2), True)
    with pytest.raises(Impossible, match="used twice"):
        vabank.equity("holdem", asked.hands, "Ad8c3h", second_board="Ad9c4h")


@pytest.mark.parametrize("level", ["easy", "middle", "strong"])
def test_a_bot_keeps_the_nuts_on_the_second_board(level):
    def facing_a_bet(deck, boards):
        hand = vabank.deal("holdem", stacks=[200, 200], bomb_pot=10, boards=boards, deck=deck)
        for seat, action in [(0, Call()), (1, Call())] * 2 + [(0, RaiseTo(20))]:
            hand.act(seat, action)
        return hand.view(1), hand.prompts()[1]

    def folds(spot):
        return sum(make_bot(level, seed=seed).act(*spot) == Fold() for seed in range(6))

    both = facing_a_bet("9c9d 3h2h AsKsQd 4h5h6h 8c Jc 7d Td", 2)
    assert folds(facing_a_bet("9c9d 3h2h AsKsQd 8c 7d", 1)) > 2
    assert folds(both) == 0
    assert 0.45 < hint(*both).equity < 0.6


@pytest.mark.parametrize("game", ["crazy-pineapple", "omaha-hilo", "courchevel"])
def test_bots_play_a_double_board_through(game):
    hand = vabank.deal(game, stacks=[200] * 3, bomb_pot=50, boards=2, seed=3)
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        hand.act(seat, make_bot(vabank.bots.LEVELS[seat], seed=1, trials=200).act(hand.view(seat), prompt))
    assert sum(hand.result.net) == 0


def test_a_pokernow_double_board_is_read():
    start = NOW.index("Flop:  [7♠, 7♥, 3♣]")
    first, second = (
        NOW[start : start + 3],
        [line.replace("run", "board") for line in NOW[start + 3 : start + 6]],
    )
    streets = [line for pair in zip(first, second, strict=True) for line in pair]
    (hand,) = vabank.replay(log([*NOW[:start], *streets, *NOW[start + 6 :]]))
    assert (hand.status, [event.run for event in hand.events if event.kind == "board"]) == (
        "finished",
        [0, 1] * 3,
    )


def test_the_bounty_is_shown_and_paid_as_far_as_each_stack_goes():
    hand, terms = played("holdem", [RaiseTo(6)], "AsAh KsKh 2c7d", stacks=[50, 4, 50], bounty=10)
    end = hand.view()
    assert (hand.result.net, end.bounty.net) == ((-11, -4, 15), (-10, -2, 12))
    assert ([player.stack for player in end.seats], end.seats[2].shown) == ([39, 0, 65], ["2c", "7d"])
    night = night_of(seen(hand, terms, 0))
    assert [one.stacks for one in vabank.replay(export(night, "json").text)] == [(39, 0, 65)]
    for form in "phh", "pokerstars":
        with pytest.raises(Impossible, match="7-2 bounty"):
            export(night, form)
    check_resample(hand, 0)


@pytest.mark.parametrize(
    ("deck", "boards", "is_paid"),
    [
        ("7s2s KsQh 7d8c3h 4s Jd", 1, True),
        ("7s2s KsKh 7d8c3h 4s Jd", 1, False),
        ("7s2s 7h2h 7d8c3h 4c Jd", 1, False),
        ("7s7h KsQh 2d8c3h 4s Jd", 1, False),
        ("7s2s KsQh 7d8c3h Kd9c4h 5s 6s Jd Qd", 2, False),
    ],
)
def test_only_one_who_wins_the_main_pot_alone_with_seven_deuce_gets_it(deck, boards, is_paid):
    hand = checked_down(vabank.deal("holdem", stacks=[50, 50], bounty=5, boards=boards, deck=deck))
    assert bool(hand.view().bounty) == is_paid


def test_a_winner_who_got_no_bounty_is_never_resampled_with_seven_deuce():
    hand, _ = played("holdem", [], "AsAh KsKh", stacks=[50, 50], bounty=10)
    ranks = {
        frozenset(card[0] for card in vabank.resample(hand.view(1), seed).view(0).cards)
        for seed in range(400)
    }
    assert len(ranks) > 70
    assert frozenset("72") not in ranks


def test_phh_says_that_it_has_no_double_board():
    hand, terms = played("holdem", [], "", stacks=[50, 50], boards=2)
    with pytest.raises(Impossible, match="double board"):
        export(night_of(seen(hand, terms, 0)), "phh")


@pytest.mark.parametrize(
    ("game", "form", "bomb_pot"),
    [
        *((game, "pokerstars", 0) for game in ("holdem", "omaha-hilo", "courchevel")),
        *((game, "ohh", bomb_pot) for game in ("holdem", "omaha-hilo") for bomb_pot in (0, 4)),
    ],
)
def test_an_exported_double_board_reads_back_with_both_boards(game, form, bomb_pot):
    terms = {"stacks": [50] * 3, "boards": 2, "bomb_pot": bomb_pot}
    hand = checked_down(vabank.deal(game, seed=5, **terms))
    text = export(night_of(seen(hand, terms, 0)), "json" if form == "ohh" else form).text
    if form == "ohh":
        text = convert(*rerun_text(text), form)
    (read,) = vabank.replay(text)
    assert (read.status, read.net) == ("finished", hand.result.net)
    assert [event for event in read.events if event.kind in ("board", "ran-twice")] == [
        event for event in hand.events if event.kind in ("board", "ran-twice")
    ]
    assert "twice" not in text.lower()
