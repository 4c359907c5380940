from dataclasses import replace

import pytest

from tests.table.evening import HOST, Evening, all_in, passive
from vabank.play.actions import Call, RaiseTo
from vabank.play.events import Dealt, Shown
from vabank.server.http.quotas import MESSAGES_SAVED
from vabank.server.limits import Limits
from vabank.table import commands as c
from vabank.table import ledger
from vabank.table.chat import MOST_MESSAGES_IN_A_HAND
from vabank.table.retries import IDS_KEPT


def test_a_turn_runs_out_after_its_time_and_the_bank():
    night = Evening(turn_seconds=20, time_bank=45).deal()
    due, turn = night.table.timeout_due()
    assert (turn.deadline, due) == (turn.starts + 20, turn.starts + 65)
    assert Evening(turn_seconds=None).deal().table.timeout_due() is None


def test_the_bank_is_spent_only_past_the_deadline_and_each_hand_gives_some_back():
    night = Evening().deal()
    night.now = night.state.turns[0].deadline
    prompt_one = night[night.act()]
    night.now = night.state.turns[0].deadline + 25
    slow_one = night[night.act()]
    assert (prompt_one.bank, slow_one.bank) == (60, 35)
    night.finish()
    assert (prompt_one.bank, slow_one.bank) == (60, 38)


def test_a_timeout_checks_where_it_can_and_the_second_sits_the_player_out():
    night = Evening(seats_taken="AB").reach_big_blind("A").deal()
    night.act(passive)
    assert (night.time_out().events[0].kind, night["B"].away) == ("called", False)
    assert [notice.what for notice in night.time_out().notices] == ["timed-out"]
    night.act(lambda _: RaiseTo(20))
    due, turn = night.table.timeout_due()
    assert due < turn.starts + 1
    assert night.time_out().events[0].kind == "folded"
    assert night.table.deal_due() is None
    night.do("B", c.SitOut(False))
    assert "B" in night.deal().dealt()


def test_an_action_between_two_timeouts_keeps_the_player_in():
    night = Evening(seats_taken="AB").reach_big_blind("A").deal()
    night.act(passive)
    night.time_out()
    night.act(passive)
    night.act(passive)
    night.time_out()
    assert (night["B"].timeouts, night["B"].away) == (1, False)


def test_an_unanswered_offer_to_show_costs_nothing_even_with_no_clock():
    night = Evening(seats_taken="ABCDEF", turn_seconds=None).deal()
    while night.table.prompt_of(night.state.turns[0]).kind != "show":
        night.act(passive)
    assert night.time_out().events[0].kind == "mucked"
    assert {(player.timeouts, player.bank) for player in night.state.players} == {(0, 60)}


def test_setting_many_cards_gets_more_time():
    turn = Evening("ofc-pineapple").deal().state.turns[0]
    assert turn.deadline == turn.starts + 60


def test_a_late_call_cannot_answer_a_bigger_bet():
    night = Evening(seats_taken="AB").reach_big_blind("A").deal()
    first = night.state.turns[0].prompt
    assert night.refusal("B", c.Act(first, Call())) == "turn-passed"
    assert night.refusal("A", c.Act(first, RaiseTo(21))) == "raise-range"
    night.act(passive)
    night.act(lambda _: RaiseTo(500))
    assert night.refusal("A", c.Act(first, Call())) == "turn-passed"


def test_one_card_or_all_can_be_shown_after_the_hand():
    night = Evening().deal()
    assert night.refusal("A", c.Reveal(1)) == "hand-not-over"
    cards = {night.dealt()[event.seat]: event.down for event in night.finish().events(Dealt)}
    seat = night.dealt().index("A")
    assert night.refusal("A", c.Reveal(1, cards["B"])) == "not-held"
    assert night.do("A", c.Reveal(1, cards["A"][1:])).events == [Shown(seat, cards["A"][1:])]
    assert night.do("A", c.Reveal(1)).events == [Shown(seat, cards["A"][:1])]
    assert night.refusal("A", c.Reveal(1)) == "nothing-to-show"
    assert night.deal().refusal("B", c.Reveal(1)) == "hand-not-over"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("<b>x</b>", "<b>x</b>"),
        ("=1+1", "=1+1"),
        (' "Ann"\r\n  Lee ', '"Ann" Lee'),
        ("\u202eevil\x00", "evil"),
        ("שלום\u200f", "שלום\u200f"),
        ("👩\u200d🚀 Ёж", "👩\u200d🚀 Ёж"),
    ],
)
def test_a_name_stays_the_text_that_was_typed(typed, name):
    night = Evening()
    night.do("N", c.Sit(typed))
    assert night.state.player_of("N").name == name


