"""A caller's token. A browser keeps it in a cookie; a program sends it as a bearer token."""

import secrets
from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from vabank.server.http.errors import Unknown
from vabank.server.http.middleware import origin_of
from vabank.server.runtime.room import Room

_COOKIE = "vabank"
_KEPT_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each visit renews it."""
_SHORTEST_TOKEN = 32


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_id() -> str:
    """A link is all that admits a guest, so the id in it must not be guessable."""
    return secrets.token_urlsafe(12)


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    token = bearer if scheme.lower() == "bearer" else connection.cookies.get(_COOKIE, "")
    return token if len(token) >= _SHORTEST_TOKEN else None


def remember(connection: HTTPConnection, response: Response, token: str) -> None:
    # On a home network the page is plain HTTP, where a Secure cookie would be dropped.
    secure = origin_of(connection).secure
    response.set_cookie(_COOKIE, token, max_age=_KEPT_SECONDS, httponly=True, samesite="lax", secure=secure)


def room_of(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


def check_origin(connection: HTTPConnection) -> None:
    """A browser sends its cookie with a socket from any page, but says truly whose page it is."""
    origin = connection.headers.get("origin")
    if origin is not None and origin not in origin_of(connection).origins:
        raise Unknown(f"a page of {origin[:200]} may not use this room", "wrong-origin")


async def _room(connection: HTTPConnection) -> Room:
    """FastAPI would send a plain function to a thread."""
    return room_of(connection)


TheRoom = Annotated[Room, Depends(_room)]
