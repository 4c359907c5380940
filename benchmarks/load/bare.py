"""The peer: Starlette on uvicorn, which sends each message to every socket and does nothing else."""

import socket

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

_sockets: set[WebSocket] = set()


async def _broadcast(websocket: WebSocket) -> None:
    await websocket.accept()
    _sockets.add(websocket)
    async for text in websocket.iter_text():
        for other in _sockets:
            await other.send_text(text)
    _sockets.remove(websocket)


async def _health(_: Request) -> Response:
    return Response()


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    app = Starlette(routes=[Route("/healthz", _health), WebSocketRoute("/", _broadcast)])
    uvicorn.Server(uvicorn.Config(app, log_level="warning", ws_per_message_deflate=False)).run([listener])
