"""Turns a hand's events into what one viewer is shown."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import TypeAdapter

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Cards
from vabank.games import find_game, name_rows
from vabank.history.replay_odds import all_in_now
from vabank.play.events import Event
from vabank.play.view import View
from vabank.ranking import Made
from vabank.server.updates.messages import Frame

_FRAME = TypeAdapter(Frame)


def show(view: View, events: Sequence[Event], seconds: float) -> bytes:
    """Moves the view on, and returns the frame as JSON, since the view will change again."""
    seen = [view.watch(event) for event in events]
    seats = range(len(view.seats))
    made = [made_by(view, seat) for seat in seats]
    second_made = [made_by(view, seat, 1) for seat in seats] if len(view.boards) > 1 else []
    rows = [name_rows(view, seat) for seat in seats] if view.rows else []
    return _FRAME.dump_json(Frame(seen, view, made, second_made, rows, all_in_now(view), seconds))


def made_by(view: View, seat: int, run: int = 0) -> tuple[Made | None, ...]:
    """For each half of the pot, where the viewer knows all of the seat's cards."""
    cards, board = view.seats[seat].cards, tuple(view.boards[run])
    if view.rows or not cards or UNKNOWN in cards or UNKNOWN in board:
        return ()
    return _best(view.game, cards, board)


@lru_cache(maxsize=8192)
def _best(game_id: str, cards: Cards, board: Cards) -> tuple[Made | None, ...]:
    if isinstance(game := find_game(game_id), Betting):
        return game.best_hands(cards, board)
    return tuple(award.best(cards, board) for award in getattr(game, "awards", ()))
