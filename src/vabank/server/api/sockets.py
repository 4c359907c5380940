"""A table's socket: reads messages, passes them to the table's runner, and sends what it is told."""

import asyncio
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from vabank.errors import Forbidden, VabankError
from vabank.server import metrics
from vabank.server.http.access import authorise, check_policy
from vabank.server.http.bodies import check_shape
from vabank.server.http.errors import TRY_AGAIN, fault_of, note
from vabank.server.http.identity import room_of
from vabank.server.http.middleware import quota_of, turn_away
from vabank.server.http.open_sockets import OpenSockets
from vabank.server.http.quotas import SocketQuota
from vabank.server.limits import OverLimit, TooMuch
from vabank.server.runtime.room import TableHandle
from vabank.server.updates.messages import Do, Fault, Incoming, Ping, Pledge, Pong, Refused
from vabank.server.updates.viewers import Viewer
from vabank.store.access import Access
from vabank.table.commands import Change

router = APIRouter()

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)


@router.websocket("/api/tables/{table_id}/socket")
async def socket(websocket: WebSocket, table_id: str) -> None:
    await websocket.accept()
    sockets: OpenSockets = websocket.app.state.sockets
    try:
        with (
            quota_of(websocket).socket(table_id) as quota,
            metrics.sockets.track_inprogress(),
            sockets.watch(websocket) as watched,
        ):
            watched.caller = caller = await authorise(websocket, "person")
            table = await room_of(websocket).reach(table_id)
            await _serve(websocket, caller, table, quota, watched.ended)
    except VabankError as error:
        await turn_away(websocket, error)


async def _serve(
    websocket: WebSocket,
    caller: Access,
    table: TableHandle,
    quota: SocketQuota,
    ended: asyncio.Future[VabankError | None],
) -> None:
    async def wait_for_the_end() -> None:
        if why := await ended:
            raise why
        with suppress(WebSocketDisconnect, RuntimeError):
            await websocket.close(TRY_AGAIN)

    viewer = Viewer(caller.person, caller.identity)
    _take_pledge(viewer, websocket.query_params.get("pledge"))
    await table.join(viewer)
    tasks = [
        asyncio.create_task(_receive_all(websocket, viewer, table, quota)),
        asyncio.create_task(_send_all(websocket, viewer, quota)),
        asyncio.create_task(wait_for_the_end()),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await table.leave(viewer)


def _take_pledge(viewer: Viewer, pledge: str | None) -> None:
    """It comes in the address too, since joining may be what sets off a deal."""
    try:
        viewer.pledge = Pledge(type="pledge", pledge=pledge).pledge
    except ValidationError as error:
        viewer.reply(Refused(None, fault_of(error.errors())))


async def _receive_all(websocket: WebSocket, viewer: Viewer, table: TableHandle, quota: SocketQuota) -> None:
    while (received := await websocket.receive())["type"] == "websocket.receive":
        text = received.get("bytes") or (received.get("text") or "").encode()
        try:
            quota.message(len(text))
            check_shape(text, quota.limits.nesting)
            message = _INCOMING.validate_json(text)
        except ValidationError as error:
            viewer.reply(Refused(_id_in(text), fault_of(error.errors())))
            continue
        except OverLimit as error:
            note(error, quota_of(websocket).address)
            viewer.reply(Refused(_id_in(text), Fault.of(error)))
            if isinstance(error, TooMuch):
                # Meanwhile nothing is read, so a flood waits in its sender's own buffer.
                await asyncio.sleep(1)
            continue
        if isinstance(message, Ping):
            viewer.reply(Pong(time.time()))
        else:
            if isinstance(message, Do):
                quota.broadcast()
                if await _may_not_list(websocket, viewer, message):
                    continue
            await table.receive(viewer, message)


async def _may_not_list(websocket: WebSocket, viewer: Viewer, message: Do) -> bool:
    try:
        if isinstance(message.command, Change) and message.command.settings.public:
            await check_policy(websocket, await authorise(websocket, "person"), "listing")
    except Forbidden as error:
        viewer.reply(Refused(message.id, Fault.of(error)))
        return True
    return False


async def _send_all(websocket: WebSocket, viewer: Viewer, quota: SocketQuota) -> None:
    """A send to one who does not read waits until `protocol_guards` cuts the connection."""
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await viewer.outbox.get():
            quota.hear()
            await websocket.send_text(message.decode())
        await websocket.close(TRY_AGAIN)


def _id_in(text: bytes) -> str | None:
    """Of a message that is wrong in some other way, so that its sender learns which was refused."""
    with suppress(ValueError, TypeError, KeyError):
        return found[:40] if isinstance(found := from_json(text)["id"], str) else None
    return None
