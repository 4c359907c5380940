"""Programs write PHH as one plain value a line. Most such values are JSON too, which is read far faster."""

import json
import re
import tomllib
from decimal import Decimal
from typing import Any

_HEADER = re.compile(r"\[([\w-]+)\]", re.ASCII)
# Wherever JSON would take what TOML refuses, or read it otherwise.
_NOT_SHARED = ("\\", "{", "\x7f", "\r", "null", "NaN", "Infinity")
_scan = json.JSONDecoder(parse_float=Decimal).raw_decode


def loads(text: str) -> dict[str, Any]:
    """The same as `tomllib.loads`, errors included, with decimals for floats."""
    if not any(sign in text for sign in _NOT_SHARED):
        try:
            return _by_lines(text)
        except ValueError:
            pass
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
            table[key] = value if end == len(written) else tomllib.loads(line, parse_float=Decimal)[key]
        elif line and (header := _HEADER.fullmatch(line)) and header[1] not in whole:
            table = whole[header[1]] = {}
        elif line and tomllib.loads(line):
            raise ValueError("more than a comment")
    return whole
