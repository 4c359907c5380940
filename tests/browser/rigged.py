"""A table that is put in the room's database before anyone opens it, so that a test can choose the deal."""

import secrets
import time
from collections import Counter
from contextlib import closing
from copy import deepcopy
from itertools import count

import vabank
from tests.room import FAST
from tests.table.evening import passive
from vabank.cards import without
from vabank.play.view import View
from vabank.store import journal, people
from vabank.store.database import Database
from vabank.table import commands as c
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import Fantasyland, State
from vabank.table.table import Table

NAMES = ["Anna", "Константин Великий", "Wolfgang Amadeus M.", "Dee", "Евдокия", "Fox", "Gil"]


class Rigged:
    """The visitors take the first chairs. The `absent` sit out once dealt in, so the room plays for them."""

    def __init__(self, visitors, game, absent=0, fantasyland=0, bots=0, **settings):
        self.visitors, self.path = visitors, visitors[0].room.db_path
        with closing(Database(self.path)) as database:
            self.people = [people.person_of(database, one.as_guest().token) for one in visitors]
        self.absent = [f"absent-{number}" for number in range(absent)]
        wanted = checked(Settings(game=game, **FAST | settings))
        self.table = Table(State(settings=wanted, host=self.people[0], now=time.time()))
        for chair, person in enumerate(self.people + self.absent):
            self._apply(self.table, c.Sit(NAMES[chair], chair), person)
        for _ in range(bots):
            self._apply(self.table, c.AddBot("easy"), self.people[0])
        self._apply(self.table, c.Start(), self.people[0])
        if fantasyland:
            self.table.state.players[0].fantasylands[game] = Fantasyland(fantasyland, 0)

    def deal(self, suits=lambda turns: True):
        """Finds a deal that suits the cards which the first visitor gets, turn by turn."""
        self.key = f"{0:064x}"
        while not (found := suits(self._turns())):
            self.key = f"{int(self.key, 16) + 1:064x}"
        return found

    def find(self, suits):
        """Finds a deal by each seat's cards, the board and the first visitor's seat."""
        for number in count():
            self.key, table = f"{number:064x}", deepcopy(self.table)
            self._apply(table, c.Deal(self.key))
            while table.state.turns:
                turn = table.state.turns[0]
                self._apply(table, c.Move(turn.prompt, passive(table.prompt_of(turn))))
            record = table.state.hand
            hands = [event.down for event in record.events if event.kind == "dealt"]
            if suits(hands, View.of(record.events, None).board, record.seat_of(0)):
                return

    def open(self):
        """Stores the table, with its first hand dealt, and sends the visitors there."""
        self.id, state = secrets.token_urlsafe(12), self.table.state
        with closing(Database(self.path)) as database:
            journal.create(database, self.id, state)
            log = journal.Journal(self.id, epoch=0, seq=0, state=state)
            for command, person in [
                (c.Deal(self.key), None),
                *((c.SitOut(True), one) for one in self.absent),
            ]:
                order = c.Order(command, time.time(), person)
                journal.commit(database, [log.next_write(state, order, self.table.apply(order))])
        for visitor in self.visitors:
            visitor.go(f"/t/{self.id}")
        return self

    def _turns(self):
        table = deepcopy(self.table)
        self._apply(table, c.Deal(self.key))
        while table.state.turns:
            turn = table.state.turns[0]
            prompt = table.prompt_of(turn)
            if turn.player == 0 and prompt.kind == "arrange":
                yield [str(card) for card in prompt.cards]
            self._apply(table, c.Move(turn.prompt, prompt.default))

    def _apply(self, table, command, person=None):
        table.apply(c.Order(command, table.state.now, person))


def trips_in_every_row(turns):
    """The row for each card to set, if Pineapple's turns allow that."""
    turns = list(turns)
    cards = [card for turn in turns for card in turn]
    trips = [rank for rank in "23456789TJQKA" if Counter(card[0] for card in cards)[rank] >= 3][:3]
    if len(trips) < 3:
        return None
    rows = [[card for card in cards if card[0] == rank][:3] for rank in trips]
    spare = [without(turn, [card for row in rows for card in row]) for turn in turns]
    if not all(spare[1:]):
        return None
    rest = spare[0] + [card for turn in spare[1:] for card in turn[1:]]
    rows[1:] = rows[1] + rest[:2], rows[2] + rest[2:]
    if vabank.score_ofc("ofc-progressive", [" / ".join(map("".join, rows))]).fouled[0]:
        return None
    return {card: name for name, row in zip(("top", "middle", "bottom"), rows, strict=True) for card in row}
