"""A director and real tables in memory, with a clock and a mailbox of their own."""

from collections import defaultdict, deque
from random import Random

import pytest

from tests.table.evening import all_in
from vabank.errors import VabankError
from vabank.store.codecs import STATE, TOURNAMENT
from vabank.table import commands as c
from vabank.table import connecting, due
from vabank.table.identity import STRANGER
from vabank.table.table import Table
from vabank.tournament import clock, director, places, requests
from vabank.tournament import commands as t
from vabank.tournament.settings import BlindLevel, TournamentSettings

ORGANISER = "organiser"


def levels(*bets, seconds=600, **last):
    found = [BlindLevel(bet=bet, seconds=seconds) for bet in bets[:-1]]
    return (*found, BlindLevel(bet=bets[-1], seconds=seconds, **last))


class Arena:
    """A person's id is also their name. Mail is carried at once, unless `lazy` is set."""

    lazy = False

    def __init__(self, people=0, game="holdem", *, seed=0, start=True, **settings):
        self.now, self.random = 1000.0, Random(seed)
        self.tables, self.mail = {}, defaultdict(deque)
        wanted = TournamentSettings(game=game, **settings)
        self.tournament = requests.plan("director", f"seed {seed}", wanted, ORGANISER, self.now)
        for number in range(people):
            self.ask(f"P{number}", t.Enter(f"P{number}"))
        if start:
            self.ask(ORGANISER, c.Start())
            self.come(*self.names())

    def __getitem__(self, name):
        return self.tournament.entry_of(name)

    def names(self):
        return [entry.name for entry in self.tournament.alive()]

    def finishes(self):
        found = places.finishes(self.tournament)
        return {self.tournament.entries[at].name: (one.place, one.prize) for at, one in sorted(found.items())}

    def open_tables(self):
        return [table for table in self.tables.values() if table.state.stage != "over"]

    def sizes(self):
        return sorted(len(table.state.seated()) for table in self.open_tables())

    def table_of(self, person):
        seated = (
            table
            for table in self.open_tables()
            for one in table.state.seated().values()
            if one.person == person
        )
        return next(seated, None)

    def ask(self, person, command):
        self.direct(lambda: requests.obey(self.tournament, command, person, STRANGER, None))
        return self.settle()

    def refusal(self, person, command):
        self.direct()
        before = TOURNAMENT.encode(self.tournament)
        with pytest.raises(VabankError) as refused:
            requests.obey(self.tournament, command, person, STRANGER, None)
        assert (TOURNAMENT.encode(self.tournament), self.tournament.outbox) == (before, [])
        return refused.value.code

    def come(self, *people):
        for person in people:
            if (table := self.table_of(person)) and connecting.changes_anything(
                table.state, person, STRANGER
            ):
                self.order(table, c.Connect(person, STRANGER))
        return self.settle()

    def direct(self, edit=None, down_since=None):
        """One step of the director, as the store takes it."""
        tournament = self.tournament
        clock.advance(tournament, self.now, down_since)
        while self.mail[tournament.id]:
            director.receive(tournament, self.mail[tournament.id].popleft())
        try:
            director.direct(tournament)
            if edit:
                edit()
                director.direct(tournament)
        finally:
            self.directed()

    def directed(self):
        tournament = self.tournament
        self.tables |= {at: Table(STATE.decode(STATE.encode(new))) for at, new in tournament.opened.items()}
        for letter in tournament.outbox:
            self.mail[letter.recipient].append(letter.body)
        tournament.opened, tournament.outbox = {}, []

    def order(self, table, command, person=None):
        outcome = table.apply(c.Order(command, self.now, person))
        for letter in outcome.mail:
            self.mail[letter.recipient].append(letter.body)
        return outcome

    def deliver(self, recipient):
        if recipient == self.tournament.id:
            self.direct()
        elif due.takes_mail((table := self.tables[recipient]).state):
            self.order(table, c.Deliver("", self.tournament.id, self.mail[recipient].popleft()))

    def waiting_mail(self):
        return [recipient for recipient, letters in self.mail.items() if letters]

    def settle(self):
        for _ in range(10_000):
            if self.lazy or not (recipients := self.waiting_mail()):
                return self
            self.deliver(recipients[0])
        raise AssertionError("the mail never ends")

    def wait(self, seconds):
        self.now += seconds
        self.direct()
        return self.settle()

    def deal(self, table):
        self.order(table, c.Deal(self.random.randbytes(32).hex()))

    def act(self, table, style):
        turn = table.state.turns[0]
        player = table.state.players[turn.player]
        if player.person and not player.away and table.turn_for(player.person):
            self.order(table, c.Act(turn.prompt, style(table.prompt_of(turn))), player.person)
        else:
            self.order(table, c.Move(turn.prompt))

    def finish(self, table, style=all_in):
        while table.state.turns:
            self.act(table, style)
        return self.settle()

    def play(self, table, style=all_in):
        self.deal(table)
        return self.finish(table, style)

    def play_out(self):
        while self.tournament.stage != "over":
            self.play(next(table for table in self.open_tables() if table.deal_due() is not None))
        return self
