"""What waiting slow matches cost a room, beside an empty room in the same run."""

import argparse
import secrets
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import asdict
from pathlib import Path
from statistics import median

import httpx

from benchmarks.load.servers import Server, room, scratch
from benchmarks.timing import machine
from vabank.store import journal
from vabank.store.database import Database
from vabank.table.commands import Deal, Order
from vabank.table.opening import Guest, open_table
from vabank.table.settings import Settings
from vabank.table.table import Table

_MOST_MEMORY, _MOST_CPU, _MOST_TIME = 1.02, 1.25, 1.25
_SETTINGS = Settings(game="ofc-pineapple", format="points", slow=True, turn_seconds=24 * 3600)
_MATCHES_EACH, _REQUESTS = 10, 500


def fill(database: Database, matches: int) -> None:
    """Each is in its first hand, with a deadline tomorrow."""
    for number in range(matches):
        pair = [Guest(f"{name}-{number // _MATCHES_EACH}", name) for name in ("First", "Second")]
        table = Table(open_table(_SETTINGS, pair[0].person, time.time(), seated=pair, start=True))
        journal.create(database, table_id := f"{number:016}", table.state)
        log = journal.Journal(table_id, epoch=0, seq=0, state=table.state)
        order = Order(Deal(secrets.token_hex(32)), time.time())
        journal.commit(database, [log.next_write(table.state, order, table.apply(order))])


def front_page_seconds(servers: list[Server]) -> list[float]:
    """The median in each room, for one who has a few matches there. The rooms are asked in turn."""
    headers = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
    wanted = {"settings": asdict(_SETTINGS), "name": "Reader", "bots": ["easy"], "start": True}
    with ExitStack() as stack:
        clients = [
            stack.enter_context(httpx.Client(base_url=server.url, headers=headers, trust_env=False))
            for server in servers
        ]
        for client in clients:
            for _ in range(_MATCHES_EACH):
                client.post("/api/tables", json=wanted).raise_for_status()
            while sum(one["your_turn"] for one in client.get("/api/lobby").json()["mine"]) < _MATCHES_EACH:
                time.sleep(1)
        times = [[client.get("/api/lobby").elapsed for client in clients] for _ in range(_REQUESTS)]
    return [median(one.total_seconds() for one in column) for column in zip(*times, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=120)
    asked = parser.parse_args()
    with scratch() as folder:
        empty, full = Path(folder, "empty.db"), Path(folder, "full.db")
        with closing(Database(full)) as database:
            fill(database, asked.matches)
        Database(empty).close()
        with room(str(empty)) as one, room(str(full)) as other:
            # The bots' worker starts and warms up in this time.
            time.sleep(30)
            before = [server.cpu_seconds for server in (one, other)]
            time.sleep(asked.seconds)
            cpu = [server.cpu_seconds - then for server, then in zip((one, other), before, strict=True)]
            memory = [server.process.memory_info().rss / 1e6 for server in (one, other)]
            page = front_page_seconds([one, other])
    print(machine())
    for at, name in enumerate(("No", f"{asked.matches:,}")):
        share, wait = 100 * cpu[at] / asked.seconds, 1000 * page[at]
        print(f"{name} matches: {memory[at]:.1f} MB, {share:.2f}% of a core, front page {wait:.2f} ms")
    ratios = [full / empty for empty, full in (memory, cpu, page)]
    print(
        "Ratios: {:.3f} of the memory, {:.2f} of the CPU time, {:.2f} of the front page's time".format(
            *ratios
        )
    )
    sys.exit(
        any(ratio > most for ratio, most in zip(ratios, (_MOST_MEMORY, _MOST_CPU, _MOST_TIME), strict=True))
    )


if __name__ == "__main__":
    main()
