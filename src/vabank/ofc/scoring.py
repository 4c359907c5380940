"""What a hand's rows are worth, alone and against another's."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from vabank.cards import Card
from vabank.ofc.game import OpenFace, RowRules, reward
from vabank.play.events import Settled
from vabank.play.rows import RowFoul, RowScore
from vabank.ranking import wild_hand, wild_strengths

Rows = Sequence[Sequence[Card]]
_ANY_STRENGTH = 1 << 30


@dataclass(frozen=True, slots=True)
class HandScore:
    rows: tuple[RowScore, ...]
    fouled: bool
    entry: int = 0
    """The cards of the Fantasyland that it earns from outside."""
    stays: bool = False
    """Whether it stays from inside."""

    @property
    def royalties(self) -> int:
        return sum(row.royalty for row in self.rows)

    def as_foul(self) -> "HandScore":
        return HandScore(tuple(replace(row, royalty=0) for row in self.rows), fouled=True)


def strengths(game: OpenFace, rows: Rows) -> tuple[list[int], bool]:
    """Each row's strength, and whether they foul. Jokers take the best value that does not, from the bottom.

    A row that is not full sets no limit of its own on those above it, and an empty one has strength 0.
    """
    found, limits, fouled = [0] * len(rows), [_ANY_STRENGTH] * len(rows), False
    for at in range(len(rows) - 1, -1, -1):
        rules, cards = game.rows[at], rows[at]
        if rules.may_not_beat is not None:
            limits[at] = limits[rules.may_not_beat]
        if not cards:
            continue
        choices = wild_strengths(rules.ranking, cards)
        # With no choice within the limit this is -1, and so the best one.
        found[at] = choices[bisect_right(choices, limits[at]) - 1]
        fouled |= found[at] > limits[at]
        if rules.qualifier and found[at] < rules.qualifier.strength:
            fouled = True
        if len(cards) == rules.size:
            limits[at] = found[at]
    return found, fouled


def bonuses(game: OpenFace, found: Sequence[int]) -> tuple[list[int], int, bool]:
    """What rows of these strengths earn if they do not foul: royalties, cards on entering, and a stay."""
    royalties = [reward(rules.royalties, strength) for rules, strength in zip(game.rows, found, strict=True)]
    ways = [cards for rules, at in zip(game.rows, found, strict=True) if (cards := reward(rules.entries, at))]
    entry = max(ways) + game.fantasyland.both_ways * (len(ways) - 1) if ways else 0
    stays = any(stay and at >= stay.strength for stay, at in zip(game.stays, found, strict=True))
    return royalties, entry, stays


def score_hand(game: OpenFace, rows: Rows) -> HandScore:
    """Scores full rows, or says what unfinished ones make so far."""
    found, fouled = strengths(game, rows)
    each = list(zip(game.rows, rows, found, strict=True))
    royalties, entry, stays = bonuses(game, [at * _counts(rules, cards) for rules, cards, at in each])
    scores = tuple(_name(*row, royalty) for row, royalty in zip(each, royalties, strict=True))
    score = HandScore(scores, False, entry, stays)
    return score.as_foul() if fouled else score


def with_fouls(game: OpenFace, rows: Rows, scores: Sequence[RowScore]) -> tuple[RowScore, ...]:
    """Marks each row that fouls as the cards lie. As in `strengths`, only a full row can be outranked."""
    found = [score.made.strength if score.made else 0 for score in scores]

    def foul(at: int) -> RowFoul | None:
        qualifier, below = game.rows[at].qualifier, game.rows[at].may_not_beat
        if rows[at] and qualifier and found[at] < qualifier.strength:
            return RowFoul(None)
        while below is not None and len(rows[below]) < game.rows[below].size:
            below = game.rows[below].may_not_beat
        return RowFoul(game.rows[below].name) if below is not None and found[at] > found[below] else None

    return tuple(replace(score, foul=foul(at)) for at, score in enumerate(scores))


def _counts(rules: RowRules, cards: Sequence[Card]) -> bool:
    """More cards cannot spoil a high hand, but they can a low one."""
    return len(cards) == rules.size or rules.ranking.half == "high"


def _name(rules: RowRules, cards: Sequence[Card], strength: int, royalty: int) -> RowScore:
    if not cards:
        return RowScore(None)
    made, jokers = wild_hand(rules.ranking, cards, strength)
    return RowScore(made, royalty, jokers)


def owed(game: OpenFace, score: HandScore, fantasyland: int, streak: int, new_entries: bool) -> int:
    """The cards of the next hand's Fantasyland, for a hand that was dealt `fantasyland` cards at once."""
    rules = game.fantasyland
    if not fantasyland:
        return score.entry if new_entries else 0
    if not score.stays or (rules.in_a_row and streak + 1 >= rules.in_a_row):
        return 0
    return rules.after_stay or fantasyland


def compare(game: OpenFace, scores: Sequence[HandScore], seat: int, against: int) -> Settled:
    ours, theirs = scores[seat], scores[against]
    rows = tuple((a > b) - (a < b) for a, b in zip(_standing(ours), _standing(theirs), strict=True))
    scoop = game.scoop * rows[0] if len(set(rows)) == 1 else 0
    royalties = ours.royalties - theirs.royalties
    return Settled(seat, against, rows, sum(rows) + scoop + royalties, scoop, royalties)


def _standing(score: HandScore) -> list[int]:
    return [row.made.strength if row.made and not score.fouled else 0 for row in score.rows]


def settle(
    game: OpenFace, scores: Sequence[HandScore], stacks: Sequence[int], point: int
) -> Iterator[Settled]:
    """Pairs settle from the button on. Chips won in this hand are not at stake in it."""
    at_stake, button = list(stacks), len(scores) - 1
    for seat, against in combinations((button, *range(button)), 2):
        pair = compare(game, scores, seat, against)
        due = abs(pair.points) * point
        paid = min(due, at_stake[seat], at_stake[against])
        at_stake[seat if pair.points < 0 else against] -= paid
        yield replace(pair, chips=-paid if pair.points < 0 else paid, capped=paid < due)
