"""A table's one writer: a task that takes jobs from a queue, stores each step, and only then tells of it."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from vabank.errors import IllegalAction, VabankError
from vabank.play.actions import Action
from vabank.server.jobs.compute_pool import ComputePool
from vabank.server.runtime import drafts
from vabank.server.runtime.bot_memories import BotMemories
from vabank.server.runtime.bot_turns import BotTurns
from vabank.server.runtime.job_queue import Job, JobQueue
from vabank.server.runtime.presence import Presence
from vabank.server.runtime.seed_exchange import SeedExchange
from vabank.server.runtime.stored_table import StoredTable
from vabank.server.updates.messages import (
    Attention,
    Do,
    Done,
    Draft,
    Fault,
    ForTable,
    Pledge,
    Refused,
    Seed,
    Trouble,
)
from vabank.server.updates.viewers import NOTHING, Audience, Viewer
from vabank.store import mailbox
from vabank.store.database import StoreError
from vabank.store.leases import TakenOver
from vabank.table import connecting, due
from vabank.table.commands import Act, Command, Connect, Move, Order, Remind, SetAhead, Wake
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
        self._audience, self._presence = Audience(), Presence()
        self._exchange = SeedExchange(stored.journal.table_id)
        memories = BotMemories(stored.database, stored.journal.table_id)
        self._bots = BotTurns(compute_pool, memories, self._send_bot_move)
        self._may_have_mail = True
        self._open_until = time.time() + _UNATTENDED_SECONDS

    async def join(self, viewer: Viewer) -> None:
        await self._enqueue(partial(self._join, viewer))

    async def leave(self, viewer: Viewer) -> None:
        await self._enqueue(partial(self._leave, viewer))

    async def receive(self, viewer: Viewer, message: ForTable) -> None:
        await self._enqueue(partial(self._receive, viewer, message))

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
        needed = watched or self._bots.thinking or self._presence.holds_open(self._table)
        closes_at = math.inf if needed else self._open_until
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
        timeout, reminder = table.timeout_due(), due.reminder_due(table.state)
        if reminder and timeout and max(reminder[0], time.time()) < timeout[0]:
            return reminder[0], lambda: self._step(Remind(reminder[1].prompt))
        if timeout:
            return timeout[0], lambda: self._step(drafts.timeout_move(self._stored, timeout[1]))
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
            await self._apply(Order(Wake(), time.time()))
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
                outcome = await self._apply(Order(Connect(person, identity), self._now()))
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
            self._offer_draft(fresh or ())
            self._audience.tell(self._table, self._stored.journal.seq, time.time(), outcome, fresh or ())

    async def _receive(self, viewer: Viewer, message: ForTable) -> None:
        """A command that meets trouble gets no answer: the client sends it again after the fresh update."""
        if isinstance(message, Pledge | Seed):
            self._exchange.hear(self._table.state, viewer, message)
        elif isinstance(message, Attention):
            viewer.looking = message.looking
        elif not self._stored.trouble:
            await (self._obey(viewer, message) if isinstance(message, Do) else self._draft(viewer, message))

    async def _obey(self, viewer: Viewer, message: Do) -> None:
        table, command = self._table, message.command
        try:
            self._presence.check_host_is_away(table, command, self._audience.viewers)
            order = Order(command, self._now(), viewer.person, message.id, viewer.identity)
            outcome = None if table.has_answered(viewer.person, message.id) else table.apply(order)
        except Exception as error:
            _refuse(viewer, message.id, error)
            return
        if outcome:
            await self._write(order, outcome)
            if isinstance(command, SetAhead):
                await drafts.keep_confirmed(self._stored, viewer.person)
                self._offer_draft(self._audience.sockets_of(viewer.person))
            self._tell(outcome)
        viewer.reply(Done(message.id))
        if outcome and not isinstance(command, Act):
            await self._mind_presence()

    async def _draft(self, viewer: Viewer, message: Draft) -> None:
        try:
            previewed, draft = drafts.try_out(self._table, viewer.person, message)
        except Exception as error:
            _refuse(viewer, None, error)
            return
        is_new = message.keep and draft != self._stored.drafts.get(viewer.person)
        others = [other for other in self._audience.sockets_of(viewer.person) if other is not viewer]
        if is_new:
            await self._stored.save_draft(viewer.person, draft)
        viewer.reply(previewed)
        if is_new and others:
            self._offer_draft(others)
            self._audience.tell(self._table, self._stored.journal.seq, time.time(), NOTHING, only=others)

    def _offer_draft(self, viewers: Sequence[Viewer]) -> None:
        for viewer in viewers:
            viewer.draft = drafts.saved_for(self._stored, viewer.person)

    async def _apply(self, order: Order) -> Outcome:
        outcome = self._table.apply(order)
        await self._write(order, outcome)
        return outcome

    async def _write(self, order: Order, outcome: Outcome) -> None:
        outcome.alerts = self._audience.without_lookers(outcome.alerts)
        await self._stored.write(order, outcome)

    async def _step(self, command: Command) -> None:
        self._tell(await self._apply(Order(command, self._now())))
        self._open_until = max(self._open_until, time.time() + _UNATTENDED_SECONDS)
        if not (self._table.state.in_hand or self._audience.viewers):
            await self._mind_presence()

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


def _refuse(viewer: Viewer, order_id: str | None, error: Exception) -> None:
    """An error that is not a refusal is raised, and is answered too, or it would be sent again and again."""
    if isinstance(error, VabankError):
        viewer.reply(Refused(order_id, Fault.of(error)))
    else:
        viewer.reply(Refused(order_id, Fault("the table met an error", "internal")))
        raise error
