"""PHH's names for a game at a limit."""

from functools import lru_cache

from vabank.betting.game import Betting
from vabank.errors import Malformed
from vabank.games import GAMES
from vabank.play.events import Limit

STANDARD: dict[str, tuple[str, Limit]] = {
    "FT": ("holdem", "fixed"),
    "NT": ("holdem", "no"),
    "NS": ("short-deck-triton", "no"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha-hilo", "fixed"),
    "F7S": ("stud", "fixed"),
    "F7S/8": ("stud-hilo", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("single-draw-27", "no"),
    "F2L3D": ("triple-draw-27", "fixed"),
    "FB": ("badugi", "fixed"),
}
_LIMITS: dict[str, Limit] = {"F": "fixed", "P": "pot", "N": "no"}


@lru_cache(maxsize=128)
def read_variant(variant: str) -> tuple[Betting, Limit]:
    code = variant.strip().upper()
    letter, _, name = code.partition(":")
    name, limit = STANDARD.get(code) or (name.strip().lower(), _LIMITS.get(letter.strip()))
    game = GAMES.get(name)
    if limit is None or not isinstance(game, Betting):
        raise Malformed(
            f"variant {variant!r} is not known: it is one of {', '.join(STANDARD)}, "
            "or F:, P: or N: and the id of a betting game"
        )
    return game, limit


def write_variant(game: str, limit: Limit) -> str:
    own = next(f"{letter}:{game}" for letter, meant in _LIMITS.items() if meant == limit)
    return next((code for code, pairing in STANDARD.items() if pairing == (game, limit)), own)
