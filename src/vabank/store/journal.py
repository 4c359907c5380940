"""Each table's steps, in order: a checkpoint from between two hands, and every order since."""

import time
from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from typing import Any, TypeAlias

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from vabank.errors import NotFound
from vabank.store import leases, mailbox, nights, people, pushes
from vabank.store import schema as s
from vabank.store.codecs import AWAITED, HAND, LISTING, ORDER, OUTCOME, STATE, SUMMARY, VERSION
from vabank.store.database import Database
from vabank.store.drafts import StoredDraft
from vabank.store.records import HandSummary, Listing
from vabank.store.upserts import upsert
from vabank.table import due
from vabank.table.awaited import Alert, awaited
from vabank.table.club_results import MemberResult, results_of
from vabank.table.commands import Act, Deliver, Move, Order
from vabank.table.identity import is_somebody
from vabank.table.mail import PlayAgain
from vabank.table.state import Person, State
from vabank.table.table import Outcome

Row: TypeAlias = dict[str, Any]
Named: TypeAlias = tuple[Person, str | None]


@dataclass(slots=True)
class Write:
    """One step or one draft as rows, made before the table can move on."""

    table_id: str
    epoch: int
    node: str | None
    seq: int
    """The table's latest step, once this is stored."""
    due_at: float | None
    awaited: str
    step: Row | None = None
    draft: Row | None = None
    listing: Row | None = None
    checkpoint: Row | None = None
    hand: Row | None = None
    members: Set[Named] = frozenset()
    night: nights.NightNews | None = None
    after_checkpoint: int = 0
    """The last checkpoint's step. A new one makes those since then needless."""
    mail_sent: Sequence[Row] = ()
    mail_taken: str | None = None
    alerts: Sequence[Alert] = ()


class Journal:
    """One table's place in the store, as its owner knows it."""

    def __init__(
        self, table_id: str, epoch: int, seq: int, state: State, node: str | None = None, in_hand: int = 0
    ) -> None:
        """`in_hand` counts the steps that are stored since the checkpoint."""
        self.table_id, self.epoch, self.seq, self.node = table_id, epoch, seq, node
        self._checkpoint_seq = seq - in_hand
        self._listing: Listing | None = None
        self._members = _members(state)
        self._results: dict[int, MemberResult] = results_of(state)
        self._over = state.stage == "over"

    def next_write(self, state: State, order: Order, outcome: Outcome) -> Write:
        self.seq += 1
        key = {"table_id": self.table_id, "seq": self.seq, "version": VERSION}
        write = self._write(state)
        write.step = key | {"command": ORDER.encode(order), "outcome": OUTCOME.encode(outcome)}
        write.alerts = outcome.alerts
        if outcome.mail:
            write.mail_sent = mailbox.rows_of(outcome.mail, self.table_id, self.seq, state.now)
        if state.in_hand and isinstance(order.command, Act | Move):
            return write
        write.mail_taken = order.command.mail if isinstance(order.command, Deliver) else None
        listed, self._listing = self._listing, Listing.of(state)
        if listed != self._listing or outcome.notices or not state.in_hand:
            write.listing = _listing_row(state)
        known, self._members = self._members, _members(state)
        write.members = self._members - known
        if not state.in_hand:
            write.checkpoint = key | {"state": STATE.encode(state)}
            write.after_checkpoint, self._checkpoint_seq = self._checkpoint_seq, self.seq
            write.hand = _hand_row(self.table_id, state) if outcome.events else None
            write.night = self._night_news(state) if state.club and not state.tournament else None
        return write

    def draft_write(self, state: State, person: Person, draft: StoredDraft) -> Write:
        write = self._write(state)
        write.draft = draft.row(self.table_id, person)
        return write

    def _write(self, state: State) -> Write:
        waits_for = AWAITED.encode(awaited(state))
        return Write(self.table_id, self.epoch, self.node, self.seq, due.unattended_due(state), waits_for)

    def _night_news(self, state: State) -> nights.NightNews | None:
        known, self._results = self._results, results_of(state)
        was_over, self._over = self._over, state.stage == "over"
        changed = {member: one for member, one in self._results.items() if one != known.get(member)}
        news = nights.NightNews(state.settings, state.now, self._over, changed)
        return news if changed or self._over != was_over else None


def create(database: Database, table_id: str, state: State, counted: bool = True) -> None:
    with database.writing() as connection:
        add_table(connection, table_id, state, counted)


