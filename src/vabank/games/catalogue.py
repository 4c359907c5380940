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
_NICKNAMES = {"nlh": "holdem", "nlhe": "holdem", "plo": "omaha", "plo8": "omaha-hilo", "stud8": "stud-hilo"}
"""For suggestions only: most also name a limit, which an id does not."""


def find_game(game: str | Game) -> Game:
    if type(game) is str and game in GAMES:
        return GAMES[game]
    if isinstance(game, Game):
        return game
    typed = _as_id(str(game))
    if typed in GAMES:
        return GAMES[typed]
    if typed in MIXES:
        games = ", ".join(dict.fromkeys(leg.game for leg in MIXES[typed].legs))
        raise Impossible(f"{typed} is a mix: name one of its games, {games}", "no-such-game", game=typed)
    meant = _perhaps_meant(typed)
    hint = f"did you mean {' or '.join(meant)}?" if meant else "`vabank games` lists them"
    raise Impossible(f"there is no game {game!r}: {hint}", "no-such-game", game=str(game))


def find_open_face(game: str | Game) -> OpenFace:
    found = find_game(game)
    if not isinstance(found, OpenFace):
        variants = ", ".join(name for name, each in GAMES.items() if isinstance(each, OpenFace))
        message = f"{found.id} is not an open-face game; those are {variants}"
        raise Impossible(message, "not-open-face", game=found.id)
    return found


def _as_id(typed: str) -> str:
    return typed.strip().lower().replace("_", "-").replace(" ", "-").replace("'", "")


def _perhaps_meant(typed: str) -> list[str]:
    names = {_as_id(game.name): game.id for game in GAMES.values()} | _NICKNAMES
    if typed in names:
        return [names[typed]]
    return [name for name in GAMES if name.startswith(f"{typed}-")] or get_close_matches(typed, GAMES, n=3)
