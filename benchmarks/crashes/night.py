"""Many tables in play at one room, which may have several addresses, while the caller breaks things.

with Night([room.url], path, tables=6) as night:
    room.kill()
    night.server_died()
    room.start()
    night.wait_for_play()
    assert night.finish().faults == []
"""

import asyncio
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import Self

import httpx

from benchmarks.crashes.audit import Report, audit
from benchmarks.crashes.observer import Json
from benchmarks.crashes.player import Player
from benchmarks.crashes.step_log import start_logging_steps

PATIENCE = 120
_NAMES = ("Ann", "Борис", "Cy")
_BOTH_KINDS = [{"game": game} for game in ("omaha-hilo", "ofc-classic", "pai-gow")]
TABLES: tuple[Json, ...] = (
    {"game": "holdem", "run_it_twice": True},
    {"game": "ofc-pineapple"},
    {"game": "pai-gow-casino"},
    {"game": "triple-draw-27"},
    {"game": "stud-hilo"},
    {"game": "pai-gow"},
    {"game": "mix", "legs": _BOTH_KINDS, "hands_per_game": 1},
    {"game": "8-game", "hands_per_game": 1},
    {"game": "ofc-jokers"},
    {"game": "badeucy"},
    {"game": "crazy-pineapple", "bomb_pot_every": 3},
    {"game": "dealers-choice", "legs": [*_BOTH_KINDS, {"game": "draw"}], "hands_per_game": 1},
)


class Night:
    """The players run in a thread. Those of one table begin at different `urls`, and go round them."""

    def __init__(
        self, urls: Sequence[str], database: str | Path, tables: int = 6, think: float = 0.05
    ) -> None:
        """A player takes `think` seconds for a move, on average."""
        self._urls, self._think = list(urls), think
        self._databases: list[str | Path] = []
        self.stored_in(database)
        self.tables = dict(
            self._open(number, one) for number, one in enumerate(islice(cycle(TABLES), tables))
        )
        self.players = [player for players in self.tables.values() for player in players]
        self._over = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._play()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        try:
            self.wait_for_play()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._thread.join()

    @property
    def moved_at(self) -> dict[str, float]:
        """By table, the `time.time()` at which a player last saw a card or a chip move."""
        return {table: max(one.moved_at for one in players) for table, players in self.tables.items()}

    def wait_for_play(self, since: float | None = None) -> float:
        """Until every table has moved after `since`, or after now. Returns the seconds from then."""
        began = time.time() if since is None else since
        self.wait_for(lambda: min(self.moved_at.values()) > began, "every table to move")
        return time.time() - began

    def wait_for_hands(self, hands: int) -> None:
        """Until every table has finished that many."""
        tables = [players[0].observer for players in self.tables.values()]
        self.wait_for(
            lambda: all(one.table.get("hands_played", 0) >= hands for one in tables), "hands to end"
        )

    def stored_in(self, database: str | Path) -> None:
        """Call it before a room that has moved starts on its new database."""
        start_logging_steps(database)
        self._databases.append(database)

    def server_died(self) -> None:
        """For a room of one server, while it is down: from now on every open turn must have fresh time."""
        for player in self.players:
            player.observer.killed_at = time.time()

    def finish(self) -> Report:
        """Waits for the answer to every command, and sets all that was told against the store."""
        for player in self.players:
            player.resting = True
        self.wait_for(lambda: not any(player.unanswered for player in self.players), "the last answers")
        self.__exit__()
        return audit(self._databases, self.tables)

    def wait_for(self, condition: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or not self._thread.is_alive():
                faults = [fault for player in self.players for fault in player.observer.faults]
                still = [round(time.time() - moved) for moved in self.moved_at.values()]
                raise TimeoutError(f"waited in vain for {what}; seconds still: {still}; faults: {faults[:5]}")
            time.sleep(0.02)

    def _open(self, number: int, settings: Json) -> tuple[str, list[Player]]:
        """At every third table, one of the three players is the room's own bot."""
        bots = ["easy"] if number % 3 == number // len(TABLES) % 3 else []
        tokens = [secrets.token_urlsafe(32) for _ in _NAMES[len(bots) :]]
        response = httpx.post(
            f"{self._urls[number % len(self._urls)]}/api/tables",
            json={"settings": settings | {"pace": 0.01}, "name": _NAMES[0], "bots": bots},
            headers={"Authorization": f"Bearer {tokens[0]}"},
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
        )
        table_id = response.raise_for_status().json()["id"]
        return table_id, [
            Player(name, token, table_id, self._think, len(_NAMES) if token == tokens[0] else 0)
            for name, token in zip(_NAMES, tokens, strict=False)
        ]

    async def _play(self) -> None:
        async with asyncio.TaskGroup() as group:
            tasks = []
            for number, player in enumerate(self.players):
                first = number % len(self._urls)
                tasks.append(group.create_task(player.play(self._urls[first:] + self._urls[:first])))
            while not self._over.is_set():
                await asyncio.sleep(0.05)
            for task in tasks:
                task.cancel()
