"""Tournaments of bots and absent people, whose room is killed again and again, in mid-move too."""

import argparse
import secrets
import sys
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import cycle
from random import Random

from benchmarks.crashes.crash_injection import DIRECTOR_MOMENTS, MOVE_MOMENTS
from benchmarks.crashes.night import PATIENCE
from benchmarks.crashes.restarts import AT_RANDOM, CrashingRoom, start_rooms
from benchmarks.crashes.tournament_audit import Audit
from benchmarks.timing import machine
from vabank.store import tournaments
from vabank.store.database import Database
from vabank.table.identity import STRANGER
from vabank.table.state import BotLevel
from vabank.tournament import director, registration, requests
from vabank.tournament.settings import BlindLevel, TournamentSettings

MOMENTS = (*MOVE_MOMENTS, *DIRECTOR_MOMENTS, AT_RANDOM)
_AT_ONCE, _ABSENT = 2, 3
_BOTS: tuple[BotLevel, ...] = tuple("easy" for _ in range(12))


class Series:
    """Keeps a few tournaments running, and audits each after every kill and at its end."""

    def __init__(self, database: Database) -> None:
        self._database, self._games = database, cycle(("holdem", "8-game", "razz", "omaha"))
        self.audit, self.running, self.counts = Audit(database), list[str](), Counter[str]()

    def check(self, refill: bool = True) -> None:
        for tournament in map(self.audit.check, list(self.running)):
            if tournament.stage == "over":
                self.running.remove(tournament.id)
                self.counts.update(tournaments=1, entries=len(tournament.entries))
        while refill and len(self.running) < _AT_ONCE:
            self.running.append(self._start())

    def _start(self) -> str:
        levels = BlindLevel(bet=20, seconds=1, break_seconds=0.3), BlindLevel(bet=40, seconds=1)
        settings = TournamentSettings(game=next(self._games), seats=4, stack=200, pace=0.01, levels=levels)
        tournament = requests.plan(
            secrets.token_hex(8),
            secrets.token_hex(8),
            settings,
            "organiser",
            time.time(),
            bots=_BOTS,
        )
        for number in range(_ABSENT):
            registration.enter(tournament, f"person {number}", STRANGER, f"Absent {number}", present=False)
        director.start(tournament)
        tournaments.create(self._database, tournament)
        return tournament.id


def kill_in_tournaments(
    rooms: Sequence[CrashingRoom], kills: int, seed: int
) -> tuple[Counter[str], list[str]]:
    """Takes one room, or the nodes of a cluster, which it kills in turn. Returns counts, and the faults."""
    random, moments = Random(seed), list[str]()
    while len(moments) < kills:
        moments += random.sample(MOMENTS, len(MOMENTS))
    with closing(Database(rooms[0].database)) as database, ThreadPoolExecutor(1) as thread:
        series = Series(database)
        for moment, room in zip(moments[:kills], cycle(rooms)):
            series.check()
            time.sleep(random.uniform(0.1, 0.8))
            # The moment may not come before these tournaments end.
            killing = thread.submit(room.kill, moment)
            while not wait([killing], timeout=0.5).done:
                series.check()
            killing.result()
            series.check()
            room.start()
        deadline = time.monotonic() + 3 * PATIENCE
        while series.running and time.monotonic() < deadline:
            time.sleep(0.5)
            series.check(refill=False)
    series.counts["in transit"] = series.audit.in_transit
    return series.counts, series.audit.faults + [f"{one} did not end" for one in series.running]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crashes.tournaments", description=__doc__)
    parser.add_argument("--kills", type=int, default=204)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--db", help="an empty PostgreSQL database, in place of a temporary file")
    parser.add_argument("--nats", help="with --db, runs two nodes and kills them in turn")
    asked = parser.parse_args()
    with ExitStack() as stack:
        counts, faults = kill_in_tournaments(
            start_rooms(stack, asked.db, asked.nats), asked.kills, asked.seed
        )
    print(machine(), f"{asked.kills} kills, {dict(counts)}, {len(faults)} faults", *faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
