"""From the bytes of a PHH file to one TOML table for each hand."""

import codecs
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from vabank.errors import Malformed
from vabank.history import quick_toml

Fields: TypeAlias = dict[str, Any]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")
_HEADER = re.compile(r"""^[ \t]*\[[ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([\w.-]+))[ \t]*\][ \t]*(?:#.*)?$""", re.M)
_BOOLEAN = re.compile(r"^[ \t]*\w+[ \t]*=[ \t]*(?:true|false)\b", re.M | re.I)
_TYPOGRAPHY = str.maketrans("\xa0\u202f\u2009‘’“”„«»", "   ''" + '"' * 5, "\u200b")


def decode(data: bytes) -> str:
    """Reads text as editors save it: UTF-8 or UTF-16, with or without a mark, or a Windows code page."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            raise Malformed(f"the file is not valid {encoding.upper()}: {error.reason}") from error
        # Only names and comments can differ between code pages. Cyrillic words are runs of high bytes.
        text = data.decode("cp1251" if re.search(rb"[\xc0-\xff]{3}", data) else "cp1252", "replace")
    # A chat wraps pasted text in a fence.
    return _FENCE.sub("", text.replace("\ufeff", "")).replace("\r\n", "\n").replace("\r", "\n")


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
        yield header[header.lastindex or 0], _parse(body, line)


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
    except ValueError as error:
        where = re.sub(r"(?<=line )\d+", lambda line: str(int(line[0]) + lines_before), str(error))
        return Malformed(f"not valid TOML: {where}")
