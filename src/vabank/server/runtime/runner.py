"""A table's one writer: a task that takes jobs from a queue, stores each step, and only then tells of it."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from vabank.errors import IllegalAction, VabankError
from vabank.games import finish_draft, preview
from vabank.play.actions import Action, Arrange, Layout
from vabank.play.prompts import ArrangePrompt
from vabank.server import metrics
from vabank.server.jobs.compute_pool import ComputePool
from vabank.server.runtime.bot_turns import BotTurns
from vabank.server.runtime.job_queue import Job, JobQueue
from vabank.server.runtime.seed_exchange import SeedExchange
from vabank.server.updates.messages import Do, Done, Draft, Fault, Pledge, Previewed, Refused, Seed, Trouble
from vabank.server.updates.viewers import NOTHING, Audience, Viewer
from vabank.store import journal
from vabank.store.database import Database, StoreError
from vabank.store.journal import Restored
from vabank.store.leases import TakenOver
from vabank.store.writer import Writer
from vabank.table.commands import Act, Command, Move, Order, Void, Wake
from vabank.table.state import Person, State, Turn
from vabank.table.table import Outcome, Table

log = logging.getLogger(__name__)
T = TypeVar("T")

_RETRY_SECONDS = 2
_IDLE_SECONDS = 60


class Runner:
    def __init__(
        self, restored: Restored, database: Database, writer: Writer, compute_pool: ComputePool
    ) -> None:
        self._table, self._journal, self._void = restored.table, restored.journal, restored.void
        self._database, self._writer, self._compute_pool = database, writer, compute_pool
        self._audience = Audience()
        self._exchange = SeedExchange(self._journal.table_id)
        self._queue = JobQueue(self._timer)
        self._bots = BotTurns(compute_pool, self._send_bot_move)
        self._drafts: dict[int, Layout] = {}
        """By prompt."""
        self._awake = False
        """The clock, the deals and the bots run only while a person is present."""
        self._trouble: StoreError | None = None
        """While this is set, the table in memory may be ahead of the store, and nobody is shown it."""
        self._retry_at = 0.0
        self._used_at = time.time()

    async def join(self, viewer: Viewer) -> None:
        await self._enqueue(partial(self._join, viewer))

    async def leave(self, viewer: Viewer) -> None:
        await self._enqueue(partial(self._leave, viewer))

    async def receive(self, viewer: Viewer, message: Do | Draft) -> None:
        await self._enqueue(partial(self._receive, viewer, message))

    async def contribute(self, viewer: Viewer, message: Pledge | Seed) -> None:
        async def job() -> None:
            self._exchange.hear(self._table.state, viewer, message)

        await self._enqueue(job)

    async def read(self, look: Callable[[State], T]) -> T:
        return await self.look(lambda table: look(table.state))

    async def look(self, look: Callable[[Table], T]) -> T:
        """Looks at the table between two steps, when all of it is stored."""
        found: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        async def job() -> None:
            if found.done():
                return
            if self._trouble:
                found.set_exception(self._trouble)
                return
            try:
                found.set_result(look(self._table))
            except Exception as error:
                found.set_exception(error)

        await self._enqueue(job)
        return await found

    async def stop(self) -> None:
        """After the jobs that it has accepted."""

        async def job() -> None:
            self._queue.close()

        await self._enqueue(job)

    @property
    def stopped(self) -> bool:
        return self._queue.closed

    @property
    def stalled(self) -> bool:
        return self._trouble is not None

    async def run(self) -> None:
        try:
            while not self.stopped:
                await self._guarded(await self._queue.next())
                self._follow_turns()
        finally:
            self._queue.close()
            self._trouble = StoreError("the table is being reopened", "storage")
            self._bots.stop()
            await self._drain()
            for viewer in self._audience.viewers:
                viewer.drop()

    async def _enqueue(self, job: Job) -> None:
        self._used_at = time.time()
        await self._queue.put(job)
        if self.stopped and self._trouble:
            await self._drain()

    async def _drain(self) -> None:
        """Once the runner has stopped, a job only turns its sender away."""
        while job := self._queue.left_over():
            await self._guarded(job)

    def _timer(self) -> tuple[float, Job]:
        """What happens next if no job comes, and when."""
        if not self._audience.viewers:
            return 0 if self._trouble else self._used_at + _IDLE_SECONDS, self._retire
        if self._trouble:
            return self._retry_at, self._recover
        if not self._awake:
            return time.time() + 3600, self._retire
        if (when := self._table.deal_due()) is not None:
            state, viewers, exchange = self._table.state, self._audience.viewers, self._exchange
            return exchange.due(state, when), lambda: self._step(exchange.order(state, viewers))
        if due := self._table.timeout_due():
            when, turn = due
            return when, partial(self._time_out, turn)
        return time.time() + 3600, self._retire

    async def _time_out(self, turn: Turn) -> None:
        """A draft is finished only now, since one arrives with every card that is moved."""
        layout = None
        if (draft := self._drafts.get(turn.prompt)) and (view := self._table.view_of(turn)):
            prompt = self._table.prompt_of(turn)
            layout = finish_draft(view, prompt, draft) if isinstance(prompt, ArrangePrompt) else None
        await self._step(Move(turn.prompt, Arrange(layout) if layout else None))

    async def _retire(self) -> None:
        if not self._audience.viewers:
            self._queue.close()

    async def _guarded(self, job: Job) -> None:
        try:
            await job()
        except TakenOver:
            self._queue.close()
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
        restored = await asyncio.to_thread(
            journal.take_over, self._database, self._journal.table_id, self._journal.node
        )
        assert restored is not None
        self._table, self._journal, self._void = restored.table, restored.journal, restored.void
        self._audience.start_over()
        self._awake = False
        await self._get_ready()
        self._trouble = None
        self._tell_whole(self._audience.viewers)

    async def _get_ready(self) -> bool:
        """Stores what must come before the table is shown. True if the clocks were started."""
        if self._void:
            await self._store(Order(Void(), self._now()))
            self._void = False
        was_awake = self._awake
        self._awake = any(self._table.is_person(viewer.person) for viewer in self._audience.viewers)
        waking = self._awake and not was_awake and self._table.state.stage == "playing"
        if waking:
            await self._store(Order(Wake(), time.time()))
        return waking

    async def _mind_presence(self) -> None:
        """A command can change who counts: a viewer sits down as a program, or hands over hosting."""
        if await self._get_ready():
            self._tell_whole([])

    def _now(self) -> float:
        """Time stands still at a table where only programs are left."""
        return time.time() if self._awake else self._table.state.now

    async def _join(self, viewer: Viewer) -> None:
        self._audience.viewers.append(viewer)
        if self.stopped:
            viewer.drop()
        elif self._trouble:
            viewer.reply(Trouble(Fault.of(self._trouble)))
        else:
            await self._get_ready()
            self._tell_whole([viewer])

    async def _leave(self, viewer: Viewer) -> None:
        self._audience.viewers.remove(viewer)
        if not self._audience.viewers:
            self._awake = False
            self._audience.start_over()
        elif not self._trouble:
            await self._get_ready()
            self._tell_whole([])

    def _tell_whole(self, viewers: list[Viewer]) -> None:
        """The others learn who is online."""
        self._audience.tell(self._table, self._journal.seq, time.time(), NOTHING, fresh=viewers)

    async def _receive(self, viewer: Viewer, message: Do | Draft) -> None:
        """A command that meets trouble gets no answer: the client sends it again after the fresh update."""
        if self._trouble:
            return
        order_id = message.id if isinstance(message, Do) else None
        try:
            if isinstance(message, Draft):
                viewer.reply(self._preview(viewer.person, message))
                return
            order, outcome = Order(message.command, self._now(), viewer.person, message.id), None
            if not self._table.has_answered(viewer.person, message.id):
                outcome = self._table.apply(order)
        except VabankError as error:
            viewer.reply(Refused(order_id, Fault.of(error)))
            return
        except Exception:
            # Sent again, it would only stop the table again.
            viewer.reply(Refused(order_id, Fault("the table met an error", "internal")))
            raise
        if outcome:
            await self._write(order, outcome)
            self._audience.tell(self._table, self._journal.seq, time.time(), outcome)
        viewer.reply(Done(message.id))
        if outcome and not isinstance(message.command, Act):
            await self._mind_presence()

    async def _step(self, command: Command) -> None:
        outcome = await self._store(Order(command, time.time()))
        self._audience.tell(self._table, self._journal.seq, time.time(), outcome)

    async def _store(self, order: Order) -> Outcome:
        outcome = self._table.apply(order)
        await self._write(order, outcome)
        return outcome

    async def _write(self, order: Order, outcome: Outcome) -> None:
        await self._writer.write(self._journal.next_write(self._table.state, order, outcome))
        metrics.steps.inc()
        if outcome.events and outcome.events[-1].kind == "result":
            metrics.hands.inc()

    def _preview(self, person: Person, draft: Draft) -> Previewed:
        view, prompt = self._table.decision_for(person, draft.prompt)
        if not isinstance(prompt, ArrangePrompt):
            raise IllegalAction("that turn has passed", "turn-passed")
        layout = Arrange(draft.layout).layout
        found = preview(view, prompt, layout)
        self._drafts[draft.prompt] = layout
        return Previewed(draft.prompt, draft.layout, found)

    def _follow_turns(self) -> None:
        state = self._table.state
        if not self._trouble:
            prompts = {turn.prompt for turn in state.turns}
            self._drafts = {prompt: draft for prompt, draft in self._drafts.items() if prompt in prompts}
        if self._awake and not (self._trouble or state.paused):
            self._bots.follow(self._table)
        else:
            self._bots.stop()

    async def _send_bot_move(self, prompt: int, action: Action | None) -> None:
        await self._queue.put(partial(self._move_bot, prompt, action))

    async def _move_bot(self, prompt: int, action: Action | None) -> None:
        if prompt in self._bots:
            try:
                await self._step(Move(prompt, action))
            except IllegalAction:
                log.exception("a bot's move was refused, and it takes the default")
                await self._step(Move(prompt))
