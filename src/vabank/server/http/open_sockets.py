"""Closes a socket once its caller may no longer be there, whichever node made the change."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from vabank.errors import Forbidden, VabankError
from vabank.server.http.access import authorise
from vabank.server.runtime.poller import Poller
from vabank.store import access
from vabank.store.access import Access
from vabank.store.database import Database, StoreError

_POLL_SECONDS = 0.5


@dataclass(eq=False, slots=True)
class OpenSocket:
    connection: HTTPConnection
    caller: Access | None = None
    """None until it is first authorised."""
    ended: asyncio.Future[VabankError | None] = field(default_factory=asyncio.Future)
    """Why it must close. With None the client may connect again, and gets its new rights."""


class OpenSockets(Poller):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._open: set[OpenSocket] = set()
        self._seen: set[str] = set()
        self._checking = asyncio.Lock()
        super().__init__(self.check, _POLL_SECONDS)

    @contextmanager
    def watch(self, connection: HTTPConnection) -> Iterator[OpenSocket]:
        """Enter it before authorising, or a change made in between would be missed."""
        self._open.add(socket := OpenSocket(connection))
        try:
            yield socket
        finally:
            self._open.remove(socket)

    async def check(self) -> None:
        async with self._checking:
            if not self._open:
                return
            with suppress(StoreError):
                changes = await asyncio.to_thread(access.recent_changes, self._database)
                subjects = {subject for change, subject in changes.items() if change not in self._seen}
                sockets = list(self._open) if subjects else []
                all_known = all(socket.caller for socket in sockets)
                for socket in sockets:
                    about = socket.connection.path_params["table_id"], socket.caller and socket.caller.person
                    if socket.caller and subjects.intersection(about):
                        await _check_again(socket, socket.caller)
                # One that is being authorised may have read the old rights, so it gets the next turn.
                if all_known:
                    self._seen = set(changes)


async def _check_again(socket: OpenSocket, before: Access) -> None:
    why: VabankError | None = None
    try:
        if (await authorise(socket.connection, "outsider")).person != before.person:
            raise Forbidden("this device has been signed out", "signed-out")
        if (await authorise(socket.connection, "person")).identity == before.identity:
            return
    except StoreError:
        raise
    except VabankError as error:
        why = error
    if not socket.ended.done():
        socket.ended.set_result(why)
