"""Refuses a tournament's settings that cannot work, and spells out what they leave open."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from vabank.errors import Impossible
from vabank.games import find_game
from vabank.paigow.game import CasinoPaiGow
from vabank.table.formats.tournament import FORMAT
from vabank.table.settings import DEALERS_CHOICE, MOST_CHIPS, Settings
from vabank.table.settings_checks import check_range, checked_for
from vabank.tournament.schedule import suggest_levels
from vabank.tournament.settings import MOST_ENTRIES, BlindLevel, TournamentSettings, level_at

_DAY, _MOST_LEVELS = 24 * 3600, 200
_RANGES = {
    "minutes": (5, 1440),
    "buy_in": (0, MOST_CHIPS),
    "late_levels": (0, _MOST_LEVELS),
    "re_entries": (0, 100),
    "add_on": (1, MOST_CHIPS),
}
_UNUSED = (
    *("hands_per_game", "hands", "max_stack", "rise_every", "straddles", "run_it_twice", "bomb_pot_every"),
    *("approve_seats", "approve_rebuys", "public", "slow", "double_board", "rabbit_hunt", "bounty"),
)
"""A table's settings that mean nothing in a tournament, which keep their defaults."""
_DEFAULTS = Settings(game="")


def checked(wanted: TournamentSettings, entrants: int) -> TournamentSettings:
    """`entrants` is how many are expected, for the levels that are left to be suggested."""
    if wanted.game == DEALERS_CHOICE:
        raise Impossible(
            "a tournament cannot be dealer's choice: list the games as a mix", "not-for-tournament"
        )
    check_levels(wanted.levels)
    settings = replace(
        wanted,
        **{name: getattr(_DEFAULTS, name) for name in _UNUSED},
        format=FORMAT.name,
        bet=wanted.levels[0].bet if wanted.levels else wanted.bet,
        turn_seconds=_DEFAULTS.turn_seconds if wanted.turn_seconds is None else wanted.turn_seconds,
    )
    settings = checked_for(FORMAT, settings)
    games = [find_game(leg.game) for leg in settings.rotation]
    if any(isinstance(game, CasinoPaiGow) for game in games):
        raise Impossible("a tournament cannot be played against the house", "not-for-tournament")
    most_seats = min(game.seats[-1] for game in games)
    check_range("seats", wanted.seats, 2, most_seats)
    for name, (least, most) in _RANGES.items():
        check_range(name, getattr(settings, name), least, most)
    check_prizes(settings.prizes)
    levels = settings.levels or suggest_levels(settings, entrants)
    settings = replace(settings, seats=wanted.seats or most_seats, levels=levels)
    check_late_registration(settings)
    return settings


def check_levels(levels: Sequence[BlindLevel]) -> None:
    check_range("levels", len(levels), 0, _MOST_LEVELS)
    for level in levels:
        check_range("bet", level.bet, 1, MOST_CHIPS)
        check_range("ante", level.ante, 0, MOST_CHIPS)
        check_range("seconds", level.seconds, 1, _DAY)
        check_range("break_seconds", level.break_seconds, 0, _DAY)
    for number, (before, level) in enumerate(pairwise(levels), 2):
        if level.bet < before.bet:
            raise Impossible(
                f"level {number} has a lower bet than the one before", "levels-fall", level=number
            )


def check_prizes(prizes: Sequence[float]) -> None:
    check_range("prizes", len(prizes), 0, MOST_ENTRIES)
    if not all(0 < prize <= 100 for prize in prizes) or any(low > high for high, low in pairwise(prizes)):
        raise Impossible("each prize must be above 0%, and no more than the one before", "prizes-order")
    # Three prizes of 33.33 will do.
    if prizes and abs(sum(prizes) - 100) > 0.0101:
        raise Impossible(
            f"the prizes sum to {sum(prizes):g}%, not 100%", "prizes-sum", sum=f"{sum(prizes):g}"
        )


def check_late_registration(settings: TournamentSettings) -> None:
    if not settings.late_levels and (settings.re_entries or settings.add_on or settings.remove_absent):
        message = "re-entries, an add-on and removing absentees need late registration: set late_levels"
        raise Impossible(message, "needs-late-registration")
    if settings.add_on and not level_at(settings, settings.late_levels - 1).break_seconds:
        message = f"an add-on needs a break after level {settings.late_levels}"
        raise Impossible(message, "add-on-needs-break", level=settings.late_levels)
