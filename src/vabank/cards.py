"""Cards are two-letter strings: `As`, `Td`, `Jk` for a joker, `??` for a card that is not known."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from vabank.errors import Impossible, Malformed

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = str | Iterable[str]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JOKER: Card = "Jk"
UNKNOWN: Card = "??"

DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
SHORT_DECK: Cards = DECK[DECK.index("6c") :]

INDEX = {card: index for index, card in enumerate((*DECK, JOKER))}
"""A card's place in the order of rank, ace high, then suit."""
RANK = {card: RANKS.index(card[0]) + 2 for card in DECK}
"""From 2 to 14."""
LOW_RANK = {card: 1 if rank == 14 else rank for card, rank in RANK.items()}

_WRITTEN = frozenset((*INDEX, UNKNOWN))
_RANK_OF = {rank.lower(): rank for rank in RANKS} | {"10": "T"}
_RANK_OF |= {"т": "A", "а": "A", "к": "K", "д": "Q", "в": "J"}
# The second letter for clubs is Cyrillic: it looks the same, and sits on the same key.
_SPELLINGS = {"c": "cс♣♧тк", "d": "d♦♢б", "h": "h♥♡❤ч", "s": "s♠♤п"}
_SUIT_OF = {sign: suit for suit, signs in _SPELLINGS.items() for sign in signs}
_TWO_SIGNS = re.compile("..?", re.DOTALL)
_GAP = re.compile(r"""[\s,;|\[\]()'"\-\u200b-\u200f\ufe0e\ufe0f\ufeff]*""")
_CARD = re.compile(r"(joker|джокер|jk|🃏)|(\?\?)|(10|.)(.?)", re.DOTALL)


def parse_cards(cards: CardsLike) -> Cards:
    """Reads cards as people type them: `AsKd`, `as kd`, `AS,10D`, `A♠ K♦`, `Т♠ К♦`, or a list of those."""
    if isinstance(cards, str):
        pairs = tuple(_TWO_SIGNS.findall(cards))
        return pairs if _WRITTEN.issuperset(pairs) else _read(cards)
    items = tuple(cards) if isinstance(cards, Iterable) else (cards,)
    if not all(isinstance(item, str) for item in items):
        raise Malformed(f"cards are text such as 'AsKd', not {cards!r}", "bad-card", card=repr(cards))
    if _WRITTEN.issuperset(items):
        return items
    return tuple(card for item in items for card in parse_cards(item))


def _read(typed: str) -> Cards:
    text = unicodedata.normalize("NFKC", typed).lower()
    cards: list[Card] = []
    at = _skip_gap(text, 0)
    while found := _CARD.match(text, at):
        joker, unknown, rank, suit = found.groups()
        if joker or unknown:
            cards.append(JOKER if joker else UNKNOWN)
        elif rank == "т" and suit and suit in "cсdhs":
            raise Malformed(
                f"card {len(cards) + 1} of {typed!r} is ambiguous: a Cyrillic Т is the ace and a Latin T is "
                f"the ten; write A{_SUIT_OF[suit]} or 10{_SUIT_OF[suit]}",
                "ambiguous-card",
                card=found[0].capitalize(),
            )
        elif rank in _RANK_OF and suit in _SUIT_OF:
            cards.append(_RANK_OF[rank] + _SUIT_OF[suit])
        else:
            word = found[0].strip().capitalize()
            lacks = "suit (c, d, h or s)" if rank in _RANK_OF else "rank (2 to 10, J, Q, K or A)"
            raise Malformed(
                f"card {len(cards) + 1} of {typed!r} cannot be read: {word!r} has no {lacks}",
                "bad-card",
                card=word,
            )
        at = _skip_gap(text, found.end())
    return tuple(cards)


def _skip_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def check_from_deck(cards: Iterable[Card], deck: Sequence[Card]) -> None:
    """Refuses cards that one deck could not supply."""
    for card, count in Counter(cards).items():
        copies = deck.count(card)
        if card == UNKNOWN:
            raise Impossible("every card must be known here, and ?? is not", "unknown-card")
        if not copies:
            raise Impossible(f"this game's deck has no {card}", "not-in-deck", card=card)
        if count > copies:
            times = "twice" if count == 2 else f"{count} times"
            raise Impossible(f"{card} is used {times}", "card-twice", card=card)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    """Removes one copy for each card taken, since jokers and unknown cards repeat."""
    rest = list(cards)
    for card in taken:
        if card in rest:
            rest.remove(card)
    return rest


def high_to_low(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=INDEX.__getitem__, reverse=True)


def face_down(cards: Sequence[Card]) -> Cards:
    return (UNKNOWN,) * len(cards)
