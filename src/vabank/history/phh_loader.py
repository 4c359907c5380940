"""From the text of a PHH file to one TOML table for each hand."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from vabank.errors import Malformed
from vabank.history import quick_toml

Fields: TypeAlias = dict[str, Any]

_HEADER = re.compile(r"""^[ \t]*\[[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([\w.-]+))[ \t]*\][ \t]*(?:#.*)?$""", re.M)
_BOOLEAN = re.compile(r"^[ \t]*\w+[ \t]*=[ \t]*(?:true|false)\b", re.M | re.I)
_TYPOGRAPHY = str.maketrans("\xa0\u202f\u2009‘’“”„«»", "   ''" + '"' * 5, "\u200b")


def read_tables(text: str, stem: str) -> Iterator[tuple[str, Fields | Malformed]]:
    """Each hand's name and fields. A hand that is not TOML yields its fault, and the rest are still read."""
    whole = _parse(text, 0)
    if isinstance(whole, Malformed):
        yield from _salvage(text, stem, whole)
    elif not whole:
        yield stem, Malformed("the file holds no hand")
    else:
        tables = [(name, table) for name, table in whole.items() if isinstance(table, dict)]
        alone = _is_a_hand(whole)
        if alone or not tables:
            yield stem, whole
        # Beside a hand's own fields, a table may be one more field that PHH does not know.
        yield from (pair for pair in tables if not alone or _is_a_hand(pair[1]))


def _is_a_hand(fields: Fields) -> bool:
    return any(key.lower() in ("variant", "actions") for key in fields)


def _salvage(text: str, stem: str, fault: Malformed) -> Iterator[tuple[str, Fields | Malformed]]:
    headers = list(_HEADER.finditer(text))
    before = _parse(text[: headers[0].start()], 0) if headers else fault
    if isinstance(before, Malformed) or _is_a_hand(before):
        yield stem, before
    line, counted = 0, 0
    for header, following in zip(headers, [*headers[1:], None], strict=False):
        line, counted = line + text.count("\n", counted, header.end()), header.end()
        body = text[header.end() : following.start() if following else None]
        name = header[header.lastindex or 0]
        try:
            quick_toml.check_limits(header[0])
        except Malformed as error:
            yield name[:40], _located(error, line)
        else:
            yield name, _parse(body, line)


def _parse(text: str, lines_before: int) -> Fields | Malformed:
    """Text that is not TOML gets a second try without the marks of a word processor or a web page."""
    fields = _parse_strictly(text, lines_before)
    if isinstance(fields, Malformed):
        tidy = _BOOLEAN.sub(lambda found: found[0].lower(), text.translate(_TYPOGRAPHY)).rstrip("\0\x1a")
        if tidy != text:
            return _parse_strictly(tidy, lines_before)
    return fields


def _parse_strictly(text: str, lines_before: int) -> Fields | Malformed:
    try:
        return quick_toml.loads(text)
    except RecursionError:
        return Malformed("not valid TOML: it is nested too deeply")
    except ArithmeticError:
        return Malformed("not valid TOML: a number is out of range")
    except Malformed as error:
        return _located(error, lines_before)
    except ValueError as error:
        zeros = ". It has zero bytes, as a damaged UTF-16 file does, or one that is not text" * ("\0" in text)
        return Malformed(f"not valid TOML: {_located(error, lines_before)}{zeros}")


def _located(error: ValueError, lines_before: int) -> Malformed:
    """Counts its line from the top of the file."""
    return Malformed(
        re.sub(r"(?<=\(at line )\d{1,9}", lambda line: str(int(line[0]) + lines_before), str(error))
    )
