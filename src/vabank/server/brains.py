"""Thinks for the room, away from the loop that serves the tables: bots' moves, hints and odds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import TypeVar

from vabank import bots
from vabank.bots.simple import simple_move
from vabank.play.actions import Action, Choose
from vabank.play.prompts import ChoosePrompt, Prompt
from vabank.play.view import View
from vabank.server.worker import Busy, Worker
from vabank.table.state import Level

T = TypeVar("T")

_MOVE_SECONDS = 2
_QUESTION_SECONDS = 10
_WARM_UP_AFTER = 10
"""Seconds from the start, unless a bot needs it sooner: the first pages load faster on a quiet machine."""


class Brains:
    """Questions get a worker of their own, so that once it is ready they cannot slow the bots."""

    def __init__(self) -> None:
        self._random = Random()
        self._for_bots, self._for_questions = Worker(bots.warm_up), Worker(bots.warm_up)
        self._warming = asyncio.create_task(self._warm_up())

    async def move(self, level: Level, view: View | None, prompt: Prompt) -> Action:
        """With no view, the prompt is the table's own: a choice of game."""
        if view is None:
            assert isinstance(prompt, ChoosePrompt)
            return Choose(self._random.choice(prompt.options))
        if level != "easy":
            with suppress(Busy):
                return await self._for_bots.run(partial(_move, level, view, prompt), _MOVE_SECONDS)
        return await asyncio.to_thread(simple_move, view, prompt, self._random)

    async def answer(self, question: Callable[[], T]) -> T:
        """`question` must be picklable. Until its own worker is ready, the bots' stands in."""
        if self._for_bots.ready:
            # Only now, so that the two do not both compile.
            self._for_questions.start()
        worker = self._for_questions if self._for_questions.ready else self._for_bots
        return await worker.run(question, _QUESTION_SECONDS)

    def close(self) -> None:
        self._warming.cancel()
        self._for_bots.close()
        self._for_questions.close()

    async def _warm_up(self) -> None:
        await asyncio.sleep(_WARM_UP_AFTER)
        self._for_bots.start()


def _move(level: Level, view: View, prompt: Prompt) -> Action:
    return bots.make_bot(level).act(view, prompt)
