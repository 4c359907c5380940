"""Loads the bare server: 200 bytes to 1,000 sockets, and again once the last has them."""

import asyncio
import time

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.load.servers import serving
from benchmarks.load.stats import Figures

_SOCKETS, _MESSAGE = 1000, b"x" * 200


async def measure(seconds: float) -> Figures:
    missing, all_heard = 0, asyncio.Event()

    class Hearer(WSListener):
        def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
            nonlocal missing
            if frame.msg_type == WSMsgType.TEXT and not (missing := missing - 1):
                all_heard.set()

    with serving("benchmarks.load.bare") as server:
        sockets = [(await ws_connect(Hearer, server.url.replace("http", "ws")))[0] for _ in range(_SOCKETS)]
        for length in 1, seconds:
            figures = Figures()
            while (sent := time.perf_counter()) < figures.began + length:
                missing = _SOCKETS
                all_heard.clear()
                sockets[0].send(WSMsgType.TEXT, _MESSAGE)
                await all_heard.wait()
                figures.waits.append(time.perf_counter() - sent)
                figures.messages += _SOCKETS
            figures.ended()
        for one in sockets:
            one.disconnect()
    return figures
