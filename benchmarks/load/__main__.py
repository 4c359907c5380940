"""Loads one room on SQLite, steadily and then flat out, between runs of a bare broadcast."""

import argparse
import asyncio
import gc
import sys
from pathlib import Path

import uvloop

from benchmarks.load import broadcast
from benchmarks.load.servers import Server, room, scratch
from benchmarks.load.stats import Figures, report
from benchmarks.load.tables import SEATS, Load
from benchmarks.timing import machine

_EVERY = 2
_MOST_MEGABYTES, _MOST_TIMES_SLOWER, _LEAST_SHARE = 600, 4, 0.1


async def _bare(seconds: float) -> Figures:
    figures = await broadcast.measure(seconds)
    print(f"Bare broadcast: {figures.rate:,.0f} messages/s, {figures.spread}", flush=True)
    return figures


async def _play(
    title: str, load: Load, server: Server, seconds: float, every: float
) -> tuple[Figures, float]:
    """Also returns the most memory that the server held."""
    cpu, megabytes = server.cpu_seconds, 0.0
    playing = asyncio.create_task(load.play(seconds, every))
    while not playing.done():
        megabytes = max(megabytes, await asyncio.to_thread(lambda: server.megabytes))
        await asyncio.wait([playing], timeout=5)
    figures, cpu = playing.result(), server.cpu_seconds - cpu
    print(
        f"{title}: {len(figures.waits) / figures.seconds:,.0f} actions/s, {figures.rate:,.0f} messages/s"
        f" of {figures.size / figures.messages:,.0f} bytes, {figures.spread}\n"
        f"  {megabytes:.0f} MB, {cpu / figures.seconds:.0%} of a core,"
        f" {1000 * cpu / len(figures.waits):.2f} ms of it for each action;"
        f" {figures.sealed_hands:,} sealed hands and {figures.other_hands} others",
        flush=True,
    )
    return figures, megabytes


async def _measure(tables: int, seconds: float, flat_out: float) -> bool:
    print(f"{machine()}; {tables} tables of {SEATS} sockets")
    before = await _bare(flat_out)
    with scratch() as folder, room(str(Path(folder, "room.db"))) as server:
        load = Load()
        await load.open([server.url], tables)
        # Tables that all began together would all end their first hands together.
        await load.play(5, 0)
        await asyncio.sleep(1)
        steady, megabytes = await _play(f"Steady for {seconds:g} s", load, server, seconds, _EVERY)
        fastest, _ = await _play("Flat out", load, server, flat_out, 0)
    after = await _bare(flat_out)
    # The room is held to the better of the two bare runs.
    slower = steady.milliseconds(99) / min(before.milliseconds(99), after.milliseconds(99))
    share = fastest.rate / max(before.rate, after.rate)
    verdicts = {
        f"Memory {megabytes:.0f} MB, target under {_MOST_MEGABYTES}": megabytes < _MOST_MEGABYTES,
        f"p99 {slower:.2f} times the bare one, target {_MOST_TIMES_SLOWER}": slower <= _MOST_TIMES_SLOWER,
        f"Flat out {share:.3f} of the bare rate, target {_LEAST_SHARE}": share >= _LEAST_SHARE,
    }
    return report(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=600, help="of steady play")
    parser.add_argument("--flat-out", type=float, default=30, help="seconds of that, and of each bare run")
    asked = parser.parse_args()
    # The generator's own pauses would count against the server.
    gc.disable()
    sys.exit(not uvloop.run(_measure(asked.tables, asked.seconds, asked.flat_out)))


if __name__ == "__main__":
    main()
