"""Turns a hand's events into what one viewer is shown. Every card that a socket carries passes here."""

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
    made = [_made(view.game, seat.cards, view.board) if not view.rows else () for seat in view.seats]
    rows = [name_rows(view, seat) for seat in range(len(view.seats))] if view.rows else []
    return _FRAME.dump_json(Frame(seen, view, made, rows, seconds))


def _made(game: str, cards: Cards, board: Cards) -> tuple[Made | None, ...]:
    return () if not cards or UNKNOWN in cards or UNKNOWN in board else _best(game, cards, board)


@lru_cache(maxsize=8192)
def _best(game: str, cards: Cards, board: Cards) -> tuple[Made | None, ...]:
    return tuple(award.best(cards, board) for award in getattr(find_game(game), "awards", ()))
