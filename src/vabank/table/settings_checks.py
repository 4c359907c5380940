"""Refuses settings that cannot be played, and spells out what they leave to the game."""

from dataclasses import replace
from typing import TypeVar

from vabank.betting.game import Betting
from vabank.errors import Impossible, Malformed
from vabank.games import find_game
from vabank.games.mixes import MIXES, Leg
from vabank.table.formats import FORMATS, Format
from vabank.table.settings import MOST_CHIPS, MOST_SEATS, Settings
from vabank.table.text import one_line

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
    "bounty": (1, MOST_CHIPS),
    "time_bank": (0, 3600),
    "pace": (0.01, 3),
}
_LONGEST_TURN, _LONGEST_SLOW_TURN = 600, 14 * 24 * 3600
_MOST_LEGS = 40
SomeSettings = TypeVar("SomeSettings", bound=Settings)


def checked(settings: Settings, chairs_now: int = 0) -> Settings:
    """A table that changes to a smaller game keeps its chairs, and its players take turns to sit out."""
    offered = {name: one for name, one in FORMATS.items() if not one.directed}
    if (policy := offered.get(settings.format)) is None:
        message = f"settings.format: it must be one of {', '.join(offered)}"
        raise Malformed(message, "malformed", place="settings.format")
    return checked_for(policy, settings, chairs_now)


def checked_for(policy: Format, settings: SomeSettings, chairs_now: int = 0) -> SomeSettings:
    for name, (least, most) in _RANGES.items():
        check_range(name, getattr(settings, name), least, most)
    check_range(
        "turn_seconds", settings.turn_seconds, 1, _LONGEST_SLOW_TURN if settings.slow else _LONGEST_TURN
    )
    for name in ("small_blind", "bring_in"):
        check_range(name, getattr(settings, name), _RANGES[name][0], settings.bet)
    check_range("max_stack", settings.max_stack, settings.stack, MOST_CHIPS)
    if settings.game in MIXES:
        seats = MIXES[settings.game].seats
        settings = replace(settings, limit=None, legs=())
    elif settings.is_mix:
        check_range("legs", len(settings.legs), 2, _MOST_LEGS)
        seats = range(2, MOST_SEATS + 1)
        settings = replace(settings, limit=None, legs=tuple(map(_with_limit, settings.legs)))
    else:
        leg = _with_limit(Leg(settings.game, settings.limit))
        seats = find_game(leg.game).seats
        settings = replace(settings, game=leg.game, limit=leg.limit, legs=())
    fewest = max(seats[0], policy.fewest_players)
    check_range("seats", settings.seats, fewest, max(seats[-1], chairs_now))
    policy.check_settings(settings)
    name = one_line(settings.name, "name", 40) if settings.name.strip() else ""
    return replace(settings, name=name, seats=settings.seats or seats[-1])


def _with_limit(leg: Leg) -> Leg:
    game = find_game(leg.game)
    if isinstance(game, Betting):
        return Leg(game.id, leg.limit or game.limit)
    if leg.limit:
        raise Impossible(f"{game.id} has no betting rounds, and so no limit", "no-limit-here")
    return Leg(game.id)


def check_range(name: str, value: float | None, least: float, most: int) -> None:
    if value is not None and not least <= value <= most:
        message = f"{name} must be from {least} to {most}, not {value}"
        raise Impossible(message, "setting-range", setting=name, least=str(least), most=most)
