"""Puts the room's routes together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from vabank.server.api import (
    advice,
    clubs,
    exports,
    formats,
    friends,
    games,
    hands,
    health,
    ledgers,
    lobby,
    me,
    own_hands,
    owner,
    push,
    results,
    seasons,
    sockets,
    tables,
    tournaments,
)
from vabank.server.http import static_page
from vabank.server.http.errors import add_error_handlers
from vabank.server.http.middleware import GuardMiddleware
from vabank.server.http.open_sockets import OpenSockets
from vabank.server.http.site import Site
from vabank.server.jobs.job_pool import JobPool
from vabank.server.limits import Limits
from vabank.server.push.sender import PushSender
from vabank.server.push.services import PushServices
from vabank.server.runtime.room import Room
from vabank.store import subscriptions
from vabank.store.database import Database

_ROUTES = (
    *(health, games, formats, advice, lobby, me, own_hands, friends, push, owner, clubs, seasons),
    *(tables, tournaments, sockets, ledgers, exports, hands, results, static_page),
)


def make_app(
    database: Database,
    site: Site,
    limits: Limits,
    open_room: Callable[[Database], Room] = Room,
    push_services: PushServices | None = None,
) -> FastAPI:
    signing_key = subscriptions.signing_key(database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.room, app.state.job_pool = open_room(database), JobPool(database)
        app.state.health = health.Health(database)
        app.state.sockets = OpenSockets(database)
        app.state.push_sender = PushSender(database, signing_key, push_services or PushServices())
        yield
        await app.state.sockets.close()
        await app.state.room.close()
        await app.state.push_sender.close()
        app.state.job_pool.close()

    # FastAPI's own documentation pages load scripts from a CDN.
    app = FastAPI(title="vabank", lifespan=lifespan, openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=3)
    app.add_middleware(GuardMiddleware, site=site, limits=limits)
    add_error_handlers(app)
    for routes in _ROUTES:
        app.include_router(routes.router)
    return app
