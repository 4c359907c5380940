"""The JSON that is stored, as types of its own. Renaming a field of the table changes nothing here.

Events, settings, notices, turns, locks and players' commands are stored as the protocol has them, since
that can only gain fields. A field may be added here with a default. Any other change needs a new `VERSION`
and a step in `upgrades`. A test compares these types with their recorded schema.

A tournament is stored as `tournament.state` has it, under the same rules and the same test: converting a
large field at every step would hold up its tables.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import JsonValue

from vabank.fair.proof import Excuse, Lock, Pledged
from vabank.games.mixes import Leg
from vabank.play.actions import Action
from vabank.play.events import BoardDealt
from vabank.table.commands import HostCommand, PlayerCommand
from vabank.table.settings import Settings
from vabank.table.state import BY_KIND, AnyEvent, BotLevel, Notice, Stage, Turn
from vabank.table.tournament_link import TournamentLink
from vabank.tournament.state import TournamentStage

VERSION = 2
"""Stored beside every value."""


@dataclass(slots=True, kw_only=True)
class Look:
    face: int
    colour: int


@dataclass(slots=True, kw_only=True)
class Identity:
    look: Look | None = None
    member: int | None = None
    merged: tuple[int, ...] = ()
    name: str | None = None
    admin: bool = False


@dataclass(slots=True, kw_only=True)
class Takeover:
    player: int
    allowed_at: float


@dataclass(slots=True, kw_only=True)
class Total:
    hands: int
    net: int


@dataclass(slots=True, kw_only=True)
class Fantasyland:
    cards: int
    streak: int


@dataclass(slots=True, kw_only=True)
class Player:
    id: int
    name: str
    person: str | None
    bot: BotLevel | None
    program: bool
    chair: int | None
    stack: int
    bought: int
    buying: int
    away: bool
    strikes: int
    bank: float
    muted: bool
    straddles: bool
    benched: int
    hands: int
    place: int | None
    fantasylands: dict[str, Fantasyland]
    correcting: int = 0
    last_chair: int | None = None
    owes_blind: bool = False
    waits_for_blind: bool = False
    member: int | None = None
    look: Look | None = None
    invited: bool = False


@dataclass(slots=True, kw_only=True)
class Request:
    id: int
    what: Literal["seat", "rebuy", "claim"]
    person: str
    name: str
    chair: int | None
    amount: int
    player: int | None
    program: bool
    identity: Identity = field(default_factory=Identity)


@dataclass(slots=True, kw_only=True)
class DealtIn:
    player: int
    chair: int
    person: str | None
    name: str
    member: int | None = None


@dataclass(slots=True, kw_only=True)
class Sealed:
    secret: str
    lock: Lock
    seeds: tuple[str | None, ...]
    excuse: Excuse | None


@dataclass(slots=True, kw_only=True)
class Hand:
    number: int
    leg: Leg
    seats: tuple[DealtIn, ...]
    button: int | None
    events: list[AnyEvent]
    terms: dict[str, object]
    sealed: Sealed | None
    started_at: float | None = None
    timeouts: list[int] = field(default_factory=list)
    absences: list[int] = field(default_factory=list)
    level: int | None = None
    undealt: list[BoardDealt] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Blinds:
    button: int
    small: int
    big: int
    big_player: int


@dataclass(slots=True, kw_only=True)
class Checkpoint:
    settings: Settings
    host: str
    next_settings: Settings | None
    stage: Stage
    paused: bool
    players: list[Player]
    requests: list[Request]
    removed: list[str]
    house: int
    hand: Hand | None
    sealed: Sealed | None
    hands_played: int
    blinds: Blinds | None
    button: int | None
    leg: Leg | None
    leg_number: int
    leg_hands_left: int
    chooser: int | None
    level: int
    level_hands: int
    level_seconds: float
    bomb_pot_due: bool
    bomb_pot_played: bool
    last_hand: int | None
    now: float
    ready_at: float
    turns: list[Turn]
    notices: list[Notice]
    last_id: int
    last_request: int
    answered: dict[str, str]
    restart_levels: bool = False
    refused: list[Request] = field(default_factory=list)
    said: int = 0
    replaced_host: str | None = None
    takeover: Takeover | None = None
    club: str | None = None
    totals: dict[int, Total] = field(default_factory=dict)
    next_table: str | None = None
    tournament: TournamentLink | None = None
    waiting: list[Request] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Seal:
    secret: str
    table: str
    pledges: tuple[Pledged, ...]
    kind: Literal["seal"] = "seal"


@dataclass(slots=True, kw_only=True)
class Deal:
    key: str
    seeds: tuple[str, ...]
    kind: Literal["deal"] = "deal"


@dataclass(slots=True, kw_only=True)
class Move:
    prompt: int
    action: Annotated[Action, BY_KIND] | None
    kind: Literal["move"] = "move"


@dataclass(slots=True, kw_only=True)
class Remind:
    prompt: int
    kind: Literal["remind"] = "remind"


@dataclass(slots=True, kw_only=True)
class Wake:
    kind: Literal["wake"] = "wake"


@dataclass(slots=True, kw_only=True)
class Void:
    kind: Literal["void"] = "void"


@dataclass(slots=True, kw_only=True)
class Connect:
    person: str
    identity: Identity
    kind: Literal["connect"] = "connect"


@dataclass(slots=True, kw_only=True)
class Deliver:
    mail: str
    sender: str
    body: dict[str, JsonValue]
    kind: Literal["deliver"] = "deliver"


RoomCommand: TypeAlias = Seal | Deal | Move | Remind | Wake | Void | Connect | Deliver


@dataclass(slots=True, kw_only=True)
class Order:
    command: Annotated[PlayerCommand | HostCommand | RoomCommand, BY_KIND]
    now: float
    person: str | None = None
    id: str = ""
    identity: Identity = field(default_factory=Identity)


@dataclass(slots=True, kw_only=True)
class Outcome:
    """What recovery compares its replay with."""

    events: list[AnyEvent]


@dataclass(slots=True, kw_only=True)
class Listing:
    name: str
    game: str
    limit: Literal["no", "pot", "fixed"] | None
    format: str
    stage: Stage
    players: tuple[str, ...]
    seats: int
    hands: int
    slow: bool = False
    scores: tuple[int, ...] = ()


@dataclass(slots=True, kw_only=True)
class Summary:
    players: tuple[int, ...]
    net: tuple[int, ...]


@dataclass(slots=True, kw_only=True)
class TournamentListing:
    name: str
    game: str
    limit: Literal["no", "pot", "fixed"] | None
    stage: TournamentStage
    starts_at: float | None
    entries: int
    left: int
