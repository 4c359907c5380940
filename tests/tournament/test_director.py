"""The rules one at a time, where a whole tournament at random would seldom show them."""

import pytest

import vabank
from tests.table.evening import timid
from tests.tournament.arena import ORGANISER, Arena, levels
from vabank.table import commands as c
from vabank.table.mail import Forget, body_of
from vabank.tournament import commands as t
from vabank.tournament.settings import BlindLevel


def remove(arena, *names):
    for name in names:
        arena.ask(ORGANISER, t.RemoveEntry(arena[name].id))
    return arena


def test_with_one_entry_the_start_waits_for_a_second():
    arena = Arena(1, start=False)
    arena.ask(ORGANISER, t.ChangePlan(arena.tournament.settings, start=1010)).wait(60)
    assert arena.tournament.stage == "registering"
    assert arena.ask("B", t.Enter("B")).tournament.stage == "playing"


def test_a_pause_and_the_time_that_the_room_was_down_lose_no_time_and_gain_none():
    arena = Arena(3, levels=levels(20, 40, 60, seconds=100))
    (table,) = arena.open_tables()
    arena.wait(30).ask(ORGANISER, c.Pause(True)).wait(500)
    assert (table.state.paused, table.deal_due()) == (True, None)
    arena.ask(ORGANISER, c.Pause(False))
    arena.now += 80 + 3000
    arena.direct(down_since=arena.now - 3000)
    assert (arena.tournament.clock.level, arena.tournament.clock.ends_at - arena.now) == (1, 90)


def test_a_new_level_waits_for_the_next_deal_and_a_break_for_the_last_table():
    plan = BlindLevel(bet=20, seconds=100), BlindLevel(bet=40, ante=5, seconds=100, break_seconds=50)
    arena = Arena(4, "holdem", seats=2, levels=plan)
    first, second = arena.open_tables()
    arena.deal(first)
    arena.wait(100)
    assert (first.state.settings.bet, second.state.settings.bet) == (20, 40)
    arena.finish(first, timid).deal(first)
    assert (first.state.hand.terms["big_blind"], first.state.hand.terms["ante"]) == (40, 5)
    arena.wait(100).wait(1000)
    assert (arena.tournament.clock.phase, second.deal_due()) == ("last-hands", None)
    assert arena.finish(first, timid).wait(49).tournament.clock.phase == "break"
    assert (arena.wait(1).tournament.clock.level, second.state.settings.bet) == (2, 60)


def test_only_the_levels_to_come_can_change():
    arena = Arena(2, levels=levels(20, 40, 60, seconds=100)).wait(100)
    assert arena.refusal(ORGANISER, t.ChangeLevels(levels(20, 50, 60, seconds=100))) == "level-begun"
    assert arena.refusal("P0", t.ChangeLevels(levels(20, 40, 99, seconds=100))) == "not-organiser"
    (table,) = arena.ask(ORGANISER, t.ChangeLevels(levels(20, 40, 99, seconds=100))).open_tables()
    assert table.state.tournament.following.bet == 99


def test_a_table_where_all_are_away_deals_on_and_one_who_comes_is_back():
    arena = Arena(3, start=False).ask(ORGANISER, c.Start())
    (table,) = arena.open_tables()
    assert arena.play(table).play(table).tournament.entry_of("P0").hands == 2
    assert [
        player.away for player in arena.come("P1").table_of("P1").state.players if player.name != "P1"
    ] == [True] * 2
    assert (table.state.player_of("P1").away, arena["P1"].came) == (False, True)


def test_those_who_never_came_go_with_their_chips_and_their_buy_in():
    arena = Arena(4, start=False, levels=levels(20, 40), late_levels=1, remove_absent=True)
    arena.ask(ORGANISER, c.Start()).come("P0", "P1").wait(600)
    assert (arena.sizes(), arena.tournament.chips) == ([2], 4000)
    assert sorted(arena.play_out().finishes().values()) == [(1, 200), (2, 0)]


def test_a_latecomer_opens_a_table_when_all_are_full_and_the_rest_are_balanced():
    arena = Arena(12, seats=6, late_levels=1, levels=levels(20, 40)).ask("L", t.Enter("L"))
    full = [table for table in arena.open_tables() if table is not arena.table_of("L")]
    assert (arena.sizes(), arena.table_of("L").deal_due()) == ([1, 6, 6], None)
    for table in full:
        arena.play(table, timid)
    assert arena.sizes() == [4, 4, 5]
    assert arena.table_of("L").deal_due() is not None
    assert arena.wait(600).refusal("M", t.Enter("M")) == "registration-closed"


