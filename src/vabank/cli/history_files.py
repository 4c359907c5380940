"""The hands in the files and folders that a command is given."""

import io
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from vabank.errors import Impossible, Malformed
from vabank.history.files import Found, hands_in, unreadable
from vabank.history.replay import Checked, Status

Played = tuple[str, Checked, float]
"""A file, one of its hands, and the part of the whole work that the hand is."""
Histories = Annotated[
    list[str],
    typer.Argument(
        help="Hand histories, zips or folders of them, or - for standard input.", show_default=False
    ),
]

_HISTORY = re.compile(
    r".*\.(phhs?|ohh)|vabank-.*\.(json|txt)|HH\d{8}.*\.txt|poker_now_log.*\.csv", re.I | re.S
)
"""A folder's other files are none of ours."""
_PERHAPS = re.compile(r".*\.(txt|csv|zip)", re.I | re.S)
"""In a folder, these are passed over if they hold no hands."""
_NO_HISTORY = "the folder holds no hand history"


def hands_of(given: list[str], encoding: str | None) -> Iterator[tuple[str, Found]]:
    """Each with its file's name. Its `part` is of all the files."""
    files = [(file, file == path) for path in given for file in _files_in(path)]
    is_empty = True
    for file, is_named in files:
        for found in _read(file, encoding):
            if found.is_hand or is_named or _HISTORY.fullmatch(Path(file).name):
                is_empty = False
                yield (
                    "/".join(filter(None, (file, found.member))),
                    found._replace(part=found.part / len(files)),
                )
    if is_empty:
        raise Malformed(_NO_HISTORY)


@contextmanager
def progress(hands: Iterable[Played], label: str, shown: bool) -> Iterator[Iterable[Played]]:
    if not (shown and sys.stderr.isatty()):
        yield hands
        return
    from rich.progress import Progress

    from vabank.cli.output import console

    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=1)

        def advancing() -> Iterator[Played]:
            for played in hands:
                bar.advance(task, played[2])
                yield played

        yield advancing()


def play_hands(
    given: list[str], names: set[str], encoding: str | None, counts: Counter[Status]
) -> Iterator[Played]:
    unseen = names.copy()
    for file, found in hands_of(given, encoding):
        # A file that cannot be read may be the one that holds the hand.
        if not names or found.name in names or not found.is_hand:
            replayed = found.play()
            counts[replayed.status] += 1
            unseen.discard(found.name)
            yield file, replayed, found.part
    if unseen and not counts["unreadable"]:
        raise Impossible(f"no hand is named {min(unseen)!r}")


def _files_in(path: str) -> list[str]:
    """A folder with no history in it stands for itself, and is then reported."""
    found = [
        str(Path(folder, name))
        for folder, _, names in os.walk(path)
        for name in names
        if _HISTORY.fullmatch(name) or _PERHAPS.fullmatch(name)
    ]
    return sorted(found) or [path]


def _read(file: str, encoding: str | None) -> Iterator[Found]:
    path = Path(file)
    try:
        if path.is_dir():
            yield unreadable(path.stem, Malformed(_NO_HISTORY))
            return
        with sys.stdin.buffer if file == "-" else path.open("rb") as opened:
            # A pipe can be read only once.
            yield from hands_in(
                opened if opened.seekable() else io.BytesIO(opened.read()), path.stem, encoding
            )
    except OSError as error:
        yield unreadable(path.stem, Malformed(f"the file cannot be opened: {error.strerror}"))
