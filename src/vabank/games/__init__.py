"""The catalogue. No code outside it and the tables of file formats knows a game by its id."""

from difflib import get_close_matches
from typing import TypeAlias

from vabank.betting.game import Betting
from vabank.errors import Impossible
from vabank.games.betting import BETTING_GAMES

Game: TypeAlias = Betting

GAMES: dict[str, Game] = {game.id: game for game in BETTING_GAMES}


def find_game(game: str | Game) -> Game:
    if isinstance(game, Game):
        return game
    typed = str(game).strip().lower().replace("_", "-").replace(" ", "-").replace("'", "")
    if typed in GAMES:
        return GAMES[typed]
    close = get_close_matches(typed, GAMES, n=3)
    hint = f"did you mean {' or '.join(close)}?" if close else "`vabank games` lists them"
    raise Impossible(f"there is no game {game!r}: {hint}", "no-such-game", game=str(game))
