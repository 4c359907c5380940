"""The odds that a page shows."""

from dataclasses import dataclass, field, fields

from vabank.cards import Cards
from vabank.odds import Equity, equity
from vabank.odds.outs import outs_of
from vabank.odds.question import read_question


@dataclass(frozen=True, slots=True)
class Odds(Equity):
    outs: list[Cards] = field(default_factory=list)


def odds_with_outs(
    game: str,
    hands: tuple[str, ...],
    board: str,
    second_board: str | None,
    dead: str,
    draws: int,
    most_work: float,
) -> Odds:
    # Seeded, so that everyone at a table sees the same figures.
    found = equity(
        game,
        hands,
        board,
        second_board=second_board,
        dead=dead,
        draws=draws,
        threads=1,
        seed=0,
        most_work=most_work,
    )
    outs = outs_of(read_question(game, hands, board, dead)) if second_board is None else []
    return Odds(**{one.name: getattr(found, one.name) for one in fields(found)}, outs=outs)
