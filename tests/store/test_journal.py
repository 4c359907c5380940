import asyncio

import pytest

from tests.room import run_async
from tests.store.stored import Stored, sql
from tests.table.evening import HOST, passive
from vabank.games import GAMES
from vabank.store import journal, queries, recovery
from vabank.store.database import StoreError
from vabank.store.writer import TakenOver, Writer
from vabank.table import commands as c


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_the_same_after_being_reopened_at_any_step(database, game):
    night = Stored(database, "t", game, "AB").deal()
    for _ in range(30):
        before, prompts = night.state, [night.table.prompt_of(turn) for turn in night.state.turns]
        assert not night.reopen().void
        assert night.state == before
        assert [night.table.prompt_of(turn) for turn in night.state.turns] == prompts
        if not prompts:
            break
        night.act(passive)
    (summary,) = queries.summaries(database, "t")
    assert summary.net == tuple(night.state.players[player].net for player in summary.players)


def test_a_commands_id_is_remembered_after_reopening(database):
    night = Stored(database).deal()
    night.do("B", c.Rebuy(5), "once")
    assert night.reopen().table.has_answered("B", "once")


def test_there_is_nothing_to_take_over_at_an_unknown_id(database):
    assert recovery.take_over(database, "nothing") is None


def test_a_stale_epoch_cannot_write_and_spoils_nothing_for_the_rest_of_its_group(database):
    stale, other = Stored(database, "t"), Stored(database, "u")
    recovery.take_over(database, "t")
    writes = [night.write_of("B", c.Rebuy(5)) for night in (stale, other)]
    assert journal.commit(database, writes) == [False, True]
    assert [night.reopen().table.state.players[1].stack for night in (stale, other)] == [2000, 2005]
    assert sql(database, "SELECT id, seq FROM tables ORDER BY id") == [("t", 0), ("u", 1)]


def test_a_step_cannot_be_stored_twice_or_after_a_gap(database):
    night = Stored(database)
    first, _, third = (night.write_of("B", c.Say("hey")) for _ in range(3))
    assert [journal.commit(database, [write]) for write in (first, first, third)] == [
        [True],
        [False],
        [False],
    ]


def test_the_writer_groups_tables_and_tells_each_its_own_fate(database, monkeypatch):
    nights, groups, commit = [Stored(database, name) for name in "tuv"], [], journal.commit
    recovery.take_over(database, "u")
    monkeypatch.setattr(
        journal, "commit", lambda db, writes: groups.append(len(writes)) or commit(db, writes)
    )

    async def write_all():
        writer = Writer(database)
        writes = [writer.write(night.write_of("B", c.Stand())) for night in nights]
        fates = await asyncio.gather(*writes, return_exceptions=True)
        await writer.close()
        return [type(fate) for fate in fates]

    assert run_async(write_all()) == [type(None), TakenOver, type(None)]
    assert groups == [3]


def test_a_failed_commit_leaves_nothing_behind_and_quotes_no_card(database):
    night = Stored(database)
    if database.engine.name == "sqlite":
        sql(database, "CREATE TRIGGER no BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, '\"no\"'); END")
    else:
        # PostgreSQL's details would quote the row.
        sql(database, "ALTER TABLE steps ADD CONSTRAINT no CHECK (seq < 0)")
    with pytest.raises(StoreError, match=r'cannot be used: [^{]*"no"$'):
        night.deal()
    assert night.reopen().journal.seq == 0
    assert night.state.hand is None


DIFFERENCES = {
    "other events": "UPDATE steps SET outcome = replace(outcome, 'called', 'returned')",
    "unreadable events": "UPDATE steps SET outcome = replace(outcome, 'called', 'limped')",
    "a refused action": "UPDATE steps SET command = replace(command, '\"call\"', '\"muck\"')",
    "an unreadable action": "UPDATE steps SET command = replace(command, '\"call\"', '\"limp\"')",
}


@pytest.mark.parametrize("difference", DIFFERENCES)
def test_a_hand_whose_replay_differs_is_void_and_refunded_and_all_else_is_kept(database, difference):
    night = Stored(database).play()
    stacks = [player.stack for player in night.state.players]
    night.deal().act(passive)
    night.do("B", c.Rebuy(5))
    night.do("N", c.Sit("N"))
    late = night.state.turns[0].prompt
    sql(database, DIFFERENCES[difference])
    assert night.reopen().void
    assert (night.state.in_hand, night.state.hands_played) == (False, 1)
    assert [player.stack for player in night.state.players] == [stacks[0], stacks[1] + 5, stacks[2], 2000]
    night.do(None, c.Void())
    assert not night.reopen().void
    assert night.deal().state.turns[0].prompt > late


def test_a_void_hand_keeps_what_came_after_a_player_left_a_freezeout(database):
    night = Stored(database, "t", "holdem", "AB", format="freezeout").deal()
    night.act(passive)
    night.do("B", c.Stand())
    night.do(HOST, c.Correct(0, 500), "correct")
    night.do("B", c.Say("bye"))
    sql(database, DIFFERENCES["other events"])
    assert night.reopen().void
    assert [(player.stack, player.place) for player in night.state.players] == [(2500, 1), (2000, 2)]
    assert night.table.has_answered(HOST, "correct")
    assert {"said", "corrected"} <= set(night.news())


def test_a_void_hand_keeps_each_players_number(database):
    night = Stored(database)
    night.do(HOST, c.AddBot("easy"))
    night.deal()
    for command in c.Remove(3), c.AddBot("strong"), c.Correct(4, 70):
        night.do(HOST, command)
    sql(database, "UPDATE steps SET outcome = replace(outcome, 'big-blind', 'straddle')")
    assert night.reopen().void
    assert [(player.bot, player.stack) for player in night.state.players[3:]] == [
        ("easy", 2000),
        ("strong", 2070),
    ]


def test_orders_of_the_first_version_act_as_they_did(database):
    night = Stored(database).deal()
    night.do(HOST, c.Remove(1))
    night.do("C", c.Stand())
    for person, command in ("C", c.Sit("C")), ("N", c.Sit("N", 2)), (HOST, c.HandOver(1)):
        order = c.Order(command, night.now, person)
        outcome = night.table.apply_admitted(order, command)
        journal.commit(database, [night.journal.next_write(night.state, order, outcome)])
    sql(database, "UPDATE steps SET version = 1")
    before = night.state
    assert not night.reopen().void
    assert night.state == before


def test_only_the_steps_of_the_hand_in_play_are_kept(database):
    night = Stored(database).play().deal()
    night.do("B", c.Say("in the hand"))
    assert sql(database, "SELECT count(*) FROM steps") == [(2,)]
    assert not night.reopen().void
    night.finish().do("B", c.Say("after it"))
    assert sql(database, "SELECT count(*) FROM steps") == [(0,)]
    assert night.reopen().table.state.notices[-1].text == "after it"


def test_a_void_hand_can_be_the_last(database):
    night = Stored(database).deal()
    night.act(passive)
    night.do(HOST, c.Pause(True))
    night.do(HOST, c.LastHand())
    sql(database, DIFFERENCES["other events"])
    assert night.reopen().void
    night.do(None, c.Void())
    assert night.news()[-2:] == ["over", "void"]


@pytest.mark.parametrize(
    ("damage", "cause"), [("version = 99", "newer vabank"), ("state = '{\"host\": 1}'", "cannot be read")]
)
def test_a_table_that_cannot_be_read_is_refused_with_the_cause(database, damage, cause):
    night = Stored(database)
    sql(database, f"UPDATE checkpoints SET {damage}")
    with pytest.raises(StoreError, match=cause):
        night.reopen()
