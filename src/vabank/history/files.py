"""Finds the hands in a file of any format that vabank reads. Its content says which."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from vabank.errors import Malformed
from vabank.history.phh_loader import decode, read_tables
from vabank.history.replay import Checked, replay

_JSON = re.compile(r"\s*+(?://.*+\s*+)?\{")
"""TOML cannot begin so."""


class Found(NamedTuple):
    name: str
    readable: bool
    play: Callable[[], Checked]


def hands_in(data: bytes, stem: str, encoding: str | None = None) -> list[Found]:
    """A hand with no name of its own is named `stem`, and so is a fault of the whole file."""
    try:
        text = decode(data, encoding)
        if _JSON.match(text):
            return _hands_of_a_night(text)
    except Malformed as error:
        return [unreadable(stem, error)]
    return [
        Found(name, not isinstance(fields, Malformed), partial(replay, name, fields))
        for name, fields in read_tables(text, stem)
    ]


def unreadable(name: str, error: Malformed) -> Found:
    return Found(name, False, partial(replay, name, error))


def _hands_of_a_night(text: str) -> list[Found]:
    # Its schema takes longer to build than many a PHH file takes to play.
    from vabank.history.night import salvage_night
    from vabank.history.night_replay import rerun

    if not (hands := salvage_night(text)[1]):
        raise Malformed("the file holds no hand")
    return [Found(name, not isinstance(hand, Malformed), partial(rerun, name, hand)) for name, hand in hands]
