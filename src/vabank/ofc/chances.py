"""A quick estimate of how unfinished rows will end, from the outs that are still live.

Each row is taken alone, and its draws as independent. That is rough, but it needs no sampling.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import combinations
from math import comb, prod
from typing import TypeAlias

from vabank.cards import JOKER, RANKS, SUITS, Cards
from vabank.ofc.finishing import RUNS, by_rank, flush_suits
from vabank.ofc.game import OpenFace, RowRules
from vabank.ofc.scoring import strengths
from vabank.play.actions import Layout
from vabank.ranking import wild_strengths

Worth: TypeAlias = Callable[[int, int], float]
"""The points that a row, by its place from the top, is worth at a strength."""
_Draw: TypeAlias = tuple[Cards, float]
"""Cards that would improve a row, and the chance of getting them."""
_Ends: TypeAlias = list[tuple[int, float]]
_Outlook: TypeAlias = Callable[[int], tuple[float, float]]
"""From a strength to the chance of no foul, and the points to expect with a foul counted as none."""

# These four were tuned by self-play. The rows compete for the cards to come, so each can pick from only
# this share of those that it does not need.
_PICK = 0.6
# The first card of a new pair, or the second of a draw, has to be set before the next is seen.
_BLIND = 0.55
# An unpaired row has many draws, and cannot keep room for them all.
_TO_PAIR = 0.6
_EACH_FURTHER_CARD = 0.85
_NEGLIGIBLE = 0.004
_BANDS = ("23456", "789TJ", "QKA")


class Chances:
    def __init__(self, game: OpenFace, unseen: Cards, empty: int, worth: Worth, foul: float) -> None:
        """`empty` is how many places this turn leaves, and `foul` is what a foul is worth."""
        self._game, self._empty, self._unseen = game, empty, unseen
        self._worth, self._foul = worth, foul
        self._to_come = empty * game.turns[-1].deal // game.turns[-1].place
        self._jokers = unseen.count(JOKER)
        live = by_rank(unseen)
        self._outs = {rank: len(live.get(rank, ())) + self._jokers for rank in RANKS}
        self._average = (max("789", key=self._outs.__getitem__) + "c",)
        self._ends: dict[tuple[int, Cards], _Ends] = {}
        self._tops: dict[Cards, _Outlook] = {}

    def value(self, layout: Layout) -> float:
        """The points to expect. Exact once the rows are full."""
        found, fouled = strengths(self._game, layout)
        worth = self._worth
        if fouled or not self._empty:
            return self._foul if fouled else sum(worth(at, strength) for at, strength in enumerate(found))
        top, middle, bottom = (tuple(sorted(row)) for row in layout)
        if top not in self._tops:
            self._tops[top] = self._under(0, top, lambda strength: (1, worth(0, strength)))
        top_under = self._tops[top]
        above: _Outlook
        if self._game.rows[1].qualifier:
            lows = [(p, worth(1, strength)) for strength, p in self._row(1, middle) if strength]
            low = sum([p for p, _ in lows]), sum([p * points for p, points in lows])
            above = partial(_beside, low, top_under)
        else:
            above = self._under(1, middle, lambda made: _beside((1, worth(1, made)), top_under, made))
        total = self._foul
        for strength, p in self._row(2, bottom):
            clean, points = above(strength)
            total += p * (points + clean * (worth(2, strength) - self._foul))
        return total

    def _under(self, at: int, row: Cards, outlook: _Outlook) -> _Outlook:
        """A row's outlook under a limit, given its outlook at each strength that it may end with."""
        ends = self._row(at, row)[::-1]
        reached = [strength for strength, _ in ends]
        sums = [(0.0, 0.0, 0.0)]
        for strength, p in ends:
            (clean, points), before = outlook(strength), sums[-1]
            sums.append((before[0] + p * clean, before[1] + p * points, before[2] + p))
        as_it_is = wild_strengths(self._game.rows[at].ranking, row) if row else (0,)

        @cache
        def under(limit: int) -> tuple[float, float]:
            if limit < as_it_is[0]:
                return 0, 0
            # A draw that would foul is passed over for a lesser one, and a joker steps down.
            clean, points, within = sums[bisect_right(reached, limit)]
            if within > _NEGLIGIBLE:
                return clean / within, points / within
            return outlook(as_it_is[bisect_right(as_it_is, limit) - 1])

        return under

    def _row(self, at: int, row: Cards) -> _Ends:
        """The strengths that a row may end with, from the best, and the chance of each."""
        key = at, row
        if key not in self._ends:
            rules = self._game.rows[at]
            if rules.qualifier and len(row) < rules.size:
                self._ends[key] = self._low(rules, row)
            else:
                # An empty row of five has whatever draws its first card brings, so an average one stands in.
                self._ends[key] = self._high(rules, row if row or rules.size < 5 else self._average)
        return self._ends[key]

    def _high(self, rules: RowRules, row: Cards) -> _Ends:
        now = wild_strengths(rules.ranking, row)[-1] if row else 0
        draws = [*self._groups(rules, row), *self._fives(rules, row)] if len(row) < rules.size else []
        reach = [(wild_strengths(rules.ranking, row + cards)[-1], p) for cards, p in draws if p > _NEGLIGIBLE]
        ends, missed = [], 1.0
        for strength, p in sorted(reach, reverse=True):
            if strength > now:
                ends.append((strength, missed * p))
                missed *= 1 - p
        return [*ends, (now, missed)]

    def _groups(self, rules: RowRules, row: Cards) -> Iterator[_Draw]:
        room, held = rules.size - len(row), by_rank(row)
        draws: list[_Draw] = []
        for rank, cards in held.items():
            more = [rank + suit for suit in SUITS if rank + suit not in cards][:room]
            draws += [
                (tuple(more[:n]), self._hit(self._outs[rank], n, room)) for n in range(1, len(more) + 1)
            ]
        # On top the rank of a new pair matters; below, one of three will do for all.
        for band in (RANKS if rules.size < 5 else _BANDS) if room > 1 else ():
            if new := [rank for rank in band if rank not in held]:
                missed = prod([1 - _BLIND * self._hit(self._outs[rank], 2, room) for rank in new])
                rank = new[len(new) // 2]
                draws.append(((rank + "c", rank + "d"), 1 - missed))
        if rules.size == 5 and len(held) == len(row):
            draws = [(cards, p * _TO_PAIR) for cards, p in draws]
        yield from draws
        for (one, p), (other, q) in combinations(draws, 2):
            if len(one) + len(other) <= room and one[0][0] != other[0][0]:
                yield one + other, p * q

    def _fives(self, rules: RowRules, row: Cards) -> Iterator[_Draw]:
        """Flushes and straights."""
        room, held, suits = rules.size - len(row), by_rank(row), flush_suits(rules, row)
        if rules.size < 5 or len(held) + row.count(JOKER) < len(row):
            return
        blind = _BLIND ** max(0, 2 - len(held)) * _EACH_FURTHER_CARD ** (room - 1)
        for suit in suits:
            outs = sum([card[1] == suit for card in self._unseen]) + self._jokers
            spread = [rank + suit for rank in "82Q5T3K" if rank not in held]
            yield tuple(spread[:room]), blind * self._hit(outs, room, room)
        other = next((suit for suit in SUITS if suit not in suits), "c")
        for run in RUNS if held else ():
            if all(rank in run for rank in held):
                gaps = sorted((rank for rank in run if rank not in held), key=self._outs.__getitem__)[-room:]
                chance = prod([self._hit(self._outs[rank], 1, room) for rank in gaps])
                yield tuple(rank + other for rank in gaps), blind * chance

    def _low(self, rules: RowRules, row: Cards) -> _Ends:
        """As `_high`, for a low that must qualify; strength 0 stands for one that does not."""
        assert rules.qualifier
        room, held = rules.size - len(row), by_rank(row)
        wanted = [rank for rank in RANKS[: RANKS.index(rules.qualifier.ranks[0]) + 1] if rank not in held]
        other = next(suit for suit in SUITS if not row or suit != row[0][1])
        # Going up the ranks, the low is made at the one that brings its last card.
        ends, having = [], [1.0] + [0.0] * (room - 1)
        for at, rank in enumerate(wanted):
            p = self._hit(self._outs[rank], 1, room)
            if at >= room - 1:
                cards = [low + SUITS[at % 4] for at, low in enumerate(wanted[: room - 1])] + [rank + other]
                strength = wild_strengths(rules.ranking, (*row, *cards))[-1]
                p *= strength >= rules.qualifier.strength
                ends.append((strength, having[-1] * p))
            having = [now * (1 - p) + fewer * p for now, fewer in zip(having, [0.0, *having], strict=False)]
        return [*(end for end in ends if end[1]), (0, sum(having))]

    def _hit(self, outs: int, needed: int, room: int) -> float:
        """The chance that a row with that much room gets at least `needed` of the outs."""
        looks = room + (self._to_come - room) * (1 if room == self._empty else _PICK)
        return _at_least(needed, outs, looks, len(self._unseen))


def _beside(row: tuple[float, float], other: _Outlook, limit: int) -> tuple[float, float]:
    clean, points = other(limit)
    return row[0] * clean, row[1] * clean + row[0] * points


@cache
def _at_least(needed: int, outs: int, looks: float, cards: int) -> float:
    def among(dealt: int) -> float:
        dealt = min(dealt, cards)
        ways = sum(comb(outs, n) * comb(cards - outs, dealt - n) for n in range(needed, min(outs, dealt) + 1))
        return ways / comb(cards, dealt)

    part = looks % 1
    return (1 - part) * among(int(looks)) + part * among(int(looks) + 1)
