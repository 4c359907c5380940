"""The catalogue. No code outside it and the tables of file formats knows a game by its id."""

from vabank.games.catalogue import GAMES, Game, find_game, find_open_face
from vabank.games.drafts import finish_draft, name_rows, preview
from vabank.games.start import Terms, start_hand, terms_of

__all__ = [
    "GAMES",
    "Game",
    "Terms",
    "find_game",
    "find_open_face",
    "finish_draft",
    "name_rows",
    "preview",
    "start_hand",
    "terms_of",
]
