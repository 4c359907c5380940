"""What a table knows of its tournament. The fields are part of the stored format."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from vabank.table.settings import Settings

Phase: TypeAlias = Literal["level", "last-hands", "break"]
"""`last-hands` lasts from a level's end until its break can begin."""
MoveReason: TypeAlias = Literal["balance", "broken", "final"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Play:
    """What decides whether a table deals."""

    phase: Phase = "level"
    ends_at: float = 0
    """Of the level or the break. A pause puts it off."""
    paused_at: float | None = None
    hand_for_hand: bool = False
    waits: bool = False
    """For players from other tables."""
    final: bool = False
    recalled: bool = False
    """A permit to deal that has not been used must be given back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldSummary:
    """The standings in a few figures, however many play."""

    left: int = 0
    entries: int = 0
    paid: int = 0
    average: int = 0
    registration_open: bool = False


@dataclass(frozen=True, slots=True)
class Destination:
    table: str
    number: int
    why: MoveReason


@dataclass(slots=True, kw_only=True)
class TournamentLink:
    id: str
    number: int
    """The table's, from 1."""
    level: int = 0
    following: Settings | None = None
    """Those of the next level."""
    play: Play = Play()
    standing: FieldSummary = FieldSummary()
    ranks: dict[int, int] = field(default_factory=dict)
    """By entry, for this table's players."""
    asked: int = 0
    answered: int = 0
    """The director numbers its permits and releases. While `asked` is ahead, the table may deal once."""
    entries: dict[int, int] = field(default_factory=dict)
    """By player, for those whose going has not been reported."""
    awaited: list[int] = field(default_factory=list)
    """The players who have not come to the tournament yet."""
    moved: dict[int, Destination] = field(default_factory=dict)
    """By player."""
