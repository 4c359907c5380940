"""Games played in turn at one table."""

from dataclasses import dataclass
from typing import Literal

from vabank.play.events import Limit


@dataclass(frozen=True, slots=True)
class Leg:
    """One game of a mix."""

    game: str
    limit: Limit | None = None
    """None for the game's usual limit."""


@dataclass(frozen=True, slots=True)
class Mix:
    id: str
    name: str
    legs: tuple[Leg, ...]
    seats: range
    family: Literal["mix"] = "mix"


_HORSE = tuple(Leg(game, "fixed") for game in ("holdem", "omaha-hilo", "razz", "stud", "stud-hilo"))
_EIGHT = (Leg("triple-draw-27", "fixed"), *_HORSE, Leg("holdem", "no"), Leg("omaha", "pot"))

MIXES = {
    mix.id: mix
    for mix in (Mix("horse", "HORSE", _HORSE, range(2, 9)), Mix("8-game", "8-Game", _EIGHT, range(2, 7)))
}
