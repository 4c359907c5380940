"""Reads what `--db` was given. No message quotes it, since it may hold a password."""

import re
from pathlib import Path

import platformdirs
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from vabank.store.backends.base import StoreError

_FORMS = "the database is a file's path, or a URL such as postgresql://user:password@host/name"
_MEANT_FOR_POSTGRESQL = re.compile(r"(postgres(ql)?:|(host|dbname|user|password)=)", re.IGNORECASE)


def usual_file() -> Path:
    return platformdirs.user_data_path("vabank", appauthor=False) / "room.db"


def locate(where: str | Path) -> Path | URL:
    """A SQLite file, or a PostgreSQL database."""
    text = str(where)
    if text == ":memory:":
        raise StoreError("the database must be a file, so that a restart loses nothing")
    if "://" not in text:
        if _MEANT_FOR_POSTGRESQL.match(text):
            raise StoreError(_FORMS)
        return Path(text).expanduser()
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise StoreError(_FORMS) from None
    kind = url.get_backend_name().lower()
    if kind in ("postgresql", "postgres"):
        if text.count("@") > 1:
            # The rest of the password would be taken for the host, and printed.
            raise StoreError("in the database's URL, write an @ in the user's name or password as %40")
        return url.set(drivername="postgresql")
    if kind != "sqlite" or not url.database:
        raise StoreError(f"this {kind} URL is not a SQLite file or a PostgreSQL database")
    return locate(url.database)


def name_of(place: Path | URL) -> str:
    if isinstance(place, Path):
        return str(place)
    shown = {key: value for key, value in place.query.items() if key in ("host", "port", "dbname", "service")}
    bare = URL.create(place.drivername, place.username, None, place.host, place.port, place.database, shown)
    return bare.render_as_string().replace("%2F", "/")
