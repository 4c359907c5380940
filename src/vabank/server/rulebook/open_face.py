"""An open-face variant: its deal, rows, royalties and Fantasyland, with sample hands that it has scored."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Literal

from vabank.cards import RANKS, SUITS, without
from vabank.ofc.game import OpenFace, RowRules
from vabank.ofc.scoring import HandScore, compare, score_hand, with_fouls
from vabank.play.actions import Layout, parse_layout
from vabank.play.events import Settled
from vabank.play.rows import RowScore
from vabank.ranking import Made, Ranking
from vabank.server.rulebook.rankings import ranking_id

# A variant shows the first two that are sound under its rules, and the first that fouls.
_LAYOUTS = (
    "KsQd4c / 9s9h6d6c2s / JhJsAd8c3d",
    "QsJk5c / KsKh7d7c2s / AhJh8h6h3h",
    "QsQd5c / KsKh7d7c2s / AhJh8h6h3h",
    "AsKd4c / 9s9hJd6c2d / TsThTd4s4d",
    "KsKd5c / 8s6d4h3c2s / AhJh8h6h3h",
    "AsQd4c / 9s7h5d3s2d / TsThTd4s4d",
)


@dataclass(frozen=True, slots=True)
class Threshold:
    """The weakest hand that earns something."""

    made: Made
    told_by: Literal["kind", "top", "all"]
    """What tells it from the next weaker hand: its category, its first rank, or only all its ranks."""
    highest: bool
    """Whether, told that way, the row can hold nothing better."""
    amount: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class RowFacts:
    name: str
    size: int
    ranking: str
    may_not_beat: str | None
    qualifier: Threshold | None
    royalties: list[Threshold]
    entries: list[Threshold]
    stay: Threshold
    stay_is_optional: bool


@dataclass(frozen=True, slots=True)
class TurnFacts:
    deal: int
    place: int


@dataclass(frozen=True, slots=True)
class Foul:
    rows: tuple[RowScore, ...]
    row: str
    beats: str | None
    """The row that it should not beat; None where it fails to qualify."""


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenFaceFacts:
    kind: Literal["ofc"] = "ofc"
    id: str
    deck: int
    jokers: int
    turns: list[TurnFacts]
    rows: list[RowFacts]
    scoop: int
    after_stay: int | None
    """The cards that a stay earns; None for as many as before."""
    in_a_row: int | None
    middle_stay: bool
    both_ways: int
    samples: list[tuple[RowScore, ...]]
    settled: Settled | None
    """The first sample against the second."""
    foul: Foul | None


def open_face_facts(game: OpenFace) -> OpenFaceFacts:
    sound, foul = _samples(game)
    return OpenFaceFacts(
        id=game.id,
        deck=len(game.deck),
        jokers=game.jokers,
        turns=[TurnFacts(turn.deal, turn.place) for turn in game.turns],
        rows=[_row(game, row) for row in game.rows],
        scoop=game.scoop,
        after_stay=game.fantasyland.after_stay,
        in_a_row=game.fantasyland.in_a_row,
        middle_stay=game.fantasyland.middle_stay,
        both_ways=game.fantasyland.both_ways,
        samples=[score.rows for score in sound],
        settled=compare(game, sound, 0, 1) if len(sound) == 2 else None,
        foul=foul,
    )


def _samples(game: OpenFace) -> tuple[list[HandScore], Foul | None]:
    sound, fouls, deck = list[HandScore](), [], list(game.deck)
    for layout in map(parse_layout, _LAYOUTS):
        cards = [card for row in layout for card in row]
        if list(map(len, layout)) != [row.size for row in game.rows] or without(cards, game.deck):
            continue
        if (score := score_hand(game, layout)).fouled:
            fouls.append(_foul(game, layout, score))
        elif len(sound) < 2 and not without(cards, deck):
            sound.append(score)
            deck = without(deck, cards)
    return sound, next(iter(fouls), None)


def _foul(game: OpenFace, layout: Layout, score: HandScore) -> Foul:
    marked = zip(game.rows, with_fouls(game, layout, score.rows), strict=True)
    return [Foul(score.rows, rules.name, row.foul.beats) for rules, row in marked if row.foul][-1]


def _row(game: OpenFace, row: RowRules) -> RowFacts:
    return RowFacts(
        name=row.name,
        size=row.size,
        ranking=ranking_id(row.ranking, game),
        may_not_beat=None if row.may_not_beat is None else game.rows[row.may_not_beat].name,
        qualifier=_threshold(row, row.qualifier) if row.qualifier else None,
        royalties=[_threshold(row, *reward) for reward in row.royalties],
        entries=[_threshold(row, *reward) for reward in row.entries],
        stay=_threshold(row, row.stay),
        stay_is_optional=row.stay_is_optional,
    )


def _threshold(row: RowRules, least: Made, amount: int = 0) -> Threshold:
    strengths = _strengths(row.ranking, row.size)
    category, ranks = row.ranking.read(strengths[bisect_left(strengths, least.strength) - 1])
    best, best_ranks = row.ranking.read(strengths[-1])
    if category != least.category:
        return Threshold(least, "kind", best == least.category, amount)
    if ranks[0] != least.ranks[0]:
        return Threshold(least, "top", (best, best_ranks[0]) == (least.category, least.ranks[0]), amount)
    return Threshold(least, "all", least.strength == strengths[-1], amount)


@cache
def _strengths(ranking: Ranking, size: int) -> list[int]:
    """Of every hand that fills such a row, from the weakest."""
    mixed = (
        [rank + SUITS[place % 4] for place, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(RANKS, size)
        if ranks.count(ranks[0]) <= 4
    )
    suited = combinations([rank + SUITS[0] for rank in RANKS], size)
    return sorted({*map(ranking.strength, mixed), *map(ranking.strength, suited)})
