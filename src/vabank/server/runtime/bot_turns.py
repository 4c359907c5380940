"""Sets a table's bots thinking when their turns come, and stops them when the turns pass."""

import asyncio
import logging
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial

from vabank.play.actions import Action
from vabank.play.prompts import Prompt
from vabank.play.view import View
from vabank.server.jobs.compute_pool import ComputePool
from vabank.server.runtime.bot_memories import BotMemories
from vabank.table.state import BotLevel, State
from vabank.table.table import Table

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(
        self,
        compute_pool: ComputePool,
        memories: BotMemories,
        send: Callable[[int, Action | None], Awaitable[None]],
    ) -> None:
        """`send` is given a prompt's id and the answer to it; None for the default."""
        self._compute_pool, self._memories, self._send = compute_pool, memories, send
        self._thinking: dict[int, asyncio.Task[None]] = {}

    def __contains__(self, prompt: int) -> bool:
        return prompt in self._thinking

    @property
    def thinking(self) -> bool:
        return bool(self._thinking)

    def follow(self, table: Table) -> None:
        state = table.state
        self.stop(keeping={turn.prompt for turn in state.turns})
        for turn in state.turns:
            if (level := state.players[turn.player].bot) and turn.prompt not in self._thinking:
                moves_at = turn.starts + random.uniform(0.4, 1.3) * state.settings.pace
                think = partial(
                    self._move, state, turn.player, level, table.view_of(turn), table.prompt_of(turn)
                )
                self._thinking[turn.prompt] = asyncio.create_task(self._think(turn.prompt, think, moves_at))

    def stop(self, keeping: set[int] | None = None) -> None:
        for prompt in self._thinking.keys() - (keeping or ()):
            self._thinking.pop(prompt).cancel()

    async def _move(
        self, state: State, player: int, level: BotLevel, view: View | None, prompt: Prompt
    ) -> Action:
        remembers = level == "strong" and view and view.limit
        memory = await self._memories.of(state, player) if remembers else None
        return await self._compute_pool.move(level, view, prompt, memory)

    async def _think(self, prompt: int, think: Callable[[], Awaitable[Action]], moves_at: float) -> None:
        action: Action | None = None
        try:
            action = await think()
        except Exception:
            log.exception("a bot failed, and takes the default")
        await asyncio.sleep(moves_at - time.time())
        await self._send(prompt, action)
