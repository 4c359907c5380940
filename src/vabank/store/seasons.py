"""A club's seasons. Reading one takes its nights' results, and no hand."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection, insert, select, update

from vabank.club.standings import ClubNight, Season, scored
from vabank.club.state import Club
from vabank.errors import IllegalAction, NotFound
from vabank.store import clubs, nights
from vabank.store import schema as s
from vabank.store.database import Database


@dataclass(frozen=True, slots=True)
class SeasonRecord:
    club: Club
    seasons: list[Season]
    season: Season
    nights: list[ClubNight]
    """With their points, the oldest first."""


def read(database: Database, club_id: str, number: int | None) -> SeasonRecord:
    """With no number, the open one."""
    with database.reading() as connection:
        club, seasons = clubs.load(connection, club_id), _seasons(connection, club_id)
        season = _find(seasons, number)
        found = nights.of_season(connection, club_id, season.number if season.closed_at else nights.OPEN)
    kept = club.kept_numbers()
    return SeasonRecord(club, seasons, season, [scored(night, season, kept) for night in found])


def change(database: Database, club_id: str, number: int, changes: dict[str, object]) -> None:
    """A closed season can only be renamed."""
    with database.writing() as connection:
        clubs.load(connection, club_id, lock=True)
        if _find(_seasons(connection, club_id), number).closed_at and changes.keys() - {"name"}:
            raise IllegalAction("that season is closed", "season-closed")
        if changes:
            this = s.seasons.c.club == club_id, s.seasons.c.number == number
            connection.execute(update(s.seasons).where(*this), changes)


def close(database: Database, club_id: str, number: int, now: float) -> None:
    """Starts the next, with the same scoring. It names the season, so that a second tap closes no other."""
    with database.writing() as connection:
        clubs.load(connection, club_id, lock=True)
        if (season := _find(_seasons(connection, club_id), number)).closed_at:
            return
        nights.close_season(connection, club_id, number)
        this = s.seasons.c.club == club_id, s.seasons.c.number == number
        connection.execute(update(s.seasons).where(*this), {"closed_at": now})
        following = replace(season, number=number + 1, name="", started_at=now)
        connection.execute(insert(s.seasons), {"club": club_id} | asdict(following))


def set_counted(database: Database, club_id: str, night_id: str, counted: bool) -> None:
    """In the open season."""
    this = s.nights.c.id == night_id, s.nights.c.season == nights.OPEN, s.nights.c.club == club_id
    with database.writing() as connection:
        if not connection.execute(update(s.nights).where(*this), {"counted": counted}).rowcount:
            raise NotFound("there is no such table", "no-such-table")


def _seasons(connection: Connection, club_id: str) -> list[Season]:
    columns = [s.seasons.c[name] for name in Season.__slots__]
    query = select(*columns).where(s.seasons.c.club == club_id).order_by(s.seasons.c.number)
    return [Season(**row) for row in connection.execute(query).mappings()]


def _find(seasons: list[Season], number: int | None) -> Season:
    if number is not None and not 1 <= number <= len(seasons):
        raise NotFound(f"this club has no season {number}", "no-such-season")
    return seasons[-1 if number is None else number - 1]
