"""`vabank replay`: plays hand histories through the engine."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated

import typer

from vabank.cli.arguments import AsJsonLines
from vabank.cli.encoding import Encoding
from vabank.cli.history_files import Histories, Played, play_hands, progress
from vabank.history.json_report import json_line
from vabank.history.replay import Status

EXAMPLE = "Example: vabank replay night.phhs --hand 12"

_FEW_HANDS = 20
_CLOSED_PIPE = 141
"""What a shell reports for a program that SIGPIPE ended."""


def replay(
    files: Histories,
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
    """Play hand histories, from here or from other sites, and check them against the rules.

    Exits with 1 if a hand is illegal or records a wrong result, and with 2 if one cannot be read.
    """
    counts: Counter[Status] = Counter()
    hands = play_hands(files, set(hand or ()), encoding, counts)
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
    with progress(hands, "Replaying", shown=not sys.stdout.isatty()) as tracked:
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
    with progress(chain(first, hands), "Replaying", shown=many and not (told and out.is_terminal)) as tracked:
        for file, replayed, _ in tracked:
            if told:
                out.print(tell(file, replayed, out), soft_wrap=True)
            elif replayed.error or replayed.status == "mismatch":
                faults.append(verdict(replayed, file))
    for fault in faults:
        out.print(fault, soft_wrap=True)
    total = counts.total()
    statuses = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
    if total > 1 or not told:
        out.print(f"{total:,} hand{'s' * (total > 1)}: {statuses}", style="bold")
    if many and account is None:
        out.print("--hand NAME tells one of them, and --account all.", style="dim")
