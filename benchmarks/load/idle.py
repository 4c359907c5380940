"""What tables with nothing due cost a room, beside an empty room in the same run."""

import argparse
import sys
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import text

from benchmarks.load.servers import room, scratch
from benchmarks.timing import machine
from vabank.store import journal
from vabank.store.database import Database
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import State

_MOST_MEMORY, _MOST_CPU = 1.02, 1.25
_DAY = 24 * 3600


def fill(database: Database, tables: int) -> None:
    """Half of them have a deadline tomorrow, and the rest have none."""
    state = State(settings=checked(Settings(game="ofc-pineapple")), host="host")
    for number in range(tables):
        journal.create(database, f"{number:016}", state)
    with database.writing() as connection:
        change = text("UPDATE tables SET due_at = :due WHERE id < :half")
        connection.execute(change, {"due": time.time() + _DAY, "half": f"{tables // 2:016}"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=120)
    asked = parser.parse_args()
    with scratch() as folder:
        empty, full = Path(folder, "empty.db"), Path(folder, "full.db")
        with closing(Database(full)) as database:
            fill(database, asked.tables)
        Database(empty).close()
        with room(str(empty)) as one, room(str(full)) as other:
            # The bots' worker starts and warms up in this time.
            time.sleep(30)
            before = [server.cpu_seconds for server in (one, other)]
            time.sleep(asked.seconds)
            cpu = [server.cpu_seconds - then for server, then in zip((one, other), before, strict=True)]
            memory = [server.process.memory_info().rss / 1e6 for server in (one, other)]
    print(machine())
    for name, megabytes, seconds in zip(("No", f"{asked.tables:,}"), memory, cpu, strict=True):
        print(f"{name} tables: {megabytes:.1f} MB, {100 * seconds / asked.seconds:.2f}% of a core")
    print(f"Ratios: {memory[1] / memory[0]:.3f} of the memory, {cpu[1] / cpu[0]:.2f} of the CPU time")
    sys.exit(memory[1] > _MOST_MEMORY * memory[0] or cpu[1] > _MOST_CPU * cpu[0])


if __name__ == "__main__":
    main()
