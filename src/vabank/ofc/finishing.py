"""The ways to go on from unfinished rows, and whether any of them escapes a foul."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from vabank.cards import JOKER, RANKS, SUITS, Card, Cards, high_to_low, without
from vabank.ofc.game import OpenFace, RowRules
from vabank.ofc.scoring import strengths
from vabank.play.actions import Layout
from vabank.ranking import wild_strengths

RUNS = [("A" + RANKS)[low : low + 5] for low in range(10)]
# Enough for every way to fill three places of the middle. With more to fill, the search may give up.
_PATIENCE = 6000


def placements(game: OpenFace, rows: Layout, cards: Cards, place: int) -> Iterator[Layout]:
    """Every way to add that many of the cards to the rows."""
    room = [rules.size - len(row) for rules, row in zip(game.rows, rows, strict=True)]
    for where in product([at for at in reversed(range(len(rows))) if room[at]], repeat=place):
        if all(where.count(at) <= room[at] for at in where):
            for some in combinations(cards, place):
                layout = list(rows)
                for card, at in zip(some, where, strict=True):
                    layout[at] += (card,)
                yield tuple(layout)


def by_rank(cards: Sequence[Card]) -> dict[str, list[Card]]:
    """From the ace down, and without the jokers."""
    found: dict[str, list[Card]] = {}
    for card in high_to_low(cards):
        if card != JOKER:
            found.setdefault(card[0], []).append(card)
    return found


def flush_suits(rules: RowRules, row: Cards) -> str:
    """Those in which the row could still become a flush."""
    held = {card[1] for card in row if card != JOKER}
    return "" if rules.size < 5 or len(held) > 1 else "".join(held) or SUITS


def strongest(rules: RowRules, row: Cards, pool: Sequence[Card]) -> tuple[int, Cards]:
    """The best high hand that a row can be filled to from a pool, and the row so filled."""
    # A joker is as good as any card that could take its place.
    row += (JOKER,) * min(pool.count(JOKER), rules.size - len(row))
    need = rules.size - len(row)
    rows = {(*row, *added[:need]) for added in _promising(rules, row, pool) if len(added) >= need}
    return max((wild_strengths(rules.ranking, full)[-1], full) for full in rows)


def _promising(rules: RowRules, row: Cards, pool: Sequence[Card]) -> Iterator[list[Card]]:
    """Lists of cards, the most useful first. The best way to fill the row starts one of them."""
    ranks = by_rank(pool)
    plain = [card for cards in ranks.values() for card in cards]
    yield plain
    if len(row) == rules.size:
        return
    held = {card[0] for card in row if card != JOKER}
    seconds = held.union([rank for rank, cards in ranks.items() if len(cards) > 1][:2]).intersection(ranks)
    for first, cards in ranks.items():
        for second in seconds | {first}:
            yield list(dict.fromkeys([*cards, *ranks[second], *plain[:12]]))
    runs = [run for run in RUNS if rules.size == 5 and held.issubset(run)]
    for run in runs:
        yield [ranks[rank][0] for rank in run if rank in ranks and rank not in held]
    for suit in flush_suits(rules, row):
        suited = [card for card in plain if card[1] == suit]
        yield suited
        yield from ([card for card in suited if card[0] in run] for run in runs)


def foul_is_certain(game: OpenFace, rows: Layout, hand: Cards, place: int, unseen: Cards) -> bool:
    """Whether the rows foul however `place` cards of the hand, and then any unseen ones, are added.

    It never says so wrongly. It may miss a certain foul only where the middle has most of its cards to come.
    """
    if place == game.set_cards - sum(map(len, rows)):
        return not _can_finish(game, rows, hand)
    if not _can_finish(game, rows, hand + unseen):
        return True
    return not any(_can_finish(game, layout, unseen) for layout in placements(game, rows, hand, place))


def _can_finish(game: OpenFace, rows: Layout, pool: Cards) -> bool:
    if strengths(game, rows)[1]:
        return False
    (top, middle, bottom), (top_rules, middle_rules, bottom_rules) = rows, game.rows

    def fits(top: Cards, middle: Cards, bottom: Cards) -> bool:
        return not strengths(game, (top, middle, bottom))[1]

    def best_bottom(pool: Sequence[Card]) -> Cards:
        return strongest(bottom_rules, bottom, pool)[1]

    # Each row alone may have any card here, which is quick and settles nearly every case.
    ceiling = best_bottom(pool)
    if not fits(top, middle, ceiling):
        return False
    least = wild_strengths(top_rules.ranking, top)[0] if top else 0
    if top_rules.may_not_beat == 1 and least > strongest(middle_rules, middle, pool)[0]:
        return False
    suits = flush_suits(middle_rules, middle) + flush_suits(bottom_rules, bottom)
    middles = _fillings(middle_rules.size - len(middle), pool, suits)
    for added in islice(middles, _PATIENCE):
        if fits(top, full := middle + added, ceiling):
            rest = without(pool, added)
            if fits(top, full, lower := best_bottom(rest)) and any(
                fits(top + last, full, lower) and fits(top + last, full, best_bottom(without(rest, last)))
                for last in _fillings(top_rules.size - len(top), rest, suits)
            ):
                return True
    return next(middles, None) is not None


def _fillings(count: int, pool: Sequence[Card], suits: str) -> Iterator[Cards]:
    """Every choice of that many cards, but for those that differ only in suits that make no flush."""
    alike: dict[str, list[Card]] = {}
    for card in reversed(high_to_low(pool)):
        alike.setdefault(card if card == JOKER or card[1] in suits else card[0], []).append(card)
    # Low cards of different ranks come first, since they are the likeliest to fit.
    groups = sorted(alike.values(), key=lambda cards: cards[0][1] if cards[0] in alike else "")

    def pick(count: int, start: int) -> Iterator[Cards]:
        if not count:
            yield ()
            return
        for at in range(start, len(groups)):
            for taken in range(1, min(count, len(groups[at])) + 1):
                yield from ((*groups[at][:taken], *more) for more in pick(count - taken, at + 1))

    return pick(count, 0)
