"""Slow and plain rules for games with jokers. They share no code with the library, so as to referee it."""

from collections import Counter
from functools import cache
from itertools import combinations, product

RANKS = "23456789TJQKA"
DECK = [rank + suit for rank in RANKS for suit in "cdhs"]
STRAIGHT, FLUSH, QUADS, STRAIGHT_FLUSH, FIVE_ACES = 4, 5, 7, 8, 9
SHAPES = {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (3, 2): 6, (4,): QUADS, (5,): FIVE_ACES}
WHEEL = (14, 5, 4, 3, 2)


def value(cards, wheel=(5, 4, 3, 2, 1)):
    """A tuple that orders high hands; a shorter hand compares as far as it has cards."""
    suited = len(cards) == 5 and len({card[1] for card in cards}) == 1
    return _value("".join(sorted(card[0] for card in cards)), suited, wheel)


@cache
def _value(letters, suited, wheel):
    counts = Counter(RANKS.index(letter) + 2 for letter in letters)
    ranks = tuple(sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True))
    if len(counts) == 5 and (ranks[0] - ranks[4] == 4 or ranks == WHEEL):
        return (STRAIGHT_FLUSH if suited else STRAIGHT, *(wheel if ranks == WHEEL else ranks))
    if suited and len(counts) == 5:
        return (FLUSH, *ranks)
    return (SHAPES[tuple(sorted((n for n in counts.values() if n > 1), reverse=True))], *ranks)


def substitutions(cards):
    plain = [card for card in cards if card != "Jk"]
    free = [card for card in DECK if card not in plain]
    return ([*plain, *values] for values in combinations(free, len(cards) - len(plain)))


def pai_gow(cards, casino):
    wheel, found = WHEEL if casino else (5, 4, 3, 2, 1), []
    for five in set(combinations(sorted(cards), min(5, len(cards)))):
        # An ace of no suit, which makes no flush.
        as_aces = value([card if card != "Jk" else "A?" for card in five], wheel)
        found.append((QUADS, *as_aces[1:]) if as_aces[0] == FIVE_ACES and not casino else as_aces)
        filled = (value(each, wheel) for each in substitutions(five))
        found += [each for each in filled if each[0] in (STRAIGHT, FLUSH, STRAIGHT_FLUSH)]
    return max(found)


def open_face(rows):
    """The values of the top, middle and bottom, or None for a foul."""
    choices = [{value(each) for each in substitutions(row)} for row in rows]
    legal = [(b, m, t) for t, m, b in product(choices[0], choices[1], [max(choices[2])]) if t <= m <= b]
    return max(legal)[::-1] if legal else None
