"""What the room tells its strong bots besides their views."""

import asyncio
import time
from contextlib import closing

import pytest

from tests.room import run_async
from vabank import Call
from vabank.server.runtime.room import Room
from vabank.server.updates.viewers import Viewer
from vabank.store import journal, tournaments
from vabank.store.database import Database
from vabank.table.opening import open_table
from vabank.table.settings import Settings
from vabank.tournament import requests
from vabank.tournament.settings import TournamentSettings

FAST = {"game": "holdem", "pace": 0.01, "turn_seconds": None}


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database:
        yield database


async def asked(database, enough, table=None):
    """Opens a room whose bots only call, and lists each move's level, view and memory."""
    room, found = Room(database), []

    async def move(level, view, prompt, memory):
        moves = memory and sum(one.moves for counts in memory.counts.values() for one in counts.values())
        found.append((level, view, memory, moves))
        return Call() if prompt.kind == "wager" else prompt.default

    room.compute_pool.move = move
    if table:
        await (await room.runner(table)).join(Viewer("host"))
    while not enough(found):
        await asyncio.sleep(0.01)
    await room.close()
    return found


def test_a_strong_bot_knows_the_others_by_their_ids_and_still_does_after_a_restart(database):
    state = open_table(
        Settings(**FAST, stack=10**6), "host", time.time(), bots=["strong", "middle"], start=True
    )
    journal.create(database, "table", state)
    before = run_async(asked(database, lambda found: len(found) > 60, "table"))
    assert {memory for level, _, memory, _ in before if level == "middle"} == {None}
    strong = [one[1:] for one in before if one[0] == "strong"]
    assert {memory.lineup.players[view.seat] for view, memory, _ in strong} == {"0"}
    assert (strong[0][2], list(strong[-1][1].counts)) == (0, ["1"])

    after = run_async(asked(database, lambda found: any(one[0] == "strong" for one in found), "table"))
    noted = next(one[3] for one in after if one[0] == "strong")
    assert strong[-1][2] <= noted <= strong[-1][2] + 8


def test_in_a_tournament_it_is_told_the_prizes_and_the_stacks_at_other_tables(database):
    settings = TournamentSettings(**FAST, seats=2, stack=5000, buy_in=100, prizes=(70, 30))
    tournament = requests.plan(
        "id", "key", settings, "host", time.time(), club=None, bots=["strong"] * 4, start=True
    )
    tournaments.create(database, tournament)
    lineup = run_async(asked(database, len))[0][2].lineup
    assert (lineup.prizes, lineup.other_stacks) == ((280, 120), (5000, 5000))
