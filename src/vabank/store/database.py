"""Opens a room's database, and brings its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection as SQLiteConnection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from vabank.errors import VabankError


class StoreError(VabankError):
    """The database cannot be opened, read or written."""


class Database:
    def __init__(self, where: str | Path) -> None:
        """`where` is the path of a SQLite file, or a URL."""
        url = _url(str(where))
        self.name = url.database if url.get_backend_name() == "sqlite" else url.render_as_string()
        self.engine = _engine(url)
        try:
            with self.writing() as connection:
                _migrate(connection, self.name)
            # This stays with the file, so it waits until the file is known to be a room's.
            with self.reading() as connection:
                connection.execution_options(bare=True).exec_driver_sql("PRAGMA journal_mode = WAL")
        except StoreError:
            self.close()
            raise

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._naming_faults(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._naming_faults(), self.engine.connect() as connection:
            yield connection.execution_options(reading=True)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            # The driver's own message, since SQLAlchemy's would quote the statement and its hidden cards.
            raise StoreError(f"the database {self.name} cannot be used: {error.orig}", "storage") from None


def _url(where: str) -> URL:
    if where == ":memory:":
        raise StoreError("the database must be a file, so that a restart loses nothing")
    if "://" not in where:
        path = Path(where).expanduser()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(f"the folder {path.parent} cannot be made: {error.strerror}") from error
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(where)
    except (ArgumentError, ValueError) as error:
        raise StoreError("the database is a file's path, or a URL such as sqlite:///room.db") from error
    if url.get_backend_name() != "sqlite" or not url.database:
        raise StoreError(f"{url.render_as_string()} is not a SQLite file, and no other database is supported")
    return _url(url.database)


def _engine(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(connection: SQLiteConnection, _: object) -> None:
        # The driver begins no transaction for a SELECT, so transactions are begun by hand below.
        connection.isolation_level = None
        connection.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        options = connection.get_execution_options()
        if not options.get("bare"):
            connection.exec_driver_sql("BEGIN" if options.get("reading") else "BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection, name: str | None) -> None:
    present = set(inspect(connection).get_table_names())
    if present and not {"alembic_version", "checkpoints"} <= present:
        raise StoreError(f"the database {name} belongs to another program")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "vabank.store:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StoreError(f"the database {name} was written by a newer vabank: upgrade this one") from error
