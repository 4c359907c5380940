"""A table's one writer: a task that takes jobs from a queue, stores each step, and only then tells of it."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from vabank.errors import IllegalAction, VabankError
from vabank.play.actions import Action
from vabank.server.jobs.compute_pool import ComputePool
from vabank.server.runtime.bot_turns import BotTurns
from vabank.server.runtime.drafts import Drafts
from vabank.server.runtime.job_queue import Job, JobQueue
from vabank.server.runtime.presence import Presence
from vabank.server.runtime.seed_exchange import SeedExchange
from vabank.server.runtime.stored_table import StoredTable
from vabank.server.updates.messages import Do, Done, Draft, Fault, Pledge, Refused, Seed, Trouble
from vabank.server.updates.viewers import NOTHING, Audience, Viewer
from vabank.store import mailbox
from vabank.store.database import StoreError
from vabank.store.leases import TakenOver
from vabank.table import connecting, due
from vabank.table.commands import Act, Command, Connect, Move, Order, Wake
from vabank.table.state import State
from vabank.table.table import Outcome, Table

log = logging.getLogger(__name__)
T = TypeVar("T")

_IDLE_SECONDS = 60
"""How long a table stays open after its last visitor, who may only be reloading."""
_UNATTENDED_SECONDS = 5
"""The same after a step that nobody saw. What is due later is left to the scheduler."""


class Runner:
    def __init__(self, stored: StoredTable, compute_pool: ComputePool) -> None:
        self._stored = stored
        self._queue = JobQueue(self._timer)
        self._audience, self._presence, self._drafts = Audience(), Presence(), Drafts()
        self._exchange = SeedExchange(stored.journal.table_id)
        self._bots = BotTurns(compute_pool, self._send_bot_move)
        self._may_have_mail = True
        self._open_until = time.time() + _UNATTENDED_SECONDS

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

    async def wake(self) -> None:
        """The scheduler has found something due, or mail."""

        async def job() -> None:
            self._may_have_mail = True
            if not self._stored.trouble:
                await self._mind_presence()

        await self._enqueue(job)

    async def read(self, look: Callable[[State], T]) -> T:
        return await self.look(lambda table: look(table.state))

    async def look(self, look: Callable[[Table], T]) -> T:
        """Looks at the table between two steps, when all of it is stored."""
        found: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        async def job() -> None:
            if found.done():
                return
            if self._stored.trouble:
                found.set_exception(self._stored.trouble)
                return
            try:
                found.set_result(look(self._table))
            except Exception as error:
                found.set_exception(error)

        await self._enqueue(job)
        return await found

    async def stop(self) -> None:
        """After the jobs that it has accepted."""
        await self._enqueue(self._close)

    @property
    def stopped(self) -> bool:
        return self._queue.closed

    @property
    def stalled(self) -> bool:
        return self._stored.trouble is not None

    async def run(self) -> None:
        try:
            while not self.stopped:
                await self._guarded(await self._queue.next())
                self._follow_turns()
        finally:
            self._queue.close()
            self._stored.trouble = StoreError("the table is being reopened", "storage")
            self._bots.stop()
            await self._drain()
            for viewer in self._audience.viewers:
                viewer.drop()

    @property
    def _table(self) -> Table:
        return self._stored.table

    def _now(self) -> float:
        return self._presence.now(self._table)

    async def _enqueue(self, job: Job) -> None:
        await self._queue.put(job)
        if self.stopped and self._stored.trouble:
            await self._drain()

    async def _drain(self) -> None:
        """Once the runner has stopped, a job only turns its sender away."""
        while job := self._queue.left_over():
            await self._guarded(job)

    async def _close(self) -> None:
        self._queue.close()

    async def _guarded(self, job: Job) -> None:
        try:
            await job()
        except TakenOver:
            self._queue.close()
        except Exception as error:
            trouble = Trouble(Fault.of(self._stored.stall(error)))
            for viewer in self._audience.viewers:
                viewer.reply(trouble)

    def _timer(self) -> tuple[float, Job]:
        """What happens next if no job comes, and when."""
        watched = bool(self._audience.viewers)
        if self._stored.trouble:
            return (self._stored.retry_at, self._recover) if watched else (0, self._close)
        closes_at = math.inf if watched or self._presence.holds_open(self._table) else self._open_until
        step = self._next_step()
        return step if step and step[0] <= max(closes_at, time.time()) else (closes_at, self._close)

    def _next_step(self) -> tuple[float, Job] | None:
        table, exchange = self._table, self._exchange
        if self._may_have_mail and due.takes_mail(table.state):
            return 0, self._take_mail
        if not self._presence.awake:
            return None
        if (when := table.deal_due()) is not None:
            state, viewers = table.state, self._audience.viewers
            return exchange.due(state, when), lambda: self._step(exchange.order(state, viewers))
        if timeout := table.timeout_due():
            return timeout[0], lambda: self._step(self._drafts.timeout_move(table, timeout[1]))
        return None

    async def _recover(self) -> None:
        await self._stored.reload()
        self._audience.start_over()
        self._presence, self._may_have_mail = Presence(), True
        await self._get_ready()
        self._stored.trouble = None
        self._tell(fresh=self._audience.viewers)

    async def _get_ready(self) -> bool:
        """Stores what must come before the table is shown. True if the clocks were started."""
        await self._stored.announce_void_hand(self._now())
        if waking := self._presence.update(self._table, self._audience.viewers):
            await self._stored.apply(Order(Wake(), time.time()))
        return waking

    async def _mind_presence(self) -> None:
        """A command can change who counts: a viewer sits down as a program, or hands over hosting."""
        if await self._get_ready():
            self._tell()

    async def _join(self, viewer: Viewer) -> None:
        self._audience.viewers.append(viewer)
        if self.stopped:
            viewer.drop()
        elif self._stored.trouble:
            viewer.reply(Trouble(Fault.of(self._stored.trouble)))
        else:
            await self._get_ready()
            outcome, person, identity = NOTHING, viewer.person, viewer.identity
            if connecting.changes_anything(self._table.state, person, identity):
                outcome = await self._stored.apply(Order(Connect(person, identity), self._now()))
            self._tell(outcome, fresh=[viewer])

    async def _leave(self, viewer: Viewer) -> None:
        self._audience.viewers.remove(viewer)
        self._open_until = time.time() + _IDLE_SECONDS
        if not self._audience.viewers:
            self._audience.start_over()
        if not self._stored.trouble:
            await self._get_ready()
            self._tell()

    def _tell(self, outcome: Outcome = NOTHING, fresh: list[Viewer] | None = None) -> None:
        """With no outcome, viewers learn who is online. Those in `fresh` get the whole table."""
        if self._audience.viewers:
            self._audience.tell(self._table, self._stored.journal.seq, time.time(), outcome, fresh or ())

    async def _receive(self, viewer: Viewer, message: Do | Draft) -> None:
        """A command that meets trouble gets no answer: the client sends it again after the fresh update."""
        if self._stored.trouble:
            return
        table, order_id = self._table, message.id if isinstance(message, Do) else None
        try:
            if isinstance(message, Draft):
                viewer.reply(self._drafts.preview(table, viewer.person, message))
                return
            self._presence.check_host_is_away(table, message.command, self._audience.viewers)
            order = Order(message.command, self._now(), viewer.person, message.id, viewer.identity)
            outcome = None if table.has_answered(viewer.person, message.id) else table.apply(order)
        except VabankError as error:
            viewer.reply(Refused(order_id, Fault.of(error)))
            return
        except Exception:
            # Sent again, it would only stop the table again.
            viewer.reply(Refused(order_id, Fault("the table met an error", "internal")))
            raise
        if outcome:
            await self._stored.write(order, outcome)
            self._tell(outcome)
        viewer.reply(Done(message.id))
        if outcome and not isinstance(message.command, Act):
            await self._mind_presence()

    async def _step(self, command: Command) -> None:
        self._tell(await self._stored.apply(Order(command, self._now())))
        self._open_until = max(self._open_until, time.time() + _UNATTENDED_SECONDS)

    async def _take_mail(self) -> None:
        await self._get_ready()
        stored = self._stored
        for delivery in await asyncio.to_thread(
            mailbox.waiting_for, stored.database, stored.journal.table_id
        ):
            await self._step(delivery)
        self._may_have_mail = False
        await self._mind_presence()

    def _follow_turns(self) -> None:
        table, well = self._table, not self._stored.trouble
        if well:
            self._drafts.forget_passed(table)
        if well and self._presence.awake and not table.state.paused:
            self._bots.follow(table)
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