@pytest.mark.parametrize(
    ("sit", "code"),
    [
        (c.Sit(" \u200b\u3164"), "empty-name"),
        (c.Sit("x" * 21), "too-long"),
        (c.Sit("b\u200b"), "name-taken"),
        (c.Sit("N", 1), "chair-taken"),
        (c.Sit("N", 10), "chair-taken"),
        (c.Sit("N", -1), "chair-taken"),
    ],
)
def test_a_seat_is_refused_with_the_reason(sit, code):
    assert Evening().refusal("N", sit) == code


def test_chat_keeps_its_lines_and_is_closed_to_passers_by():
    night = Evening()
    assert night.do("B", c.Say("<b>one\r\n\r\ntwo")).notices[0].text == "<b>one\ntwo"
    assert night.refusal("N", c.Say("hey")) == "not-seated"
    assert night.refusal("B", c.Say("x" * 301)) == "too-long"


def test_a_program_is_a_person_only_as_the_host():
    night = Evening(seats_taken="", start=False)
    for person in HOST, "P":
        night.do(person, c.Sit(person, program=True))
    assert [night.table.is_person(person) for person in (HOST, "P", "a spectator")] == [True, False, True]


def test_the_ids_that_a_table_remembers_are_the_latest_and_bounded():
    night = Evening()
    for number in range(300):
        night.do("B", c.Say("hey"), f"id {number}")
        night.do(f"passer-by {number}", c.Claim(1), "claim")
        night.do(f"passer-by {number}", c.Stand(), "stand")
    assert [night.table.has_answered("B", f"id {number}") for number in range(300)] == [False] * 44 + [
        True
    ] * 256
    assert not night.table.has_answered("C", "id 299")
    assert len(night.state.answered) == 101


def test_a_table_remembers_more_ids_than_a_socket_may_send_at_once():
    assert Limits().message_rate * MESSAGES_SAVED < IDS_KEPT


def test_a_crowd_of_strangers_does_not_push_out_a_players_ids():
    night = Evening()
    night.do("B", c.Rebuy(5), "once")
    for number in range(150):
        night.do(f"stranger {number}", c.Claim(1), "claim")
        night.do(f"stranger {number}", c.Stand(), "stand")
    assert night.table.has_answered("B", "once")


def test_only_a_move_whose_clock_ran_out_is_noted_as_a_timeout():
    night = Evening(seats_taken="ABCD").reach_big_blind("D").deal()
    night.do("B", c.SitOut(True))
    night.time_out()
    night.act(passive)
    night.time_out()
    record = night.state.hand
    assert [night.dealt()[record.events[at].seat] for at in record.timeouts] == ["D"]


def test_people_who_leave_without_playing_do_not_fill_the_ledger():
    night = Evening().play()
    night.do("B", c.Stand())
    night.deal().do("C", c.Stand())
    for number in range(250):
        night.do(f"guest {number}", c.Sit(f"Guest {number}"))
        night.do(f"guest {number}", c.Stand())
    night.finish().do("N", c.Sit("N"))
    assert sorted(line.name for line in ledger.lines(night.state)) == ["A", "B", "C", "N"]
    assert sum(line.net for line in ledger.lines(night.state)) == 0
    assert (night["N"].stack, len(night.state.players)) == (2000, 200)
    assert [notice.name for notice in night.state.notices[-2:]] == ["Guest 249", "N"]


def test_the_chat_of_one_hand_has_a_limit():
    night = Evening().deal()
    for _ in range(MOST_MESSAGES_IN_A_HAND):
        night.do("B", c.Say("hey"))
    assert night.refusal("C", c.Say("hey")) == "chat-full"
    assert night.finish().do("C", c.Say("hey")).notices[0].text == "hey"


def test_a_rebuy_cannot_take_a_stack_past_the_cap():
    night = Evening(max_stack=3000)
    assert night.refusal("B", c.Rebuy(1001)) == "amount-range"
    night.do("B", c.Rebuy(1000))
    assert night.refusal("B", c.Rebuy(1)) == "stack-capped"
    assert night.refusal(HOST, c.Change(replace(night.state.settings, max_stack=1999))) == "setting-range"


def test_a_rebuy_made_all_in_brings_chips_only_to_one_who_loses():
    outcomes = set()
    for seed in range(6):
        night = Evening(seats_taken="AB", max_stack=2000, seed=seed).deal()
        night.do(buyer := night.act(all_in), c.Rebuy(2000))
        night.finish(all_in)
        outcomes.add((night[buyer].net, night[buyer].stack, night.news()[-1]))
    assert outcomes == {(2000, 4000, "rebuy-cut"), (-2000, 2000, "bought")}
