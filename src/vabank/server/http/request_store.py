"""Calls a function of the store for a route, in a thread."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Request

from vabank.server.http.identity import room_of
from vabank.server.http.open_sockets import OpenSockets
from vabank.store.database import Database

P = ParamSpec("P")
T = TypeVar("T")


class RequestStore:
    def __init__(self, request: Request) -> None:
        self._room = room_of(request)
        self._sockets: OpenSockets = request.app.state.sockets

    async def read(self, call: Callable[Concatenate[Database, P], T], *given: P.args, **named: P.kwargs) -> T:
        return await asyncio.to_thread(call, self._room.database, *given, **named)

    async def write(
        self, call: Callable[Concatenate[Database, P], T], *given: P.args, **named: P.kwargs
    ) -> T:
        """This node acts on the change before the caller is answered. Others find it at their next poll."""
        found = await self.read(call, *given, **named)
        await self._sockets.check()
        self._room.hurry()
        return found


async def _store_of(request: Request) -> RequestStore:
    return RequestStore(request)


Store = Annotated[RequestStore, Depends(_store_of)]
