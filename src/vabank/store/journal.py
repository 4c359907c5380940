"""Each table's steps, in order: a checkpoint from between two hands, and every order since."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any, TypeAlias

import sqlalchemy
from pydantic import ValidationError
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from vabank.errors import VabankError
from vabank.store import leases
from vabank.store import schema as s
from vabank.store.database import Database, StoreError
from vabank.store.records import HAND, LISTING, ORDER, OUTCOME, STATE, SUMMARY, VERSION, HandSummary, Listing
from vabank.store.upgrades import upgraded_state
from vabank.table.commands import Act, Deal, Move, Order, Reveal
from vabank.table.state import Person, State
from vabank.table.table import Outcome, Table
from vabank.table.voiding import void_hand

Row: TypeAlias = dict[str, Any]
_Found: TypeAlias = "sqlalchemy.Row[*tuple[Any, ...]]"

STEPS_KEPT = 10_000
"""Recovery needs only those since the checkpoint. The rest help to trace a fault."""
_PRUNE_EVERY = 500


@dataclass(frozen=True, slots=True)
class Write:
    """One step as rows, made before the table can move on."""

    table_id: str
    epoch: int
    node: str | None
    step: Row
    listing: Row | None = None
    checkpoint: Row | None = None
    hand: Row | None = None
    members: Collection[Person] = ()
    prune: bool = False


class Journal:
    """One table's place in the store, as its owner knows it."""

    def __init__(self, table_id: str, epoch: int, seq: int, state: State, node: str | None = None) -> None:
        self.table_id, self.epoch, self.seq, self.node = table_id, epoch, seq, node
        self._listing: Listing | None = None
        self._members = _members(state)
        self._pruned_at = STEPS_KEPT

    def next_write(self, state: State, order: Order, outcome: Outcome) -> Write:
        self.seq += 1
        key = {"table_id": self.table_id, "seq": self.seq, "version": VERSION}
        step = key | {
            "command": ORDER.dump_json(order).decode(),
            "outcome": OUTCOME.dump_json(outcome).decode(),
        }
        between_hands = not state.in_hand
        if isinstance(order.command, Act | Move) and not between_hands:
            return Write(self.table_id, self.epoch, self.node, step)
        listed, self._listing = self._listing, Listing.of(state)
        known, self._members = self._members, self._members | _members(state)
        if prune := between_hands and self.seq >= self._pruned_at + _PRUNE_EVERY:
            self._pruned_at = self.seq
        return Write(
            self.table_id,
            self.epoch,
            self.node,
            step,
            listing=_listing_row(state) if between_hands or listed != self._listing else None,
            checkpoint=key | {"state": STATE.dump_json(state).decode()} if between_hands else None,
            hand=_hand_row(self.table_id, state) if between_hands and outcome.events else None,
            members=self._members - known,
            prune=prune,
        )


def create(database: Database, table_id: str, state: State) -> None:
    with database.writing() as connection:
        connection.execute(insert(s.tables), {"id": table_id, "epoch": 0, "seq": 0, **_listing_row(state)})
        checkpoint = {
            "table_id": table_id,
            "seq": 0,
            "version": VERSION,
            "state": STATE.dump_json(state).decode(),
        }
        connection.execute(insert(s.checkpoints), checkpoint)
        _add_members(connection, table_id, _members(state))


_ADVANCE = (
    update(s.tables)
    .where(s.tables.c.id == bindparam("of"), s.tables.c.epoch == bindparam("held"))
    .where(s.tables.c.seq == bindparam("previous"))
    .values(seq=s.tables.c.seq + 1)
)
_STEP, _HAND = insert(s.steps), insert(s.hands)
_LISTING = update(s.tables).where(s.tables.c.id == bindparam("of"))
_CHECKPOINT = update(s.checkpoints).where(s.checkpoints.c.table_id == bindparam("of"))
_OLD_HAND = delete(s.hands).where(
    s.hands.c.table_id == bindparam("of"), s.hands.c.number == bindparam("hand")
)


class _SomeAreStale(Exception):
    pass


def commit(database: Database, writes: Sequence[Write]) -> list[bool]:
    """Stores the steps of many tables in one transaction. False for a table that is not this writer's."""
    with suppress(_SomeAreStale), database.writing() as connection:
        if not _advance(connection, writes):
            raise _SomeAreStale
        _store(connection, writes)
        return [True] * len(writes)
    with database.writing() as connection:
        owned = [_advance(connection, [write]) for write in writes]
        _store(connection, list(compress(writes, owned)))
    return owned


def _advance(connection: Connection, writes: Sequence[Write]) -> bool:
    """Whether each of the tables was still where its writer left it."""
    if not all(leases.is_live(connection, node) for node in {write.node for write in writes} if node):
        return False
    claims = [{"of": one.table_id, "held": one.epoch, "previous": one.step["seq"] - 1} for one in writes]
    return connection.execute(_ADVANCE, claims).rowcount == len(writes)


