"""Plays the strong bot of an earlier release, in a process that has that release's source.

That process deals the same hand and makes the same moves by the public interface, which every release keeps.
Its bot is given only its seat's view.
"""

import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import vabank
import vabank.bots

RELEASE, COMMIT = "0.1.0", "7ca348c"


class Release:
    def __init__(self, requests: IO[str], answers: IO[str]) -> None:
        self._requests, self._answers = requests, answers

    def _send(self, *request: object) -> None:
        print(json.dumps(request), file=self._requests, flush=True)

    def deal(self, game: str, terms: dict[str, Any], seed: int) -> None:
        """`terms` are the keywords of `vabank.deal`, and the seed is the bot's."""
        self._send("deal", game, terms, seed)

    def tell(self, seat: int, move: vabank.Arrange) -> None:
        self._send("tell", seat, move.layout)

    def ask(self, seat: int) -> vabank.Arrange:
        self._send("ask", seat)
        if not (answer := self._answers.readline()):
            raise SystemExit(f"the process of release {RELEASE} has ended")
        return vabank.Arrange(json.loads(answer))


@contextmanager
def released() -> Iterator[Release]:
    archive = subprocess.run(
        ["git", "archive", COMMIT, "src"], cwd=Path(__file__).parents[1], stdout=subprocess.PIPE
    )
    if archive.returncode:
        raise SystemExit(f"release {RELEASE} is read from commit {COMMIT}, which this checkout does not have")
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        source = str(Path(folder, "src"))
        command, settings = [sys.executable, "-P", __file__, source], os.environ | {"PYTHONPATH": source}
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=settings
        ) as process:
            assert process.stdin
            assert process.stdout
            yield Release(process.stdin, process.stdout)


def _serve(source: str) -> None:
    if not Path(vabank.__file__).is_relative_to(source):
        raise SystemExit(f"vabank was imported from {vabank.__file__}, and not from release {RELEASE}")
    for line in sys.stdin:
        match json.loads(line):
            case "deal", game, terms, seed:
                hand, bot = vabank.deal(game, **terms), vabank.bots.make_bot("strong", seed=seed)
            case "tell", seat, layout:
                hand.act(seat, vabank.Arrange(layout))
            case "ask", seat:
                move = bot.act(hand.view(seat), hand.prompts()[seat])
                assert isinstance(move, vabank.Arrange)
                print(json.dumps(move.layout), flush=True)


if __name__ == "__main__":
    _serve(sys.argv[1])
