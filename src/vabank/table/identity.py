"""What the room knows of a person. It is stored with their orders, so that a replay need not ask again."""

from dataclasses import dataclass
from typing import TypeAlias
from zlib import crc32

Person: TypeAlias = str
"""Who is behind a browser or a program. A person has at most one player at a table."""
NOBODY = "nobody"
"""Starts the id of one who cannot come, such as a person who has deleted their data."""
FACES, COLOURS = 16, 10


@dataclass(frozen=True, slots=True)
class Look:
    face: int
    colour: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    look: Look | None = None
    """None until they choose one."""
    member: int | None = None
    """Their number in the table's club."""
    merged: tuple[int, ...] = ()
    """The numbers of their other entries there, which were merged into that one."""
    name: str | None = None
    """Theirs in the club, which is the only one that they can sit under."""
    admin: bool = False
    """A club's admin can do all that the host can."""


STRANGER = Identity()


def given_look(key: str) -> Look:
    """For one who has chosen none."""
    number = crc32(key.encode())
    return Look(number % FACES, number // FACES % COLOURS)


def is_somebody(person: Person | None) -> bool:
    return bool(person and not person.startswith(NOBODY))
