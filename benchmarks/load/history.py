"""Times a start-up, a reconnect and an action at one table with a short and a long history."""

import argparse
import asyncio
import secrets
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

import uvloop
from pydantic import TypeAdapter
from sqlalchemy import text

from benchmarks.load.servers import room, scratch
from benchmarks.load.tables import SEATS, SETTINGS, Load, Table, choose
from benchmarks.timing import machine
from vabank.fair.proof import Pledged
from vabank.fair.seals import pledge_of, table_name
from vabank.store import journal, people, recovery
from vabank.store.codecs import STATE
from vabank.store.database import Database
from vabank.table import commands as c
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import State

_TABLE, _PLAYED = "history", 250
_ACT = TypeAdapter(c.Act)


def play_hands(database: Database, tokens: list[str]) -> None:
    persons = [people.person_of(database, token) for token in tokens]
    settings = checked(TypeAdapter(Settings).validate_python(SETTINGS))
    journal.create(database, _TABLE, State(settings=settings, host=persons[0]))
    restored = recovery.take_over(database, _TABLE)
    assert restored
    table, log, state = restored.table, restored.journal, restored.table.state

    def order(command: c.Command, person: str | None = None) -> None:
        given = c.Order(command, time.time(), person, secrets.token_hex(8))
        journal.commit(database, [log.next_write(state, given, table.apply(given))])

    for number, person in enumerate(persons):
        order(c.Sit(f"Player {number}"), person)
    order(c.Start(), persons[0])
    for _ in range(_PLAYED):
        seeds = tuple(secrets.token_hex(32) for _ in persons)
        pledges = tuple(Pledged(player, pledge_of(seed)) for player, seed in enumerate(seeds))
        order(c.Seal(secrets.token_hex(32), table_name(_TABLE), pledges))
        order(c.Deal(secrets.token_hex(32), seeds))
        for turn in iter(lambda: next(iter(state.turns), None), None):
            prompt = table.prompt_of(turn)
            action = choose({name: getattr(prompt, name, None) for name in ("kind", "call", "raise_to")})
            order(_ACT.validate_python({"prompt": turn.prompt, "action": action}), persons[turn.player])


def _repeat(database: Database, times: int) -> None:
    """Copies the rows of the hands that were played, since playing them all would take an hour."""
    with database.writing() as connection:
        steps, saved = connection.execute(text("SELECT seq, state FROM checkpoints")).one()
        for copy in range(1, times):
            connection.exec_driver_sql(
                f"INSERT INTO hands SELECT table_id, number + {copy * _PLAYED}, version, ended_at, game,"
                f" summary, record, compressed FROM hands WHERE table_id = '{_TABLE}' AND number <= {_PLAYED}"
            )
        state = STATE.decode(saved)
        assert state.hand
        state.hands_played = state.hand.number = times * _PLAYED
        latest = {"seq": times * steps, "state": STATE.encode(state)}
        connection.execute(text("UPDATE checkpoints SET seq = :seq, state = :state"), latest)
        connection.execute(text("UPDATE tables SET seq = :seq"), latest)


async def _visit(path: Path, tokens: list[str]) -> dict[str, float]:
    """Milliseconds, by what they were spent on."""
    began = time.perf_counter()
    with room(str(path)) as server:
        start_up = time.perf_counter() - began
        load, connects = Load(), []
        load.tables = [table := Table(load)]
        table.id = _TABLE
        for seat, token in zip(table.seats, tokens, strict=True):
            seat.token, began = token, time.perf_counter()
            await seat.connect(server.url)
            connects.append(time.perf_counter() - began)
        # Far enough apart that no action waits for a deal.
        actions = await load.play(8, 0.1)
    await asyncio.sleep(0.1)
    return {
        "Start-up": 1000 * start_up,
        "First socket, which opens the table": 1000 * connects[0],
        "Reconnect": 1000 * median(connects[1:]),
        "Action": actions.milliseconds(50),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[_PLAYED, 10_000, 100_000])
    parser.add_argument("--rounds", type=int, default=5)
    asked, tokens = parser.parse_args(), [secrets.token_urlsafe(32) for _ in range(SEATS)]
    print(machine())
    with scratch() as folder:
        paths = [Path(folder, f"{hands}.db") for hands in asked.hands]
        for hands, path in zip(asked.hands, paths, strict=True):
            with closing(Database(path)) as database:
                play_hands(database, tokens)
                _repeat(database, max(1, hands // _PLAYED))
            print(f"{hands:,} hands: {path.stat().st_size / 1e6:,.1f} MB", flush=True)
        times: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
        for path in paths * asked.rounds:
            for work, milliseconds in uvloop.run(_visit(path, tokens)).items():
                times[work][path].append(milliseconds)
    for work, by_size in times.items():
        print(f"{work}: {', '.join(f'{median(found):,.1f}' for found in by_size.values())} ms")


if __name__ == "__main__":
    main()
