"""What a tournament's director and its tables tell each other. The fields are part of the stored format."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from vabank.table.identity import Identity, Person
from vabank.table.settings import Settings
from vabank.table.state import BY_KIND, BotLevel
from vabank.table.tournament_link import Destination, FieldSummary, Play


@dataclass(frozen=True, slots=True, kw_only=True)
class Belongings:
    """What a player takes to another table, beside their chips."""

    bank: float
    away: bool = False
    timeouts: int = 0
    fantasylands: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The cards and the streak, by game."""


@dataclass(frozen=True, slots=True)
class NewLevel:
    level: int
    settings: Settings
    following: Settings


@dataclass(frozen=True, slots=True, kw_only=True)
class Status:
    play: Play
    standing: FieldSummary
    ranks: dict[int, int]
    asked: int
    """A number higher than the last is a permit to deal one hand."""
    new_level: NewLevel | None = None
    kind: Literal["status"] = "status"


@dataclass(frozen=True, slots=True)
class Release:
    """For a table that is between hands and has no permit. It gives up one player for each destination."""

    asked: int
    destinations: tuple[Destination, ...]
    luck: int
    kind: Literal["release"] = "release"


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrive:
    entry: int
    name: str
    person: Person | None
    identity: Identity
    bot: BotLevel | None
    came: bool
    stack: int
    belongings: Belongings
    balances: bool
    """If so, they take the chair that the big blind reaches first, and else any."""
    luck: int
    kind: Literal["arrive"] = "arrive"


@dataclass(frozen=True, slots=True)
class TakeOut:
    entry: int
    kind: Literal["take-out"] = "take-out"


@dataclass(frozen=True, slots=True)
class AddOn:
    entry: int
    chips: int
    kind: Literal["add-on"] = "add-on"


@dataclass(frozen=True, slots=True)
class GiveSeat:
    entry: int
    person: Person
    identity: Identity
    kind: Literal["give-seat"] = "give-seat"


ToTable: TypeAlias = Annotated[Status | Release | Arrive | TakeOut | AddOn | GiveSeat, BY_KIND]


@dataclass(frozen=True, slots=True)
class Departed:
    entry: int
    table: int
    """The number of their destination."""
    belongings: Belongings


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """Is stored with the checkpoint that it describes."""

    table: int
    answered: int
    nets: dict[int, int]
    """By entry, if a hand has ended."""
    gone: tuple[int, ...]
    """The entries that have lost their chips, or were taken out with them."""
    departed: tuple[Departed, ...]
    closed: bool
    kind: Literal["report"] = "report"


@dataclass(frozen=True, slots=True)
class Came:
    entry: int
    person: Person
    """Another than before, if their club has restored them."""
    kind: Literal["came"] = "came"


ToDirector: TypeAlias = Annotated[Report | Came, BY_KIND]
