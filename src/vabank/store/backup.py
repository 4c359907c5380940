"""Copies a room, as it was at one moment, to a file or into PostgreSQL. The room may be in play."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from sqlalchemy import func, insert, select

from vabank.store import schema as s
from vabank.store.backends.location import locate, name_of
from vabank.store.backends.sqlite import hold_lock, lock_of, make_folder_for
from vabank.store.database import Database, StoreError

_ROWS_AT_ONCE = 500


def back_up(source: str | Path, target: str | Path, overwrite: bool = False) -> tuple[int, int]:
    """Returns the tables and the finished hands in the copy. After a failure the target is as it was."""
    origin, place = locate(source), locate(target)
    try:
        if not isinstance(place, Path):
            with _opened(source) as room, closing(Database(target)) as copy:
                copy.claim()
                return _copy_rows(room, copy)
        if isinstance(origin, Path) and origin.exists() and place.exists() and origin.samefile(place):
            raise StoreError(f"{place} is the room itself: name another file for the copy")
        with _replacing(place, overwrite) as draft:
            if isinstance(origin, Path):
                return _copy_file(origin, draft)
            with _opened(source) as room, closing(Database(draft)) as copy:
                return _copy_rows(room, copy)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise StoreError(f"{name_of(origin)} cannot be copied to {name_of(place)}: {cause}") from None


@contextmanager
def _opened(source: str | Path) -> Iterator[Database]:
    """A file of an earlier release is upgraded in a copy, and itself left as it is."""
    with ExitStack() as stack:
        if isinstance(origin := locate(source), Path):
            source = Path(stack.enter_context(TemporaryDirectory())) / origin.name
            _copy_file(origin, source)
        yield stack.enter_context(closing(Database(source, create=False)))


def _copy_file(origin: Path, draft: Path) -> tuple[int, int]:
    if not origin.is_file():
        raise StoreError(f"there is no room at {origin}: name its file with --db")
    draft.touch(0o600)
    with (
        closing(sqlite3.connect(_address(origin.resolve()), uri=True)) as room,
        closing(sqlite3.connect(draft)) as copy,
    ):
        present = {name for (name,) in room.execute("SELECT name FROM sqlite_master")}
        if not {"alembic_version", "checkpoints"} <= present:
            raise StoreError(f"the database {origin} holds no room")
        # In one step, it reads one snapshot and holds up no writer.
        room.backup(copy)
        # Without a log beside it, the copy can be read from a read-only disk.
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise StoreError(f"the database {origin} is damaged, so no copy was kept")
        tables, hands = copy.execute("SELECT count(*), (SELECT count(*) FROM hands) FROM tables").fetchone()
    return tables, hands


def _address(file: Path) -> str:
    """On a read-only disk SQLite cannot make a log, and reads without one only if nothing can change."""
    frozen = hasattr(os, "statvfs") and os.statvfs(file).f_flag & os.ST_RDONLY
    return _uri(file) + ("?immutable=1" if frozen and not Path(f"{file}-wal").exists() else "?mode=rw")


def _uri(file: PurePath) -> str:
    """`as_uri` would make a host of a Windows share's server, and SQLite takes no host."""
    return "file:" + quote(os.fsencode(file), safe="")


def _copy_rows(room: Database, copy: Database) -> tuple[int, int]:
    """Leases stay behind: they belong to the nodes that are running."""
    kept = [table for table in s.METADATA.sorted_tables if table is not s.nodes]
    with room.reading() as reader, copy.writing(patient=True) as writer:
        if any(writer.execute(select(table).limit(1)).first() for table in kept):
            raise StoreError(f"the database {copy.name} already holds a room: copy into an empty one")
        for table in kept:
            columns = [column for column in table.c if column is not s.tables.c.owner]
            rows = reader.execute(select(*columns).execution_options(yield_per=_ROWS_AT_ONCE))
            for batch in rows.mappings().partitions():
                writer.execute(insert(table), [dict(row) for row in batch])
        tables, hands = (writer.scalar(select(func.count()).select_from(one)) for one in (s.tables, s.hands))
    return tables or 0, hands or 0


@contextmanager
def _replacing(place: Path, overwrite: bool) -> Iterator[Path]:
    """Gives a draft, which takes the file's name only once it is whole and on disk."""
    file = place.resolve()
    # SQLite would play an old file's log into the new one.
    logs = [Path(f"{file}-{kind}") for kind in ("wal", "shm", "journal")]

    def check_free() -> None:
        if file.exists() and not file.is_file():
            raise StoreError(f"{place} is not a file: name the copy itself, such as {place / 'copy.db'}")
        if not overwrite and (taken := next((one for one in (file, logs[0]) if one.exists()), None)):
            raise StoreError(f"{taken} exists: choose another name, or add --overwrite")

    check_free()
    make_folder_for(file)
    with ExitStack() as stack:
        if lock_of(file).exists():
            stack.enter_context(closing(hold_lock(place)))
        draft = Path(stack.enter_context(TemporaryDirectory(".partial", ".vabank-", file.parent))) / file.name
        yield draft
        check_free()
        for log in logs:
            log.unlink(missing_ok=True)
        draft.replace(file)
    _sync(file.parent)


def _sync(folder: Path) -> None:
    """SQLite has synced the file, but not its new name. Windows cannot open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
