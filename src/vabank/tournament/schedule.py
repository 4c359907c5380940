"""Suggests levels that make a tournament last about as long as was asked."""

from vabank.games import find_game
from vabank.table.settings import MOST_CHIPS
from vabank.tournament.settings import BlindLevel, TournamentSettings, round_bet

_LEVEL_MINUTES = (1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30, 60)
"""Each divides an hour, after which there is a break."""
_USUAL_LEVELS, _BREAK_MINUTES = 14, 5
_BETS_AT_THE_END = {"no": 20, "pot": 20, "fixed": 14, None: 20}
"""A tournament seldom lasts past the level at which all its chips are worth so many bets."""
_POINTS_AT_THE_END = 50


def suggest_levels(settings: TournamentSettings, entrants: int) -> tuple[BlindLevel, ...]:
    minutes = min(_LEVEL_MINUTES, key=lambda length: abs(length * _USUAL_LEVELS - settings.minutes))
    breaks = (settings.minutes - 30) // (60 + _BREAK_MINUTES) if settings.minutes >= 90 else 0
    count = max(2, round((settings.minutes - breaks * _BREAK_MINUTES) / minutes))
    last_bet = min(MOST_CHIPS, max(2 * settings.bet, settings.stack * entrants / _bets_at_the_end(settings)))
    growth, bets = (last_bet / settings.bet) ** (1 / (count - 1)), [settings.bet]
    for number in range(1, count):
        bets.append(min(MOST_CHIPS, round_bet(max(bets[-1] + 1, 0.92 * settings.bet * growth**number))))

    def has_break(played: int) -> bool:
        on_the_hour = played * minutes % 60 == 0 and played * minutes <= 60 * breaks and played < count
        return on_the_hour or bool(settings.add_on and played == settings.late_levels)

    return tuple(
        BlindLevel(bet=bet, seconds=60 * minutes, break_seconds=60 * _BREAK_MINUTES * has_break(played))
        for played, bet in enumerate(bets, 1)
    )


def _bets_at_the_end(settings: TournamentSettings) -> float:
    """By the game of a mix that lasts longest."""
    point = (settings.point or settings.bet) / settings.bet
    return min(
        _POINTS_AT_THE_END * point if find_game(leg.game).family == "ofc" else _BETS_AT_THE_END[leg.limit]
        for leg in settings.rotation
    )
