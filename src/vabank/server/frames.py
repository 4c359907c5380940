"""Turns a hand's events into what one viewer is shown."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic import TypeAdapter

from vabank.cards import UNKNOWN, Cards
from vabank.games import find_game, name_rows
from vabank.play.events import Event
from vabank.play.view import View
from vabank.ranking import Made
from vabank.server.messages import Frame

_FRAME = TypeAdapter(Frame)


def show(view: View, events: Sequence[Event], seconds: float) -> bytes:
    """Moves the view on, and returns the frame as JSON, since the view will change again."""
    seen = [view.watch(event) for event in events]
    made = [made_by(view, seat) for seat in range(len(view.seats))]
    rows = [name_rows(view, seat) for seat in range(len(view.seats))] if view.rows else []
    return _FRAME.dump_json(Frame(seen, view, made, rows, seconds))


def made_by(view: View, seat: int) -> tuple[Made | None, ...]:
    """For each half of the pot, where the viewer knows all of the seat's cards."""
    cards = view.seats[seat].cards
    if view.rows or not cards or UNKNOWN in cards or UNKNOWN in view.board:
        return ()
    return _best(view.game, cards, view.board)


@lru_cache(maxsize=8192)
def _best(game: str, cards: Cards, board: Cards) -> tuple[Made | None, ...]:
    return tuple(award.best(cards, board) for award in getattr(find_game(game), "awards", ()))
