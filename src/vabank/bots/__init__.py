"""Players that decide from their own view of a hand. Importing this loads neither NumPy nor Numba.

The names in `__all__` are public. The modules in this package are private.
"""

from vabank.bots.bot import Bot, Choice, Hint, Lineup, OpenFaceHint, PaiGowHint, Reason
from vabank.bots.levels import LEVELS, Level, hint, make_bot, warm_up

__all__ = [
    "LEVELS",
    "Bot",
    "Choice",
    "Hint",
    "Level",
    "Lineup",
    "OpenFaceHint",
    "PaiGowHint",
    "Reason",
    "hint",
    "make_bot",
    "warm_up",
]


def __dir__() -> list[str]:
    return __all__
