"""All that a tournament remembers, as plain values. The fields are part of the stored format."""

from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Annotated, Literal, TypeAlias

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from vabank.errors import IllegalAction
from vabank.table.awaited import Alert
from vabank.table.identity import STRANGER, Identity, Person
from vabank.table.mail import body_of
from vabank.table.state import BotLevel, Mail, State
from vabank.table.tournament_link import Phase, Play
from vabank.tournament.settings import TournamentSettings

TournamentStage: TypeAlias = Literal["registering", "playing", "over"]
Ending: TypeAlias = Literal["won", "deal", "ended"]


@dataclass(slots=True, kw_only=True)
class Entry:
    id: int
    name: str
    person: Person | None = None
    identity: Identity = STRANGER
    bot: BotLevel | None = None
    attempt: int = 1
    """Counts a person's entries."""
    replaced: bool = False
    """By a re-entry."""
    came: bool = False
    warned: bool = False
    """Of the start."""
    stack: int
    """As of its last finished hand."""
    table: int | None = None
    """The number of the one that has its chips, or is about to get them."""
    hands: int = 0
    added_on: bool = False
    wants_deal: bool = False
    out: tuple[int, int] | None = None
    """When it went out, by a count, and with what stack it began that hand. The higher places higher."""
    absent: bool = False
    """Taken out for never coming, with its buy-in."""
    deal: int | None = None
    """Its prize, if that was agreed."""


@dataclass(slots=True, kw_only=True)
class TableSlot:
    """One table, as the director knows it."""

    number: int
    id: str
    asked: int = 0
    answered: int = 0
    """While `asked` is ahead, the table is playing a hand or releasing players."""
    outgoing: list[int] = field(default_factory=list)
    """The tables at which seats are kept for the players that it is releasing."""
    breaking: bool = False
    feeds: int | None = None
    """The final table, to which all its players go."""
    closing: bool = False
    closed: bool = False
    level: int | None = None
    told: Play | None = None
    """What it last heard. None once there is news for it."""

    @property
    def idle(self) -> bool:
        return self.asked == self.answered

    @property
    def dealing(self) -> bool:
        return not (self.idle or self.outgoing)


@dataclass(slots=True, kw_only=True)
class Clock:
    level: int = 0
    phase: Phase = "level"
    ends_at: float = 0
    """Of the level or the break. A pause puts it off when it ends."""
    paused_at: float | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ChatLine:
    id: int
    person: Person
    name: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class EntryClaim:
    """Asks the organiser for an entry that was lost with a browser's cookies."""

    id: int
    entry: int
    person: Person
    identity: Identity


@dataclass(slots=True, kw_only=True)
class Tournament:
    id: str
    seed: str
    """Secret. It decides the draws for seats, and the tables' ids."""
    settings: TournamentSettings
    organiser: Person
    club: str | None = None
    now: float
    starts_at: float | None = None
    warned_of: float | None = None
    """The time of the start that the entrants were last warned of."""
    stage: TournamentStage = "registering"
    registration_open: bool = True
    ending: Ending | None = None
    """Once it is set, the tables close. When all have, the tournament is over."""
    clock: Clock = field(default_factory=Clock)
    entries: dict[int, Entry] = field(default_factory=dict)
    tables: dict[int, TableSlot] = field(default_factory=dict)
    chips: int = 0
    """Those issued, less those taken out."""
    round: list[int] = field(default_factory=list)
    """The tables that have yet to finish this round of hand for hand."""
    round_order: int = 0
    """What `Entry.out` counts for all who go out in it."""
    removed: list[Person] = field(default_factory=list)
    claims: list[EntryClaim] = field(default_factory=list)
    chat: list[ChatLine] = field(default_factory=list)
    last_entry: int = 0
    last_id: int = 0
    outbox: Annotated[list[Mail], SkipJsonSchema(), Field(exclude=True)] = field(default_factory=list)
    alerts: Annotated[list[Alert], SkipJsonSchema(), Field(exclude=True)] = field(default_factory=list)
    opened: Annotated[dict[str, State], SkipJsonSchema(), Field(exclude=True)] = field(default_factory=dict)
    """New tables, by id. They, the outbox and the alerts leave with the step that filled them."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def random(self) -> Random:
        return Random(f"{self.seed}:{self.new_id()}")

    def table_id(self, number: int) -> str:
        return sha256(f"{self.seed}:table {number}".encode()).hexdigest()[:20]

    def send(self, slot: TableSlot, message: object) -> None:
        self.outbox.append(Mail(slot.id, body_of(message)))

    def alive(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.out is None]

    def open_tables(self) -> list[TableSlot]:
        return [slot for slot in self.tables.values() if not slot.closing]

    def entry(self, number: int) -> Entry:
        if number not in self.entries:
            raise IllegalAction(f"this tournament has no entry {number}", "no-such-entry")
        return self.entries[number]

    def entry_of(self, person: Person | None, identity: Identity = STRANGER) -> Entry | None:
        """Their latest. A member of the club has theirs in any browser that is that member now."""
        members = () if identity.member is None else (identity.member, *identity.merged)
        own = [
            one
            for one in self.entries.values()
            if (person and one.person == person) or one.identity.member in members
        ]
        return max(own, key=lambda one: (one.out is None, one.id), default=None)
