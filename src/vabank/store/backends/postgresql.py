"""A room in PostgreSQL. Imported only for such a URL, since the driver is an extra."""

import threading
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, create_engine, event

from vabank.store.backends.base import StoreError
from vabank.store.backends.location import name_of
from vabank.store.backends.psycopg_timeouts import WatchedConnection, WholeCursor

STALL_SECONDS = 4.0
"""A writer that is silent for this long is cut off, so that a frozen node gives up its row locks."""
STATEMENT_SECONDS = 10.0
POOL_SECONDS = 10.0
_CLAIM_SECONDS = 1
_MIGRATING, _SERVING = (int.from_bytes(b"vabank" + use) for use in (b"/m", b"/s"))
"""Advisory locks. Releases keep each other out by them, so they never change."""

_UNLESS_GIVEN = {
    "application_name": "vabank",
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SESSION = """
    SET statement_timeout = {statement:.0f}; SET idle_in_transaction_session_timeout = {stall:.0f};
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 10000; SET extra_float_digits = 3;
    SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'idle_session_timeout';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') <> 'remote_apply'
"""
# A reader locks no rows, so it may take its time.
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0"
_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED READ WRITE"
_PATIENTLY = "; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '1min'"


class PostgreSQL:
    def __init__(self, url: URL) -> None:
        self.name = name_of(url)
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            creator=self._connect_for_pool,
            hide_parameters=True,
            use_native_hstore=False,
            pool_size=8,
            max_overflow=8,
            pool_timeout=POOL_SECONDS,
            # After PostgreSQL restarts, the pool's connections are dead.
            pool_pre_ping=True,
        )
        given = self.engine.dialect.create_connect_args(url)[1]
        self._options: dict[str, Any] = _UNLESS_GIVEN | dict(given) | {"client_encoding": "UTF8"}
        self._claim: tuple[WatchedConnection, bool] | None = None
        self._claiming = threading.Lock()
        event.listen(self.engine, "begin", _begin)
        event.listen(self.engine, "checkin", _end_patience)

    def queue_to_migrate(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATING})")

    def adopt(self) -> None:
        """Every setting is the session's."""

    def claim(self, shared: bool) -> None:
        """Holds an advisory lock on a connection of its own."""
        holder = self._connect()
        try:
            holder.execute(f"SET lock_timeout = '{_CLAIM_SECONDS}s'")
            holder.execute(f"SELECT pg_advisory_lock{'_shared' if shared else ''}({_SERVING})")
        except psycopg.Error as error:
            holder.close()
            if not isinstance(error, psycopg.errors.LockNotAvailable):
                raise
            raise StoreError(
                f"another vabank server is using {self.name}: stop it, or give every server --nats", "storage"
            ) from None
        self._claim = holder, shared

    def release(self) -> None:
        with self._claiming:
            if self._claim:
                self._claim[0].close()
                self._claim = None

    def size(self) -> int:
        with self.engine.connect().execution_options(reading=True) as connection:
            return int(connection.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one())

    def flush(self) -> None:
        """It is no file."""

    def give_back_space(self) -> bool:
        """Autovacuum does that."""
        return False

    def cause_of(self, error: BaseException) -> str:
        primary = error.diag.message_primary if isinstance(error, psycopg.Error) else None
        return primary or " ".join(str(error).partition("\n")[0].split())

    def _connect_for_pool(self) -> WatchedConnection:
        """Whatever ended the pool's connections may have ended the claim too, so it is made sure of first."""
        with self._claiming:
            if self._claim:
                holder, shared = self._claim
                try:
                    holder.execute("SELECT 1")
                except psycopg.Error:
                    holder.close()
                    self.claim(shared)
        return self._connect()

    def _connect(self) -> WatchedConnection:
        # Transactions are begun by hand, which saves a round trip.
        connection = WatchedConnection.connect(autocommit=True, cursor_factory=WholeCursor, **self._options)
        try:
            if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
                raise StoreError(
                    f"the database {self.name} is in {encoding}: create it with ENCODING 'UTF8'", "storage"
                )
            connection.execute(
                _SESSION.format(statement=STATEMENT_SECONDS * 1000, stall=STALL_SECONDS * 1000)
            )
        except BaseException:
            connection.close()
            raise
        return connection


def _begin(connection: Connection) -> None:
    options = connection.get_execution_options()
    begin = _READ if options.get("reading") else _WRITE
    if options.get("patient"):
        driver = connection.connection.driver_connection
        assert isinstance(driver, WatchedConnection)
        driver.patient = True
        begin += _PATIENTLY
    connection.exec_driver_sql(begin)


def _end_patience(connection: WatchedConnection | None, _: object) -> None:
    if connection:
        connection.patient = False
