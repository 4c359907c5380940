import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.room import run_async
from tests.table.evening import HOST, Evening, passive
from vabank.games import GAMES
from vabank.store import journal, shelves
from vabank.store.database import Database, StoreError
from vabank.store.writer import TakenOver, Writer
from vabank.table import commands as c


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        yield database


def sql(database, statement):
    with closing(sqlite3.connect(database.name)) as connection, connection:
        return connection.execute(statement).fetchall()


class Stored(Evening):
    """Commits each order."""

    def __init__(self, database, table_id="t", *arguments, **settings):
        self.database, self.id, self.journal = database, table_id, None
        super().__init__(*arguments, **settings)
        journal.create(database, table_id, self.state)
        self.reopen()

    def reopen(self):
        restored = journal.take_over(self.database, self.id)
        self.table, self.journal = restored.table, restored.journal
        return restored

    def write_of(self, person, command, order_id=""):
        order = c.Order(command, self.now, person, order_id)
        return self.journal.next_write(self.state, order, self.table.apply(order))

    def do(self, person, command, order_id=""):
        if self.journal is None:
            return super().do(person, command)
        assert journal.commit(self.database, [self.write_of(person, command, order_id)]) == [True]
        return None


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
    (summary,) = shelves.summaries(database, "t")
    assert summary.net == tuple(night.state.players[player].net for player in summary.players)


def test_a_commands_id_is_remembered_after_reopening(database):
    night = Stored(database).deal()
    night.do("B", c.Rebuy(5), "once")
    assert night.reopen().table.has_answered("B", "once")


def test_there_is_nothing_to_take_over_at_an_unknown_id(database):
    assert journal.take_over(database, "nothing") is None


def test_a_stale_epoch_cannot_write_and_spoils_nothing_for_the_rest_of_its_group(database):
    stale, other = Stored(database, "t"), Stored(database, "u")
    journal.take_over(database, "t")
    writes = [night.write_of("B", c.Rebuy(5)) for night in (stale, other)]
    assert journal.commit(database, writes) == [False, True]
    assert [night.reopen().table.state.players[1].stack for night in (stale, other)] == [2000, 2005]
    assert sql(database, "SELECT table_id FROM steps") == [("u",)]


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
    journal.take_over(database, "u")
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
    sql(database, "CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    with pytest.raises(StoreError, match=r"cannot be used: disk full$"):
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
