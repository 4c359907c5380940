"""Finds each entry of a stored tournament, at a table or in the mail, and checks its chips and its place."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import nullcontext
from unittest.mock import patch

from vabank.store import mailbox, queries, recovery, tournaments
from vabank.store.database import Database
from vabank.store.records import HandSummary
from vabank.table import tournament_mail as m
from vabank.table.mail import message_in, room_mail_in
from vabank.tournament import places
from vabank.tournament.state import Tournament


class Audit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._places: dict[tuple[str, int], int] = {}
        self.faults: list[str] = []
        self.in_transit = 0
        """How often a player was found between two tables."""

    def check(self, tournament_id: str) -> Tournament:
        """All is read from one snapshot, since other nodes may be running."""
        database = self._database
        with (
            database.reading() as connection,
            patch.object(database, "reading", lambda: nullcontext(connection)),
        ):
            tournament = tournaments.read(database, tournament_id)
            self.faults += [*self._chips(tournament), *self._finishes(tournament)]
            if tournament.stage == "over":
                self.faults += self._against_the_hands(tournament)
        return tournament

    def _chips(self, tournament: Tournament) -> Iterator[str]:
        found: dict[int, list[int | None]] = defaultdict(list)
        """By entry, the stack at each place where it is; None where the director will give it its own."""
        unbooked = Counter[int]()
        for letter in mailbox.waiting_for(self._database, tournament.id):
            if isinstance(report := message_in(letter.body, m.ToDirector), m.Report):
                unbooked.update(report.nets)
                self.in_transit += len(report.departed)
                for entry in (*report.gone, *(one.entry for one in report.departed)):
                    found[entry].append(None)
        for slot in tournament.tables.values():
            table = recovery.restore(self._database, slot.id)
            assert table
            assert table.state.tournament
            for player, entry in table.state.tournament.entries.items():
                found[entry].append(table.state.players[player].stack)
            for letter in mailbox.waiting_for(self._database, slot.id):
                if not room_mail_in(letter.body) and isinstance(
                    arrival := message_in(letter.body, m.ToTable), m.Arrive
                ):
                    found[arrival.entry].append(arrival.stack)
                    self.in_transit += 1
        for one in tournament.entries.values():
            stack = one.stack + unbooked[one.id]
            if found[one.id] not in (([None], [stack]) if one.table or one.stack else ([],)):
                yield f"{one.name} should have {stack} chips in one place, and has {found[one.id]}"
        if (
            not sum(one.stack for one in tournament.entries.values())
            == tournament.chips
            == tournament.settings.stack * len(tournament.entries)
        ):
            yield f"the stacks of {tournament.id} do not sum to the chips issued"

    def _finishes(self, tournament: Tournament) -> Iterator[str]:
        finishes = places.finishes(tournament)
        for entry, finish in finishes.items():
            if self._places.setdefault((tournament.id, entry), finish.place) != finish.place:
                yield f"the place of entry {entry} has changed"
        taken = sorted(finish.place for finish in finishes.values())
        if tournament.stage == "over":
            if len(taken) != len(tournament.entries) or any(
                place not in (at, taken[at - 2]) for at, place in enumerate(taken, 1)
            ):
                yield f"the places are {taken}"
            if sum(finish.prize for finish in finishes.values()) != places.pool(tournament):
                yield "the prizes do not sum to the pool"

    def _against_the_hands(self, tournament: Tournament) -> Iterator[str]:
        won, dealt = Counter[str](), Counter[str]()
        for slot in tournament.tables.values():
            for hand in queries.stored_hands(self._database, slot.id):
                for seat, net in zip(hand.record.seats, HandSummary.of(hand.record).net, strict=True):
                    won[seat.name], dealt[seat.name] = won[seat.name] + net, dealt[seat.name] + 1
        for entry in tournament.entries.values():
            if (entry.stack, entry.hands) != (tournament.settings.stack + won[entry.name], dealt[entry.name]):
                yield f"{entry.name} ends with {entry.stack} chips, which the stored hands do not give"
