"""Every game that is played a hand at a time, by its id."""

from difflib import get_close_matches
from typing import TypeAlias

from vabank.betting.game import Betting
from vabank.errors import Impossible
from vabank.games.betting import BETTING_GAMES
from vabank.games.mixes import MIXES
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.games.paigow import PAI_GOW_GAMES
from vabank.ofc.game import OpenFace
from vabank.paigow.game import CasinoPaiGow, PaiGow

Game: TypeAlias = Betting | OpenFace | PaiGow | CasinoPaiGow

_ALL: tuple[Game, ...] = (*BETTING_GAMES, *OPEN_FACE_GAMES, *PAI_GOW_GAMES)
GAMES = {game.id: game for game in _ALL}


def find_game(game: str | Game) -> Game:
    if isinstance(game, Game):
        return game
    typed = str(game).strip().lower().replace("_", "-").replace(" ", "-").replace("'", "")
    if typed in GAMES:
        return GAMES[typed]
    if typed in MIXES:
        games = ", ".join(dict.fromkeys(leg.game for leg in MIXES[typed].legs))
        raise Impossible(f"{typed} is a mix: name one of its games, {games}", "no-such-game", game=typed)
    close = get_close_matches(typed, GAMES, n=3)
    hint = f"did you mean {' or '.join(close)}?" if close else "`vabank games` lists them"
    raise Impossible(f"there is no game {game!r}: {hint}", "no-such-game", game=str(game))
