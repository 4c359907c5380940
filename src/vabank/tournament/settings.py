"""What the organiser chooses for a tournament."""

from dataclasses import dataclass, fields, replace

from vabank.table import levels
from vabank.table.settings import MOST_CHIPS, Settings

MOST_ENTRIES = 2000
_HIGHEST_BET = 4 * MOST_ENTRIES * MOST_CHIPS
_ROUND = (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)


@dataclass(frozen=True, slots=True, kw_only=True)
class BlindLevel:
    bet: int
    seconds: float
    ante: int | None = None
    """None for what the game and the other settings call for; 0 for none."""
    break_seconds: float = 0
    """Of the break that follows it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentSettings(Settings):
    minutes: int = 180
    """About how long it should last, if `levels` are left to be suggested."""
    levels: tuple[BlindLevel, ...] = ()
    buy_in: int = 100
    prizes: tuple[float, ...] = ()
    """Percentages of the pool; empty for those that suit the size of the field."""
    late_levels: int = 0
    """Registration stays open through this many levels, and through a break that follows them."""
    re_entries: int = 0
    add_on: int | None = None
    """The chips that one more buy-in gives, at the break that closes registration."""
    remove_absent: bool = False
    deals: bool = True


def round_bet(least: float) -> int:
    """The first round number that is not below it. From 2 up it is even, so that half of it is whole."""
    candidates = (step * int(10**power) // 10 for power in range(20) for step in _ROUND)
    return next(bet for bet in candidates if bet >= least and (bet % 2 == 0 or bet == 1))


def level_at(settings: TournamentSettings, number: int) -> BlindLevel:
    """From 0. Past the last one listed, the stakes go on rising at its pace."""
    if number < len(settings.levels):
        return settings.levels[number]
    last = settings.levels[-1]
    bet = last.bet
    for _ in range(min(number + 1 - len(settings.levels), 100)):
        bet = min(round_bet(1.3 * bet), _HIGHEST_BET)
    return BlindLevel(bet=bet, seconds=last.seconds, ante=last.ante and last.ante * bet // last.bet)


def table_settings(settings: TournamentSettings, number: int) -> Settings:
    """Those of every table, at one level."""
    level = level_at(settings, number)
    plain = Settings(**{field.name: getattr(settings, field.name) for field in fields(Settings)})
    found = levels.settings_with_bet(plain, level.bet)
    if level.ante is None:
        return found
    if not level.ante:
        return replace(found, ante=None, ante_by="none")
    return replace(
        found, ante=level.ante, ante_by="each" if found.ante_by in ("usual", "none") else found.ante_by
    )
