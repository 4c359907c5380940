"""`vabank.advise_ofc`: the ways to play an ordinary turn, ranked by the points to expect."""

from collections.abc import Iterable

from vabank.cards import CardsLike
from vabank.errors import Impossible
from vabank.games import Game, find_open_face
from vabank.odds.open_face.question import read_position
from vabank.odds.open_face.results import Placement
from vabank.play.actions import LayoutLike
from vabank.play.checks import (
    is_whole,
    seeded,
)

TRIALS, LEAST_TRIALS, MOST_TRIALS = 10_000, 10, 200_000


def advise_ofc(
    game: str | Game,
    rows: LayoutLike,
    cards: CardsLike,
    *,
    others: Iterable[LayoutLike | int] = (),
    dead: CardsLike = "",
    trials: int = TRIALS,
    seed: int | None = None,
    middle_stay: bool | None = None,
) -> list[Placement]:
    """Every way to add a turn's `cards` to `rows`, the best first.

    Each of `others` is an opponent's rows so far, or the number of cards in their Fantasyland. With none,
    the points are against one opponent who has yet to begin. The best placements are each played out
    `trials` times, and those that fall clearly behind fewer.
    """
    position = read_position(find_open_face(game).with_middle_stay(middle_stay), rows, cards, others, dead)
    if not (is_whole(trials) and LEAST_TRIALS <= trials <= MOST_TRIALS):
        message = f"trials is a whole number from {LEAST_TRIALS} to {MOST_TRIALS:,}, not {trials!r}"
        raise Impossible(message, "bad-trials", least=LEAST_TRIALS, most=MOST_TRIALS)
    random = seeded(seed)

    from vabank.odds.open_face.placement_search import rank_placements

    return rank_placements(position, int(trials), random)
