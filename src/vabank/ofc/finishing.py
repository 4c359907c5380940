"""The ways to go on from unfinished rows."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from vabank.cards import JOKER, RANKS, SUITS, Card, Cards, high_to_low
from vabank.ofc.game import OpenFace, RowRules
from vabank.play.actions import Layout
from vabank.ranking import wild_strengths

RUNS = [("A" + RANKS)[low : low + 5] for low in range(10)]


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
