"""What the commands share to print: a console that takes text as text, and coloured cards."""

import unicodedata
from collections.abc import Iterable

from rich.console import Console
from rich.status import Status
from rich.text import Text

from vabank.cards import Card

LIMITS = {"no": "no limit", "pot": "pot limit", "fixed": "fixed limit"}

_SUITS = {"c": ("♣", "green"), "d": ("♦", "bright_blue"), "h": ("♥", "red"), "s": ("♠", "default")}
# Controls, line breaks and the marks that turn the direction of writing.
_UNSAFE_CATEGORIES = frozenset(("Cc", "Cs", "Zl", "Zp"))
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit with 1, which means something else here."""
        self.quiet = True
        raise BrokenPipeError


def console(stderr: bool = False) -> Console:
    return _Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def compiling() -> Status:
    """A spinner, for work that may have to wait for Numba."""
    return console(stderr=True).status("Working; the first run also compiles, for some seconds")


def plain(text: str) -> str:
    """Users' text with whatever would steer a terminal written out as an escape."""
    if text.isprintable():
        return text
    return "".join(
        ascii(sign)[1:-1]
        if unicodedata.category(sign) in _UNSAFE_CATEGORIES or sign in _DIRECTION_MARKS
        else sign
        for sign in text
    )


def complain(message: str) -> None:
    console(stderr=True).print(Text.assemble(("error: ", "bold red"), plain(message)), soft_wrap=True)


def show_cards(cards: Iterable[Card], out: Console) -> Text:
    """In four colours, and with suit signs where the terminal has them."""
    signs = out.encoding.startswith("utf")
    return Text(" ").join(_card(card, signs) for card in cards)


def _card(card: Card, signs: bool) -> Text:
    if card[1] not in _SUITS:
        return Text(card, "dim" if card[1] == "?" else "bold magenta")
    sign, colour = _SUITS[card[1]]
    return Text(card[0] + sign if signs else card, f"bold {colour}")
