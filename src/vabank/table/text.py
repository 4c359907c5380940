"""Tidies what people type. It stays their text: only what could garble the text around it is dropped."""

import re
import unicodedata

from vabank.errors import IllegalAction

# Control codes, and the direction overrides that would reach past the text's end.
_GARBLING = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOK_ALIKES = str.maketrans("авеёкмнорстухіјѕαβεικνορτυχ", "abeekmhopctyxijsabeikvoptyx")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def one_line(text: str, what: str, longest: int) -> str:
    return _checked(" ".join(_tidy(text).split()), what, longest)


def few_lines(text: str, what: str, longest: int) -> str:
    lines = (" ".join(line.split()) for line in _tidy(text).splitlines())
    return _checked("\n".join(filter(None, lines)), what, longest)


def looks(name: str) -> str:
    """What is left of a name when case and invisible marks are ignored, to tell two names apart."""
    return "".join(filter(_is_visible, unicodedata.normalize("NFKC", name).casefold()))


def skeleton(name: str) -> str:
    """As `looks`, and with the Cyrillic and Greek letters that pass for Latin ones taken as those."""
    return looks(name).translate(_LOOK_ALIKES)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _GARBLING.sub("", text))


def _is_visible(letter: str) -> bool:
    category = unicodedata.category(letter)
    # An emoji newer than this Python's tables is "unassigned".
    return (category[0] in "LNPS" or category == "Cn") and letter not in _BLANK_LETTERS


def _checked(text: str, what: str, longest: int) -> str:
    if not looks(text):
        raise IllegalAction(f"the {what} is empty", f"empty-{what}")
    if len(text) > longest:
        raise IllegalAction(f"the {what} is over {longest} characters long", "too-long", most=longest)
    return text
