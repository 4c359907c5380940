"""Pledges, locks and seeds at a running table, with a real store."""

import asyncio
import json
from contextlib import closing
from functools import wraps

import pytest

from tests.fair.nights import seed_of, verdict_of
from tests.room import run_async
from tests.server.test_runner import do, hear, open_table
from vabank.fair.seals import pledge_of
from vabank.play.actions import Fold
from vabank.server.runtime import seed_exchange, stored_table
from vabank.server.runtime.room import Room
from vabank.server.updates.messages import Pledge, Seed
from vabank.server.updates.viewers import Viewer
from vabank.store import journal, recovery
from vabank.store.database import Database, StoreError
from vabank.table import commands as c


def in_a_room(test):
    """A hand that waited for a seed would wait for ever, unless the test shortens the moment."""

    @wraps(test)
    def run(database, monkeypatch, **given):
        async def in_a_loop():
            await test(database, monkeypatch, **given)
            while opened:
                await opened.pop().close()

        monkeypatch.setattr(seed_exchange, "MOMENT", 3600)
        run_async(in_a_loop())

    return run


opened = []


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        yield database


def start_room(database):
    opened.append(Room(database))
    return opened[-1]


async def restart(database, table):
    await opened.pop().close()
    return await start_room(database).runner(table)


async def join(runner, *people, pledging="AB"):
    """All are in the queue before the first deal can be."""
    viewers = [Viewer(person) for person in people]
    for viewer in viewers:
        viewer.pledge = pledge_of(seed_of(viewer.person, 0)) if viewer.person in pledging else None
        await runner.join(viewer)
    return viewers


async def tell(runner, viewer, seed=None):
    await runner.receive(viewer, Seed(type="seed", seed=seed or seed_of(viewer.person, 0)))


async def lock_for(viewer):
    return (await hear(viewer, lambda message: (message.get("fair") or {}).get("lock")))["fair"]["lock"]


async def deal_for(viewer):
    return await hear(viewer, lambda message: message.get("hand"))


def verdict(update):
    events = [event for frame in update["frames"] for event in frame["events"]]
    found = verdict_of({**update["hand"], **update["fair"], "events": events})
    return found.status, found.why


async def fold(runner, viewers, update):
    (turn,) = update["turns"]
    await runner.receive(viewers[turn["player"]], do(c.Act(turn["prompt"], Fold())))


@in_a_room
async def test_the_deal_follows_the_last_seed_and_a_wrong_one_counts_for_nothing(database, monkeypatch):
    _, runner = await open_table(start_room(database))
    ann, bob = await join(runner, "A", "B")
    lock = await lock_for(ann)
    await tell(runner, ann)
    await tell(runner, bob, "0" * 64)
    await asyncio.sleep(0.05)
    assert not await runner.read(lambda state: state.hand)
    await tell(runner, bob)
    update = await deal_for(ann)
    assert (update["fair"]["proof"]["lock"], verdict(update)) == (lock, ("checked", ""))


@in_a_room
async def test_nobody_waits_for_a_spectator_or_for_one_who_has_no_pledge(database, monkeypatch):
    _, runner = await open_table(start_room(database))
    viewers = await join(runner, "A", "B", "S", pledging="AS")
    assert [one["player"] for one in (await lock_for(viewers[0]))["pledges"]] == [0]
    await tell(runner, viewers[0])
    update = await deal_for(viewers[1])
    assert verdict(update) == ("checked", "")
    # The pledge is used up, and a new one is taken back.
    for pledge in pledge_of("new"), None:
        await runner.receive(viewers[1], Pledge(type="pledge", pledge=pledge))
    await fold(runner, viewers, update)
    assert (await deal_for(viewers[1]))["fair"] is None


@in_a_room
async def test_a_late_seed_unchecks_the_hand_and_one_who_is_late_twice_is_rested(database, monkeypatch):
    monkeypatch.setattr(seed_exchange, "MOMENT", 0.01)
    _, runner = await open_table(start_room(database))
    viewers, excuses = await join(runner, "A", "B", pledging="B"), []
    for number in range(1, 14):
        update = await deal_for(viewers[0])
        excuses.append(update["fair"] and verdict(update)[1])
        await runner.receive(viewers[1], Pledge(type="pledge", pledge=pledge_of(seed_of("B", number))))
        await fold(runner, viewers, update)
    assert excuses == ["late", "late", *[None] * 10, "late"]


@pytest.mark.parametrize("back", ["AB", "A"])
@in_a_room
async def test_a_restart_after_the_lock_keeps_that_lock(database, monkeypatch, back):
    table, runner = await open_table(start_room(database))
    ann, _ = await join(runner, "A", "B")
    lock = await lock_for(ann)
    await tell(runner, ann)
    runner = await restart(database, table)
    monkeypatch.setattr(seed_exchange, "MOMENT", 3600 if back == "AB" else 0.01)
    viewers = await join(runner, *back, pledging="")
    assert await lock_for(viewers[0]) == lock
    for viewer in viewers:
        await tell(runner, viewer)
    update = await deal_for(viewers[0])
    assert update["fair"]["proof"]["lock"] == lock
    assert verdict(update) == (("checked", "") if back == "AB" else ("unchecked", "late"))


@pytest.mark.parametrize("void", [False, True])
@in_a_room
async def test_a_restart_in_mid_hand_gives_the_same_proof_or_a_void_hand(database, monkeypatch, void):
    table, runner = await open_table(start_room(database))
    viewers = await join(runner, "A", "B")
    await lock_for(viewers[0])
    for viewer in viewers:
        await tell(runner, viewer)
    before = await deal_for(viewers[0])
    if void:
        monkeypatch.setattr(recovery, "_repeats", lambda *_: False)
    (ann,) = await join(await restart(database, table), "A", pledging="")
    after = await deal_for(ann)
    assert verdict(after) == (("unchecked", "void") if void else ("checked", ""))
    assert void or after["fair"] == before["fair"]


@pytest.mark.parametrize("reached_the_disk", [False, True])
@pytest.mark.parametrize("step", ["seal", "deal"])
@in_a_room
async def test_a_step_that_fails_to_commit_is_not_told(database, monkeypatch, step, reached_the_disk):
    commit, failed = journal.commit, []

    def fails_once(database, writes):
        if not failed and json.loads(writes[0].step["command"])["command"]["kind"] == step:
            failed.append(reached_the_disk and commit(database, writes))
            raise StoreError("the disk is full", "storage")
        return commit(database, writes)

    monkeypatch.setattr(journal, "commit", fails_once)
    monkeypatch.setattr(stored_table, "_RETRY_SECONDS", 0)
    _, runner = await open_table(start_room(database))
    viewers, told, locks = await join(runner, "A", "B"), [], []
    while "deal" not in told:
        message = json.loads(await viewers[0].outbox.get())
        if lock := (message.get("fair") or {}).get("lock"):
            locks.append(lock)
            for viewer in viewers:
                await tell(runner, viewer)
        told.append("deal" if message.get("hand") else "seal" if lock else message["type"])
    assert told.index("trouble") < told.index(step)
    assert all(lock == message["fair"]["proof"]["lock"] for lock in locks)
    assert verdict(message) == ("checked", "")
