"""Finds the hands in a file of any format that vabank reads. Its content says which."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from vabank.errors import Malformed
from vabank.history import ohh_reader, pokernow_reader, pokerstars_reader
from vabank.history.other_sites import why_not_read
from vabank.history.phh_loader import read_tables
from vabank.history.replay import Checked, refused, replay
from vabank.history.site_hand import SiteHand
from vabank.history.site_replay import replay_site_hand
from vabank.history.text import lines_of, whole_text

_JSON = re.compile(r"\s*+(?://.*+\s*+)?\{")
"""TOML cannot begin so."""
_HEAD_LINES, _HEAD_WIDTH = 2000, 1000
"""What the format is told by. An export may begin with a note on each hand that it left out."""
_MOST_PACKING = 200
"""A hand history shrinks about ten times in a zip."""


class Found(NamedTuple):
    name: str
    play: Callable[[], Checked]
    part: float = 1
    """Of the whole file, roughly."""
    member: str = ""
    """The file within a zip."""
    is_hand: bool = True
    """False for a fault of the whole file."""


def hands_in(file: IO[bytes], stem: str, encoding: str | None = None) -> Iterator[Found]:
    """A hand with no name of its own is named `stem`, and so is a fault of the whole file."""
    is_zip, size = file.read(4) == b"PK\x03\x04", file.seek(0, io.SEEK_END)
    file.seek(0)
    return _in_zip(file, size, stem, encoding) if is_zip else _in_text(file, size, stem, encoding)


def unreadable(name: str, error: Malformed) -> Found:
    return Found(name, partial(refused, name, error), is_hand=False)


def _in_zip(file: IO[bytes], size: int, stem: str, encoding: str | None) -> Iterator[Found]:
    try:
        with zipfile.ZipFile(file) as archive:
            members = [
                one
                for one in archive.infolist()
                if one.file_size and not re.search(r"(^|/)(\.|__MACOSX)", one.filename)
            ]
            if "[Content_Types].xml" in archive.namelist() or "mimetype" in archive.namelist():
                raise Malformed(
                    "this is a spreadsheet's or a document's own file: save it as CSV or as text", "office"
                )
            if (whole := sum(one.file_size for one in members)) > _MOST_PACKING * size or not whole:
                raise Malformed("the zip is packed too tightly to be hands" if whole else "the zip is empty")
            for one in members:
                with archive.open(one) as member:
                    for found in _in_text(member, one.file_size, PurePosixPath(one.filename).stem, encoding):
                        yield found._replace(part=found.part * one.file_size / whole, member=one.filename)
    except Malformed as error:
        yield unreadable(stem, error)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        RuntimeError,
        OSError,
        ValueError,
    ) as error:
        yield unreadable(stem, Malformed(f"the zip cannot be opened: {error}"))


def _in_text(file: IO[bytes], size: int, stem: str, encoding: str | None) -> Iterator[Found]:
    try:
        rest = lines_of(file, encoding)
        first = [line for _, line in zip(range(_HEAD_LINES), rest, strict=False)]
        head, lines = "".join(line[:_HEAD_WIDTH] for line in first), chain(first, rest)
        if any(map(pokerstars_reader.HEADER.match, head.splitlines())):
            for number, line, own in pokerstars_reader.split_hands(lines):
                yield Found(number, partial(_play_stars, number, line, own), sum(map(len, own)) / size)
        elif any(map(pokernow_reader.COLUMNS.match, first[:20])):
            yield from _of_a_site(pokernow_reader.read_log(lines))
        elif ohh_reader.START.search(head):
            yield from _of_a_site(ohh_reader.read_hands(whole_text(lines)))
        elif not re.search(r"(?im)^\W*variant\W*=", head) and (fault := why_not_read(head)):
            raise fault
        elif _JSON.match(text := whole_text(lines)):
            yield from _of_a_night(text)
        else:
            tables = list(read_tables(text, stem))
            for name, fields in tables:
                is_hand = len(tables) > 1 or not isinstance(fields, Malformed)
                yield Found(name, partial(replay, name, fields), 1 / len(tables), is_hand=is_hand)
    except Malformed as error:
        yield unreadable(stem, error)


def _play_stars(number: str, line: int, lines: list[str]) -> Checked:
    return replay_site_hand(pokerstars_reader.read_hand(number, line, lines))


def _of_a_site(read: Iterable[SiteHand]) -> list[Found]:
    if not (hands := list(read)):
        raise Malformed("the file holds no hand")
    return [Found(hand.number, partial(replay_site_hand, hand), 1 / len(hands)) for hand in hands]


def _of_a_night(text: str) -> list[Found]:
    # Its schema takes longer to build than many a PHH file takes to play.
    from vabank.history.night import salvage_night
    from vabank.history.night_replay import rerun

    night, hands = salvage_night(text)
    if not hands:
        raise Malformed("the file holds no hand")
    return [Found(name, partial(rerun, name, hand, night.table), 1 / len(hands)) for name, hand in hands]
