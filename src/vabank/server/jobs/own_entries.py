"""Makes the rows of a person's own hands, from the room's tables and from their files."""

import io
import json
from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import PurePosixPath

from vabank.cards import UNKNOWN
from vabank.history.files import Found, hands_in
from vabank.history.own_hand import OwnHand, fingerprint, own_hand, seat_in, short_text
from vabank.history.replay import Checked
from vabank.history.replay_odds import all_in_pots
from vabank.history.stats import Figures, measure_of, position_of
from vabank.play.events import Dealt
from vabank.play.view import View
from vabank.server.jobs.exports import moment
from vabank.server.jobs.replays import fault_of
from vabank.server.updates.messages import Fault
from vabank.store import own_queries, queries
from vabank.store.codecs import OWN_HAND
from vabank.store.database import Database
from vabank.store.own_hands import Entry, OwnSource
from vabank.table.identity import Person

Batch = tuple[OwnSource, list[Entry]]

_AT_ONCE = 500
"""Hands in one transaction, and so in a night that is brought."""
_BETWEEN_NIGHTS = 6 * 3600
_MOST_EVENTS, _MOST_BYTES = 1000, 4096
_NAMED = 20
_TOO_LONG = Fault("the hand is too long to keep", "too-long")


@dataclass(frozen=True, slots=True)
class LeftOut:
    file: str
    hand: str | None
    """None for a fault of the whole file."""
    fault: Fault


@dataclass(slots=True)
class ReadFile:
    nights: list[Batch] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    """The first few."""
    faults: int = 0
    without_me: int = 0
    players: list[str] = field(default_factory=list)
    """To choose from, where a file does not say whose it is."""


def read_played(person: Person, night: str | None, database: Database) -> tuple[list[Batch], int]:
    """Some of the finished hands that have not been taken in, and how many are then left."""
    batches, room, left = [], _AT_ONCE, 0
    for source, last in own_queries.unread_tables(database, person, night):
        done = source.read_up_to or 0
        end = min(last, done + room)
        room, left = room - (end - done), left + last - end
        if end > done:
            stored = queries.hands_between(database, source.id, done + 1, end + 1)
            entries = [entry for one in stored if (entry := _played(source.id, one, person))]
            batches.append((replace(source, read_up_to=end), entries))
    return batches, left


def read_file(
    data: bytes, name: str, player: str | None, encoding: str | None, now: float, _: Database
) -> ReadFile:
    found, last = ReadFile(), ("", 0.0)
    strangers: dict[str, Counter[str]] = {}
    owned = set[str]()
    for number, each in enumerate(hands_in(io.BytesIO(data), PurePosixPath(name).stem, encoding)):
        hand, file = each.play(), each.member or name
        if hand.status != "finished" or len(hand.events) > _MOST_EVENTS:
            _leave_out(found, each, file, fault_of(hand) or _TOO_LONG)
        elif (seat := _seat(hand, player)) is None:
            found.without_me += 1
            strangers.setdefault(file, Counter()).update(hand.players)
        elif (
            len((entry := _brought(own := own_hand(hand, seat), number, now)).compressed or b"") > _MOST_BYTES
        ):
            _leave_out(found, each, file, _TOO_LONG)
        else:
            goes_on = found.nights and file == last[0] and abs(entry.at - last[1]) < _BETWEEN_NIGHTS
            if not goes_on or len(found.nights[-1][1]) == _AT_ONCE:
                title = own.table or short_text(PurePosixPath(file).stem)
                found.nights.append((OwnSource(name=title, site=own.site, currency=own.currency), []))
            found.nights[-1][1].append(entry)
            owned.add(file)
            last = file, entry.at
    names = Counter[str]()
    for file in strangers.keys() - owned:
        names.update(strangers[file])
    found.players = [short_text(name) for name, _ in names.most_common(_NAMED)]
    return found


def _seat(hand: Checked, player: str | None) -> int | None:
    named = None if player is None else seat_in(hand, player)
    return seat_in(hand, None) if named is None else named


def _leave_out(found: ReadFile, each: Found, file: str, fault: Fault) -> None:
    found.faults += 1
    if len(found.left_out) < _NAMED:
        found.left_out.append(
            LeftOut(short_text(file), short_text(each.name) if each.is_hand else None, fault)
        )


def _played(table_id: str, stored: queries.StoredHand, person: Person) -> Entry | None:
    record = stored.record
    if (seat := record.seat_seen_by(person)) is None:
        return None
    view, at = View.of(record.events, seat), record.started_at or stored.ended_at
    assert view.result
    entry = _entry(view, view.result.net[seat], 1, moment(at), record.number, at)
    return replace(entry, key=f"{table_id}~{record.number}")


def _brought(hand: OwnHand, number: int, now: float) -> Entry:
    at = hand.started_at.timestamp() if hand.started_at else now
    entry = _entry(
        View.of(hand.events, hand.seat), hand.net[hand.seat], hand.scale, hand.started_at, number, at
    )
    return replace(entry, compressed=OWN_HAND.compress(hand))


def _entry(view: View, net: int, scale: int, started_at: datetime | None, number: int, at: float) -> Entry:
    seat, figures = view.seat or 0, Figures()
    figures.count(view, seat)
    first = next((one for one in view.events if isinstance(one, Dealt) and one.seat == seat), Dealt(seat, ()))
    return Entry(
        key=(key := fingerprint(view.events, seat, scale, started_at)),
        number=number,
        fingerprint=key,
        at=at,
        game=view.game,
        position=position_of(view, seat),
        cards="".join(card for card in first.down + first.up if card != UNKNOWN),
        figures=json.dumps(
            {
                name: count
                for name, count in asdict(figures).items()
                if count and name not in ("hands", "net")
            },
            separators=(",", ":"),
        ),
        net=net / scale,
        won=view.seats[seat].points if measure_of(view.game) == "points" else net / view.unit,
        luck=None if all_in_pots(view, seat) else 0,
        compressed=None,
    )
