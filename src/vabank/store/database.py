"""Opens a room's database, and brings its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc, inspect

from vabank.store.backends.base import Backend, StoreError
from vabank.store.backends.location import locate, name_of
from vabank.store.backends.sqlite import SQLite

__all__ = ["Database", "StoreError"]

MIGRATIONS = "vabank.store:migrations"


class Database:
    def __init__(self, where: str | Path, create: bool = True) -> None:
        """`where` is the path of a SQLite file, or a URL. An empty one becomes a room, if `create` allows."""
        self.where = where
        """For another process to open. It may hold a password."""
        self._backend = _backend(where)
        self.name, self.engine = self._backend.name, self._backend.engine
        try:
            with self.writing(patient=True) as connection:
                self._migrate(connection, create)
            with self._naming_faults():
                self._backend.adopt()
        except BaseException:
            self.close()
            raise

    def claim(self, shared: bool = False) -> None:
        """Keeps other servers out until `close`, or the process's end. The nodes of a cluster share it."""
        with self._naming_faults():
            self._backend.claim(shared)

    @contextmanager
    def writing(self, patient: bool = False) -> Iterator[Connection]:
        """A transaction. On PostgreSQL it is cut off after a few seconds' silence, unless it is `patient`."""
        with (
            self._naming_faults(),
            self.engine.connect() as connection,
            connection.execution_options(patient=patient).begin(),
        ):
            yield connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """All that is read comes from one snapshot."""
        with self._naming_faults(), self.engine.connect() as connection:
            yield connection.execution_options(reading=True)

    def size(self) -> int:
        with self._naming_faults():
            return self._backend.size()

    def give_back_space(self) -> bool:
        with self._naming_faults():
            return self._backend.give_back_space()

    def close(self) -> None:
        self._backend.flush()
        self.engine.dispose()
        self._backend.release()

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except exc.TimeoutError:
            raise StoreError(f"the database {self.name} has no connection free", "storage") from None
        except (exc.DBAPIError, self.engine.dialect.loaded_dbapi.Error) as error:
            # SQLAlchemy's own message would quote the statement and its hidden cards.
            cause = self._backend.cause_of(getattr(error, "orig", error))
            raise StoreError(f"the database {self.name} cannot be used: {cause}", "storage") from None

    def _migrate(self, connection: Connection, create: bool) -> None:
        self._backend.queue_to_migrate(connection)
        present = set(inspect(connection).get_table_names())
        if present and not {"alembic_version", "checkpoints"} <= present:
            raise StoreError(f"the database {self.name} belongs to another program")
        if not (present or create):
            raise StoreError(f"the database {self.name} holds no room")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", MIGRATIONS)
        latest, *earlier = (
            script.revision for script in ScriptDirectory.from_config(config).walk_revisions()
        )
        found = MigrationContext.configure(connection).get_current_revision()
        if found == latest:
            return
        if present and found not in earlier:
            raise StoreError(f"the database {self.name} was written by a newer vabank: upgrade this one")
        if present:
            # The tables must not change under an older server that still runs.
            self._backend.claim(shared=False)
        command.upgrade(config, "head")
        self._backend.release()


def _backend(where: str | Path) -> Backend:
    if isinstance(place := locate(where), Path):
        return SQLite(place)
    try:
        from vabank.store.backends.postgresql import PostgreSQL
    except ImportError as error:
        raise StoreError(
            f"the database {name_of(place)} needs PostgreSQL's driver: pip install 'vabank[postgresql]'"
        ) from error
    try:
        return PostgreSQL(place)
    except exc.ArgumentError:
        raise StoreError(f"the hosts and ports of the database {name_of(place)} cannot be read") from None
