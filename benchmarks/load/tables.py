"""The load generator: tables of six people who play hold'em and take part in every sealed deal."""

import asyncio
import random
import secrets
import time
from collections.abc import Sequence
from itertools import cycle
from typing import Any

import httpx
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect
from pydantic_core import from_json, to_json

from benchmarks.load.stats import Figures
from vabank.fair.seals import pledge_of

SEATS = 6
# The pauses between hands are cut short, so that a table can act whenever it is due to.
SETTINGS = {"game": "holdem", "seats": SEATS, "stack": 10**8, "pace": 0.01}


class Seat(WSListener):
    def __init__(self, table: "Table") -> None:
        self.table, self.token, self.seed = table, secrets.token_urlsafe(32), secrets.token_hex(32)
        self.seq = -1
        self.answered = asyncio.Event()

    async def connect(self, url: str) -> None:
        """Returns once the whole table has arrived."""
        self.answered.clear()
        address = f"{url.replace('http', 'ws')}/api/tables/{self.table.id}/socket"
        self.transport, _ = await ws_connect(
            lambda: self,
            f"{address}?pledge={pledge_of(self.seed)}",
            extra_headers={"Authorization": f"Bearer {self.token}"},
        )
        await self.answered.wait()

    def send(self, **message: object) -> None:
        self.transport.send(WSMsgType.TEXT, to_json(message))

    def do(self, **command: object) -> None:
        self.answered.clear()
        self.send(type="do", id=secrets.token_hex(8), command=command)

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type != WSMsgType.TEXT:
            return
        message = from_json(frame.get_payload_as_bytes())
        if message["type"] == "done":
            self.answered.set()
        elif message["type"] != "update":
            self.table.load.fail(f"the room said {message}")
        else:
            self.seq = message["seq"]
            if message["fresh"]:
                self.answered.set()
            if message["fair"] and message["fair"]["lock"]:
                self._tell_seed()
            self.table.heard(self, message, frame.payload_size)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self.table.load.fail("a socket was closed")

    def _tell_seed(self) -> None:
        seed, self.seed = self.seed, secrets.token_hex(32)
        self.send(type="pledge", pledge=pledge_of(self.seed))
        self.send(type="seed", seed=seed)


class Table:
    def __init__(self, load: "Load") -> None:
        self.load, self.id = load, ""
        self.seats = [Seat(self) for _ in range(SEATS)]
        self._asked: tuple[Seat, dict[str, Any]] | None = None
        self._due = 0.0
        """When the next action is to be sent, or the one in flight was."""
        self._acted_at: int | None = None
        """The `seq` that the action in flight will follow."""
        self._timer: asyncio.TimerHandle | None = None

    async def open(self, client: httpx.AsyncClient, urls: Sequence[str]) -> None:
        """The first seat's server runs the table, and the seats go round the `urls`."""
        headers = {"Authorization": f"Bearer {self.seats[0].token}"}
        created = await client.post(f"{urls[0]}/api/tables", json={"settings": SETTINGS}, headers=headers)
        self.id = created.raise_for_status().json()["id"]
        for number, (seat, url) in enumerate(zip(self.seats, cycle(urls))):
            await seat.connect(url)
            seat.do(kind="sit", name=f"Player {number}")
            await seat.answered.wait()

    @property
    def in_flight(self) -> bool:
        return self._acted_at is not None

    def begin(self, due: float) -> None:
        self._due = due
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._go_on()

    def heard(self, seat: Seat, update: dict[str, Any], size: int) -> None:
        figures = self.load.figures
        figures.messages += 1
        figures.size += size
        if update["hand"] and seat is self.seats[0]:
            proof = update["fair"] and update["fair"]["proof"]
            if proof and not proof["excuse"]:
                figures.sealed_hands += 1
            else:
                figures.other_hands += 1
        if update["asked"]:
            self._asked = seat, update["asked"]
        if self._acted_at is not None and all(one.seq > self._acted_at for one in self.seats):
            figures.waits.append(time.perf_counter() - self._due)
            self._acted_at = None
            self._due += self.load.every
        self._go_on()

    def _go_on(self) -> None:
        """A late action counts from when it was due, so a stall cannot hide the waits that it causes."""
        if not (self.load.running and self._asked) or self._timer or self.in_flight:
            return
        if not self.load.every:
            self._due = time.perf_counter()
        if (wait := self._due - time.perf_counter()) > 0:
            self._timer = asyncio.get_running_loop().call_later(max(wait, 0.001), self._wake)
            return
        (seat, asked), self._asked = self._asked, None
        self._acted_at = seat.seq
        seat.do(kind="act", prompt=asked["id"], action=choose(asked["prompt"]))

    def _wake(self) -> None:
        self._timer = None
        self._go_on()


def choose(prompt: dict[str, Any]) -> dict[str, object]:
    """Folds 30% of the time unless checking is free, calls 50%, and makes the least raise 20%."""
    if prompt["kind"] == "show":
        return {"kind": "muck"}
    luck = random.random()
    if luck < 0.2 and prompt["raise_to"]:
        return {"kind": "raise", "amount": prompt["raise_to"][0]}
    return {"kind": "fold" if luck >= 0.7 and prompt["call"] else "call"}


class Load:
    def __init__(self) -> None:
        self.tables: list[Table] = []
        self.figures = Figures()
        self.every = 0.0
        self.running = False
        self._faults: list[str] = []

    async def open(self, urls: Sequence[str], tables: int) -> None:
        self.tables = [Table(self) for _ in range(tables)]
        async with httpx.AsyncClient(timeout=60, trust_env=False, verify=False) as client:
            for first in range(0, tables, 25):
                await asyncio.gather(*(table.open(client, urls) for table in self.tables[first : first + 25]))
        for table in self.tables:
            table.seats[0].do(kind="start")
            await table.seats[0].answered.wait()

    async def play(self, seconds: float, every: float) -> Figures:
        """Each table acts every so many seconds; with 0, as soon as every seat has its last action."""
        self.figures, self.every, self.running = Figures(), every, True
        for table in self.tables:
            table.begin(time.perf_counter() + random.uniform(0, every))
        await asyncio.sleep(seconds)
        self.running = False
        figures = self.figures.ended()
        # An action that is still in flight must count too.
        messages = figures.messages
        while any(table.in_flight for table in self.tables) and not self._faults:
            await asyncio.sleep(0.05)
        self.figures, figures.messages = Figures(), messages
        if self._faults:
            raise SystemExit(f"{len(self._faults)} faults, of which the first: {self._faults[0]}")
        return figures

    def fail(self, why: str) -> None:
        self._faults.append(why)
