"""A client that plays at random, takes part in sealed deals, and retries as the protocol asks."""

import asyncio
import json
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle
from random import Random

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from benchmarks.crashes.observer import Json, Observer
from vabank.fair.seals import pledge_of

_SILENCE = 4
"""Seconds after which a server that does not answer is left for the next."""
_MAY_BE_REFUSED = {"turn-passed"}


class Player:
    def __init__(self, name: str, token: str, table_id: str, think: float, starts_with: int = 0) -> None:
        """The host `starts_with` that many players."""
        self.name, self.token, self.table_id = name, token, table_id
        self.observer = Observer()
        self.moved_at = 0.0
        """When it last saw a card or a chip move."""
        self.resting = False
        """Whether it only waits for the answer to its last command."""
        self.unanswered: Json | None = None
        self._think, self._starts_with, self._random = think, starts_with, Random()
        self._asked: Json | None = None
        self._answered = 0
        self._seed = secrets.token_hex(32)
        self._told: dict[str, str] = {}
        """The seed in the latest lock, by its pledge. A restart makes the room forget it."""

    async def play(self, urls: Sequence[str]) -> None:
        for url in cycle(urls):
            address = f"{url.replace('http', 'ws', 1)}/api/tables/{self.table_id}/socket"
            with suppress(OSError, EOFError, ConnectionClosed, InvalidHandshake):
                async with connect(
                    f"{address}?pledge={pledge_of(self._seed)}",
                    additional_headers={"Authorization": f"Bearer {self.token}"},
                    proxy=None,
                    compression=None,
                    open_timeout=_SILENCE,
                    ping_interval=1,
                    ping_timeout=_SILENCE,
                    close_timeout=0.1,
                ) as socket:
                    async for text in socket:
                        await self._hear(socket, json.loads(text))
            await asyncio.sleep(self._random.uniform(0.1, 0.4))

    async def _hear(self, socket: ClientConnection, message: Json) -> None:
        observer = self.observer
        if message["type"] == "update":
            observer.hear(message)
            self._asked = message["asked"]
            if message["frames"] and not message["fresh"]:
                self.moved_at = time.time()
            if lock := (message["fair"] or {}).get("lock"):
                await self._tell_seed(socket, {one["pledge"] for one in lock["pledges"]})
            if message["fresh"] and not self.unanswered:
                # A flawed room asks again what it has lost.
                self._answered = 0
            elif message["fresh"]:
                observer.retries += 1
                await socket.send(json.dumps(self.unanswered))
        elif message["type"] == "trouble":
            observer.troubles.append(message["fault"]["code"])
        elif message["type"] in ("done", "refused"):
            self._take_answer(message)
        if observer.table and not (self.unanswered or self.resting) and (command := self._next_command()):
            self.unanswered = {"type": "do", "id": secrets.token_hex(8), "command": command}
            await asyncio.sleep(self._random.uniform(0, 2 * self._think))
            await socket.send(json.dumps(self.unanswered))

    def _take_answer(self, answer: Json) -> None:
        """A command that was sent twice may be answered twice."""
        if answer["type"] == "refused":
            self.observer.refused.add(answer["id"])
            if answer["fault"]["code"] not in _MAY_BE_REFUSED:
                self.observer.faults.append(f"refused: {answer['fault']['message']}")
        if self.unanswered and answer["id"] == self.unanswered["id"]:
            if answer["type"] == "done":
                self.observer.done[answer["id"]] = self.unanswered["command"]
            self.unanswered = None

    async def _tell_seed(self, socket: ClientConnection, pledges: set[str]) -> None:
        if (pledge := pledge_of(self._seed)) in pledges:
            self._told, self._seed = {pledge: self._seed}, secrets.token_hex(32)
        await socket.send(json.dumps({"type": "pledge", "pledge": pledge_of(self._seed)}))
        for pledge in pledges & self._told.keys():
            await socket.send(json.dumps({"type": "seed", "seed": self._told[pledge]}))

    def _next_command(self) -> Json | None:
        table, player = self.observer.table, self.observer.player
        if player is None:
            return {"kind": "sit", "name": self.name}
        if table["stage"] == "waiting":
            return {"kind": "start"} if len(table["players"]) == self._starts_with else None
        me = table["players"][player]
        if me["away"]:
            return {"kind": "sit-out", "on": False}
        if not (me["stack"] or me["buying"]):
            return {"kind": "rebuy", "amount": table["settings"]["stack"]}
        if not self._asked or self._asked["id"] == self._answered:
            return None
        # The prompt's id guards an action from acting twice. These two have only their own ids.
        if (luck := self._random.random()) < 0.1 and not me["buying"]:
            return {"kind": "rebuy", "amount": self._random.randint(1, 9)}
        if luck > 0.95:
            return {"kind": "say", "text": f"удачи {secrets.token_hex(2)}"}
        self._answered = self._asked["id"]
        return {"kind": "act", "prompt": self._answered, "action": self._choose(self._asked["prompt"])}

    def _choose(self, prompt: Json) -> Json:
        random = self._random
        match prompt["kind"]:
            case "wager":
                luck = random.random()
                if prompt["raise_to"] and luck < 0.2:
                    return {"kind": "raise", "amount": prompt["raise_to"][luck < 0.02]}
                folds = luck > 0.85 and prompt["call"] and not prompt["bring_in"]
                return {"kind": "fold" if folds else "call"}
            case "discard":
                thrown = random.sample(prompt["cards"], random.randint(prompt["least"], prompt["most"]))
                return {"kind": "discard", "cards": thrown}
            case "arrange":
                return {"kind": "arrange", "layout": prompt["safe"]}
            case "choose":
                return {"kind": "choose", "option": random.choice(prompt["options"] or prompt["between"][:1])}
            case _:
                return {"kind": "muck"}
