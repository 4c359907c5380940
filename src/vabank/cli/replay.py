"""`vabank replay`: plays PHH files and exported nights through the engine."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from vabank.cli.arguments import AsJsonLines, read_file
from vabank.cli.encoding import Encoding
from vabank.errors import Impossible, Malformed
from vabank.history.files import Found, hands_in, unreadable
from vabank.history.json_report import json_line
from vabank.history.replay import Checked, Status

EXAMPLE = "Example: vabank replay night.phhs --hand 12"

_FEW_HANDS = 20
_HISTORY = re.compile(r".*\.phhs?|vabank-.*\.json", re.IGNORECASE | re.DOTALL)
"""A folder's other JSON files are none of ours."""
_CLOSED_PIPE = 141
"""What a shell reports for a program that SIGPIPE ended."""

Played = tuple[str, Checked, float]
"""A file, one of its hands, and the part of the whole work that the hand is."""


def replay(
    files: Annotated[
        list[str],
        typer.Argument(
            help=".phh, .phhs or exported .json files, folders of them, or - for standard input.",
            show_default=False,
        ),
    ],
    as_json: AsJsonLines = False,
    hand: Annotated[
        list[str] | None, typer.Option(help="Play only the hand of this name.", show_default=False)
    ] = None,
    account: Annotated[
        bool | None,
        typer.Option(
            "--account/--summary",
            help=f"Tell each hand, or only those at fault. Up to {_FEW_HANDS} hands are told unasked.",
            show_default=False,
        ),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Play hand histories, PHH or a room's own JSON, and check them against the rules.

    Exits with 1 if a hand is illegal or records a wrong result, and with 2 if one cannot be read.
    """
    counts: Counter[Status] = Counter()
    hands = _play(files, set(hand or ()), encoding, counts)
    try:
        if as_json:
            _print_json(hands)
        else:
            _tell(hands, account, counts)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise typer.Exit(_CLOSED_PIPE) from None
    raise typer.Exit(2 if counts["unreadable"] else 1 if counts["illegal"] or counts["mismatch"] else 0)


def _print_json(hands: Iterator[Played]) -> None:
    # On a terminal the lines themselves show the progress.
    with _progress(hands, shown=not sys.stdout.isatty()) as tracked:
        for file, replayed, _ in tracked:
            print(json_line(file, replayed))


def _tell(hands: Iterator[Played], account: bool | None, counts: Counter[Status]) -> None:
    from vabank.cli.hand_report import account as tell
    from vabank.cli.hand_report import verdict
    from vabank.cli.output import console

    out, first = console(), list(islice(hands, _FEW_HANDS + 1))
    many = len(first) > _FEW_HANDS
    told = not many if account is None else account
    faults = []
    with _progress(chain(first, hands), shown=many and not (told and out.is_terminal)) as tracked:
        for file, replayed, _ in tracked:
            if told:
                out.print(tell(file, replayed, out), soft_wrap=True)
            elif replayed.status not in ("finished", "unfinished"):
                faults.append(verdict(replayed, file))
    for fault in faults:
        out.print(fault, soft_wrap=True)
    total = counts.total()
    statuses = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
    if total > 1 or not told:
        out.print(f"{total:,} hand{'s' * (total > 1)}: {statuses}", style="bold")
    if many and account is None:
        out.print("--hand NAME tells one of them, and --account all.", style="dim")


@contextmanager
def _progress(hands: Iterable[Played], shown: bool) -> Iterator[Iterable[Played]]:
    if not (shown and sys.stderr.isatty()):
        yield hands
        return
    from rich.progress import Progress

    from vabank.cli.output import console

    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Replaying", total=1)

        def advancing() -> Iterator[Played]:
            for played in hands:
                bar.advance(task, played[2])
                yield played

        yield advancing()


def _play(
    given: list[str], names: set[str], encoding: str | None, counts: Counter[Status]
) -> Iterator[Played]:
    files = [file for path in given for file in _files_in(path)]
    unseen = names.copy()
    for file in files:
        tables = _read(file, encoding)
        for name, readable, play in tables:
            # A file that cannot be read may be the one that holds the hand.
            if not names or name in names or (len(tables) == 1 and not readable):
                replayed = play()
                counts[replayed.status] += 1
                unseen.discard(name)
                yield file, replayed, 1 / len(files) / len(tables)
    if unseen and not counts["unreadable"]:
        raise Impossible(f"no hand is named {min(unseen)!r}")


def _files_in(path: str) -> list[str]:
    """A folder with no history in it stands for itself, and is then reported."""
    found = [
        str(Path(folder, name))
        for folder, _, names in os.walk(path)
        for name in names
        if _HISTORY.fullmatch(name)
    ]
    return sorted(found) or [path]


def _read(file: str, encoding: str | None) -> list[Found]:
    path = Path(file)
    try:
        if not path.is_dir():
            return hands_in(read_file(file), path.stem, encoding)
        fault = "the folder holds no .phh, .phhs or vabank-*.json file"
    except OSError as error:
        fault = f"the file cannot be opened: {error.strerror}"
    return [unreadable(path.stem, Malformed(fault))]
