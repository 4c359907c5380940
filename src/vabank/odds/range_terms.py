"""The hands that one part of a range stands for, such as `TT+`, `A5s-A2s`, `Kxs` or `15%`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from vabank.cards import DECK, INDEX, RANKS, SUITS, Cards, high_to_low, parse_cards
from vabank.errors import Malformed
from vabank.odds.hand_order import BEST_FIRST

ANY_HAND = frozenset(("random", "any", "any two", "*", "xx", "100%", "любая", "любые"))
NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)(?:[eE]-\d+)?"
RANK = "[2-9TJQKA]"

_TO_LATIN = str.maketrans("АКДВТОХ", "AKQJTOX")
_CLASS = re.compile(rf"({RANK})({RANK}|X)([SO]?)")
_WITH_SUIT_LETTERS = re.compile(rf"({RANK})([XY])({RANK})([XY])")
_ANY_KICKER = re.compile(rf"({RANK})([CDHS])X([CDHS]?)")
_DASHED_RANKS = re.compile(rf"({RANK})-({RANK}[SO]?\+?)")
_PERCENT = re.compile(rf"(?:({NUMBER})%?-)?({NUMBER})%")
_FAULTS = {
    "form": "cannot be read: write it like TT+, 55-99, AKs, KQo, A5s-A2s, Kxs, AhKh, 15% or KK:0.5",
    "pair": "cannot be read: a pair is neither suited nor offsuit",
    "ends": "cannot be read: both ends must be of one kind, as in 55-99, A5s-A2s or T9s-65s",
    "percent": "cannot be read: a share of all hands is above 0% and at most 100%, as in 15% or 5%-15%",
    "weight": "has no weight from 0 to 100%: write it like KK:0.5, KK:50% or [50]KK[/50]",
    "comma": "is ambiguous: the comma may end a weight or be part of it; write a point, as in KK:0.75",
    "empty": "has no hands",
    "ten": "is ambiguous: a Cyrillic Т may be the ace or the ten; write A or 10",
    "clubs": "is ambiguous: a Cyrillic к may be the king or clubs; part a range by commas, or write ♣",
}


class Unreadable(Exception):
    """Its arguments are the part of a range that is at fault, and a key of `_FAULTS`."""

    def in_range(self, text: str) -> Malformed:
        term, why = shortened(self.args[0].strip()), self.args[1]
        what = f"the range {term!r}" if term == text.strip() else f"{term!r} in the range {shortened(text)!r}"
        return Malformed(f"{what} {_FAULTS[why]}", "bad-range", term=term, why=why)


class _Kind(NamedTuple):
    high: int
    low: int | None
    """None for any lower rank."""
    suits: str
    """`s`, `o`, nothing for both, or a suit for each card, where `x` is any."""


def shortened(text: str) -> str:
    """A solver's range runs to thousands of letters."""
    return text if len(text) <= 60 else f"{text[:59]}…"


def in_latin(term: str) -> str:
    return term.upper().translate(_TO_LATIN).replace("10", "T")


@lru_cache(maxsize=512)
def hands_of(term: str, deck: Cards = DECK) -> tuple[Cards, ...]:
    """Each with its higher card first. Only a percentage depends on the deck."""
    if found := _PERCENT.fullmatch(term):
        least, most = float(found[1] or 0), float(found[2])
        if not least < most <= 100:
            raise Unreadable(term, "percent")
        return _best(least / 100, most / 100, deck)
    latin = in_latin(term)
    if term.lower() in ANY_HAND or re.fullmatch("XX(XX|[SO])?", latin):
        return _hands(
            _Kind(high, low, latin[2:].lower() if latin[2:] in ("S", "O") else "") for high, low in _ALL
        )
    try:
        return _hands(_kinds(term))
    except Unreadable as fault:
        raise Unreadable(term, fault.args[1]) from None


_ALL = [(high, low) for high in range(13) for low in range(high + 1)]


def _best(least: float, most: float, deck: Cards) -> tuple[Cards, ...]:
    """Cells of the grid are taken whole, as many as come nearest to the share, and at least one."""
    cells = [hands for hands in map(hands_of, BEST_FIRST) if hands[0][1] in deck]
    totals = list(accumulate(map(len, cells), initial=0))
    start, end = (
        min(range(len(totals)), key=lambda count: abs(totals[count] - share * totals[-1]))
        for share in (least, most)
    )
    return tuple(hand for cell in cells[start : max(end, start + 1)] for hand in cell)