def create_next(database: Database, old_id: str, table_id: str, state: State) -> str:
    """Returns the table that follows the old one, which is another if this was asked before."""
    tables = s.tables.c
    with database.writing() as connection:
        old = connection.execute(select(tables.next_id).where(tables.id == old_id).with_for_update()).first()
        if not old:
            raise NotFound("there is no such table", "no-such-table")
        if old.next_id and connection.scalar(select(tables.id).where(tables.id == old.next_id)):
            return str(old.next_id)
        this_night = s.nights.c.id == old_id, s.nights.c.season == nights.OPEN
        add_table(
            connection,
            table_id,
            state,
            bool(connection.scalar(select(s.nights.c.counted).where(*this_night))),
        )
        connection.execute(update(s.tables).where(tables.id == old_id), {"next_id": table_id})
        mailbox.post(connection, [old_id], PlayAgain(table_id))
    return table_id


def add_table(connection: Connection, table_id: str, state: State, counted: bool = True) -> None:
    row = {"id": table_id, "epoch": 0, "seq": 0, "club": state.club, "due_at": due.unattended_due(state)}
    row["tournament"] = state.tournament.id if state.tournament else None
    row["awaited"] = AWAITED.encode(challenged := awaited(state))
    connection.execute(insert(s.tables), row | _listing_row(state))
    pushes.add(connection, table_id, [Alert(one.person, "challenge") for one in challenged], state.now)
    checkpoint = {"table_id": table_id, "seq": 0, "version": VERSION, "state": STATE.encode(state)}
    connection.execute(insert(s.checkpoints), checkpoint)
    add_members(connection, table_id, _members(state))
    if state.club and not state.tournament:
        nights.add(
            connection, table_id, state.club, nights.NightNews(state.settings, state.now, False, {}), counted
        )


_ADVANCE = (
    update(s.tables)
    .where(s.tables.c.id == bindparam("of"), s.tables.c.epoch == bindparam("held"))
    .where(s.tables.c.seq == bindparam("previous"))
    .values(seq=bindparam("latest"), due_at=bindparam("due"), awaited=bindparam("waits_for"))
)
_STEP, _HAND = insert(s.steps), insert(s.hands)
_LISTING = update(s.tables).where(s.tables.c.id == bindparam("of"))
_CHECKPOINT = update(s.checkpoints).where(s.checkpoints.c.table_id == bindparam("of"))
_OLD_STEPS = delete(s.steps).where(s.steps.c.table_id == bindparam("of"), s.steps.c.seq > bindparam("after"))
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
    claims = [
        {
            "of": one.table_id,
            "held": one.epoch,
            "previous": one.seq - bool(one.step),
            "latest": one.seq,
            "due": one.due_at,
            "waits_for": one.awaited,
        }
        for one in writes
    ]
    return connection.execute(_ADVANCE, claims).rowcount == len(writes)


def _store(connection: Connection, writes: Sequence[Write]) -> None:
    hands = [write.hand for write in writes if write.hand]
    for statement, rows in (
        (_STEP, [write.step for write in writes if write.step]),
        (_LISTING, [write.listing | {"of": write.table_id} for write in writes if write.listing]),
        (_CHECKPOINT, [write.checkpoint | {"of": write.table_id} for write in writes if write.checkpoint]),
        (
            _OLD_STEPS,
            [{"of": one.table_id, "after": one.after_checkpoint} for one in writes if one.checkpoint],
        ),
        (mailbox.SEND, [row for write in writes for row in write.mail_sent]),
        (mailbox.TAKE, [{"of": one.table_id, "mail": one.mail_taken} for one in writes if one.mail_taken]),
        # Cards shown after a hand rewrite it.
        (_OLD_HAND, [{"of": hand["table_id"], "hand": hand["number"]} for hand in hands]),
        (_HAND, hands),
    ):
        if rows:
            connection.execute(statement, rows)
    upsert(connection, s.drafts, [write.draft for write in writes if write.draft])
    for write in writes:
        add_members(connection, write.table_id, write.members)
        pushes.add(connection, write.table_id, write.alerts, time.time())
        if write.night:
            nights.record(connection, write.table_id, write.night)


def _members(state: State) -> set[Named]:
    named = {(state.host, None), *((player.person, player.name) for player in state.players)}
    return {(person, name) for person, name in named if person and is_somebody(person)}


def add_members(connection: Connection, table_id: str, named: Set[Named]) -> None:
    if named:
        names, key = {person: name for person, name in named if name}, {"table_id": table_id}
        upsert(connection, s.members, [key | {"person": one} for one, _ in named if one not in names])
        upsert(connection, s.members, [key | {"person": one, "name": name} for one, name in names.items()])
        people.remember_names(connection, names)


def _listing_row(state: State) -> Row:
    listing = LISTING.encode(Listing.of(state))
    return {
        "public": state.settings.public and state.stage != "over" and not state.club,
        "stage": state.stage,
        "slow": state.settings.slow and state.stage != "over",
        "host": state.host,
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
        "summary": SUMMARY.encode(HandSummary.of(state.hand)),
        "record": "",
        "compressed": HAND.compress(state.hand, level=1),
    }
