"""A room in one file."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import OperationalError

from vabank.store.backends.base import StoreError

_OLDEST = (3, 26)
"""RHEL 8's. So no SQL may use RETURNING, DROP COLUMN, UPDATE FROM or the JSON functions."""
_TO_WAL = "PRAGMA journal_mode = WAL"
_PAGES_AT_ONCE, _LOG_BYTES = 500, 4 * 1024 * 1024
_CLAIM_SECONDS = 1
"""A server that was killed a moment ago may not have let go yet."""


class SQLite:
    def __init__(self, path: Path) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise StoreError(
                f"this Python has SQLite {sqlite3.sqlite_version}, and a room needs "
                f"{_OLDEST[0]}.{_OLDEST[1]} or later: use a newer Python, or PostgreSQL"
            )
        self.name, self._path = str(path), path
        self._claim: sqlite3.Connection | None = None
        make_folder_for(path)
        with suppress(OSError):
            # It will hold hidden cards. SQLite gives its other files the same mode.
            path.resolve().touch(0o600, exist_ok=False)
        self.engine = create_engine(URL.create("sqlite", database=self.name), hide_parameters=True)
        event.listen(self.engine, "connect", _set_up)
        event.listen(self.engine, "begin", _begin)
        event.listen(self.engine, "handle_error", _reopen_if_read_only)

    def queue_to_migrate(self, connection: Connection) -> None:
        """SQLite has one writer at a time as it is."""

    def adopt(self) -> None:
        """This change does not wait its turn as a write does, so it is tried again."""
        with self.engine.connect().execution_options(bare=True) as connection:
            for _ in range(50):
                with suppress(OperationalError):
                    connection.exec_driver_sql(_TO_WAL)
                    return
                time.sleep(0.02)
            connection.exec_driver_sql(_TO_WAL)

    def claim(self, shared: bool) -> None:
        if shared:
            raise StoreError(f"the nodes of a cluster need PostgreSQL, and {self.name} is a SQLite file")
        _check_writable(self._path)
        self._claim = hold_lock(self._path)

    def release(self) -> None:
        if self._claim:
            self._claim.close()
            self._claim = None

    def flush(self) -> None:
        """SQLite does this as its last connection closes, but a worker is ended with its own still open."""
        if self._claim:
            # On a failing disk the log stays, and the next start reads it.
            with suppress(sqlite3.Error):
                self._script("PRAGMA wal_checkpoint(TRUNCATE)")

    def size(self) -> int:
        return self._pragma("page_count") * self._pragma("page_size")

    def give_back_space(self) -> bool:
        if not self._pragma("auto_vacuum"):
            # Only a rewrite of the whole file lets it shrink from then on, so that waits until it pays.
            if self._pragma("freelist_count") * 10 > self._pragma("page_count"):
                self._script("PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint")
            return False
        self._script(f"PRAGMA incremental_vacuum({_PAGES_AT_ONCE}); PRAGMA wal_checkpoint")
        return self._pragma("freelist_count") > 0

    def _pragma(self, name: str) -> int:
        with self.engine.connect().execution_options(bare=True) as connection:
            return int(connection.exec_driver_sql(f"PRAGMA {name}").scalar_one())

    def _script(self, statements: str) -> None:
        """`execute` would take only the first step of a vacuum."""
        with closing(self.engine.raw_connection()) as connection:
            assert connection.driver_connection
            connection.driver_connection.executescript(statements)

    def cause_of(self, error: BaseException) -> str:
        """SQLite says no more than that it cannot open the file."""
        unopened = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CANTOPEN
        if unopened and not os.access(self._path.resolve().parent, os.W_OK):
            return "its folder is read-only"
        return str(error)


def lock_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-lock")


def hold_lock(path: Path) -> sqlite3.Connection:
    """Keeps a transaction open on an empty file beside the room's, until the connection is closed.

    SQLite's own locks work on every system, end with the process, and are not passed to its children.
    """
    _check_writable(lock_of(path))
    lock = sqlite3.connect(
        lock_of(path), timeout=_CLAIM_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(
                f"another vabank server is using {path}: stop it, or name another file"
            ) from None
        raise
    return lock


def make_folder_for(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"the folder {path.parent} cannot be made: {error.strerror}") from error


def _check_writable(path: Path) -> None:
    """SQLite opens such a file for reading without a word, and then takes no lock to write."""
    if path.exists() and not os.access(path, os.W_OK):
        raise StoreError(f"{path} is read-only, or belongs to another user")


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    # The driver begins no transaction for a SELECT, so transactions are begun by hand.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute(f"PRAGMA journal_size_limit = {_LOG_BYTES}")
    if not connection.execute("PRAGMA page_count").fetchone()[0]:
        # Only a file with no table takes this without being rewritten.
        connection.execute("PRAGMA auto_vacuum = INCREMENTAL")


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    if not options.get("bare"):
        connection.exec_driver_sql("BEGIN" if options.get("reading") else "BEGIN IMMEDIATE")


def _reopen_if_read_only(context: ExceptionContext) -> None:
    """A connection that was opened while the disk was read-only would stay so after the disk is mended."""
    if getattr(context.original_exception, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_READONLY:
        context.is_disconnect = True
