"""A table's one writer: a task that takes jobs from a queue, stores each step, and only then tells of it."""

import asyncio
import logging
import random
import secrets
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias, TypeVar

from vabank.errors import IllegalAction, VabankError
from vabank.games import preview
from vabank.play.actions import Action, Arrange
from vabank.play.prompts import ArrangePrompt
from vabank.server.brains import Brains
from vabank.server.messages import Do, Done, Draft, Fault, Previewed, Refused, Trouble
from vabank.server.viewers import NOTHING, Audience, Viewer
from vabank.store import journal
from vabank.store.database import Database, StoreError
from vabank.store.journal import Restored
from vabank.store.writer import TakenOver, Writer
from vabank.table.commands import Command, Deal, Move, Order, Void, Wake
from vabank.table.state import Person, State, Turn
from vabank.table.table import Outcome

log = logging.getLogger(__name__)
T = TypeVar("T")
Job: TypeAlias = Callable[[], Awaitable[None]]

_MOST_WAITING = 256
_RETRY_SECONDS = 2
_IDLE_SECONDS = 60


class Runner:
    def __init__(self, restored: Restored, database: Database, writer: Writer, brains: Brains) -> None:
        self._table, self._journal, self._void = restored.table, restored.journal, restored.void
        self._database, self._writer, self._brains = database, writer, brains
        self._audience = Audience()
        self._jobs: asyncio.Queue[Job] = asyncio.Queue(_MOST_WAITING)
        self._thinking: dict[int, asyncio.Task[None]] = {}
        self._drafts: dict[int, Action | None] = {}
        """By prompt."""
        self._awake = False
        """The clock runs only while somebody is present."""
        self._trouble: StoreError | None = None
        """While this is set, the table in memory may be ahead of the store, and nobody is shown it."""
        self._retry_at = 0.0
        self._used_at = time.time()
        self.stopped = False

    async def join(self, viewer: Viewer) -> None:
        await self._enqueue(partial(self._join, viewer))

    async def leave(self, viewer: Viewer) -> None:
        await self._enqueue(partial(self._leave, viewer))

    async def receive(self, viewer: Viewer, message: Do | Draft) -> None:
        await self._enqueue(partial(self._receive, viewer, message))

    async def read(self, look: Callable[[State], T]) -> T:
        """Looks at the table between two steps, when all of it is stored."""
        found: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        async def job() -> None:
            if found.done():
                return
            if self._trouble:
                found.set_exception(self._trouble)
            else:
                found.set_result(look(self._table.state))

        await self._enqueue(job)
        return await found

    async def stop(self) -> None:
        async def job() -> None:
            self.stopped = True

        await self._enqueue(job)

    async def run(self) -> None:
        try:
            while not self.stopped:
                await self._guarded(await self._next_job())
                self._set_bots_thinking()
        finally:
            self.stopped, self._trouble = True, StoreError("the table is being reopened", "storage")
            for task in self._thinking.values():
                task.cancel()
            while not self._jobs.empty():
                await self._guarded(self._jobs.get_nowait())
            for viewer in self._audience.viewers:
                viewer.drop()

    async def _enqueue(self, job: Job) -> None:
        self._used_at = time.time()
        if self.stopped:
            await self._guarded(job)
        else:
            await self._jobs.put(job)

    async def _next_job(self) -> Job:
        while True:
            when, job = self._timer()
            if when <= time.time():
                return job
            try:
                async with asyncio.timeout(when - time.time()):
                    return await self._jobs.get()
            except TimeoutError:
                continue

    def _timer(self) -> tuple[float, Job]:
        """What happens next if no job comes, and when."""
        if not self._audience.viewers:
            return self._used_at + _IDLE_SECONDS, self._retire
        if self._trouble:
            return self._retry_at, self._recover
        if (when := self._table.deal_due()) is not None:
            return when, lambda: self._step(Deal(secrets.token_hex(32)))
        if due := self._table.timeout_due():
            when, turn = due
            return when, lambda: self._step(Move(turn.prompt, self._drafts.get(turn.prompt)))
        return time.time() + 3600, self._retire

    async def _retire(self) -> None:
        self.stopped = not self._audience.viewers

    async def _guarded(self, job: Job) -> None:
        try:
            await job()
        except TakenOver:
            self.stopped = True
        except Exception as error:
            if not isinstance(error, StoreError):
                log.exception("a step failed")
            fault = (
                error if isinstance(error, StoreError) else StoreError("the table met an error", "internal")
            )
            if not self._trouble:
                log.error("a table stands still: %s", fault)
            # The page is told that storage failed, but not where the database is.
            self._trouble = StoreError("the server cannot save the game just now", fault.code)
            self._retry_at = time.time() + _RETRY_SECONDS
            for viewer in self._audience.viewers:
                viewer.reply(Trouble(Fault.of(self._trouble)))

    async def _recover(self) -> None:
        """Takes the same path as a restart, whether or not the failed commit reached the disk."""
        restored = await asyncio.to_thread(journal.take_over, self._database, self._journal.table_id)
        assert restored is not None
        self._table, self._journal, self._void = restored.table, restored.journal, restored.void
        self._audience.start_over()
        await self._wake()
        self._trouble = None
        self._tell_whole(self._audience.viewers)

    async def _wake(self) -> None:
        if self._void:
            await self._store(Order(Void(), time.time()))
            self._void = False
        if self._table.state.stage == "playing":
            await self._store(Order(Wake(), time.time()))
        self._awake = True

    async def _join(self, viewer: Viewer) -> None:
        self._audience.viewers.append(viewer)
        if self.stopped:
            viewer.drop()
        elif self._trouble:
            viewer.reply(Trouble(Fault.of(self._trouble)))
        else:
            if not self._awake:
                await self._wake()
            self._tell_whole([viewer])

    async def _leave(self, viewer: Viewer) -> None:
        self._audience.viewers.remove(viewer)
        if not self._audience.viewers:
            self._awake = False
            self._audience.start_over()
        elif not self._trouble:
            self._tell_whole([])

    def _tell_whole(self, viewers: list[Viewer]) -> None:
        """The others learn who is online."""
        self._audience.tell(self._table, self._journal.seq, time.time(), NOTHING, fresh=viewers)

    async def _receive(self, viewer: Viewer, message: Do | Draft) -> None:
        """A command that meets trouble gets no answer: the client sends it again after the fresh update."""
        if self._trouble:
            return
        try:
            if isinstance(message, Draft):
                viewer.reply(self._preview(viewer.person, message))
                return
            if not self._table.has_answered(viewer.person, message.id):
                await self._step(message.command, viewer.person, message.id)
            viewer.reply(Done(message.id))
        except StoreError:
            raise
        except VabankError as error:
            viewer.reply(Refused(message.id if isinstance(message, Do) else None, Fault.of(error)))

    async def _step(self, command: Command, person: Person | None = None, order_id: str = "") -> None:
        outcome = await self._store(Order(command, time.time(), person, order_id))
        self._audience.tell(self._table, self._journal.seq, time.time(), outcome)

    async def _store(self, order: Order) -> Outcome:
        outcome = self._table.apply(order)
        await self._writer.write(self._journal.next_write(self._table.state, order, outcome))
        return outcome

    def _preview(self, person: Person, draft: Draft) -> Previewed:
        turn = self._table.turn_for(person)
        prompt = self._table.prompt_of(turn) if turn and turn.prompt == draft.prompt else None
        if not (turn and isinstance(prompt, ArrangePrompt) and (view := self._table.view_of(turn))):
            raise IllegalAction("that turn has passed", "turn-passed")
        action = Arrange(draft.layout)
        found = preview(view, prompt, action.layout)
        self._drafts[turn.prompt] = action if found.allowed and not found.foul else None
        return Previewed(draft.prompt, draft.layout, found)

    def _set_bots_thinking(self) -> None:
        state = self._table.state
        running = self._awake and not (self._trouble or state.paused)
        turns = {turn.prompt: turn for turn in state.turns}
        self._drafts = {prompt: draft for prompt, draft in self._drafts.items() if prompt in turns}
        for prompt in [prompt for prompt in self._thinking if not (running and prompt in turns)]:
            self._thinking.pop(prompt).cancel()
        for turn in turns.values() if running else ():
            if (level := state.players[turn.player].bot) and turn.prompt not in self._thinking:
                moves_at = turn.starts + random.uniform(0.4, 1.3) * state.settings.pace
                think = partial(
                    self._brains.move, level, self._table.view_of(turn), self._table.prompt_of(turn)
                )
                self._thinking[turn.prompt] = asyncio.create_task(self._think(turn, think, moves_at))

    async def _think(self, turn: Turn, think: Callable[[], Awaitable[Action]], moves_at: float) -> None:
        action: Action | None = None
        try:
            action = await think()
        except Exception:
            log.exception("a bot failed, and takes the default")
        await asyncio.sleep(moves_at - time.time())
        await self._jobs.put(partial(self._move_bot, turn.prompt, action))

    async def _move_bot(self, prompt: int, action: Action | None) -> None:
        if prompt in self._thinking and not self._trouble:
            try:
                await self._step(Move(prompt, action))
            except IllegalAction:
                log.exception("a bot's move was refused, and it takes the default")
                await self._step(Move(prompt))
