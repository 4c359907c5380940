"""Computes in worker processes, away from the loop that serves the tables: bots' moves, hints and odds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import TypeVar

from vabank import bots
from vabank.bots.easy import easy_move
from vabank.bots.levels import StrongBot
from vabank.bots.memory import Memory
from vabank.play.actions import Action, Choose
from vabank.play.prompts import ChoosePrompt, Prompt
from vabank.play.view import View
from vabank.server import metrics
from vabank.server.jobs.worker import Busy, Worker
from vabank.table.state import BotLevel

T = TypeVar("T")

_MOVE_SECONDS = 2
"""How long a table waits for a bot, with its time in the queue."""
_QUEUE_SECONDS, _JOB_SECONDS = 30, 20
_WARMING = "the odds are being compiled, which takes half a minute on a first start"
_WARM_UP_AFTER = 10
"""Seconds from the start, unless a bot needs it sooner: the first pages load faster on a quiet machine."""


class ComputePool:
    """Questions get a worker of their own, so that once it is ready they cannot slow the bots."""

    def __init__(self) -> None:
        self._random = Random()
        self._for_bots = Worker(bots.warm_up, _QUEUE_SECONDS)
        self._for_questions = Worker(bots.warm_up, _QUEUE_SECONDS)
        self._one_review = asyncio.Lock()
        self._warming = asyncio.create_task(self._warm_up())

    async def move(
        self, level: BotLevel, view: View | None, prompt: Prompt, memory: Memory | None = None
    ) -> Action:
        """With no view, the prompt is the table's own: a choice of game."""
        if view is None:
            assert isinstance(prompt, ChoosePrompt)
            return Choose(self._random.choice(prompt.options))
        if level != "easy":
            with suppress(Busy, TimeoutError):
                async with asyncio.timeout(_MOVE_SECONDS):
                    return await _if_warm(
                        self._for_bots, partial(_move, level, view, prompt, memory), _JOB_SECONDS
                    )
            metrics.late_bots.inc()
        return await asyncio.to_thread(easy_move, view, prompt, self._random)

    async def answer(self, question: Callable[[], T], odds_seconds: float) -> T:
        """`question` must be picklable. Until its own worker is ready, the bots' stands in."""
        if self._for_bots.ready:
            # Only now, so that the two do not both compile.
            self._for_questions.start()
        worker = self._for_questions if self._for_questions.ready else self._for_bots
        return await _if_warm(worker, question, max(_JOB_SECONDS, 4 * odds_seconds))

    async def review(self, job: Callable[[], T]) -> T:
        """Never in the bots' worker, and one at a time, so that a question waits behind one at most."""
        self._for_bots.start()
        if not self._for_bots.ready:
            raise Busy(_WARMING, "warming")
        async with self._one_review:
            return await _if_warm(self._for_questions, job, _JOB_SECONDS)

    def close(self) -> None:
        self._warming.cancel()
        self._for_bots.close()
        self._for_questions.close()

    async def _warm_up(self) -> None:
        await asyncio.sleep(_WARM_UP_AFTER)
        self._for_bots.start()


async def _if_warm(worker: Worker, job: Callable[[], T], seconds: float) -> T:
    worker.start()
    if not worker.ready:
        raise Busy(_WARMING, "warming")
    return await worker.run(job, seconds)


def _move(level: BotLevel, view: View, prompt: Prompt, memory: Memory | None) -> Action:
    return (StrongBot(memory) if memory else bots.make_bot(level)).act(view, prompt)
