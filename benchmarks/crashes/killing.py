"""Starts a room, kills it at a given moment, and starts it again."""

import random
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from benchmarks.crashes.audit import Report
from benchmarks.crashes.night import PATIENCE, Night

AT_RANDOM = "at random"
_ROOT = Path(__file__).parents[2]
_LIFTED = ("--max-message-rate=0", "--max-request-rate=0", "--max-sockets=0", "--max-tables=0")


class Victim:
    """A room on a free loopback port, which it keeps across restarts."""

    def __init__(self, folder: Path, database: str | None = None, flaw: str = "none") -> None:
        self.database = database or str(folder / "room.db")
        self._sentence, self._log, self._flaw = folder / "moment", folder / "room.log", flaw
        self._port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    def start(self) -> None:
        program = [sys.executable, "-m", "benchmarks.crashes.doomed", str(self._sentence), self._flaw]
        command = [*program, "serve", f"--port={self._port}", f"--db={self.database}", *_LIFTED]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, cwd=_ROOT, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+)\s", self._log.read_text())):
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                raise RuntimeError(f"the room did not start:\n{self._log.read_text()}")
            time.sleep(0.02)
        self._port = int(address[1])

    def kill(self, moment: str) -> None:
        if moment == AT_RANDOM:
            self._process.kill()
        self.doom(moment)
        if self._process.wait(PATIENCE) != -signal.SIGKILL or "Traceback" in self._log.read_text():
            raise RuntimeError(f"the room met an error:\n{self._log.read_text()}")
        self._sentence.unlink()

    def doom(self, moment: str) -> None:
        self._sentence.write_text(moment)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()


def kill_in_play(room: Victim, moments: Iterable[str], tables: int, think: float = 0.05) -> Report:
    """Between two kills every table must move again, unless the second comes while it is recovering."""
    with Night([room.url], tables, think) as night:
        night.wait_for_hands(1)
        for moment in moments:
            if moment == "while recovering":
                room.kill(AT_RANDOM)
                night.server_died()
                room.doom(moment)
                room.start()
            else:
                time.sleep(random.uniform(0, 0.3))
            room.kill(moment)
            night.server_died()
            room.start()
            night.wait_for_play()
        return night.finish(room.database)
