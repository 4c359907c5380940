"""What a club's pages show to one of its members."""

from dataclasses import dataclass

from vabank.club import standings
from vabank.club.standings import ClubNight, HeadToHead, Season, SeasonCurve, Standing
from vabank.club.state import ClubNews, Member, Role, Status
from vabank.store import clubs, queries, seasons
from vabank.store.access import Membership
from vabank.store.database import Database
from vabank.store.queries import Listed, ListedTournament
from vabank.store.seasons import SeasonRecord
from vabank.table.identity import Look, given_look

_CURVES, _NIGHTS_SHOWN = 8, 30
_HEADS = {
    "en": ("Place", "Member", "Points", "Tournaments", "Wins", "Cash", "Open-face", "Nights", "Hands"),
    "ru": ("Место", "Участник", "Очки", "Турниры", "Победы", "Кэш", "Китайский покер", "Вечера", "Раздачи"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class MemberInfo:
    id: int
    name: str
    look: Look
    role: Role
    status: Status
    joined_at: float
    restore_until: float | None
    """While a link that gives this entry to another browser can be used."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubInfo:
    id: str
    name: str
    me: int
    invite: str | None
    """For admins."""
    approve: bool
    members: list[MemberInfo]
    """Past ones too, since results name them. Only admins see those who wait."""
    news: list[ClubNews]
    """The latest first."""
    tables: list[Listed]
    """Those that are not over."""
    tournaments: list[ListedTournament]


@dataclass(frozen=True, slots=True, kw_only=True)
class Standings:
    season: Season
    seasons: list[Season]
    lines: list[Standing]
    times: list[float]
    """Of the nights that count."""
    curves: list[SeasonCurve]
    """Of the leaders, and of the caller."""


@dataclass(frozen=True, slots=True)
class ClubNights:
    nights: list[ClubNight]
    """The latest first."""
    more: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class MemberRecord:
    season: Season
    seasons: list[Season]
    line: Standing | None
    times: list[float]
    curve: SeasonCurve
    against: list[HeadToHead]


def club_info(club_id: str, me: Membership, now: float, database: Database) -> ClubInfo:
    club, looks, admin = clubs.read(database, club_id), clubs.looks_in(database, club_id), me.role != "member"

    def info(member: Member) -> MemberInfo:
        return MemberInfo(
            id=member.id,
            name=member.name,
            look=looks.get(member.person or "") or given_look(member.person or member.name),
            role=member.role,
            status=member.status,
            joined_at=member.joined_at,
            restore_until=member.restore_until if now < (member.restore_until or 0) else None,
        )

    return ClubInfo(
        id=club.id,
        name=club.name,
        me=me.id,
        invite=club.invite if admin else None,
        approve=club.approve,
        members=[info(member) for member in club.members if admin or member.status != "waiting"],
        news=club.news[::-1],
        tables=queries.open_club_tables(database, club_id),
        tournaments=queries.club_tournaments(database, club_id),
    )


def season_standings(club_id: str, number: int | None, me: int, database: Database) -> Standings:
    record = seasons.read(database, club_id, number)
    lines = standings.standings(record.nights, record.season, _names(record))
    shown = {line.member: line.name for at, line in enumerate(lines) if at < _CURVES or line.member == me}
    curves = standings.curves(record.nights, record.season, shown)
    return Standings(
        season=record.season, seasons=record.seasons, lines=lines, times=_times(record), curves=curves
    )


def standings_rows(found: Standings, language: str) -> list[tuple[str | float, ...]]:
    rows = [
        (
            one.place,
            one.name,
            round(one.points, 2),
            one.events,
            one.wins,
            one.net,
            one.open_face,
            one.nights,
            one.hands,
        )
        for one in found.lines
    ]
    return [_HEADS[language], *rows]


def past_nights(
    club_id: str, number: int | None, member: int | None, page: int, database: Database
) -> ClubNights:
    latest_first = seasons.read(database, club_id, number).nights[::-1]
    if member is not None:
        latest_first = [night for night in latest_first if any(one.member == member for one in night.results)]
    end = _NIGHTS_SHOWN * (page + 1)
    return ClubNights(latest_first[end - _NIGHTS_SHOWN : end], more=len(latest_first) > end)


def member_record(club_id: str, number: int | None, member: int, database: Database) -> MemberRecord:
    record = seasons.read(database, club_id, number)
    name, names = record.club.member(member).name, _names(record)
    lines = standings.standings(record.nights, record.season, names)
    return MemberRecord(
        season=record.season,
        seasons=record.seasons,
        line=next((line for line in lines if line.member == member), None),
        times=_times(record),
        curve=standings.curves(record.nights, record.season, {member: name})[0],
        against=standings.head_to_head(record.nights, member, names),
    )


def _names(record: SeasonRecord) -> dict[int, str]:
    return {member.id: member.name for member in record.club.members}


def _times(record: SeasonRecord) -> list[float]:
    return [night.at for night in record.nights if standings.counts(night)]
