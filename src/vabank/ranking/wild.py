"""The wild joker of open-face: it stands for any card that is not already in its row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from vabank.cards import JOKER, RANKS, SUITS, Card, Cards
from vabank.ranking.base import KEY, SUIT_BITS, Ranking
from vabank.ranking.made import Made

_STRENGTHS: dict[tuple[Ranking, int, int, bool], tuple[int, ...]] = {}


def wild_strengths(ranking: Ranking, row: Sequence[Card]) -> tuple[int, ...]:
    """Every strength that a row of one to five cards can have, from the weakest."""
    if JOKER not in row:
        return (ranking.strength(row),)
    plain = [card for card in row if card != JOKER]
    jokers = len(row) - len(plain)
    # Suits matter only in whether a flush is within reach.
    key = ranking, sum(map(KEY.__getitem__, plain)) >> SUIT_BITS, jokers, _flush_suit(plain, jokers) is None
    if key not in _STRENGTHS:
        found = {ranking.strength((*plain, *values)) for values in _values(plain, jokers)}
        _STRENGTHS[key] = tuple(sorted(found))
    return _STRENGTHS[key]


def wild_hand(ranking: Ranking, row: Sequence[Card], strength: int) -> tuple[Made | None, Cards]:
    """Names a row at one of its `wild_strengths`, and says what each joker stands for."""
    plain = [card for card in row if card != JOKER]
    choices = _values(plain, len(row) - len(plain))
    values = next(values for values in choices if ranking.strength((*plain, *values)) == strength)
    made = ranking.best((*plain, *values))
    if made and values:
        made = replace(made, cards=tuple(JOKER if card in values else card for card in made.cards))
    return made, values


def _flush_suit(plain: Sequence[Card], jokers: int) -> str | None:
    suits = {card[1] for card in plain}
    return suits.pop() if len(suits) == 1 and len(plain) + jokers == 5 else None


def _values(plain: Sequence[Card], jokers: int) -> Iterator[Cards]:
    """One choice of cards for each hand that the jokers can make."""
    flush = _flush_suit(plain, jokers)
    if flush:
        yield from combinations([rank + flush for rank in RANKS[::-1] if rank + flush not in plain], jokers)
    suits = sorted(SUITS, key=lambda suit: (suit != flush, suit), reverse=True)
    for ranks in combinations_with_replacement(RANKS[::-1], jokers):
        row = list(plain)
        for rank in ranks:
            row += [rank + suit for suit in suits if rank + suit not in row][:1]
        if len(row) == len(plain) + jokers:
            yield tuple(row[len(plain) :])
