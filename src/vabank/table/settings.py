"""What the host chooses for a table."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from vabank.betting.game import Betting
from vabank.errors import Impossible
from vabank.games import find_game
from vabank.games.mixes import MIXES, Leg
from vabank.play.events import Limit
from vabank.table.text import one_line

Format: TypeAlias = Literal["cash", "freezeout", "points"]

OWN_MIX = "mix"
DEALERS_CHOICE = "dealers-choice"
MOST_SEATS = 10
MOST_CHIPS = 1_000_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    game: str
    """The id of a game or a mix; or `mix` or `dealers-choice`, which take their games from `legs`."""
    limit: Limit | None = None
    legs: tuple[Leg, ...] = ()
    hands_per_game: int | None = None
    """In a mix; None for one orbit."""
    name: str = ""
    seats: int | None = None
    """None for as many as the game allows."""

    format: Format = "cash"
    hands: int | None = None
    """The match ends after this many."""
    stack: int = 2000
    max_stack: int | None = None
    """The most that a rebuy may bring a stack to."""

    bet: int = 20
    """The big blind, the small bet or the least stake. A mix's big-bet games play half of it."""
    small_blind: int | None = None
    bring_in: int | None = None
    ante_by: Literal["usual", "none", "each", "button", "big-blind"] = "usual"
    ante: int | None = None
    point: int | None = None
    """The chips that an open-face point is worth; None for one `bet`."""
    rise_every: int | None = None
    rise_unit: Literal["hands", "minutes"] = "hands"

    cap: Literal[4, 5] | None = 4
    straddles: bool = False
    run_it_twice: bool = False
    bomb_pot_every: int | None = None
    bomb_pot_blinds: int = 2
    """Each player's ante in a bomb pot, in big blinds."""
    middle_stay: bool | None = None

    turn_seconds: int | None = 30
    time_bank: int = 60
    pace: float = 1.0
    """Stretches or shortens every pause."""
    approve_seats: bool = False
    approve_rebuys: bool = False
    public: bool = False

    @property
    def is_mix(self) -> bool:
        return self.game in (OWN_MIX, DEALERS_CHOICE) or self.game in MIXES

    @property
    def rotation(self) -> tuple[Leg, ...]:
        if self.game in MIXES:
            return MIXES[self.game].legs
        return self.legs if self.is_mix else (Leg(self.game, self.limit),)

    @property
    def chairs(self) -> int:
        return self.seats or MOST_SEATS


_RANGES = {
    "hands_per_game": (1, 100),
    "hands": (1, 10_000),
    "stack": (1, MOST_CHIPS),
    "bet": (1, MOST_CHIPS),
    "small_blind": (0, MOST_CHIPS),
    "bring_in": (1, MOST_CHIPS),
    "ante": (1, MOST_CHIPS),
    "point": (1, MOST_CHIPS),
    "rise_every": (1, 1000),
    "bomb_pot_every": (1, 1000),
    "bomb_pot_blinds": (1, 100),
    "turn_seconds": (1, 600),
    "time_bank": (0, 3600),
    "pace": (0.01, 3),
}
_MOST_LEGS = 40


def checked(settings: Settings, chairs_now: int = 0) -> Settings:
    """Refuses an impossible table, and spells out the limits and seats that were left to the game.

    A table that changes to a smaller game keeps its chairs, and its players take turns to sit out.
    """
    for name, (least, most) in _RANGES.items():
        _check_range(name, getattr(settings, name), least, most)
    for name in ("small_blind", "bring_in"):
        _check_range(name, getattr(settings, name), _RANGES[name][0], settings.bet)
    _check_range("max_stack", settings.max_stack, settings.stack, MOST_CHIPS)
    if settings.game in MIXES:
        seats = MIXES[settings.game].seats
        settings = replace(settings, limit=None, legs=())
    elif settings.is_mix:
        _check_range("legs", len(settings.legs), 2, _MOST_LEGS)
        seats = range(2, MOST_SEATS + 1)
        settings = replace(settings, limit=None, legs=tuple(map(_with_limit, settings.legs)))
    else:
        leg = _with_limit(Leg(settings.game, settings.limit))
        seats = find_game(leg.game).seats
        settings = replace(settings, game=leg.game, limit=leg.limit, legs=())
    fewest = 2 if settings.format == "freezeout" else seats[0]
    _check_range("seats", settings.seats, fewest, max(seats[-1], chairs_now))
    if settings.format == "points" and any(find_game(leg.game).family != "ofc" for leg in settings.rotation):
        raise Impossible("only open-face Chinese is played for points", "points-need-ofc")
    name = one_line(settings.name, "name", 40) if settings.name.strip() else ""
    return replace(settings, name=name, seats=settings.seats or seats[-1])


def _with_limit(leg: Leg) -> Leg:
    game = find_game(leg.game)
    if isinstance(game, Betting):
        return Leg(game.id, leg.limit or game.limit)
    if leg.limit:
        raise Impossible(f"{game.id} has no betting rounds, and so no limit", "no-limit-here")
    return Leg(game.id)


def _check_range(name: str, value: float | None, least: float, most: int) -> None:
    if value is not None and not least <= value <= most:
        message = f"{name} must be from {least} to {most}, not {value}"
        raise Impossible(message, "setting-range", setting=name, least=str(least), most=most)