def _kinds(term: str) -> list[_Kind]:
    if _DASHED_RANKS.fullmatch(in_latin(term)):
        term = term.replace("-", "")
    if term.endswith(("+", "-")):
        return _open_ended(_kind(term[:-1]), upward=term.endswith("+"))
    first, dash, last = term.partition("-")
    if not dash:
        return [_kind(term)]
    if len(in_latin(first)) == 2 == len(in_latin(last)) and not _CLASS.fullmatch(in_latin(first)):
        return [_kind(term)]
    return _between(_kind(first), last)


def _kind(word: str) -> _Kind:
    latin = in_latin(word)
    if found := _CLASS.fullmatch(latin):
        ranks, suits = found.group(1, 2), found[3].lower()
        if ranks[0] == ranks[1] and suits:
            raise Unreadable(word, "pair")
    elif found := _WITH_SUIT_LETTERS.fullmatch(latin):
        ranks = found.group(1, 3)
        suits = "" if ranks[0] == ranks[1] else "s" if found[2] == found[4] else "o"
    elif found := _ANY_KICKER.fullmatch(latin):
        ranks, suits = (found[1], "X"), (found[2] + (found[3] or "x")).lower()
    else:
        high, low = _two_cards(word)
        return _Kind(RANKS.index(high[0]), RANKS.index(low[0]), high[1] + low[1])
    if "Т" in word.upper():
        raise Unreadable(word, "ten")
    if ranks[1] == "X":
        return _Kind(RANKS.index(ranks[0]), None, suits)
    return _Kind(max(map(RANKS.index, ranks)), min(map(RANKS.index, ranks)), suits)


def _two_cards(word: str) -> list[str]:
    try:
        cards = parse_cards(word)
    except Malformed as error:
        raise Unreadable(word, "ten" if error.code == "ambiguous-card" else "form") from None
    if len(cards) == len(set(cards)) == 2 and set(cards).issubset(DECK):
        return high_to_low(cards)
    raise Unreadable(word, "form")


def _open_ended(kind: _Kind, upward: bool) -> list[_Kind]:
    """A pair moves whole, and so does `Kx`. Any other hand keeps its top card, and its kicker moves."""
    high, low, suits = kind
    if low is None or low == high:
        ranks = range(high, 13) if upward else range(high + 1)
        return [_Kind(rank, None if low is None else rank, suits) for rank in ranks]
    return [_Kind(high, rank, suits) for rank in (range(low, high) if upward else range(low + 1))]


def _between(one: _Kind, last: str) -> list[_Kind]:
    """The last end may leave out the top card, as in `A2s-5s`, and either may leave out `s` or `o`."""
    if re.fullmatch(f"{RANK}[CDHSO]?", in_latin(last)):
        last = RANKS[one.high] + one.suits[:-1] + last
    other = _kind(last)
    suits = one.suits or other.suits
    if {one.suits, other.suits} - {suits, "" if len(suits) == 1 else suits}:
        raise Unreadable(last, "ends")
    highs = range(min(one.high, other.high), max(one.high, other.high) + 1)
    if one.low is None and other.low is None:
        return [_Kind(high, None, suits) for high in highs]
    if one.low is not None and other.low is not None:
        if (gap := one.high - one.low) == other.high - other.low:
            return [_Kind(high, high - gap, suits) for high in highs]
        lows = range(min(one.low, other.low), max(one.low, other.low) + 1)
        if one.high == other.high and one.high not in lows:
            return [_Kind(one.high, low, suits) for low in lows]
    raise Unreadable(last, "ends")


def _hands(kinds: Iterable[_Kind]) -> tuple[Cards, ...]:
    pairs = (
        (RANKS[high] + one, RANKS[kicker] + other)
        for high, low, suits in kinds
        for kicker in (range(high) if low is None else [low])
        for one, other in _suit_pairs(suits)
    )
    return tuple(pair for pair in pairs if INDEX[pair[0]] > INDEX[pair[1]])


def _suit_pairs(suits: str) -> list[tuple[str, str]]:
    if len(suits) == 2:
        return list(product(suits[0], suits[1].replace("x", SUITS)))
    return [(one, other) for one, other in product(SUITS, SUITS) if suits != ("o" if one == other else "s")]
