"""Puts the room's routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from vabank.server import (
    advice,
    catalogue,
    exports,
    ledgers,
    lobby,
    page,
    replays,
    results,
    rulebook,
    sockets,
)
from vabank.server.faults import handle_faults
from vabank.server.room import Room
from vabank.store.database import Database


def make_app(database: Database, address: str | None = None) -> FastAPI:
    """`address` is where others reach the room, for links that are shared from the server's own machine."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.room = Room(database)
        yield
        await app.state.room.close()

    # FastAPI's own documentation pages load scripts from a CDN.
    app = FastAPI(title="vabank", lifespan=lifespan, openapi_url=None)
    app.state.address = address
    app.add_middleware(GZipMiddleware)
    handle_faults(app)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    for routes in (advice, catalogue, lobby, ledgers, exports, rulebook, replays, results, sockets, page):
        app.include_router(routes.router)
    return app
