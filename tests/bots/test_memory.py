"""What the strong bot makes of its opponents' habits, and of a tournament's prizes."""

from functools import cache

import pytest

import vabank
from tests.bots.spots import TO_THE_RIVER, frequencies, spot
from vabank import Call, Fold, RaiseTo
from vabank.bots import Lineup, hint, make_bot
from vabank.bots.baselines import AlwaysCall, AlwaysRaise
from vabank.bots.betting import betting_options, most_likely
from vabank.bots.levels import TRIALS
from vabank.bots.memory import Memory
from vabank.bots.simulation import play_hand
from vabank.solver.habits import Habits


@cache
def after(hands, rival=AlwaysCall, limit="no"):
    """The bot's memory. Its own play is the quick kind, which is all the same to what it notes."""
    bot = make_bot("strong", seed=1, trials=1)
    players = {"bot": bot, "rival": rival(1) if rival else make_bot("strong", seed=2, trials=400)}
    for seed in range(hands):
        names = ("bot", "rival")[:: 1 if seed % 2 else -1]
        hand = vabank.deal("holdem", stacks=[200, 200], seed=seed, limit=limit)
        play_hand(hand, [(name, players[name]) for name in names], Lineup(names))
    return bot.memory


def bets(memory, names, situation):
    options = betting_options(
        vabank.GAMES["holdem"], *situation, TRIALS, Memory(Lineup(names), memory.counts)
    )
    return sum(choice.probability for _, choice in options if choice.action.kind == "raise")


def test_within_100_hands_it_stops_bluffing_one_who_never_folds_but_not_others():
    nothing = spot("holdem", "5c4d 3s2s KhJd9c 8d 6h", *TO_THE_RIVER, Call())
    assert bets(after(100), ("rival", "bot"), nothing) == 0
    assert bets(after(100), ("stranger", "bot"), nothing) > 0.3
    assert bets(after(2), ("rival", "bot"), nothing) > 0.3


def test_nor_does_it_bluff_into_a_pot_of_three_with_him_in_it():
    nothing = spot("holdem", "5c4d 7c7d 3s2s KhJd9c 8d 6h", *[Call()] * 11, players=3)
    assert bets(after(100), ("rival", "stranger", "bot"), nothing) == 0


def test_it_bets_far_more_for_value_against_him():
    strong = spot("holdem", "5c4d KsQs KhJd9c 8d 2h", *TO_THE_RIVER, Call())
    options = betting_options(
        vabank.GAMES["holdem"], *strong, TRIALS, Memory(Lineup(("rival", "bot")), after(100).counts)
    )
    assert most_likely(options).action == RaiseTo(198)
    assert hint(*strong).action.amount < 10


def test_a_player_who_always_raises_is_called_more():
    raised = spot("holdem", "", RaiseTo(4), Call(), Call(), RaiseTo(2), limit="fixed")
    wary = Memory(Lineup(("bot", "rival")), after(60, AlwaysRaise, "fixed").counts)
    assert wary.habits(raised[0], 1)[1].bet > 0.5
    assert frequencies(raised, wary)[0] < frequencies(raised)[0]


class SmallBets(AlwaysCall):
    def act(self, view, prompt):
        if prompt.kind == "wager" and prompt.raise_to and not prompt.call:
            return RaiseTo(prompt.raise_to[0])
        return super().act(view, prompt)


def test_a_habit_of_small_bets_does_not_make_a_large_one_a_bluff():
    wary = Memory(Lineup(("bot", "rival")), after(60, SmallBets).counts)
    large = spot("holdem", "9s8s 3s2s Kh9d4c", *[Call()] * 3, RaiseTo(12))
    habits = wary.habits(large[0], 1)[1]
    assert (habits.aggression(False, 0.5) > 0.8, habits.aggression(False, 3)) == (True, 0)
    assert frequencies(large, wary)[0] >= frequencies(large)[0] - 0.03


def test_a_sound_player_is_given_no_habits():
    view, _ = spot("holdem", "")
    assert Memory(Lineup(("bot", "rival")), after(100, None).counts).habits(view, 1) == (Habits(), Habits())


def test_a_lineup_for_another_hand_is_ignored():
    bot = make_bot("strong", seed=1)
    bot.begin_hand(Lineup(("one", "two", "three"), prizes=(2, 1)))
    view, prompt = spot("holdem", "5c4d AsAh", stacks=[20, 20])
    assert bot.act(view, prompt) == RaiseTo(20)
    bot.end_hand(view)
    assert bot.memory.counts == {}


@pytest.mark.parametrize("field", [(2, 30), (2, *[30] * 97)])
def test_on_the_bubble_it_calls_an_all_in_with_far_fewer_hands(field):
    shoved, prizes = spot("holdem", "", RaiseTo(20), stacks=[20, 20]), (1,) * (len(field) + 1)
    bubble = frequencies(shoved, Memory(Lineup(("bot", "rival"), prizes, field)))[1]
    winner_takes_all = frequencies(shoved, Memory(Lineup(("bot", "rival"), (100,), field)))[1]
    assert bubble < winner_takes_all / 2


def test_on_the_bubble_it_folds_a_fair_hand_to_two_all_ins():
    situation = spot("holdem", "2c2d JsJh 5c4d", RaiseTo(20), Call(), stacks=[20] * 3)
    bot = make_bot("strong", seed=1)
    assert bot.act(*situation) == Call()
    bot.begin_hand(Lineup(("a", "bot", "b"), (1, 1, 1), (2,)))
    assert bot.act(*situation) == Fold()
