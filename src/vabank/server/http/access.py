"""Who may use which route. Each route that needs to know its caller names one of the types at the end.

Whatever the type, a club, its tables and its tournaments are for its members alone.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal, TypeAlias

from fastapi import Depends
from starlette.requests import HTTPConnection

from vabank.errors import Forbidden
from vabank.server.http.errors import Unknown
from vabank.server.http.identity import check_origin, room_of, token_of
from vabank.store import access, room_settings
from vabank.store.access import Access
from vabank.store.room_settings import Policy

Need: TypeAlias = Literal["link", "self", "outsider", "person", "host", "admin", "club-owner", "owner"]
Making: TypeAlias = Literal["tables", "clubs", "listing"]


async def authorise(connection: HTTPConnection, need: Need, club_id: str | None = None) -> Access:
    """The table, tournament or club is the one in the path, unless `club_id` names one from the body."""
    token, path = token_of(connection), connection.path_params
    if need != "link":
        check_origin(connection)
        if token is None:
            message = "allow cookies for this site, or send a bearer token of 32 characters or more"
            raise Unknown(message, "no-identity")
    wanted = path.get("table_id"), club_id or path.get("club_id"), path.get("tournament_id")
    database = room_of(connection).database
    caller = await asyncio.to_thread(access.look_up, database, token, *wanted if need != "owner" else ())
    _check(caller, need)
    return caller


def may(caller: Access, policy: Policy, what: Making) -> bool:
    in_own_club = what == "tables" and caller.member is not None
    return in_own_club or caller.standing in room_settings.ALLOWED[getattr(policy, what)]


async def check_policy(connection: HTTPConnection, caller: Access, what: Making) -> None:
    if may(caller, await asyncio.to_thread(room_settings.policy, room_of(connection).database), what):
        return
    if what == "tables":
        raise Forbidden("the room's owner lets only invited people make tables", "may-not-make-tables")
    if what == "clubs":
        raise Forbidden("the room's owner lets only invited people found clubs", "may-not-make-clubs")
    raise Forbidden("the room's owner lets only invited people list a table", "may-not-list")


def _check(caller: Access, need: Need) -> None:
    if caller.standing == "banned" and need != "self":
        raise Forbidden("the room's owner has banned you", "banned")
    if caller.club and not caller.member and need != "outsider":
        raise Forbidden("this is for the members of a club", "not-member")
    if need == "host" and not (caller.person == caller.host or caller.is_admin):
        raise Forbidden("only the host can do that", "not-host")
    if need == "host" and caller.tournament:
        raise Forbidden("at a tournament's table, the tournament decides that", "directed")
    if need == "admin" and not caller.is_admin:
        raise Forbidden("only the club's admins can do that", "not-admin")
    if need == "club-owner" and not (caller.member and caller.member.role == "owner"):
        raise Forbidden("only the club's owner can do that", "not-club-owner")
    if need == "owner" and caller.standing != "owner":
        raise Forbidden("only the room's owner can do that", "not-owner")


def _needing(need: Need) -> Callable[[HTTPConnection], Awaitable[Access]]:
    async def dependency(connection: HTTPConnection) -> Access:
        return await authorise(connection, need)

    return dependency


LinkHolder = Annotated[Access, Depends(_needing("link"))]
"""Needs no token."""
Self = Annotated[Access, Depends(_needing("self"))]
"""For one's own data, which a ban does not take away."""
Outsider = Annotated[Access, Depends(_needing("outsider"))]
"""For the ways into a club, each of which checks a code of its own."""
Caller = Annotated[Access, Depends(_needing("person"))]
Host = Annotated[Access, Depends(_needing("host"))]
"""Or an admin of the table's club."""
Admin = Annotated[Access, Depends(_needing("admin"))]
ClubOwner = Annotated[Access, Depends(_needing("club-owner"))]
Owner = Annotated[Access, Depends(_needing("owner"))]
