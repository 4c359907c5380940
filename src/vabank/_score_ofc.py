"""`vabank.score_ofc`: finished open-face hands, scored against each other."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations

from vabank.cards import check_from_deck
from vabank.errors import Impossible
from vabank.games import Game, find_open_face
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import compare, score_hand, with_fouls
from vabank.play.actions import Layout, LayoutLike, format_layout, parse_layout
from vabank.play.checks import check_hands
from vabank.play.events import Settled
from vabank.play.rows import RowScore

_MOST_HANDS = 4


@dataclass(frozen=True, slots=True)
class OpenFaceScore:
    """All but `pairs` have one entry for each hand."""

    points: list[int]
    fouled: list[bool]
    royalties: list[int]
    fantasyland: list[int]
    """The cards that it would earn from outside Fantasyland, 0 for none."""
    stays: list[bool]
    """Whether it would stay from inside."""
    rows: list[tuple[RowScore, ...]] = field(repr=False)
    pairs: list[Settled] = field(repr=False)


def score_ofc(
    game: str | Game, hands: Iterable[LayoutLike], *, middle_stay: bool | None = None
) -> OpenFaceScore:
    """Scores one to four hands, each written from the top down: `QsQd5c / QhQc5d3s2h / 8c8d8hJs3c`."""
    rules = find_open_face(game).with_middle_stay(middle_stay)
    layouts = [parse_layout(hand) for hand in check_hands(hands, "['QsQd5c / QhQc5d3s2h / 8c8d8hJs3c']")]
    _check(rules, layouts)
    scores = [score_hand(rules, layout) for layout in layouts]
    points, pairs = [0] * len(scores), []
    for seat, against in combinations(range(len(scores)), 2):
        pairs.append(compare(rules, scores, seat, against))
        points[seat] += pairs[-1].points
        points[against] -= pairs[-1].points
    return OpenFaceScore(
        points=points,
        fouled=[score.fouled for score in scores],
        royalties=[score.royalties for score in scores],
        fantasyland=[score.entry for score in scores],
        stays=[score.stays for score in scores],
        rows=[with_fouls(rules, layout, score.rows) for layout, score in zip(layouts, scores, strict=True)],
        pairs=pairs,
    )


def _check(game: OpenFace, layouts: list[Layout]) -> None:
    if not 1 <= len(layouts) <= _MOST_HANDS:
        raise Impossible(f"1 to {_MOST_HANDS} hands can be scored, not {len(layouts)}")
    for number, layout in enumerate(layouts, 1):
        hand = f"hand {number} ({format_layout(layout)})"
        if len(layout) != len(game.rows):
            names = " / ".join(row.name for row in game.rows)
            message = f"a hand has the rows {names}, parted by /, and {hand} has {len(layout)}"
            raise Impossible(message, "row-count")
        for row, cards in zip(game.rows, layout, strict=True):
            if len(cards) != row.size:
                message = f"the {row.name} row holds {row.size} cards, and that of {hand} has {len(cards)}"
                raise Impossible(message, "row-size", row=row.name, size=row.size)
    check_from_deck([card for layout in layouts for row in layout for card in row], game.deck)
