"""Ranges of two-card hands, as players write them: `TT+, AKs, A5s-A2s, KQo, AhJh`."""

import re
import unicodedata
from itertools import combinations, product

from vabank.cards import RANKS, SUITS, Cards, high_to_low, parse_cards
from vabank.errors import Malformed

ANY_HAND = frozenset(("random", "any", "*", "100%", "любая", "любые"))
_CLASS = "([2-9TJQKA])([2-9TJQKA])([SO]?)"
_TERM = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_TO_LATIN = str.maketrans("АКДВТО", "AKQJTO")
_LIKE_A_CLUB = re.compile("[AKQJTАКДВТ][КТ]", re.IGNORECASE)
"""Two rank letters, of which the second is also Russian for clubs."""
_FAULTS = {
    "form": "cannot be read: write it like TT+, 55-99, AKs, KQo, AT+, A5s-A2s or AhKh",
    "pair": "cannot be read: a pair is neither suited nor offsuit",
    "ends": "cannot be read: both ends must be of one kind, as in 55-99, A5s-A2s or T9s-65s",
    "ten": "is ambiguous: a Cyrillic Т may be the ace or the ten; write A or 10",
    "clubs": "is ambiguous: a Cyrillic к may be the king or clubs; part a range by commas, or write ♣",
}


def _terms(text: str) -> list[str]:
    text = re.sub("[–—−]", "-", re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", text)))
    text = re.sub(r"\s*-\s*", "-", re.sub(r"\s+\+", "+", text))
    return re.findall(r"[^\s,;\u200b-\u200f\ufeff]+", text)


def _latin(term: str) -> str:
    return term.upper().translate(_TO_LATIN).replace("10", "T")


def looks_like_range(text: str) -> bool:
    return any(_TERM.match(_latin(term)) for term in _terms(text))


def is_russian_range(text: str) -> bool:
    """Whether text that also reads as cards is meant as a range: `КК` is kings, and not the king of clubs.

    Several words with a capital rank and a small suit, as in `Ак Кк`, are cards.
    """
    words = [word.strip("[]()'\"") for term in _terms(text) for word in re.split("[-|]", term) if word]
    doubtful = [word for word in words if _LIKE_A_CLUB.fullmatch(word)]
    if not doubtful or any(word not in doubtful and len(parse_cards(word)) == 1 for word in words):
        return False
    if len(words) == 1 or all(word.isupper() for word in doubtful):
        return True
    if all(word.istitle() for word in doubtful):
        return False
    if len(text.split()) == len(words) and not re.search("[,;тТ]", text):
        raise _refusal(doubtful[0], text, "clubs")
    return True


def parse_range(text: str) -> list[Cards]:
    """Each hand once, with its higher card first."""
    hands = (tuple(high_to_low(hand)) for term in _terms(text) for hand in _hands(term, text))
    return list(dict.fromkeys(hands))


def _hands(term: str, text: str) -> list[Cards]:
    found = _TERM.fullmatch(_latin(term))
    if not found:
        return [_one_hand(term, text)]
    if "Т" in term.upper():
        raise _refusal(term, text, "ten")
    high, low = sorted(map(RANKS.index, found.group(1, 2)), reverse=True)
    suits = found[3]
    if high == low and suits:
        raise _refusal(term, text, "pair")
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
            raise _refusal(term, text, "ends")
    else:
        classes = [(high, low)]
    return [hand for one, other in classes for hand in _of_class(RANKS[one], RANKS[other], suits)]


def _of_class(high: str, low: str, suits: str) -> list[Cards]:
    pairs = combinations(SUITS, 2) if high == low else product(SUITS, SUITS)
    return [(high + one, low + other) for one, other in pairs if suits != ("O" if one == other else "S")]


def _one_hand(term: str, text: str) -> Cards:
    try:
        cards = parse_cards(term)
    except Malformed as error:
        raise _refusal(term, text, "ten" if error.code == "ambiguous-card" else "form") from None
    if len(cards) == len(set(cards)) == 2 and all(card[1] in SUITS for card in cards):
        return cards
    raise _refusal(term, text, "form")


def _refusal(term: str, text: str, why: str) -> Malformed:
    return Malformed(f"{term!r} in the range {text!r} {_FAULTS[why]}", "bad-range", term=term, why=why)
