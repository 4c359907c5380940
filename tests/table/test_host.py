from dataclasses import replace
from typing import get_args

import pytest

from tests.table.evening import HOST, Evening, all_in
from vabank.play.actions import Call
from vabank.play.events import Posted
from vabank.server.updates.presenters import me, table_info
from vabank.table import commands as c
from vabank.table import ledger
from vabank.table.settings import Settings
from vabank.table.state import Fantasyland

HOSTS = [
    c.Start(), c.Pause(True), c.Change(Settings(game="razz")), c.Answer(1, True), c.AddBot(), c.Remove(2),
    c.Mute(2, True), c.Correct(1, 100), c.BombPot(), c.LastHand(), c.HandOver(1),
]  # fmt: skip


def change(night, **settings):
    night.do(HOST, c.Change(replace(night.state.settings, **settings)))


def answer(night, yes=True):
    night.do(HOST, c.Answer(night.state.requests[0].id, yes))


@pytest.mark.parametrize("kind", get_args(c.HostCommand))
@pytest.mark.parametrize("person", ["B", "a spectator", None])
def test_only_the_host_can_give_a_hosts_command(kind, person):
    night = Evening(start=kind is not c.Start)
    night.do("N", c.Claim(2))
    (command,) = (command for command in HOSTS if isinstance(command, kind))
    assert night.refusal(person, command) == "not-host"
    night.do(HOST, command)


@pytest.mark.parametrize("command", [c.Deal("00"), c.Move(1), c.Wake(), c.Void()])
def test_not_even_the_host_can_give_the_rooms_own_commands(command):
    assert Evening().refusal(HOST, command) == "not-host"


def test_seats_and_rebuys_can_need_approval():
    night = Evening(seats_taken="A", start=False, approve_seats=True, approve_rebuys=True)
    assert night.refusal(HOST, c.Start()) == "too-few"
    for person, yes in ("B", True), ("C", False):
        night.do(person, c.Sit(person))
        assert night.state.player_of(person) is None
        answer(night, yes)
    assert [player.name for player in night.state.players] == ["A", "B"]
    night.do("B", c.Rebuy(300))
    assert night["B"].stack == 2000
    answer(night)
    assert (night["B"].stack, night.state.requests) == (2300, [])
    assert night.refusal(HOST, c.Answer(1, True)) == "no-such-request"


def test_a_request_for_a_chair_that_is_gone_gets_another():
    night = Evening(seats_taken="A", start=False, approve_seats=True)
    night.do("B", c.Sit("B", 9))
    change(night, seats=2)
    answer(night)
    assert night["B"].chair == 1


def test_a_removed_player_is_folded_and_needs_the_hosts_word_to_sit_or_speak_again():
    night = Evening().reach_big_blind("C").deal()
    turn = night.state.turns[0]
    assert turn.player == night["B"].id
    night.do(HOST, c.Remove(turn.player))
    assert night.refusal("B", c.Act(turn.prompt, Call())) == "turn-passed"
    assert night.time_out().events[0].kind == "folded"
    assert night.refusal("B", c.Say("hey")) == "removed"
    assert night.refusal(HOST, c.HandOver(turn.player)) == "removed-host"
    night.do("B", c.Sit("B"))
    assert night["B"].chair is None
    answer(night)
    night.do("B", c.Say("thanks"))


def test_a_muted_player_stays_muted_on_sitting_again():
    night = Evening()
    night.do(HOST, c.Mute(1, True))
    night.do("B", c.Stand())
    night.do("B", c.Sit("Another"))
    assert night.refusal("B", c.Say("hey")) == "muted"
    night.do(HOST, c.Mute(1, False))
    assert night.do("B", c.Say("hey")).notices[0].text == "hey"


def test_a_pause_stops_actions_clocks_and_deals_and_the_turn_starts_afresh():
    night = Evening().deal()
    turn = night.state.turns[0]
    night.do(HOST, c.Pause(True))
    assert night.table.timeout_due() is None
    assert night.refusal(night.state.players[turn.player].person, c.Act(turn.prompt, Call())) == "paused"
    night.now += 3600
    night.do(HOST, c.Pause(False))
    assert night.state.turns == [replace(turn, starts=night.now, deadline=night.now + 30)]
    night.finish().do(HOST, c.Pause(True))
    assert night.table.deal_due() is None


def test_settings_change_from_the_next_hand():
    night = Evening().deal()
    change(night, game="razz", limit=None, bet=100)
    assert night.state.settings.game == "holdem"
    started = night.finish().deal().state.hand.events[0]
    assert (started.game, started.unit) == ("razz", 100)
    assert night.refusal(HOST, c.Change(Settings(game="razz", format="freezeout"))) == "format-fixed"
    assert night.refusal(HOST, c.Change(Settings(game="razz", seats=2))) == "seats-taken"


def test_fewer_chairs_keep_the_order_and_the_blinds_and_take_nobody_extra_meanwhile():
    night = Evening(seats_taken="A..B....C").reach_big_blind("A").deal()
    change(night, seats=3)
    assert night.refusal("N", c.Sit("N")) == night.refusal(HOST, c.AddBot()) == "table-full"
    assert night.finish().deal().blinds() == "BC"
    assert [player.chair for player in night.state.players] == [0, 1, 2]


