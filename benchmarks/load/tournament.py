"""Plays a tournament on sockets to its end, between two runs of as many cash tables."""

import argparse
import asyncio
import gc
import random
import secrets
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from typing import Any

import httpx
import uvloop
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect
from pydantic_core import from_json, to_json

from benchmarks.load.servers import Server, room, scratch
from benchmarks.load.stats import Figures, report
from benchmarks.load.tables import choose
from benchmarks.timing import machine
from vabank.fair.seals import pledge_of

_SEATS, _THINK = 9, 0.5
_SETTINGS = {"game": "holdem", "seats": _SEATS, "pace": 0.25}
_MOST_MEGABYTES, _MOST_TIMES_SLOWER, _LONGEST_MOVE = 600, 2, 1


@dataclass
class Run:
    """What all the sockets of one stretch have heard."""

    url: str
    sent: dict[tuple[str, int], float] = field(default_factory=dict)
    heard: dict[tuple[str, int], float] = field(default_factory=dict)
    """Both by table and step: when the action was due, and when the last seat had it."""
    hand_ended: dict[str, float] = field(default_factory=dict)
    moves: Figures = field(default_factory=Figures)
    standings_bytes: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    """The most, by the digits of the number of players left."""
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def waits(self) -> Figures:
        return Figures(waits=[self.heard[step] - due for step, due in self.sent.items()])


class Player(WSListener):
    """One socket. It thinks for about half a second, joins every sealed deal, and follows a move."""

    def __init__(self, run: Run, token: str, table: str, left_at: float | None = None) -> None:
        self._run, self._token, self._table, self._left_at = run, token, table, left_at
        self._seed, self._seq, self._prompt, self._due = secrets.token_hex(32), 0, None, 0.0
        self._idle = self._gone = False
        self._me: dict[str, Any] = {}
        self.ready = asyncio.Event()

    async def connect(self) -> None:
        address = f"{self._run.url.replace('http', 'ws')}/api/tables/{self._table}/socket"
        address += f"?pledge={pledge_of(self._seed)}"
        await ws_connect(lambda: self, address, extra_headers={"Authorization": f"Bearer {self._token}"})

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def leave(self) -> None:
        self._gone = True
        self._transport.disconnect()

    def do(self, order_id: str, **command: object) -> None:
        self._send(type="do", id=order_id, command=command)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type != WSMsgType.TEXT or self._gone:
            return
        message = from_json(frame.get_payload_as_bytes())
        if message["type"] == "update":
            self._take(message)
        elif message["type"] == "refused" and message["fault"]["code"] == "paused":
            # The first prompts come before everyone has connected.
            self._prompt = None
        elif message["type"] != "done":
            print(f"the room said {message}", file=sys.stderr)
        elif message["id"].startswith("act"):
            self._run.sent[self._table, self._seq] = self._due
        else:
            self.ready.set()

    def _send(self, **message: object) -> None:
        self._transport.send(WSMsgType.TEXT, to_json(message))

    def _take(self, update: dict[str, Any]) -> None:
        run, now, self._seq = self._run, time.perf_counter(), update["seq"]
        if update["frames"] and not update["fresh"]:
            run.heard[self._table, self._seq] = now
            if update["frames"][-1]["view"]["result"]:
                run.hand_ended[self._table] = now
        if update["fair"] and update["fair"]["lock"]:
            seed, self._seed = self._seed, secrets.token_hex(32)
            self._send(type="pledge", pledge=pledge_of(self._seed))
            self._send(type="seed", seed=seed)
        if (asked := update["asked"]) and asked["id"] != self._prompt:
            self._prompt, think = asked["id"], random.uniform(0.5, 1.5) * _THINK
            asyncio.get_running_loop().call_later(think, self._act, asked, now + think)
        self._me = update["me"] or self._me
        if (table := update["table"]) and table["tournament"]:
            self._follow(table, now)

    def _act(self, asked: dict[str, Any], due: float) -> None:
        if not self._gone:
            self._due = due
            self.do(f"act {asked['id']}", kind="act", prompt=asked["id"], action=choose(asked["prompt"]))

    def _follow(self, table: dict[str, Any], now: float) -> None:
        run, me, status = self._run, self._me, table["tournament"]
        digits = len(str(status["standing"]["left"]))
        run.standings_bytes[digits] = max(run.standings_bytes[digits], len(to_json(status)))
        if me["player"] is not None and table["players"][me["player"]]["chair"] is not None:
            if self._left_at:
                run.moves.waits.append(now - self._left_at)
            self._left_at, self._idle = (
                None,
                not table["in_hand"] and (status["play"]["waits"] or status["play"]["hand_for_hand"]),
            )
        elif not self._left_at:
            self.leave()
            if me["moved"]:
                # A table that was waiting is broken because of a hand at another.
                ended = max(run.hand_ended.values()) if self._idle else run.hand_ended[self._table]
                run.tasks.add(
                    asyncio.create_task(Player(run, self._token, me["moved"]["table"], ended).connect())
                )


