"""The JSON that is stored of a tournament, under the same rules as `stored_types`."""

from dataclasses import dataclass
from typing import Literal

from vabank.store.codecs.stored_types import Identity
from vabank.table.state import BotLevel
from vabank.table.tournament_link import Phase, Play
from vabank.tournament.settings import TournamentSettings
from vabank.tournament.state import Ending, TournamentStage


@dataclass(slots=True, kw_only=True)
class Entry:
    id: int
    name: str
    person: str | None
    identity: Identity
    bot: BotLevel | None
    attempt: int
    replaced: bool
    came: bool
    stack: int
    table: int | None
    hands: int
    added_on: bool
    wants_deal: bool
    out: tuple[int, int] | None
    absent: bool
    deal: int | None


@dataclass(slots=True, kw_only=True)
class TableSlot:
    number: int
    id: str
    asked: int
    answered: int
    outgoing: list[int]
    breaking: bool
    feeds: int | None
    closing: bool
    closed: bool
    level: int | None
    told: Play | None


@dataclass(slots=True, kw_only=True)
class Clock:
    level: int
    phase: Phase
    ends_at: float
    paused_at: float | None


@dataclass(slots=True, kw_only=True)
class ChatLine:
    id: int
    person: str
    name: str
    text: str


@dataclass(slots=True, kw_only=True)
class EntryClaim:
    id: int
    entry: int
    person: str
    identity: Identity


@dataclass(slots=True, kw_only=True)
class Tournament:
    id: str
    seed: str
    settings: TournamentSettings
    organiser: str
    club: str | None
    now: float
    starts_at: float | None
    stage: TournamentStage
    registration_open: bool
    ending: Ending | None
    clock: Clock
    entries: dict[int, Entry]
    tables: dict[int, TableSlot]
    chips: int
    round: list[int]
    round_order: int
    removed: list[str]
    claims: list[EntryClaim]
    chat: list[ChatLine]
    last_entry: int
    last_id: int


@dataclass(slots=True, kw_only=True)
class TournamentListing:
    name: str
    game: str
    limit: Literal["no", "pot", "fixed"] | None
    stage: TournamentStage
    starts_at: float | None
    entries: int
    left: int
