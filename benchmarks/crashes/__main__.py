"""Kills a room in full play, again and again, and checks that nothing was lost."""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crashes.crash_injection import FLAWS, MOMENTS
from benchmarks.crashes.restarts import AT_RANDOM, CrashingRoom, kill_in_play
from benchmarks.timing import machine

_COUNTS = {
    "acknowledged": "commands acknowledged",
    "retries": "commands sent again",
    "steps": "steps stored",
    "hands": "hands finished",
    "renewed": "open turns that got fresh time",
    "checked": "sealed hands that a player checked",
    "unchecked": "sealed hands that a player saw as unchecked",
}


def _moments(wanted: int, kills: Counter[str]) -> Iterator[str]:
    for moment in cycle([AT_RANDOM, AT_RANDOM, *MOMENTS]):
        if kills.total() >= wanted:
            return
        # A room recovers only after another kill.
        kills.update([AT_RANDOM, moment] if moment == "while recovering" else [moment])
        print(f"kill {kills.total()}: {moment}", file=sys.stderr, flush=True)
        yield moment


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crashes", description=__doc__)
    parser.add_argument("--kills", type=int, default=208)
    parser.add_argument("--tables", type=int, default=12)
    parser.add_argument("--db", help="an empty PostgreSQL database, in place of a temporary file")
    parser.add_argument("--flaw", choices=FLAWS, default="none", help="a bug for the audit to find")
    options = parser.parse_args()
    kills, began = Counter[str](), time.monotonic()
    with TemporaryDirectory() as folder, CrashingRoom(Path(folder), options.db, options.flaw) as room:
        report = kill_in_play(room, _moments(options.kills, kills), options.tables)
    print(machine())
    print(f"{kills.total()} kills at {options.tables} tables in {time.monotonic() - began:.0f} s")
    for moment, times in kills.items():
        print(f"{times:8,} {moment}")
    for name, meaning in _COUNTS.items():
        print(f"{report.counts[name]:8,} {meaning}")
    print(f"{len(report.faults):8,} faults", *report.faults, sep="\n")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main()