async def _post(client: httpx.AsyncClient, path: str, token: str, body: object) -> Any:  # noqa: ANN401
    answer = await client.post(path, json=body, headers={"Authorization": f"Bearer {token}"})
    return answer.raise_for_status().content and answer.json()


async def _cash(client: httpx.AsyncClient, url: str, people: int, seconds: float) -> Figures:
    run, tables = Run(url), list[list[Player]]()
    for first in range(0, people, _SEATS):
        tokens = [secrets.token_urlsafe(32) for _ in range(max(2, min(_SEATS, people - first)))]
        table = await _post(client, "/api/tables", tokens[0], {"settings": _SETTINGS | {"stack": 10**8}})
        tables.append([Player(run, token, table["id"]) for token in tokens])
        for number, player in enumerate(tables[-1]):
            await player.connect()
            player.do("sit", kind="sit", name=f"Player {number}")
            await player.ready.wait()
    for players in tables:
        players[0].do("start", kind="start")
    await asyncio.sleep(seconds)
    for player in (one for players in tables for one in players):
        player.leave()
    return run.waits()


async def _tournament(client: httpx.AsyncClient, run: Run, people: int, level_seconds: float) -> None:
    tokens = [secrets.token_urlsafe(32) for _ in range(people)]
    settings = _SETTINGS | {"stack": 2000, "levels": [{"bet": 100, "seconds": level_seconds}]}
    made = await _post(client, "/api/tournaments", tokens[0], {"settings": settings})
    path = f"/api/tournaments/{made['id']}"

    def command(token: str, **fields: object) -> Awaitable[object]:
        return _post(client, f"{path}/commands", token, {"command": fields})

    for number, token in enumerate(tokens):
        await command(token, kind="enter", name=str(number))
    await command(tokens[0], kind="start")
    await command(tokens[0], kind="pause", on=True)
    for entry in (await client.get(path)).json()["entries"]:
        await Player(run, tokens[int(entry["name"])], entry["table"]).connect()
    await asyncio.sleep(2)
    await command(tokens[0], kind="pause", on=False)
    # As the tournament's page on a television would, though less often.
    while (page := from_json((await client.get(path)).content))["stage"] != "over":
        print(f"  tables left: {len(page['tables'])}", end="  \r", file=sys.stderr)
        await asyncio.sleep(10)


async def _most_memory(server: Server, work: Awaitable[None]) -> float:
    task, most = asyncio.ensure_future(work), 0.0
    while not (await asyncio.wait([task], timeout=3))[0]:
        most = max(most, await asyncio.to_thread(lambda: server.megabytes))
    task.result()
    return most


async def _measure(people: int, level_seconds: float, cash_seconds: float) -> bool:
    print(f"{machine()}; {people:,} people at {ceil(people / _SEATS)} tables")
    with scratch() as folder, room(str(Path(folder, "room.db"))) as server:
        async with httpx.AsyncClient(
            base_url=server.url, timeout=60, trust_env=False, verify=False
        ) as client:
            before, run = await _cash(client, server.url, people, cash_seconds), Run(server.url)
            print(f"Cash: {len(before.waits):,} actions, {before.spread}", flush=True)
            megabytes = await _most_memory(server, _tournament(client, run, people, level_seconds))
            played = run.waits()
            print(
                f"Tournament of {run.moves.ended().seconds:.0f} s: {len(played.waits):,} actions,",
                played.spread,
            )
            print(f"  {len(run.moves.waits):,} moves, {run.moves.spread}")
            print(
                f"  bytes of standings by the digits of the players left: {dict(run.standings_bytes)}",
                flush=True,
            )
            after = await _cash(client, server.url, people, cash_seconds)
            print(f"Cash: {len(after.waits):,} actions, {after.spread}")
    # A stall in one cash run would flatter the tournament, so the better run counts.
    slower = played.milliseconds(99) / min(before.milliseconds(99), after.milliseconds(99))
    longest = run.moves.milliseconds(100) / 1000
    verdicts = {
        f"Memory {megabytes:.0f} MB, target under {_MOST_MEGABYTES}": megabytes < _MOST_MEGABYTES,
        f"p99 {slower:.2f} times that of cash, target {_MOST_TIMES_SLOWER}": slower <= _MOST_TIMES_SLOWER,
        f"The longest move {longest:.2f} s, target under {_LONGEST_MOVE}": longest < _LONGEST_MOVE,
    }
    return report(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1000)
    parser.add_argument("--level-seconds", type=float, default=30)
    parser.add_argument("--cash-seconds", type=float, default=45, help="of each of the two runs")
    asked = parser.parse_args()
    # The generator's own pauses would count against the server.
    gc.disable()
    sys.exit(not uvloop.run(_measure(asked.people, asked.level_seconds, asked.cash_seconds)))


if __name__ == "__main__":
    main()
