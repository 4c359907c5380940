"""What several commands take alike, and the slip that is most often made in typing it."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from vabank.errors import VabankError

GameId = Annotated[str, typer.Argument(help="An id from `vabank games`.", show_default=False)]
Board = Annotated[str, typer.Option("--board", "-b", help="The shared cards.", show_default=False)]
Seed = Annotated[int | None, typer.Option(help="Makes the result repeatable.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
AsJsonLines = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each hand.")]

_FRAGMENT = re.compile(r"/|(10|\w)[cdhs♣♦♥♠бчп]", re.IGNORECASE)


def read_file(name: str) -> bytes:
    return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()


def is_split(words: Iterable[str]) -> bool:
    """Whether it looks as if the shell cut a hand at its spaces."""
    return any(map(_FRAGMENT.fullmatch, words))


@contextmanager
def minding_spaces(words: Iterable[str]) -> Iterator[None]:
    try:
        yield
    except VabankError as error:
        if is_split(words):
            raise VabankError(f"{error}. A hand or a board with spaces in it needs quotes") from error
        raise