def _store(connection: Connection, writes: Sequence[Write]) -> None:
    hands = [write.hand for write in writes if write.hand]
    for statement, rows in (
        (_STEP, [write.step for write in writes]),
        (_LISTING, [write.listing | {"of": write.table_id} for write in writes if write.listing]),
        (_CHECKPOINT, [write.checkpoint | {"of": write.table_id} for write in writes if write.checkpoint]),
        # Cards shown after a hand rewrite it.
        (_OLD_HAND, [{"of": hand["table_id"], "hand": hand["number"]} for hand in hands]),
        (_HAND, hands),
    ):
        if rows:
            connection.execute(statement, rows)
    for write in writes:
        _add_members(connection, write.table_id, write.members)
        if write.prune:
            _prune_steps(connection, write.table_id, write.step["seq"] - STEPS_KEPT)


def _prune_steps(connection: Connection, table_id: str, up_to: int) -> None:
    """A few thousand at a time, since other tables wait for this commit."""
    own = s.steps.c.table_id == table_id
    oldest = connection.scalar(select(func.min(s.steps.c.seq)).where(own)) or 0
    connection.execute(delete(s.steps).where(own, s.steps.c.seq <= min(up_to, oldest + 10 * _PRUNE_EVERY)))


@dataclass(frozen=True, slots=True)
class Restored:
    table: Table
    journal: Journal
    void: bool
    """Whether the hand in play came out otherwise than it was stored, and was left out."""


def take_over(database: Database, table_id: str, node: str | None = None) -> Restored | None:
    """Becomes the table's only writer, and restores it. None if there is no such table.

    A node of a cluster gets `TakenOver` while another holds the lease.
    """
    with database.writing() as connection:
        if node:
            leases.check_free(connection, table_id, node)
        this = s.tables.c.id == table_id
        connection.execute(update(s.tables).where(this).values(epoch=s.tables.c.epoch + 1, owner=node))
        if (row := connection.execute(select(s.tables.c.epoch, s.tables.c.seq).where(this)).first()) is None:
            return None
        saved, steps = _latest(connection, table_id)
    table, void = _replayed(saved, steps)
    return Restored(table, Journal(table_id, row.epoch, row.seq, table.state, node), void)


def restore(database: Database, table_id: str) -> Table | None:
    """The table as it is stored, for reading. None if there is no such table."""
    with database.reading() as connection:
        if connection.scalar(select(s.tables.c.seq).where(s.tables.c.id == table_id)) is None:
            return None
        saved, steps = _latest(connection, table_id)
    return _replayed(saved, steps)[0]


def _latest(connection: Connection, table_id: str) -> tuple[_Found, Sequence[_Found]]:
    """The checkpoint, and the steps since."""
    saved = connection.execute(select(s.checkpoints).where(s.checkpoints.c.table_id == table_id)).one()
    since = select(s.steps).where(s.steps.c.table_id == table_id, s.steps.c.seq > saved.seq)
    return saved, connection.execute(since.order_by(s.steps.c.seq)).all()


def _replayed(saved: _Found, steps: Sequence[_Found]) -> tuple[Table, bool]:
    if any(stored.version > VERSION for stored in (saved, *steps)):
        raise StoreError("this table was saved by a newer vabank", "storage")
    table = _table_at(saved)
    if all(_repeats(table, step) for step in steps):
        return table, False
    table = _table_at(saved)
    with void_hand(table.state):
        for step in steps:
            with suppress(VabankError, ValidationError):
                order = ORDER.validate_json(step.command)
                if not isinstance(order.command, Deal | Act | Move | Reveal):
                    _apply(table, order, step.version)
    return table, True


def _table_at(checkpoint: _Found) -> Table:
    try:
        return Table(STATE.validate_json(upgraded_state(checkpoint.state, checkpoint.version)))
    except (ValueError, KeyError):
        # Pydantic's own message would quote the state, and so its cards.
        raise StoreError("this table's saved state cannot be read", "storage") from None


def _repeats(table: Table, step: _Found) -> bool:
    try:
        outcome = _apply(table, ORDER.validate_json(step.command), step.version)
        return outcome.events == OUTCOME.validate_json(step.outcome).events
    except (VabankError, ValidationError):
        return False


def _apply(table: Table, order: Order, version: int) -> Outcome:
    return table.apply_admitted(order, order.command) if version == 1 else table.apply(order)


def _members(state: State) -> set[Person]:
    return {state.host, *(player.person for player in state.players if player.person)}


def _add_members(connection: Connection, table_id: str, people: Collection[Person]) -> None:
    for person in people:
        connection.execute(
            delete(s.members).where(s.members.c.table_id == table_id, s.members.c.person == person)
        )
        connection.execute(insert(s.members), {"person": person, "table_id": table_id})


def _listing_row(state: State) -> Row:
    listing = LISTING.dump_json(Listing.of(state)).decode()
    return {
        "public": state.settings.public and state.stage != "over",
        "active_at": state.now,
        "listing": listing,
    }


def _hand_row(table_id: str, state: State) -> Row | None:
    if state.hand is None:
        return None
    return {
        "table_id": table_id,
        "number": state.hand.number,
        "version": VERSION,
        "ended_at": state.now,
        "game": state.hand.leg.game,
        "summary": SUMMARY.dump_json(HandSummary.of(state.hand)).decode(),
        "record": HAND.dump_json(state.hand).decode(),
    }
