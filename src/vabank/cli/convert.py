"""`vabank convert`: hand histories of any format that vabank reads, as PHH or Open Hand History."""

import sys
from collections import Counter
from enum import StrEnum
from typing import Annotated

import typer

from vabank.cli.encoding import Encoding
from vabank.cli.history_files import Histories, hands_of

EXAMPLE = "Example: vabank convert poker_now_log.csv --to phh > night.phhs"


class Target(StrEnum):
    PHH = "phh"
    OHH = "ohh"


def convert(
    files: Histories,
    to: Annotated[Target, typer.Option(help="PHH, or Open Hand History.", case_sensitive=False)] = Target.PHH,
    encoding: Encoding = None,
) -> None:
    """Print hand histories in another format, and name the hands that it cannot hold.

    Exits with 1 if a hand was left out, and with 2 if all were.
    """
    from vabank.cli.output import console, plain
    from vabank.history import convert as converting
    from vabank.history.seen_hands import Unsayable

    errors, names, left_out = console(stderr=True), Counter[str](), 0
    for file, found in hands_of(files, encoding):
        try:
            text = converting.convert(found.play(), to.value)
        except Unsayable as why:
            errors.print(plain(f"{file} [{found.name}] is left out: {why}"), markup=False, soft_wrap=True)
            left_out += 1
            continue
        # Two files may number their hands alike, and TOML wants each table's name once.
        name = found.name if found.name.isascii() and found.name.isalnum() else "hand"
        names[name] += 1
        heading = f"[{name}{f'-{names[name]}' * (names[name] > 1)}]\n" if to is Target.PHH else ""
        sys.stdout.buffer.write(f"{heading}{text}\n".encode())
    raise typer.Exit(0 if names and not left_out else 1 if names else 2)
