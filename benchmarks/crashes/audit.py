"""Sets what the clients were told against what is stored."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from benchmarks.crashes.observer import Observer
from benchmarks.crashes.player import Player
from benchmarks.crashes.step_log import logged_steps
from vabank.fair.check import Seating, check_hand
from vabank.fair.proof import Evidence
from vabank.play.events import Event, Result, Started, seen_by
from vabank.store import queries, recovery
from vabank.store.codecs import ORDER
from vabank.store.database import Database
from vabank.table.commands import Order, Rebuy, Void
from vabank.table.state import AnyEvent, HandRecord, State

_EVENTS = TypeAdapter(list[AnyEvent])
_EVIDENCE = TypeAdapter(Evidence)


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    """Each begins with its kind: lost, doubled, changed, ledger, void, clock, unfair or refused."""
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def kinds(self) -> set[str]:
        return {fault.partition(":")[0] for fault in self.faults}


@dataclass
class _Stored:
    state: State
    finished: list[HandRecord]
    orders: list[Order] = field(default_factory=list)
    hands: list[list[Event]] = field(default_factory=list)
    """As the steps tell them."""


def audit(places: Sequence[str | Path], tables: Mapping[str, Sequence[Player]]) -> Report:
    """`places` are the databases that the room has been in, the present one last."""
    report = Report()
    with ExitStack() as stack:
        databases = [stack.enter_context(closing(Database(where))) for where in places]
        for table_id, players in tables.items():
            stored = _read(databases, table_id)
            faults = list(_check_table(stored))
            for observer in (player.observer for player in players):
                faults += observer.faults
                faults += _check_commands(stored, observer)
                faults += _check_hands(stored, observer, report.counts)
                report.counts.update(
                    acknowledged=len(observer.done), retries=observer.retries, renewed=observer.renewed_turns
                )
            report.faults += [f"{fault} ({stored.state.settings.game})" for fault in dict.fromkeys(faults)]
            report.counts.update(steps=len(stored.orders), hands=len(stored.finished))
    return report


def _read(databases: Sequence[Database], table_id: str) -> _Stored:
    """A bot may still be moving, so this reads until the table and its steps agree."""
    latest = databases[-1]
    while True:
        logs = [logged_steps(database, table_id) for database in databases]
        table = recovery.restore(latest, table_id)
        finished = [hand.record for hand in queries.stored_hands(latest, table_id)]
        if len(logged_steps(latest, table_id)) == len(logs[-1]):
            break
    assert table is not None
    steps = [step for log in logs for step in log]
    stored = _Stored(table.state, finished, [order for order, _ in steps])
    for event in (event for _, outcome in steps for event in outcome.events):
        if isinstance(event, Started):
            stored.hands.append([])
        stored.hands[-1].append(event)
    return stored


def _check_table(stored: _Stored) -> Iterator[str]:
    state = stored.state
    if any(isinstance(order.command, Void) for order in stored.orders):
        yield "void: a hand was refunded"
    if [record.events for record in stored.finished] != stored.hands[: state.hands_played]:
        yield "changed: the finished hands are not those of the steps"
    if state.hand and state.hand.events != stored.hands[-1]:
        yield "changed: the last hand does not replay as it was stored"
    if total := state.house + sum(player.net for player in state.players):
        yield f"ledger: it sums to {total}"
    won: Counter[int] = Counter()
    for record in stored.finished:
        for result in (event for event in record.events if isinstance(event, Result)):
            won.update({dealt.player: net for dealt, net in zip(record.seats, result.net, strict=True)})
    for player in state.players:
        if player.net != won[player.id]:
            yield f"ledger: {player.name} won {won[player.id]} in the hands, and {player.net} in the ledger"
    for (_, order_id), times in Counter((one.person, one.id) for one in stored.orders if one.id).items():
        if times > 1:
            yield f"doubled: command {order_id} is stored {times} times"


def _check_commands(stored: _Stored, observer: Observer) -> Iterator[str]:
    assert observer.player is not None
    player = stored.state.players[observer.player]
    orders = {order.id: order for order in stored.orders if order.person == player.person}
    for order_id, command in observer.done.items():
        if order_id not in orders:
            yield f"lost: {command['kind']} {order_id} was acknowledged, and is not stored"
        elif orders[order_id].command != ORDER.decode(json.dumps({"command": command, "now": 0})).command:
            yield f"changed: {command['kind']} {order_id} is stored as something else"
    for order_id in observer.refused & orders.keys():
        yield f"doubled: command {order_id} was carried out, and then judged again and refused"
    rebuys = sum(order.command.amount for order in orders.values() if isinstance(order.command, Rebuy))
    if (bought := player.bought + player.buying - stored.state.settings.stack) != rebuys:
        yield f"ledger: {player.name} asked for {rebuys} chips, and got {bought}"


def _check_hands(stored: _Stored, observer: Observer, counts: Counter[str]) -> Iterator[str]:
    for number, seen in observer.hands.items():
        events = stored.hands[number - 1] if number <= len(stored.hands) else []
        shown = _EVENTS.dump_python([seen_by(event, seen.seat) for event in events], mode="json")
        if shown[: len(seen.events)] != seen.events:
            yield f"changed: hand {number} is stored with other cards or moves than were shown"
        elif seen.proof:
            if observer.locks.get(number, seen.proof["lock"]) != seen.proof["lock"]:
                yield f"unfair: hand {number} was not dealt from its lock"
            evidence = _EVIDENCE.validate_python({"scheme": 1, "proof": seen.proof, "salts": seen.salts})
            seating = Seating(number, tuple(seen.info["players"]), seen.info["button"])
            verdict = check_hand(evidence, seating, seen.events)
            counts[verdict.status] += 1
            if verdict.status == "failed":
                yield f"unfair: hand {number}: {verdict.message}"
