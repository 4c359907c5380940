"""Entering, re-entering, adding on, and leaving."""

from dataclasses import replace
from itertools import count

from vabank.errors import IllegalAction
from vabank.table.forgetting import blank_name
from vabank.table.identity import NOBODY, Identity, Person, is_somebody
from vabank.table.seating import LONGEST_NAME
from vabank.table.state import BotLevel
from vabank.table.text import looks, one_line
from vabank.table.tournament_mail import AddOn, GiveSeat, TakeOut
from vabank.tournament import seating
from vabank.tournament.settings import MOST_ENTRIES
from vabank.tournament.state import Entry, EntryClaim, Tournament

_MOST_CLAIMS = 30


def enter(tournament: Tournament, person: Person, identity: Identity, name: str, present: bool) -> None:
    """Entering twice changes nothing. `present` is false where the organiser enters somebody."""
    last = tournament.entry_of(person, identity)
    if last and not last.out:
        return
    _check_open(tournament, 1)
    if person in tournament.removed:
        raise IllegalAction("the organiser has removed you from this tournament", "removed-from-tournament")
    if last and last.attempt > tournament.settings.re_entries:
        raise IllegalAction("you have no re-entry left", "no-re-entry")
    if last and last.table:
        raise IllegalAction("your last hand is still being played", "hand-in-play")
    name = identity.name or (last.name if last else one_line(name, "name", LONGEST_NAME))
    if not (last or identity.name):
        for other in tournament.entries.values():
            if looks(other.name) == looks(name):
                raise IllegalAction(f"somebody here is already called {name}", "name-taken", entry=other.id)
    entry = _new_entry(tournament, name)
    entry.person, entry.identity = person, Identity(look=identity.look, member=identity.member)
    entry.came = present and tournament.stage == "playing"
    if last:
        last.replaced, entry.attempt, entry.came = True, last.attempt + 1, entry.came or last.came
    _seat_if_late(tournament, entry)


def add_bots(tournament: Tournament, levels: tuple[BotLevel, ...]) -> None:
    _check_open(tournament, len(levels))
    taken = {looks(entry.name) for entry in tournament.entries.values()}
    names = (name for number in count(1) if looks(name := f"Bot {number}") not in taken)
    for level, name in zip(levels, names, strict=False):
        entry = _new_entry(tournament, name)
        entry.bot, entry.came = level, True
        _seat_if_late(tournament, entry)


def may_add_on(tournament: Tournament, entry: Entry) -> bool:
    settings, clock = tournament.settings, tournament.clock
    in_its_break = clock.phase == "break" and clock.level + 1 == settings.late_levels
    return bool(
        settings.add_on
        and in_its_break
        and tournament.registration_open
        and not (entry.out or entry.added_on)
    )


def add_on(tournament: Tournament, entry: Entry) -> None:
    if entry.added_on:
        return
    if not (may_add_on(tournament, entry) and (chips := tournament.settings.add_on) and entry.table):
        raise IllegalAction("an add-on is taken at the break that closes registration", "no-add-on")
    entry.added_on, entry.stack, tournament.chips = True, entry.stack + chips, tournament.chips + chips
    tournament.send(tournament.tables[entry.table], AddOn(entry.id, chips))
    tournament.tables[entry.table].told = None


def take_out(tournament: Tournament, entry: Entry) -> None:
    """After the start it goes out now, and its chips leave once its hand is over."""
    if tournament.stage == "registering":
        tournament.chips -= tournament.entries.pop(entry.id).stack
    elif not (entry.out or tournament.ending):
        go_out(tournament, entry, tournament.new_id())
        if entry.table:
            tournament.send(tournament.tables[entry.table], TakeOut(entry.id))
    tournament.claims = [claim for claim in tournament.claims if claim.entry != entry.id]


def go_out(tournament: Tournament, entry: Entry, when: int) -> None:
    """What the others agreed to was a deal among more."""
    entry.out = when, entry.stack
    for other in tournament.entries.values():
        other.wants_deal = False


def close(tournament: Tournament) -> None:
    tournament.registration_open = False
    if tournament.settings.remove_absent:
        for entry in tournament.entries.values():
            if not entry.came:
                entry.absent = True
                take_out(tournament, entry)


def claim(tournament: Tournament, person: Person, identity: Identity, entry: Entry) -> None:
    _check_claim(tournament, person, identity, entry)
    others = [one for one in tournament.claims if one.person != person]
    if len(others) >= _MOST_CLAIMS:
        raise IllegalAction("too many requests are waiting for the organiser", "too-many-requests")
    tournament.claims = [
        *others,
        EntryClaim(id=tournament.new_id(), entry=entry.id, person=person, identity=identity),
    ]


def answer_claim(tournament: Tournament, number: int, yes: bool) -> None:
    if not (found := next((one for one in tournament.claims if one.id == number), None)):
        raise IllegalAction("that request is no longer open", "no-such-request")
    if yes:
        _check_claim(tournament, found.person, found.identity, entry := tournament.entry(found.entry))
        give_entries(tournament, entry, found.person)
        if entry.table and not entry.out:
            tournament.send(tournament.tables[entry.table], GiveSeat(entry.id, found.person, entry.identity))
    tournament.claims = [one for one in tournament.claims if one is not found]


def give_entries(tournament: Tournament, entry: Entry, person: Person) -> None:
    """The earlier ones of the same person go along."""
    for own in [one for one in tournament.entries.values() if one.person == entry.person]:
        own.person = person


def expel(tournament: Tournament, person: Person) -> None:
    """For one who can no longer reach the tournament."""
    tournament.claims = [one for one in tournament.claims if one.person != person]
    if (entry := tournament.entry_of(person)) and tournament.stage != "over":
        take_out(tournament, entry)


def forget(tournament: Tournament, person: Person) -> None:
    expel(tournament, person)
    tournament.chat = [line for line in tournament.chat if line.person != person]
    tournament.removed = [other for other in tournament.removed if other != person]
    if tournament.organiser == person:
        tournament.organiser = NOBODY
    for entry in tournament.entries.values():
        if entry.person == person:
            entry.person, entry.name = f"{NOBODY}-{entry.id}", blank_name(entry.id - 1)
            entry.identity = replace(entry.identity, look=None)


def _check_open(tournament: Tournament, more: int) -> None:
    if not tournament.registration_open:
        raise IllegalAction("registration has closed", "registration-closed")
    if len(tournament.entries) + more > MOST_ENTRIES:
        raise IllegalAction(
            f"a tournament takes {MOST_ENTRIES} entries", "tournament-full", most=MOST_ENTRIES
        )


def _check_claim(tournament: Tournament, person: Person, identity: Identity, entry: Entry) -> None:
    if tournament.entry_of(person, identity):
        raise IllegalAction("you already have an entry", "already-entered")
    if not is_somebody(entry.person) or entry.replaced or tournament.club:
        raise IllegalAction(
            "only a person's entry can be claimed; in a club, restore the member", "cannot-claim"
        )


def _new_entry(tournament: Tournament, name: str) -> Entry:
    tournament.last_entry += 1
    entry = Entry(id=tournament.last_entry, name=name, stack=tournament.settings.stack)
    tournament.entries[entry.id] = entry
    tournament.chips += entry.stack
    return entry


def _seat_if_late(tournament: Tournament, entry: Entry) -> None:
    if tournament.stage == "playing":
        seating.seat_latecomer(tournament, entry)
