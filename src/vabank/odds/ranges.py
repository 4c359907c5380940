"""Ranges of two-card hands, as players and their tools write them: `TT+, AKs, KQo:0.5, [25]A5s-A2s[/25]`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from math import comb
from typing import TypeAlias

from vabank.cards import DECK, Cards, parse_cards
from vabank.odds.range_terms import NUMBER, RANK, Unreadable, hands_of, in_latin

Range: TypeAlias = dict[Cards, float]
"""Each hand, with its higher card first, and its weight: above 0 and at most 1."""

_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        ("[\ufe0e\ufe0f]", ""),
        (r"[\s\u200b-\u200f\ufeff]+", " "),
        ("[–—−‐]", "-"),
        # A label, as in PioSOLVER's `#Range0#`.
        (r"#\w+#", " "),
        (r"\b(?:top|топ)[ -]?(?=\d)|(?<=any) two( cards)?", ""),
        (r" ?(?:(s)uited|(o)ffsuit(?:ed)?)\b", r"\1\2"),
        (r" ?([:@]) ?", r"\1"),
        (r" ([+%])", r"\1"),
        (" - ?", "-"),
        (rf"(?<=[\w+-])\(({NUMBER}%)\)", r":\1"),
    )
]
_COMMA_IN_A_PERCENTAGE = re.compile(r"(\[/?\d+),(\d+%?\])|(?<![\w:])(\d{1,2}),(\d%)|(?<![\w:])(\d),(\d\d%)")
_COMMA_IN_A_WEIGHT = re.compile(r"(?<=:)(?:0|1(?=,0+\b)),(\d+)(?![\w:@+%-])")
_GROUP = re.compile(
    rf"\[({NUMBER})%?\]([^\[\]]*)\[/(?:\1%?)?\]|(?<![\w:@.])({NUMBER}%?)\(([^()]*)\)",
)
_LOOSE_BRACKET = re.compile(rf"\[(?:/[^\]]*|{NUMBER}%?)\]")
_DASH_AND_SPACE = re.compile(r"(?<![^ ,;])([^ ,;]+-) ([^ ,;:@]+)")
_TERM = re.compile(r"""!?[^ ,;|!{}()\[\]'"]+""")
_LIKE_A_CLUB = re.compile("[AKQJTАКДВТ][КТ]", re.IGNORECASE)
"""Two rank letters, of which the second is also Russian for clubs."""


def parse_range(text: str, deck: Cards = DECK) -> Range:
    """Where a hand is named twice, the later weight holds."""
    try:
        plain = _with_points(_in_plain_spelling(text))
        weights = _listed_weights(plain.split()) or _weights(list(_weighted_terms(plain)), deck)
        if not any(weights.values()):
            raise Unreadable(text, "empty")
    except Unreadable as fault:
        raise fault.in_range(text) from None
    return {hand: weight for hand, weight in weights.items() if weight}


def looks_like_range(text: str) -> bool:
    """For text that is not cards: whether it is more likely a range than mistyped cards."""
    terms = _terms(_in_plain_spelling(text))
    if re.search(r"[%:@{+]|\[/", text) or any(re.match(f"{RANK}-?{RANK}", in_latin(term)) for term in terms):
        return True
    return any(map(_is_term, terms)) or len(terms) == comb(len(DECK), 2)


def is_russian_range(text: str) -> bool:
    """Whether text that also reads as cards is meant as a range: `КК` is kings, and not the king of clubs.

    Several words with a capital rank and a small suit, as in `Ак Кк`, are cards.
    """
    words = [word for term in _terms(_in_plain_spelling(text)) for word in term.split("-") if word]
    doubtful = [word for word in words if _LIKE_A_CLUB.fullmatch(word)]
    if not doubtful or any(word not in doubtful and len(parse_cards(word)) == 1 for word in words):
        return False
    if len(words) == 1 or all(word.isupper() for word in doubtful):
        return True
    if all(word.istitle() for word in doubtful):
        return False
    if len(text.split()) == len(words) and not re.search("[,;тТ]", text):
        raise Unreadable(doubtful[0], "clubs").in_range(text)
    return True


def lists_hands(text: str) -> bool:
    """Whether text that also reads as cards is a range of whole hands: `AhKh AsKs` or `AhKh-AhTh`."""
    terms = _terms(_in_plain_spelling(text))
    if not all(map(_is_term, terms)):
        return False
    ends = [end for term in terms for end in term.split("-") if end]
    return sum(len(hands_of(term)) for term in terms) > 1 and all(len(parse_cards(end)) == 2 for end in ends)


def by_cells(hands: Range) -> dict[str, float]:
    """By cell of the grid, such as `AKs`; but by hand, such as `AhKh`, in a cell whose hands differ."""
    cells: dict[str, float] = {}
    for (high, low), weight in hands.items():
        cell = high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")
        cells[cell if all(hands.get(hand) == weight for hand in hands_of(cell)) else high + low] = weight
    return cells


def _in_plain_spelling(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    return text


def _with_points(text: str) -> str:
    """Reads decimal commas, in a text that has no decimal point."""

    def in_a_weight(found: re.Match[str]) -> str:
        if _is_term(found[1]):
            raise Unreadable(found[0], "comma")
        return found[0].replace(",", ".")

    if "." in text:
        return text
    text = _COMMA_IN_A_PERCENTAGE.sub(lambda found: found[0].replace(",", "."), text)
    return _COMMA_IN_A_WEIGHT.sub(in_a_weight, text)


def _listed_weights(words: list[str]) -> Range:
    """PioSOLVER's range files have only a weight for each hand, from 2d2c, 2h2c and 2h2d up to AsAh."""
    if len(words) != comb(len(DECK), 2) or not all(re.fullmatch(NUMBER, word) for word in words):
        return {}
    hands = [(high, low) for at, high in enumerate(DECK) for low in DECK[:at]]
    return {hand: _weight(word, word) for hand, word in zip(hands, words, strict=True)}


def _weighted_terms(text: str) -> Iterator[tuple[str, float]]:
    # Tools write either parts of 1 or percentages after a colon, and never both.
    in_percent = any(float(number) > 1 for number in re.findall(rf":({NUMBER})(?![\d.]*%)", text))
    for part, usual in _groups(text):
        if loose := _LOOSE_BRACKET.search(part):
            raise Unreadable(loose[0], "weight")
        for term in _terms(part):
            hands, sign, number = term.partition("@" if "@" in term else ":")
            if hands.startswith("!"):
                yield hands[1:], 0
            else:
                yield (
                    hands or term,
                    usual * _weight(number, term, in_percent or sign == "@") if sign else usual,
                )


def _groups(text: str) -> Iterator[tuple[str, float]]:
    """The text in parts, each with the weight that its brackets give it."""
    at = 0
    for found in _GROUP.finditer(text):
        yield text[at : found.start()], 1
        if found[1]:
            yield found[2], _weight(found[1], found[0], in_percent=True)
        else:
            yield found[4], _weight(found[3], found[0])
        at = found.end()
    yield text[at:], 1


def _weight(number: str, term: str, in_percent: bool = False) -> float:
    if re.fullmatch(f"{NUMBER}%?", number):
        weight = float(number.rstrip("%")) / (100 if in_percent or number.endswith("%") else 1)
        if weight <= 1:
            return weight
    raise Unreadable(term, "weight")


def _weights(terms: list[tuple[str, float]], deck: Cards) -> Range:
    def added_up(some: list[tuple[str, float]]) -> Range:
        weights: Range = {}
        for term, weight in some:
            weights |= dict.fromkeys(hands_of(term, deck), float(weight))
        return weights

    # Some tools put the size of a range before or after it, and that adds no hands.
    for (label, _), rest in [(terms[0], terms[1:]), (terms[-1], terms[:-1])] if len(terms) > 1 else []:
        if re.fullmatch(f"{NUMBER}%", label):
            weights = added_up(rest)
            if abs(100 * sum(weights.values()) / comb(len(deck), 2) - float(label[:-1])) < 0.1:
                return weights
    return added_up(terms)


def _terms(text: str) -> list[str]:
    """`55- 99` is one, and `88- AKs` is two."""
    joined = _DASH_AND_SPACE.sub(
        lambda found: found[1] + " " * (not _is_term(found[1] + found[2])) + found[2], text
    )
    return _TERM.findall(joined)


def _is_term(word: str) -> bool:
    with suppress(Unreadable):
        return bool(hands_of(word))
    return False
