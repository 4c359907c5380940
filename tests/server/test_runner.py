"""Orders of events that cannot be arranged from outside the process."""

import asyncio
import json
import time
from contextlib import closing
from functools import partial, wraps

import pytest

from benchmarks.crashes.mailing_format import FORMAT
from tests.room import run_async
from tests.store.stored import sql
from tests.table.evening import Evening
from vabank.play.actions import Call, RaiseTo
from vabank.server.http.identity import new_id
from vabank.server.runtime import runner as runners
from vabank.server.runtime import stored_table
from vabank.server.runtime.room import Room
from vabank.server.updates.messages import Do
from vabank.server.updates.viewers import Viewer
from vabank.store import journal, recovery
from vabank.store.database import Database, StoreError
from vabank.table import buying
from vabank.table import commands as c
from vabank.table.formats import FORMATS


@pytest.fixture
def room(tmp_path):
    """A room needs a running loop, so `in_a_loop` opens it."""
    with closing(Database(tmp_path / "room.db")) as database:
        yield partial(Room, database)


def in_a_loop(test):
    @wraps(test)
    def run(room, **fixtures):
        async def and_close():
            await test(opened := room(), **fixtures)
            await opened.close()

        run_async(and_close())

    return run


def create(room, state):
    journal.create(room.database, table := new_id(), state)
    return table


async def open_table(room, seats="AB", bots=0, **settings):
    night = Evening(seats_taken=seats, start=False, **{"pace": 0.01, "turn_seconds": None, **settings})
    for command in [*[c.AddBot()] * bots, c.Start()]:
        night.do("A", command)
    table = create(room, night.state)
    return table, await room.runner(table)


async def join(runner, person):
    await runner.join(viewer := Viewer(person))
    return viewer


async def hear(viewer, wanted):
    while not wanted(message := json.loads(await viewer.outbox.get())):
        pass
    return message


def do(command):
    return Do(type="do", id=str(command)[:40], command=command)


def is_answer(message):
    return message["type"] in ("done", "refused")


@in_a_loop
async def test_an_action_that_came_in_time_is_not_overtaken_by_its_timeout(room, monkeypatch):
    _, runner = await open_table(room, turn_seconds=600, time_bank=0)
    viewers = [await join(runner, person) for person in "AB"]
    (turn,) = (await hear(viewers[0], lambda message: message["turns"]))["turns"]
    asked, now = viewers[turn["player"]], time.time
    await runner.receive(asked, do(c.Say("one moment")))
    await runner.receive(asked, do(c.Act(turn["prompt"], Call())))
    monkeypatch.setattr(time, "time", lambda: now() + 601)
    assert [(await hear(asked, is_answer))["type"] for _ in range(2)] == ["done", "done"]


@in_a_loop
async def test_a_command_that_meets_a_bug_is_refused_and_the_table_goes_on(room, monkeypatch):
    def half_done(state, player, amount):
        player.stack += amount
        raise KeyError

    monkeypatch.setattr(buying, "buy", half_done)
    monkeypatch.setattr(stored_table, "_RETRY_SECONDS", 0)
    _, runner = await open_table(room)
    viewer = await join(runner, "A")
    await runner.receive(viewer, do(c.Rebuy(5)))
    assert (await hear(viewer, is_answer))["fault"]["code"] == "internal"
    update = await hear(viewer, lambda message: message.get("fresh"))
    assert [player["stack"] for player in update["table"]["players"]] == [2000, 2000]


@pytest.mark.parametrize("move", [KeyError(), RaiseTo(-1)])
@in_a_loop
async def test_a_bot_that_fails_or_moves_illegally_takes_the_default(room, monkeypatch, move):
    async def think(*_):
        if isinstance(move, Exception):
            raise move
        return move

    monkeypatch.setattr(room.compute_pool, "move", think)
    _, runner = await open_table(room, "", bots=2, hands=2)
    await hear(await join(runner, "A"), lambda message: (message["table"] or {}).get("stage") == "over")
    assert await runner.read(lambda state: state.hands_played) == 2


@in_a_loop
async def test_an_idle_table_is_put_away_and_many_visitors_open_it_once(room, monkeypatch):
    monkeypatch.setattr(runners, "_UNATTENDED_SECONDS", 0)
    table, first = await open_table(room)
    while not first.stopped:
        await asyncio.sleep(0.01)
    assert await (await join(first, "late")).outbox.get() is None
    monkeypatch.undo()
    (second,) = set(await asyncio.gather(*(room.runner(table) for _ in range(10))))
    assert await second.read(lambda state: len(state.players)) == 2


@in_a_loop
async def test_nobody_is_left_waiting_at_a_full_queue_when_the_runner_stops(room):
    _, runner = await open_table(room)
    await runner.stop()
    visits = [runner.read(lambda state: state.stage) for _ in range(1000)]
    assert {type(found) for found in await asyncio.gather(*visits, return_exceptions=True)} == {StoreError}


@in_a_loop
async def test_a_viewer_that_reads_nothing_is_dropped_and_holds_nobody_up(room):
    _, runner = await open_table(room)
    deaf, talker = await join(runner, "B"), await join(runner, "A")
    for number in range(300):
        await runner.receive(talker, do(c.Say(str(number))))
        await hear(talker, is_answer)
    unsent = [deaf.outbox.get_nowait() for _ in range(deaf.outbox.qsize())]
    assert (len(unsent), unsent[-1]) == (257, None)


async def stored(room, table, condition):
    while not condition(state := recovery.restore(room.database, table).state):
        await asyncio.sleep(0.02)
    return state


@in_a_loop
async def test_a_deadline_passes_with_nobody_connected_and_a_visit_does_not_move_it(room, monkeypatch):
    monkeypatch.setitem(FORMATS, FORMAT.name, FORMAT)
    monkeypatch.setattr(runners, "_UNATTENDED_SECONDS", 0.05)
    monkeypatch.setattr(runners, "_IDLE_SECONDS", 0)
    night = Evening(seats_taken="AB", format="mailing", turn_seconds=600, time_bank=0, pace=0.01)
    table = create(room, night.state)
    (turn,) = (await stored(room, table, lambda state: state.turns)).turns
    viewer = await join(runner := await room.runner(table), "A")
    assert (await hear(viewer, lambda message: message["turns"]))["turns"][0]["deadline"] == turn.deadline
    await runner.leave(viewer)
    while not runner.stopped:
        await asyncio.sleep(0.01)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 601)
    state = await stored(room, table, lambda state: state.hands_played)
    assert state.players[turn.player].timeouts == 1


@in_a_loop
async def test_a_table_that_cannot_be_opened_holds_up_no_other(room, monkeypatch, caplog):
    monkeypatch.setitem(FORMATS, FORMAT.name, FORMAT)
    state = Evening(seats_taken="AB", format="mailing").state
    journal.create(room.database, "damaged", state)
    sql(room.database, "UPDATE checkpoints SET state = '{}'")
    state.ready_at += 1
    await stored(room, create(room, state), lambda state: state.turns)
    assert "cannot be opened: this table's saved state cannot be read" in caplog.text
