"""A server in a process of its own, and what it uses of the machine."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import httpx
import psutil

# All the load comes from one address.
_NO_LIMITS = ("--max-message-rate=0", "--max-request-rate=0", "--max-sockets=0", "--max-tables=0")


@dataclass(frozen=True)
class Server:
    url: str
    process: psutil.Process

    @property
    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    @property
    def megabytes(self) -> float:
        """Resident, with its worker processes. Pages that they share count for each."""
        return sum(one.memory_info().rss for one in (self.process, *self.process.children(True))) / 1e6


@contextmanager
def serving(*arguments: str) -> Iterator[Server]:
    """Runs `python -m` with them, and waits until the address that it prints first answers."""
    with subprocess.Popen([sys.executable, "-m", *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (address := re.search(r"http://\S+", process.stdout.readline())):
                raise SystemExit(f"{arguments[0]} did not start")
            httpx.get(f"{address[0]}/healthz", timeout=60, trust_env=False, verify=False).raise_for_status()
            yield Server(address[0], psutil.Process(process.pid))
        finally:
            process.terminate()


@contextmanager
def room(database: str, *flags: str) -> Iterator[Server]:
    with serving(
        "vabank", "serve", "--port", "0", "--log-format", "text", "--db", database, *_NO_LIMITS, *flags
    ) as server:
        yield server


def scratch() -> TemporaryDirectory[str]:
    """In the current folder, since the system's may be in memory, where a commit waits for no disk."""
    return TemporaryDirectory(prefix=".load-", dir=".")