def test_a_correction_is_announced_and_never_takes_more_than_is_left():
    night = Evening(seats_taken="AB").deal()
    assert night.refusal(HOST, c.Correct(1, -2001)) == "amount-range"
    for player in 0, 1:
        (notice,) = night.do(HOST, c.Correct(player, -1500)).notices
        assert (notice.what, notice.player, notice.amount) == ("correcting", player, -1500)
    lines = ledger.lines(night.finish(all_in).state)
    taken = {notice.player: notice.amount for notice in night.state.notices if notice.what == "corrected"}
    assert [taken[line.player] for line in lines] == [-1500, 0]
    assert [(line.stack, line.net) for line in lines] == [(2500, 2000), (0, -2000)]


def test_bots_come_and_go_and_a_latecomer_replaces_one_with_the_hosts_word():
    night = Evening(seats_taken="AB", seats=3)
    night.do(HOST, c.AddBot("easy"))
    assert night.refusal(HOST, c.AddBot()) == "table-full"
    night.do(HOST, c.Remove(2))
    night.do(HOST, c.AddBot("strong"))
    assert [player.bot for player in night.state.players] == [None, None, "strong"]
    night.deal().do("N", c.Sit("N"))
    answer(night)
    assert sorted(night.finish().play().play().play().dealt()) == ["A", "B", "N"]


@pytest.mark.parametrize("in_hand", [True, False])
def test_the_last_hand_is_the_one_in_play_or_else_the_next(in_hand):
    night = Evening().deal() if in_hand else Evening()
    night.do(HOST, c.LastHand())
    (night.finish if in_hand else night.play)()
    assert (night.state.stage, night.state.hands_played) == ("over", 1)


def test_the_last_hand_can_be_called_off():
    night = Evening().deal()
    night.do(HOST, c.LastHand())
    night.do(HOST, c.LastHand(False))
    assert night.finish().state.stage == "playing"


def test_calling_the_last_hand_again_adds_none():
    night = Evening("ofc-pineapple", "AB").deal()
    night.do(HOST, c.LastHand())
    night["A"].fantasylands["ofc-classic"] = Fantasyland(13, 0)
    night.finish().do(HOST, c.LastHand())
    assert night.deal().news()[-1] == "extra-hand"


def test_a_last_hand_that_cannot_be_dealt_is_not_waited_for():
    night = Evening(seats_taken="AB").play()
    night.do(HOST, c.LastHand())
    night.do("B", c.Stand())
    assert night.state.stage == "over"


def test_hosting_is_handed_to_a_person_and_the_old_host_loses_it():
    night = Evening()
    night.do(HOST, c.AddBot())
    night.do("P", c.Sit("P", program=True))
    assert night.refusal(HOST, c.HandOver(3)) == night.refusal(HOST, c.HandOver(4)) == "bot-host"
    night.do(HOST, c.HandOver(1))
    assert night.refusal(HOST, c.Pause(True)) == "not-host"
    night.do("B", c.Pause(True))


def test_a_seat_given_back_is_announced_shows_no_earlier_cards_and_holds_nobody_up():
    night = Evening(turn_seconds=None).reach_big_blind("C").deal()
    turn = night.state.turns[0]
    assert night.refusal("C", c.Claim(1)) == "already-seated"
    night.do("N", c.Claim(turn.player))
    answer(night)
    assert (night.news()[-1], night["B"].person) == ("seat-returned", "N")
    assert night.state.hand.seat_seen_by("N") is None
    assert {night.refusal(person, c.Act(turn.prompt, Call())) for person in "BN"} == {"turn-passed"}
    night.time_out()
    assert night.finish().refusal("N", c.Reveal(night.state.hand.number)) == "hand-not-over"
    assert night["B"].timeouts == 0
    assert night.deal().state.hand.seat_seen_by("N") is not None
    assert night.state.hand.seat_seen_by("B") is None


def test_a_refused_request_is_kept_for_its_sender_until_they_ask_again():
    night = Evening(approve_seats=False, approve_rebuys=True)
    night.do("B", c.Rebuy(50))
    night.do(HOST, c.Answer(night.state.last_request, False))
    assert (me(night.state, "B").refused.amount, me(night.state, "C").refused) == (50, None)
    night.do("B", c.Rebuy(20))
    assert me(night.state, "B").refused is None
    answer(night)
    assert me(night.state, "B").refused is None


def test_the_settings_are_also_told_as_they_have_risen_and_the_levels_can_start_again():
    night = Evening(rise_every=1, small_blind=5)
    assert table_info(night.state, ()).risen_settings is None
    risen = table_info(night.play().play().play().state, ()).risen_settings
    assert (risen.bet, risen.small_blind, risen.ante) == (40, 10, None)
    night.do(HOST, c.Change(night.state.settings))
    assert night.state.level == 2
    night.do(HOST, c.Change(night.state.settings, restart_levels=True))
    assert night.deal().events(Posted)[-1].amount == 20


def test_the_countdown_to_the_next_level_stands_still_in_a_pause():
    night = Evening(rise_every=5, rise_unit="minutes", turn_seconds=None).deal()
    assert table_info(night.state, ()).rise.seconds_left is None
    night.now += 100
    night.do(HOST, c.Pause(True))
    night.now += 1000
    night.do("B", c.Say("pizza"))
    assert table_info(night.state, ()).rise.seconds_left == 200
