"""A table's socket: reads messages, passes them to the table's runner, and sends what it is told."""

import asyncio
import logging
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from vabank.errors import VabankError
from vabank.server.faults import fault_of
from vabank.server.identity import person_of, room_of
from vabank.server.messages import Incoming, Ping, Pledge, Pong, Refused, Seed
from vabank.server.runner import Runner
from vabank.server.viewers import Viewer
from vabank.store.database import StoreError

log = logging.getLogger(__name__)
router = APIRouter()

_INCOMING: TypeAdapter[Incoming] = TypeAdapter(Incoming)
_TRY_AGAIN, _FOR_GOOD = 1013, 4000


@router.websocket("/api/tables/{table_id}/socket")
async def socket(websocket: WebSocket, table_id: str) -> None:
    # Accepted first, since a browser is not told why a handshake failed.
    await websocket.accept()
    try:
        viewer = Viewer(await person_of(websocket))
        runner = await room_of(websocket).runner(table_id)
    except VabankError as error:
        if isinstance(error, StoreError):
            log.error("a table cannot be opened: %s", error)
        with suppress(WebSocketDisconnect, RuntimeError):
            await websocket.close(_TRY_AGAIN if isinstance(error, StoreError) else _FOR_GOOD, error.code)
        return
    _take_pledge(viewer, websocket.query_params.get("pledge"))
    await runner.join(viewer)
    tasks = [
        asyncio.create_task(_listen(websocket, viewer, runner)),
        asyncio.create_task(_speak(websocket, viewer)),
    ]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await runner.leave(viewer)


def _take_pledge(viewer: Viewer, pledge: str | None) -> None:
    """It comes in the address too, since joining may be what sets off a deal."""
    try:
        viewer.pledge = Pledge(type="pledge", pledge=pledge).pledge
    except ValidationError as error:
        viewer.reply(Refused(None, fault_of(error.errors())))


async def _listen(websocket: WebSocket, viewer: Viewer, runner: Runner) -> None:
    while (received := await websocket.receive())["type"] == "websocket.receive":
        text = received.get("text") or received.get("bytes") or ""
        try:
            message = _INCOMING.validate_json(text)
        except ValidationError as error:
            viewer.reply(Refused(_id_in(text), fault_of(error.errors())))
            continue
        if isinstance(message, Ping):
            viewer.reply(Pong(time.time()))
        elif isinstance(message, Pledge | Seed):
            await runner.contribute(viewer, message)
        else:
            await runner.receive(viewer, message)


async def _speak(websocket: WebSocket, viewer: Viewer) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await viewer.outbox.get():
            await websocket.send_text(message.decode())
        await websocket.close(_TRY_AGAIN)


def _id_in(text: str | bytes) -> str | None:
    """Of a message that is wrong in some other way, so that its sender learns which was refused."""
    with suppress(ValueError, TypeError, KeyError):
        return found[:40] if isinstance(found := from_json(text)["id"], str) else None
    return None
