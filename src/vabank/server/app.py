"""Puts the room's routes together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from vabank.server import (
    advice,
    catalogue,
    exports,
    health,
    ledgers,
    lobby,
    page,
    replays,
    results,
    rulebook,
    sockets,
)
from vabank.server.chores import Chores
from vabank.server.faults import handle_faults
from vabank.server.gate import Gate
from vabank.server.limits import Limits
from vabank.server.room import Room
from vabank.server.site import Site
from vabank.store.database import Database

_ROUTES = health, advice, catalogue, lobby, ledgers, exports, rulebook, replays, results, sockets, page


def make_app(
    database: Database, site: Site, limits: Limits, open_room: Callable[[Database], Room] = Room
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.room, app.state.chores = open_room(database), Chores(database)
        app.state.health = health.Health(database)
        yield
        await app.state.room.close()
        app.state.chores.close()

    # FastAPI's own documentation pages load scripts from a CDN.
    app = FastAPI(title="vabank", lifespan=lifespan, openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(Gate, site=site, limits=limits)
    handle_faults(app)
    for routes in _ROUTES:
        app.include_router(routes.router)
    return app
