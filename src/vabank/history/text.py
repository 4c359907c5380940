"""From a file's bytes to its lines."""

import codecs
import io
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from vabank.errors import Impossible, Malformed

_USUAL = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_USUAL += ["cp1251", "cp1252", "latin_1"]
"""A few names say too little to choose among more code pages. Latin-1 fits any bytes."""
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
"""Python's codecs that are slow on a long text, or that can give half of a character."""
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")
_SAMPLE = 2**22


def check_encoding(name: str | None) -> None:
    with suppress(LookupError, TypeError, ValueError):
        if name is None or (codecs.lookup(name).name not in _NOT_FOR_FILES and "a".encode(name)):
            return
    raise Impossible(f"the encoding {name!r:.40} is not known: give one such as utf-8, cp1251 or cp1252")


def lines_of(file: IO[bytes], encoding: str | None = None) -> Iterator[str]:
    """With plain line ends. The encoding is detected, unless it is given."""
    check_encoding(encoding)
    text = io.TextIOWrapper(file, encoding or _detected(file), "strict" if encoding else "replace")
    try:
        yield from (line.replace("\ufeff", "") for line in text)
    except UnicodeError as error:
        byte = (
            f"the byte {error.object[error.start]:#x}"
            if isinstance(error, UnicodeDecodeError)
            else "its start"
        )
        raise Malformed(f"the file is not in {encoding}: {byte} does not fit") from error
    finally:
        # The file is the caller's to close.
        with suppress(ValueError):
            text.detach()


def whole_text(lines: Iterable[str]) -> str:
    """Without the fence that a chat wraps pasted text in."""
    return _FENCE.sub("", "".join(lines))


def decode(data: bytes, encoding: str | None = None) -> str:
    return whole_text(lines_of(io.BytesIO(data), encoding))


def _detected(file: IO[bytes]) -> str:
    """By the first part that is not plain ASCII, so that a long file need not be in memory."""
    # Only here, so that `import vabank` loads no dependency.
    from charset_normalizer import from_bytes

    parts = iter(partial(file.read, _SAMPLE), b"")
    sample = next((part for part in parts if not part.isascii() or b"\0" in part), b"")
    if len(sample) == _SAMPLE and b"\0" not in sample:
        sample = sample[: sample.rfind(b"\n")]
    file.seek(0)
    # A hand history is no prose, so none is turned down for looking like noise.
    return from_bytes(sample, cp_isolation=_USUAL, threshold=math.inf, preemptive_behaviour=False)[0].encoding
