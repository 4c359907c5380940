"""Where and when a PHH hand was played. These fields are optional, so a wrong one is passed over."""

from datetime import UTC, datetime, time, tzinfo
from functools import lru_cache

from vabank.history.phh_loader import Fields
from vabank.history.site_hand import Source

_UNKNOWN = Source()


def read_source(fields: Fields) -> Source:
    if not ("year" in fields or "venue" in fields):
        return _UNKNOWN
    return Source(
        site=str(fields.get("venue", "")),
        table=str(fields.get("event") or fields.get("table", "")),
        started_at=_started_at(fields),
        currency=str(fields.get("currency", "")),
        tournament="level" in fields,
    )


def _started_at(fields: Fields) -> datetime | None:
    eastern = fields.get("time_zone_abbreviation") == "ET"
    zone = _zone(str(fields.get("time_zone", "America/New_York" if eastern else "UTC")))
    try:
        day = datetime(fields["year"], fields.get("month", 1), fields.get("day", 1), tzinfo=zone)
        return datetime.combine(day, time.fromisoformat(str(fields.get("time", "12:00"))), zone).astimezone(
            UTC
        )
    except (KeyError, TypeError, ValueError, OverflowError):
        return None


@lru_cache(maxsize=16)
def _zone(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo, available_timezones

    return ZoneInfo(name) if name != "UTC" and name in available_timezones() else UTC
