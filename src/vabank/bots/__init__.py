"""Players that decide from their own view of a hand. Importing this loads neither NumPy nor Numba.

The names in `__all__` are public. The modules in this package are private.
"""

from vabank.bots.bot import Bot, Hint, OpenFaceHint, PaiGowHint, Reason
from vabank.bots.levels import LEVELS, Level, hint, make_bot, warm_up

__all__ = [
    "LEVELS",
    "Bot",
    "Hint",
    "Level",
    "OpenFaceHint",
    "PaiGowHint",
    "Reason",
    "hint",
    "make_bot",
    "warm_up",
]


def __dir__() -> list[str]:
    return __all__
