"""What a club keeps of its tables and tournaments: a row for each, and one for each member's result there."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, insert, select, update

from vabank.club.standings import ClubNight, NightResult
from vabank.store import schema as s
from vabank.store.upserts import upsert
from vabank.table.club_results import MemberResult
from vabank.table.formats import format_of
from vabank.table.settings import Settings

OPEN = 0
"""The season of the rows that are still written to."""


@dataclass(frozen=True, slots=True)
class NightNews:
    settings: Settings
    at: float
    over: bool
    results: Mapping[int, MemberResult]
    """Those that have changed, by member."""


def add(connection: Connection, night_id: str, club_id: str, news: NightNews, counted: bool) -> None:
    flags = {"counted": counted, "deleted": False, "has_news": False}
    connection.execute(
        insert(s.nights), {"id": night_id, "season": OPEN, "club": club_id} | flags | _row(news)
    )


def record(connection: Connection, night_id: str, news: NightNews) -> None:
    """Results are replaced and never added to, so a step that is stored twice counts once."""
    changes = _row(news) | ({"has_news": True} if news.results else {})
    # First, so that this row's lock puts the step wholly before a season's close or wholly after.
    connection.execute(update(s.nights).where(s.nights.c.id == night_id, s.nights.c.season == OPEN), changes)
    key = {"night": night_id, "season": OPEN}
    upsert(connection, s.results, [key | {"member": at} | asdict(one) for at, one in news.results.items()])


def of_season(connection: Connection, club_id: str, season: int) -> list[ClubNight]:
    """The oldest first. For `OPEN`, what has been played since the last close."""
    nights, results = s.nights.c, s.results.c
    wanted = (
        nights.club == club_id,
        nights.season == season,
        nights.has_news.is_(True),
        nights.kind.is_not(None),
    )
    query = select(s.results).where(results.night.in_(select(nights.id).where(*wanted)))
    parts: dict[str, dict[int, NightResult]] = defaultdict(dict)
    rows = connection.execute(query if season == OPEN else query.where(results.season == season))
    for night, part_of, member, hands, net, place in sorted(rows, key=lambda row: row[1]):
        if part_of != season:
            whole = parts[night][member]
            hands, net, place = whole.hands - hands, whole.net - net, None if place else whole.place
        parts[night][member] = NightResult(member, hands, net, place)
    found = []
    for row in connection.execute(select(s.nights).where(*wanted).order_by(nights.at, nights.id)).mappings():
        if played := [one for one in parts[row["id"]].values() if one.hands or one.place]:
            kept = {name: row[name] for name in ClubNight.__slots__ if name != "results"}
            found.append(ClubNight(**kept, results=played))
    return found


def close_season(connection: Connection, club_id: str, season: int) -> None:
    """A table that plays on gives this season what it has so far, and the next one the rest."""
    nights = s.nights.c
    still_open = nights.club == club_id, nights.season == OPEN, nights.has_news.is_(True)
    locked = set(
        connection.scalars(select(nights.id).where(*still_open).order_by(nights.id).with_for_update())
    )
    for night in of_season(connection, club_id, OPEN):
        if night.id in locked:
            row = {name: getattr(night, name) for name in ClubNight.__slots__ if name != "results"}
            connection.execute(insert(s.nights), row | {"season": season, "club": club_id, "has_news": True})
            key = {"night": night.id, "season": season}
            parts = [
                {"member": r.member, "hands": r.hands, "net": r.net, "place": r.place} for r in night.results
            ]
            connection.execute(insert(s.results), [key | part for part in parts])
    connection.execute(update(s.nights).where(*still_open, nights.id.in_(locked)), {"has_news": False})


def _row(news: NightNews) -> dict[str, Any]:
    settings = news.settings
    named = {"name": settings.name, "game": settings.game, "format": settings.format}
    return named | {"kind": format_of(settings).standing, "at": news.at, "over": news.over}
