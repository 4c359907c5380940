"""Checks of a caller's arguments, each with an error that names the argument."""

from collections.abc import Iterable, Mapping, Set, Sized
from numbers import Integral
from random import Random
from typing import TypeGuard, TypeVar

from vabank.errors import Impossible

_Item = TypeVar("_Item")


def is_whole(number: object) -> TypeGuard[int]:
    return type(number) is int or (isinstance(number, Integral) and not isinstance(number, bool))


def is_listed(items: object) -> bool:
    """Whether it gives its items in an order that the caller chose."""
    if type(items) is list:
        return True
    return isinstance(items, Iterable) and not isinstance(items, str | bytes | Mapping | Set)


def check_whole(name: str, number: object, least: int = 1) -> int:
    if not is_whole(number) or number < least:
        raise Impossible(f"{name} must be a whole number of at least {least}, not {number!r}")
    return int(number)


def require_flag(name: str, value: object) -> bool:
    """Takes 0, 1 and NumPy's booleans too. A word such as "no" would be true, so it is refused."""
    if isinstance(value, Sized) or value not in (None, False, True):
        raise Impossible(f"{name} is True or False, not {value!r}")
    return bool(value)


def check_players(game: str, seats: range, players: int) -> None:
    if players not in seats:
        raise Impossible(f"{game} is for {seats[0]} to {seats[-1]} players, not {players}")


def check_stacks(game: str, seats: range, stacks: Iterable[int] | None) -> tuple[int, ...]:
    if stacks is None or not is_listed(stacks):
        raise Impossible(f"{game} needs stacks: a list of each seat's chips, such as stacks=[200, 200]")
    chips = tuple(stacks)
    if set(map(type, chips)) != {int} or min(chips) < 1:
        chips = tuple([check_whole(f"the stack of seat {seat}", stack) for seat, stack in enumerate(chips)])
    check_players(game, seats, len(chips))
    return chips


def check_hands(hands: Iterable[_Item], example: str = "['AhKh', 'QsQd']") -> list[_Item]:
    if not is_listed(hands):
        raise Impossible(f"hands is a list with one entry for each player, such as {example}, not {hands!r}")
    return list(hands)


def seeded(seed: int | None) -> Random:
    """With no seed, the numbers differ from run to run."""
    if not (seed is None or is_whole(seed)):
        raise Impossible(f"seed is a whole number, not {seed!r}", "bad-seed")
    return Random(None if seed is None else int(seed))
