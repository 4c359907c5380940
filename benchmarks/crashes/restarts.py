"""Starts a room, kills it at a given moment, and starts it again."""

import json
import random
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import psutil

from benchmarks.crashes.audit import Report
from benchmarks.crashes.night import PATIENCE, Night

AT_RANDOM = "at random"
_ROOT = Path(__file__).parents[2]
_LIFTED = ("--max-message-rate=0", "--max-request-rate=0", "--max-sockets=0", "--max-tables=0")


class CrashingRoom:
    """A room on a free loopback port, which it keeps across restarts."""

    def __init__(self, folder: Path, database: str | None = None, flaw: str = "none", *flags: str) -> None:
        self.database = database or str(folder / "room.db")
        self._moment_file, self._log, self._flaw = folder / "moment", folder / "room.log", flaw
        self._port, self._flags = 0, flags

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    @property
    def log(self) -> str:
        """Of the latest start."""
        return self._log.read_text()

    def start(self) -> None:
        self._log.write_bytes(b"")
        serve = ["serve", f"--port={self._port}", f"--db={self.database}", *_LIFTED, *self._flags]
        self._process = psutil.Process(
            self._ask([str(self._log), str(self._moment_file), self._flaw, *serve])
        )
        self._wait_for(lambda: self._address() or self._is_dead())
        if not (address := self._address()):
            raise RuntimeError(f"the room did not start:\n{self._log.read_text()}")
        self._port = int(address[1])

    def kill(self, moment: str) -> None:
        if moment != AT_RANDOM:
            self.crash_at(moment)
            self._wait_for(self._is_dead)
            self._moment_file.unlink()
        if self._ask([]) != -signal.SIGKILL or "Traceback" in self._log.read_text():
            raise RuntimeError(f"the room met an error:\n{self._log.read_text()}")

    def crash_at(self, moment: str) -> None:
        self._moment_file.write_text(moment)

    def __enter__(self) -> Self:
        command = [sys.executable, "-m", "benchmarks.crashes.crash_injection"]
        self._parent = subprocess.Popen(command, cwd=_ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._parent.communicate()

    def _ask(self, request: list[str]) -> int:
        assert self._parent.stdin
        assert self._parent.stdout
        self._parent.stdin.write(json.dumps(request).encode() + b"\n")
        self._parent.stdin.flush()
        return int(self._parent.stdout.readline())

    def _address(self) -> re.Match[str] | None:
        return re.search(r"http://127\.0\.0\.1:(\d+)\s", self._log.read_text())

    def _is_dead(self) -> bool:
        return self._process.status() == psutil.STATUS_ZOMBIE

    def _wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited in vain for the room:\n{self._log.read_text()}")
            time.sleep(0.02)


def start_rooms(stack: ExitStack, database: str | None, nats: str | None) -> list[CrashingRoom]:
    """One room, or with `nats` the two nodes of a cluster."""
    flags = [f"--nats={nats}"] if nats else []
    folders = [Path(stack.enter_context(TemporaryDirectory())) for _ in range(1 + len(flags))]
    return [stack.enter_context(CrashingRoom(folder, database, "none", *flags)) for folder in folders]


def kill_in_play(room: CrashingRoom, moments: Iterable[str], tables: int, think: float = 0.05) -> Report:
    """Between two kills every table must move again, unless the second comes while it is recovering."""
    with Night([room.url], room.database, tables, think) as night:
        night.wait_for_hands(1)
        for moment in moments:
            if moment == "while recovering":
                room.kill(AT_RANDOM)
                night.server_died()
                room.crash_at(moment)
                room.start()
            else:
                time.sleep(random.uniform(0, 0.3))
            room.kill(moment)
            night.server_died()
            room.start()
            night.wait_for_play()
        return night.finish()
