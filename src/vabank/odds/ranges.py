"""Ranges of two-card hands, as players write them: `TT+, AKs, A5s-A2s, KQo, AhJh`."""

import re
import unicodedata
from itertools import combinations, product

from vabank.cards import RANKS, SUITS, Cards, high_to_low, parse_cards
from vabank.errors import Malformed

ANY_HAND = frozenset(("random", "any", "*", "100%", "любая", "любые"))
_CLASS = "([2-9TJQKA])([2-9TJQKA])([SO]?)"
_TERM = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_LOOKALIKES = str.maketrans("АКДВО–—−", "AKQJO---")
_EXAMPLES = "write it like TT+, 55-99, AKs, KQo, AT+, A5s-A2s or AhKh"


def _terms(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).upper().translate(_LOOKALIKES).replace("10", "T")
    text = re.sub(r"\s*-\s*", "-", re.sub(r"\s+\+", "+", text))
    return re.findall(r"[^\s,;\u200b-\u200f\ufeff]+", text)


def looks_like_range(text: str) -> bool:
    return any(_TERM.match(term) for term in _terms(text))


def parse_range(text: str) -> list[Cards]:
    """Each hand once, with its higher card first."""
    hands = (tuple(high_to_low(hand)) for term in _terms(text) for hand in _hands(term, text))
    return list(dict.fromkeys(hands))


def _hands(term: str, text: str) -> list[Cards]:
    found = _TERM.fullmatch(term)
    if not found:
        return [_one_hand(term, text)]
    high, low = sorted(map(RANKS.index, found.group(1, 2)), reverse=True)
    suits = found[3]
    if high == low and suits:
        raise _unreadable(term, text, "a pair is neither suited nor offsuit")
    if found[4]:
        # A pair climbs to aces; any other hand keeps its top card, and its kicker climbs.
        classes = [(r, r) for r in range(low, 13)] if high == low else [(high, r) for r in range(low, high)]
    elif found[5]:
        other_high, other_low = sorted(map(RANKS.index, found.group(5, 6)), reverse=True)
        lows = range(min(low, other_low), max(low, other_low) + 1)
        if found[7] == suits and high - low == other_high - other_low:
            classes = [(rank + high - low, rank) for rank in lows]
        elif found[7] == suits and high == other_high and high not in lows:
            classes = [(high, rank) for rank in lows]
        else:
            raise _unreadable(term, text, "both ends must be of one kind, as in 55-99, A5s-A2s or T9s-65s")
    else:
        classes = [(high, low)]
    return [hand for one, other in classes for hand in _of_class(RANKS[one], RANKS[other], suits)]


def _of_class(high: str, low: str, suits: str) -> list[Cards]:
    pairs = combinations(SUITS, 2) if high == low else product(SUITS, SUITS)
    return [(high + one, low + other) for one, other in pairs if suits != ("O" if one == other else "S")]


def _one_hand(term: str, text: str) -> Cards:
    try:
        cards = parse_cards(term)
    except Malformed:
        cards = ()
    if len(cards) == len(set(cards)) == 2 and all(card[1] in SUITS for card in cards):
        return cards
    ambiguous = "a Cyrillic Т may be the ace or the ten; write A or 10"
    raise _unreadable(term, text, ambiguous if "Т" in term else _EXAMPLES)


def _unreadable(term: str, text: str, why: str) -> Malformed:
    return Malformed(f"{term!r} in the range {text!r} cannot be read: {why}", "bad-range", term=term)
