"""Programs write PHH as one plain value a line. Most such values are JSON too, which is read far faster."""

import json
import re
import tomllib
from decimal import Decimal
from typing import Any

from vabank.errors import Malformed

_HEADER = re.compile(r"\[([\w-]+)\]", re.ASCII)
# Wherever JSON would take what TOML refuses, or read it otherwise.
_NOT_SHARED = ("\\", "{", "\x7f", "\r", "null", "NaN", "Infinity")
_scan = json.JSONDecoder(parse_float=Decimal).raw_decode

_MOST_PARTS, _LONGEST_WORD = 16, 1000
# A string that is not closed runs to the end, so that no text is searched twice.
_STRING_OR_COMMENT = re.compile(
    r"""[#][^\n]*+
    | \"{3} (?:[^"\\]++ | \\. | "(?!""))*+ "{0,5}
    | \'{3} (?:[^']++ | '(?!''))*+ '{0,5}
    | " (?:[^"\\\n]++ | \\.)*+ "?
    | ' [^'\n]*+ '?""",
    re.DOTALL | re.VERBOSE,
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{_MOST_PARTS}}}")
_LONG_WORD = re.compile(rf"(?<!\w)\w{{{_LONGEST_WORD + 1}}}")


def loads(text: str) -> dict[str, Any]:
    """The same as `tomllib.loads`, errors included, with decimals for floats and within `check_limits`."""
    if not any(sign in text for sign in _NOT_SHARED):
        try:
            return _by_lines(text)
        except ValueError:
            pass
    return _by_tomllib(text)


def check_limits(text: str) -> None:
    """tomllib's time and memory grow with the square of a key's parts, and Python prints no huge integer."""
    if len(text) <= _LONGEST_WORD and text.count(".") < _MOST_PARTS:
        return
    bare = _STRING_OR_COMMENT.sub(lambda found: "-" + "\n" * found[0].count("\n"), text)
    for pattern, fault in (
        (_DEEP_KEY, f"a key or a header has over {_MOST_PARTS} parts between dots"),
        (_LONG_WORD, f"a number or a key is over {_LONGEST_WORD:,} characters long"),
    ):
        if found := pattern.search(bare):
            line = bare.count("\n", 0, found.start()) + 1
            raise Malformed(f"{fault} (at line {line})")


def _by_tomllib(text: str) -> dict[str, Any]:
    check_limits(text)
    return tomllib.loads(text, parse_float=Decimal)


def _by_lines(text: str) -> dict[str, Any]:
    """Raises ValueError at the first line that cannot be read on its own."""
    whole: dict[str, Any] = {}
    table = whole
    for line in text.split("\n"):
        key, _, written = line.partition(" = ")
        if written and key not in table and key.isidentifier() and key.isascii():
            try:
                value, end = _scan(written if '"' in written else written.replace("'", '"'))
            except ValueError:
                end = 0
            table[key] = value if end == len(written) else _by_tomllib(line)[key]
        elif line and (header := _HEADER.fullmatch(line)) and header[1] not in whole:
            table = whole[header[1]] = {}
        elif line and _by_tomllib(line):
            raise ValueError("more than a comment")
    return whole
