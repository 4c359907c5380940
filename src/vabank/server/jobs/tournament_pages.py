"""What a tournament's page shows to one person."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from vabank.games.mixes import Leg
from vabank.server.updates.messages import StakesInfo
from vabank.server.updates.presenters import stakes_info
from vabank.store import tournaments
from vabank.store.access import Access
from vabank.store.database import Database
from vabank.table.identity import Look, given_look
from vabank.table.state import BotLevel
from vabank.table.tournament_link import FieldSummary, Phase
from vabank.tournament import permits, places, registration, requests
from vabank.tournament.settings import BlindLevel, TournamentSettings, level_at, table_settings
from vabank.tournament.state import Ending, Entry, Tournament, TournamentStage

_MOST_FOR_AN_OFFER = 12
"""With more left, working out a deal for every reader would take too long."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelInfo:
    level: BlindLevel
    leg: Leg
    stakes: StakesInfo


@dataclass(frozen=True, slots=True, kw_only=True)
class EntryInfo:
    id: int
    name: str
    look: Look
    bot: BotLevel | None
    stack: int
    """As of its last finished hand."""
    table: str | None
    out: bool
    place: int | None
    prize: int | None
    """These two are None until they can no longer change."""
    attempt: int
    replaced: bool
    absent: bool
    wants_deal: bool
    offer: int | None
    """What a deal would give it now."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TableLine:
    id: str
    number: int
    players: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Said:
    id: int
    name: str
    """Empty for an organiser who has not entered."""
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ClaimInfo:
    id: int
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Entrant:
    """The caller."""

    entry: EntryInfo | None
    name: str | None
    """In the club."""
    organises: bool
    may_enter: bool
    may_add_on: bool
    may_chat: bool
    claiming: bool
    claims: list[ClaimInfo]
    """Everyone's, for the organiser."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TournamentInfo:
    id: str
    now: float
    settings: TournamentSettings
    club: str | None
    stage: TournamentStage
    starts_at: float | None
    ending: Ending | None
    level: int
    phase: Phase
    ends_at: float
    paused_at: float | None
    hand_for_hand: bool
    standing: FieldSummary
    chips: int
    pool: int
    payouts: Sequence[int]
    me: Entrant
    levels: list[LevelInfo]
    """Those that are listed, and any since, up to the next."""
    tables: list[TableLine]
    closed_tables: list[TableLine]
    entries: list[EntryInfo]
    """Those who are left by their stacks, and then the others from the latest to go out."""
    chat: list[Said]


def level_infos(settings: TournamentSettings, count: int) -> list[LevelInfo]:
    def info(number: int) -> LevelInfo:
        leg = settings.rotation[number % len(settings.rotation)]
        stakes = stakes_info(table_settings(settings, number), 0, leg, settings.chairs)
        return LevelInfo(level=level_at(settings, number), leg=leg, stakes=stakes)

    return [info(number) for number in range(count)]


def tournament_info(
    tournament_id: str, caller: Access, now: float, brief: bool, database: Database
) -> TournamentInfo:
    """With `brief`, nothing in it grows with the field but the payouts."""
    tournament = tournaments.read(database, tournament_id)
    settings, clock, standing = tournament.settings, tournament.clock, permits.field_of(tournament)
    finishes, offer = places.finishes(tournament), _offer(tournament)

    def entry_info(entry: Entry) -> EntryInfo:
        finish = finishes.get(entry.id)
        return EntryInfo(
            id=entry.id,
            name=entry.name,
            look=entry.identity.look or given_look(entry.person or entry.name),
            bot=entry.bot,
            stack=entry.stack,
            table=tournament.tables[entry.table].id if entry.table and not entry.out else None,
            out=entry.out is not None,
            place=finish.place if finish else None,
            prize=finish.prize if finish else None,
            attempt=entry.attempt,
            replaced=entry.replaced,
            absent=entry.absent,
            wants_deal=entry.wants_deal,
            offer=offer.get(entry.id),
        )

    own = tournament.entry_of(caller.person, caller.identity)
    listed = [] if brief else sorted(tournament.entries.values(), key=_standing_order, reverse=True)
    seated = Counter(entry.table for entry in tournament.alive())
    lines = [
        TableLine(id=one.id, number=one.number, players=seated[one.number])
        for one in tournament.tables.values()
    ]
    return TournamentInfo(
        id=tournament.id,
        now=now,
        settings=settings,
        club=tournament.club,
        stage=tournament.stage,
        starts_at=tournament.starts_at,
        ending=tournament.ending,
        level=clock.level,
        phase=clock.phase,
        ends_at=clock.ends_at,
        paused_at=clock.paused_at,
        hand_for_hand=bool(tournament.round) or permits.is_hand_for_hand(tournament),
        standing=standing,
        chips=tournament.chips,
        pool=places.pool(tournament),
        payouts=places.payouts(tournament),
        me=_entrant(tournament, caller, own, entry_info(own) if own else None),
        levels=[] if brief else level_infos(settings, max(len(settings.levels), clock.level + 2)),
        tables=[one for one in lines if not (brief or tournament.tables[one.number].closing)],
        closed_tables=[one for one in lines if not brief and tournament.tables[one.number].closing],
        entries=[entry_info(entry) for entry in listed],
        chat=[] if brief else [Said(id=line.id, name=line.name, text=line.text) for line in tournament.chat],
    )


def _standing_order(entry: Entry) -> tuple[bool, bool, tuple[int, int]]:
    return not entry.absent, entry.out is None, entry.out or (0, entry.stack)


def _offer(tournament: Tournament) -> dict[int, int]:
    possible = tournament.settings.deals and not (tournament.registration_open or tournament.ending)
    few = 2 <= len(tournament.alive()) <= _MOST_FOR_AN_OFFER
    return places.deal_offer(tournament) if possible and few else {}


def _entrant(tournament: Tournament, caller: Access, own: Entry | None, info: EntryInfo | None) -> Entrant:
    person, identity = caller.person, caller.identity
    organises = requests.organises(tournament, person, identity)
    has_an_entry_left = not own or bool(own.out and own.attempt <= tournament.settings.re_entries)
    return Entrant(
        entry=info,
        name=identity.name,
        organises=organises,
        may_enter=tournament.registration_open and has_an_entry_left and person not in tournament.removed,
        may_add_on=bool(own and registration.may_add_on(tournament, own)),
        may_chat=requests.may_chat(tournament, person, identity),
        claiming=any(claim.person == person for claim in tournament.claims),
        claims=[
            ClaimInfo(id=one.id, name=tournament.entries[one.entry].name)
            for one in tournament.claims
            if organises
        ],
    )
