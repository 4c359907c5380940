"""The draw for seats, and which tables give up players or are broken. A table picks the players itself."""

from collections import Counter
from math import ceil

from vabank.table.commands import Deliver, Order
from vabank.table.identity import NOBODY, Identity
from vabank.table.mail import EndNow, body_of
from vabank.table.state import State
from vabank.table.table import Table
from vabank.table.tournament_link import Destination, MoveReason, TournamentLink
from vabank.table.tournament_mail import Arrive, Belongings, Release
from vabank.tournament.settings import table_settings
from vabank.tournament.state import Entry, TableSlot, Tournament

_SECONDS_TO_SIT_DOWN = 8
"""Before a new table's first deal, so that the players' pages get there."""


def seated_at(tournament: Tournament) -> Counter[int]:
    """By table, counting those who have been sent there."""
    return Counter(entry.table for entry in tournament.entries.values() if entry.table and not entry.out)


def counts(tournament: Tournament) -> dict[int, int]:
    """The players that each table that stays will have, once those on their way have come."""
    found = seated_at(tournament)
    for slot in tournament.open_tables():
        moving = [slot.feeds] * found[slot.number] if slot.feeds else slot.outgoing
        found[slot.number] -= len(moving)
        found.update(moving)
    return {slot.number: found[slot.number] for slot in tournament.open_tables() if not slot.breaking}


def expecting(tournament: Tournament) -> set[int]:
    """The tables at which seats are kept."""
    slots = tournament.open_tables()
    return {to for slot in slots for to in slot.outgoing} | {slot.feeds for slot in slots if slot.feeds}


def first_draw(tournament: Tournament) -> None:
    entries = tournament.alive()
    slots = [_open_table(tournament) for _ in range(ceil(len(entries) / tournament.settings.chairs))]
    tournament.random().shuffle(entries)
    for number, entry in enumerate(entries):
        send_to(tournament, entry, slots[number % len(slots)])


def seat_latecomer(tournament: Tournament, entry: Entry) -> None:
    players = counts(tournament)
    if (fewest := min(players.values())) < tournament.settings.chairs:
        shortest = [number for number, count in players.items() if count == fewest]
        send_to(tournament, entry, tournament.tables[tournament.random().choice(shortest)])
    else:
        send_to(tournament, entry, _open_table(tournament))


def send_to(
    tournament: Tournament,
    entry: Entry,
    slot: TableSlot,
    own: Belongings | None = None,
    balances: bool = False,
) -> None:
    entry.table, slot.told = slot.number, None
    arrival = Arrive(
        entry=entry.id,
        name=entry.name,
        person=entry.person,
        identity=Identity(look=entry.identity.look, member=entry.identity.member),
        bot=entry.bot,
        came=entry.came,
        stack=entry.stack,
        belongings=own or Belongings(bank=tournament.settings.time_bank, away=not entry.came),
        balances=balances,
        luck=tournament.random().getrandbits(48),
    )
    if new := tournament.opened.get(slot.id):
        Table(new).apply(Order(Deliver("", tournament.id, body_of(arrival)), tournament.now))
    else:
        tournament.send(slot, arrival)


def rearrange(tournament: Tournament) -> None:
    """Only a table that is between hands gives up players, so the others' turns come with their reports."""
    needed = ceil(len(tournament.alive()) / tournament.settings.chairs)
    if needed == 1 < len(counts(tournament)) and not expecting(tournament):
        _call_final_table(tournament)
    while len(players := counts(tournament)) > needed > 1 and (free := _free_to_give(tournament)):
        if sum(players.values()) > (len(players) - 1) * tournament.settings.chairs:
            # A seat is still kept for somebody who has just been removed.
            break
        _break(tournament, min(free, key=lambda slot: (players[slot.number], -slot.number)), players)
    if len(counts(tournament)) == needed:
        for slot in _free_to_give(tournament):
            _balance(tournament, slot)
    seated = seated_at(tournament)
    for slot in tournament.open_tables():
        if slot.breaking and slot.idle:
            if slot.feeds and seated[slot.number]:
                why: MoveReason = "broken" if tournament.registration_open else "final"
                _release(tournament, slot, [slot.feeds] * seated[slot.number], why)
            else:
                close(tournament, slot)


def close(tournament: Tournament, slot: TableSlot) -> None:
    slot.closing = True
    tournament.send(slot, EndNow())


def _open_table(tournament: Tournament) -> TableSlot:
    number, level = len(tournament.tables) + 1, tournament.clock.level
    slot = tournament.tables[number] = TableSlot(number=number, id=tournament.table_id(number))
    tournament.opened[slot.id] = State(
        settings=table_settings(tournament.settings, level),
        host=NOBODY,
        club=tournament.club,
        tournament=TournamentLink(id=tournament.id, number=number, level=level),
        stage="playing",
        now=tournament.now,
        ready_at=tournament.now + _SECONDS_TO_SIT_DOWN * tournament.settings.pace,
    )
    return slot


def _free_to_give(tournament: Tournament) -> list[TableSlot]:
    kept = expecting(tournament)
    return [
        slot for slot in tournament.open_tables() if slot.idle and not (slot.breaking or slot.number in kept)
    ]


def _call_final_table(tournament: Tournament) -> None:
    others = tournament.open_tables()
    final = _open_table(tournament)
    for slot in others:
        slot.breaking, slot.feeds = True, final.number


def _break(tournament: Tournament, slot: TableSlot, players: dict[int, int]) -> None:
    slot.breaking, leaving = True, players.pop(slot.number)
    free_seats = [
        number for number, count in players.items() for _ in range(tournament.settings.chairs - count)
    ]
    if leaving:
        _release(tournament, slot, tournament.random().sample(free_seats, leaving), "broken")


def _balance(tournament: Tournament, slot: TableSlot) -> None:
    """It gives while it is the fullest, or fuller than any table will be once all are even."""
    if slot.number in expecting(tournament):
        return
    players, destinations = counts(tournament), list[int]()
    even = ceil(sum(players.values()) / len(players))
    while players[slot.number] - players[shortest := min(players, key=players.__getitem__)] > 1 and (
        players[slot.number] > even or players[slot.number] == max(players.values())
    ):
        players[slot.number], players[shortest] = players[slot.number] - 1, players[shortest] + 1
        destinations.append(shortest)
    if destinations:
        _release(tournament, slot, destinations, "balance")


def _release(tournament: Tournament, slot: TableSlot, numbers: list[int], why: MoveReason) -> None:
    slot.asked, slot.outgoing = slot.asked + 1, numbers
    destinations = tuple(Destination(tournament.tables[number].id, number, why) for number in numbers)
    tournament.send(slot, Release(slot.asked, destinations, tournament.random().getrandbits(48)))
