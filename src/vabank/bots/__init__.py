"""Players that decide from their own view of a hand. Importing this loads neither NumPy nor Numba."""

from vabank.bots.baselines import AlwaysCall, AlwaysRaise, RandomPlay
from vabank.bots.bot import Bot, Hint, Reason
from vabank.bots.levels import LEVELS, Level, hint, make_bot, warm_up
from vabank.bots.loading import load_bot

__all__ = [
    "LEVELS",
    "AlwaysCall",
    "AlwaysRaise",
    "Bot",
    "Hint",
    "Level",
    "RandomPlay",
    "Reason",
    "hint",
    "load_bot",
    "make_bot",
    "warm_up",
]
