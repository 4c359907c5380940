"""What a cluster costs: the same load on one server, on one node, and through a second node.

It needs a PostgreSQL database that it may fill with tables, and a NATS server.
"""

import argparse
import gc
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import psutil
import uvloop

from benchmarks.load.servers import room, scratch
from benchmarks.load.tables import Load
from benchmarks.timing import machine

_SERVICES = ("postgres", "nats-server")


def _services_cpu() -> list[float]:
    """Of all such processes on this machine."""
    found = [one.info for one in psutil.process_iter(["name", "cpu_times"])]
    return [sum(sum(one["cpu_times"][:4]) for one in found if one["name"] == name) for name in _SERVICES]


async def _measure(title: str, nodes: Sequence[Sequence[str]], tables: int, seconds: float) -> None:
    """The first node runs every table, and keeps one socket of each if there is another for the rest."""
    with ExitStack() as stack:
        servers = [stack.enter_context(room(*flags)) for flags in nodes]
        load = Load()
        await load.open([servers[0].url, *[servers[-1].url] * 5], tables)
        await load.play(5, 0.25)
        await load.play(4, 2)
        before = [server.cpu_seconds for server in servers] + _services_cpu()
        figures = await load.play(seconds, 2)
        after = [server.cpu_seconds for server in servers] + _services_cpu()
    names = [*("owner", "other node")[: len(servers)], *_SERVICES]
    spent = [1000 * (end - start) / len(figures.waits) for start, end in zip(before, after, strict=True)]
    costs = ", ".join(f"{name} {cost:.2f}" for name, cost in zip(names, spent, strict=True))
    print(f"{title}: {figures.spread}\n  ms of CPU for each action: {costs}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", required=True, metavar="URL")
    parser.add_argument("--nats", required=True, metavar="URL")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=30, help="for each of the three")
    asked = parser.parse_args()
    gc.disable()
    print(f"{machine()}; {asked.tables} tables, each acting every 2 s")
    node = asked.db, "--nats", asked.nats
    with scratch() as folder:
        set_ups: dict[str, list[Sequence[str]]] = {
            "One server on SQLite": [(str(Path(folder, "room.db")),)],
            "One node": [node],
            "Five sockets of six on a second node": [node, node],
        }
        for title, nodes in set_ups.items():
            uvloop.run(_measure(title, nodes, asked.tables, asked.seconds))


if __name__ == "__main__":
    main()