def test_only_a_last_entry_wins_and_surplus_prizes_are_dropped():
    arena = Arena(3, late_levels=1, re_entries=1, levels=levels(20, 40), prizes=(40, 30, 20, 10))
    arena.ask("P2", t.Withdraw()).ask("P2", t.Enter()).ask("P1", t.Withdraw())
    assert arena.finishes() == {}
    arena.ask("P1", t.Enter()).ask("P2", t.Withdraw())
    assert arena.refusal("P2", t.Enter()) == "no-re-entry"
    arena.ask("P0", t.Withdraw())
    assert (arena.tournament.stage, arena.finishes()) == (
        "over",
        {"P0": (2, 166), "P1": (1, 223), "P2": (3, 111)},
    )


def test_an_add_on_is_taken_once_and_only_at_its_break():
    arena = Arena(2, late_levels=1, add_on=500, levels=levels(20, break_seconds=60))
    assert arena.refusal("P0", t.TakeAddOn()) == "no-add-on"
    arena.wait(600).ask("P0", t.TakeAddOn()).ask("P0", t.TakeAddOn())
    assert (arena.table_of("P0").state.player_of("P0").stack, arena.tournament.chips) == (2500, 4500)
    assert arena.wait(60).refusal("P1", t.TakeAddOn()) == "no-add-on"
    assert sum(prize for _, prize in arena.play_out().finishes().values()) == 300


def test_those_who_go_out_in_one_round_of_hand_for_hand_share_their_places():
    arena = Arena(4, seats=2, prizes=(50, 30, 20), seed=1)
    first, second = arena.open_tables()
    assert first.state.tournament.play.hand_for_hand
    arena.play(first)
    assert (len(arena.names()), arena.finishes()) == (3, {})
    assert list(arena.play(second).finishes().values()) == [(3, 40), (3, 40)]
    assert arena.sizes() == [2]


def test_an_early_end_calls_off_the_hand_and_places_by_stacks():
    arena = Arena(3, prizes=(60, 40))
    (table,) = arena.open_tables()
    arena.play(table, timid).deal(table)
    stacks = {name: arena[name].stack for name in arena.names()}
    finishes = arena.ask(ORGANISER, t.EndEarly()).finishes()
    assert [finishes[name] for name in sorted(stacks, key=stacks.get)] == [(3, 0), (2, 120), (1, 180)]
    assert (table.state.stage, arena.refusal("P0", t.Withdraw())) == ("over", "over")


def test_a_deal_needs_everyone_and_waits_for_the_hand_in_play():
    arena = Arena(4, prizes=(50, 30, 20), buy_in=1000, bet=600)
    (table,) = arena.open_tables()
    remove(arena.ask("P0", t.AgreeToDeal()), "P3").ask("P1", t.AgreeToDeal()).ask("P2", t.AgreeToDeal())
    arena.deal(table)
    assert arena.ask("P0", t.AgreeToDeal()).tournament.stage == "playing"
    finishes = arena.finish(table, timid).finishes()
    stacks = [arena[name].stack for name in ("P0", "P1", "P2")]
    assert [finishes[name][1] for name in ("P0", "P1", "P2")] == pytest.approx(
        vabank.icm(stacks, [2000, 1200, 800]), abs=2
    )
    assert [finishes[name][0] for name in ("P0", "P1", "P2")] == [
        sorted(stacks)[::-1].index(one) + 1 for one in stacks
    ]
    assert sum(prize for _, prize in finishes.values()) == 4000


def test_one_who_is_removed_in_mid_hand_goes_out_then_and_their_chips_after_it():
    arena = Arena(4, late_levels=0)
    (table,) = arena.open_tables()
    arena.deal(table)
    assert (remove(arena, "P2").finishes(), arena.tournament.chips) == ({"P2": (4, 0)}, 8000)
    arena.finish(table, timid)
    assert arena.tournament.chips == sum(player.stack for player in table.state.players) < 6100


def test_a_lost_entry_is_given_back_by_the_organiser():
    arena = Arena(3).ask("new", t.ClaimEntry(2))
    assert arena.refusal("P0", t.ClaimEntry(2)) == "already-entered"
    arena.ask(ORGANISER, c.Answer(arena.tournament.claims[0].id, True))
    assert (arena["new"].name, arena["P1"], arena.table_of("new").state.player_of("new").name) == (
        "P1",
        None,
        "P1",
    )


def test_one_who_deletes_their_data_keeps_a_place_and_loses_their_name_and_words():
    arena = Arena(3).ask("P1", c.Say("hello"))
    arena.mail["director"].append(body_of(Forget("P1")))
    assert (arena.settle().finishes(), arena.tournament.chat) == ({"#2": (3, 0)}, [])


@pytest.mark.parametrize(
    "command", [c.Sit("X"), c.Stand(), c.Claim(0), c.TakeOver(), c.Pause(True), c.Correct(0, 5)]
)
def test_a_table_leaves_its_seats_and_chips_to_the_director(command):
    arena = Arena(2)
    with pytest.raises(vabank.IllegalAction) as refused:
        arena.order(arena.table_of("P0"), command, "P0")
    assert refused.value.code == "directed"
