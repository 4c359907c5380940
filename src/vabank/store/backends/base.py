"""What `Database` asks of SQLite and of PostgreSQL."""

from typing import Protocol

from sqlalchemy import Connection, Engine

from vabank.errors import VabankError


class StoreError(VabankError):
    """The database cannot be opened, read or written."""

    part = "database"
    """What a guest is told has failed. Only the log says where it is."""


class Backend(Protocol):
    """Its engine begins a transaction as the execution options `reading` and `patient` ask."""

    name: str
    """Fit to print: it holds no password."""
    engine: Engine

    def queue_to_migrate(self, connection: Connection) -> None:
        """Waits until no other process is migrating, and keeps them out until the transaction ends."""

    def adopt(self) -> None:
        """Sets what stays with the database, now that it is known to be a room's."""

    def claim(self, shared: bool) -> None: ...

    def release(self) -> None: ...

    def flush(self) -> None:
        """Makes a claimed database fit to be copied as a file."""

    def size(self) -> int:
        """In bytes."""

    def give_back_space(self) -> bool:
        """Returns some of what deleted rows took to the disk. True if there is more."""

    def cause_of(self, error: BaseException) -> str:
        """The driver's error in one line, without the statement or its values, which hold hidden cards."""
