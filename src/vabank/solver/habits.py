"""What a player does whatever they hold."""

from typing import NamedTuple

BIG_BET = 1.25
"""A bet of more than this part of the pot is judged apart, since many who call any other fold to it."""


class Habits(NamedTuple):
    """How often a player makes each move with any hand. The rest of the time they are taken to play well."""

    check: float = 0
    bet: float = 0
    fold: float = 0
    call: float = 0
    raises: float = 0
    call_big: float = 0
