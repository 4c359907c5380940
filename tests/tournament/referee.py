"""Plays a tournament at random, and holds each step to the rules, from what the tables themselves show."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from itertools import count
from math import ceil

from tests.harness_actions import any_layout
from tests.table.evening import all_in, passive, timid
from tests.tournament.arena import ORGANISER, Arena
from vabank.errors import VabankError
from vabank.games import find_game
from vabank.play.events import Posted
from vabank.store.codecs import STATE, TOURNAMENT
from vabank.table import commands as c
from vabank.table.lineup import line_up
from vabank.table.state import Fantasyland
from vabank.table.table import Table
from vabank.tournament import clock, places
from vabank.tournament import commands as t
from vabank.tournament.settings import level_at


def belongings(player):
    return player.stack, player.bank, player.away, dict(player.fantasylands)


class RefereedArena(Arena):
    """With `lazy` mail, which a crash or a slow node gives, only what must hold at any moment is checked."""

    def __init__(self, people, game, seed, lazy, **settings):
        self.seen, self.ticks = Counter(), count(1)
        self.went_out, self.travelling, self.balanced_in = {}, {}, set()
        self.round, self.round_tick, self.dealt_in_round = set(), None, set()
        super().__init__(people, game, seed=seed, start=False, **settings)
        self.absentees = set(self.random.sample(self.names(), people // 8))
        self.ask(ORGANISER, c.Start())
        sizes = self.sizes()
        assert (len(sizes), sum(sizes)) == (ceil(people / self.tournament.settings.chairs), people)
        assert sizes[-1] - sizes[0] <= 1
        self.come(*(name for name in self.names() if name not in self.absentees))
        self.lazy, self.latecomers = lazy, [f"L{number}" for number in range(1 + people // 4)]

    def run(self):
        for _ in range(400_000):
            if self.tournament.stage == "over":
                self.check_the_end()
                return self.seen
            self.take_a_step()
            self.settle()
            self.check_always()
        raise AssertionError("the tournament does not end")

    def take_a_step(self):
        random, tables = self.random, self.open_tables()
        self.now += random.uniform(0, 12 / (1 + len(tables)))
        if (due := clock.due(self.tournament)) and due <= self.now:
            self.direct()
        elif (mail := self.waiting_mail()) and random.random() < 0.7:
            self.deliver(random.choice(mail))
        elif random.random() < 0.04:
            with suppress(VabankError):
                self.meddle()
        elif busy := [
            one for one in tables if not one.state.paused and (one.state.turns or one.deal_due() is not None)
        ]:
            table = random.choice(busy)
            if not table.state.turns:
                self.deal(table)
            for _ in range(random.choice([1, 5, 50])):
                if table.state.turns:
                    self.act(table, random.choice([timid] * 8 + [passive] * 5 + [all_in]))
        elif not mail:
            assert self.tournament.clock.paused_at or self.tournament.clock.phase == "break", "nothing moves"
            self.ask(ORGANISER, c.Pause(False))

    def act(self, table, style):
        """A random layout seldom earns a Fantasyland, so those are handed out."""
        turn = table.state.turns[0]
        if (prompt := table.prompt_of(turn)).kind != "arrange":
            super().act(table, style)
            return
        player, layout = table.state.players[turn.player], any_layout(prompt, self.random)
        if player.away or not table.turn_for(player.person):
            self.order(table, c.Move(turn.prompt, layout))
        else:
            self.order(table, c.Act(turn.prompt, layout), player.person)
        if not table.state.in_hand and player.chair is not None and self.random.random() < 0.3:
            player.fantasylands[table.state.hand.leg.game] = Fantasyland(
                14 - (table.state.hand.leg.game == "ofc-classic"), 0
            )

    def meddle(self):
        random, tournament = self.random, self.tournament
        entry = random.choice(list(tournament.entries.values()))
        match random.choice(
            ["late"] * 4 + ["again"] * 8 + ["add-on"] * 4 + ["pause", "remove", "restart", "restart"]
        ):
            case "late" if self.latecomers:
                self.enter_late(self.latecomers.pop())
            case "again" if entry.out and entry.name not in self.absentees:
                self.enter_late(entry.name)
                self.seen["re-entry"] += 1
            case "add-on":
                self.ask(entry.person, t.TakeAddOn())
                self.seen["add-on"] += 1
            case "pause":
                self.ask(ORGANISER, c.Pause(tournament.clock.paused_at is None))
            case "remove" if random.random() < 0.3:
                self.ask(ORGANISER, t.RemoveEntry(entry.id))
                self.went_out.setdefault(entry.id, (next(self.ticks), 0))
                self.seen["removal"] += 1
            case "restart":
                self.tournament = TOURNAMENT.decode(TOURNAMENT.encode(tournament))
                idle = {at: table for at, table in self.tables.items() if not table.state.in_hand}
                self.tables |= {at: Table(STATE.decode(STATE.encode(one.state))) for at, one in idle.items()}

    def enter_late(self, name):
        before, was_in = {table: len(table.state.seated()) for table in self.open_tables()}, self[name]
        self.ask(name, t.Enter(name))
        if was_in is not self[name]:
            assert self.tournament.clock.level < self.tournament.settings.late_levels
            assert self[name].stack == self.tournament.settings.stack
            assert self[name].attempt <= 1 + self.tournament.settings.re_entries
            self.seen["late entry"] += 1
            if not (self.lazy or any(one.breaking for one in self.tournament.open_tables())):
                fewest, table = min(before.values()), self.table_of(name)
                assert before.get(table, self.tournament.settings.chairs) == fewest

    def deal(self, table):
        state, tournament = table.state, self.tournament
        if not self.lazy:
            self.check_may_deal(table)
        super().deal(table)
        assert state.hand.level == state.tournament.level
        assert state.hand.leg == state.settings.rotation[state.hand.level % len(state.settings.rotation)]
        assert state.settings.bet == level_at(tournament.settings, state.hand.level).bet
        dealt = {one.player for one in state.hand.seats}
        self.seen["absentee dealt in"] += any(state.players[one].away for one in dealt)
        self.seen["all away"] += all(state.players[one].away for one in dealt)
        smalls = [
            one.seat for one in state.hand.events if isinstance(one, Posted) and one.what == "small-blind"
        ]
        arrived = {player for at, player in self.balanced_in if at == state.tournament.number}
        if smalls and len(dealt) > 2 and len(arrived) == 1:
            assert state.hand.seats[smalls[0]].player not in arrived
        self.balanced_in -= {(state.tournament.number, player) for player in arrived}

    def check_may_deal(self, table):
        tournament, size, sizes = self.tournament, len(table.state.seated()), self.sizes()
        assert table.state.tournament.level == tournament.clock.level
        assert tournament.clock.phase == "level"
        if table.state.tournament.number in self.round:
            assert table.state.tournament.number not in self.dealt_in_round
            self.dealt_in_round.add(table.state.tournament.number)
            return
        assert not self.round
        assert sizes[-1] - size < 3
        assert len(sizes) == 1 or sum(sizes) > tournament.settings.chairs
        on_the_bubble = sum(sizes) == len(places.payouts(tournament)) + 1
        assert not (on_the_bubble and len(sizes) > 1 and not tournament.registration_open)

    def directed(self):
        tournament = self.tournament
        if tournament.round and tournament.round_order != self.round_tick:
            self.check_a_round_begins()
        self.round = set(tournament.round)
        permits = [one for one in tournament.outbox if one.body["kind"] == "status"]
        for letter in permits if not self.lazy and not self.waiting_mail() else ():
            if (table := self.tables.get(letter.recipient)) and letter.body[
                "asked"
            ] > table.state.tournament.asked:
                self.check_a_permit(table)
        super().directed()

    def check_a_round_begins(self):
        assert not self.tournament.registration_open
        assert not any(table.state.in_hand for table in self.open_tables())
        self.round_tick, self.dealt_in_round = self.tournament.round_order, set()
        self.ended_together = next(self.ticks)
        self.seen["hand for hand"] += 1

    def check_a_permit(self, table):
        """No table is told to play on while it should be broken, or give up a player."""
        if (
            any(one.body["kind"] in ("release", "arrive") for one in self.tournament.outbox)
            or self.tournament.opened
        ):
            return
        sizes, size = self.sizes(), len(table.state.seated())
        settled = 0 not in sizes and len(self.tournament.alive()) == sum(sizes)
        if settled and not any(one.breaking for one in self.tournament.open_tables()):
            assert len(sizes) == ceil(sum(sizes) / self.tournament.settings.chairs)
            assert size < sizes[-1] or size - sizes[0] < 2

    def order(self, table, command, person=None):
        state, link = table.state, table.state.tournament
        body = command.body if isinstance(command, c.Deliver) else {"kind": None}
        before = {link.entries[one.id]: belongings(one) for one in state.seated().values()}
        due_first = self.due_to_move(state) if body["kind"] == "release" else None
        best_chair = self.chair_for_a_mover(state) if body["kind"] == "arrive" and body["balances"] else None
        outcome = super().order(table, command, person)
        for report in (letter.body for letter in outcome.mail if letter.body["kind"] == "report"):
            tick = self.ended_together if link.number in self.round else next(self.ticks)
            for entry in report["gone"]:
                self.went_out.setdefault(entry, (tick, before.get(entry, [0])[0]))
            for departed, to in zip(report["departed"], body.get("destinations", ()), strict=False):
                self.travelling[departed["entry"]] = before[departed["entry"]]
                self.seen[to["why"]] += 1
                self.seen["Fantasyland moved"] += bool(before[departed["entry"]][3])
            if report["departed"] and due_first and body["destinations"][0]["why"] == "balance":
                assert report["departed"][0]["entry"] == due_first
        if body["kind"] == "arrive":
            player = next(state.players[at] for at, entry in link.entries.items() if entry == body["entry"])
            carried = self.travelling.pop(body["entry"], belongings(player))
            assert carried[1:] == belongings(player)[1:]
            assert player.stack == carried[0] or self.tournament.entries[body["entry"]].added_on
            assert best_chair in (None, player.chair)
            if best_chair is not None:
                self.balanced_in.add((link.number, player.id))
        return outcome

    def due_to_move(self, state):
        """By dealing the next hand of hold'em, or of open-face, on a copy."""
        trial, game = deepcopy(state), find_game(state.leg.game)
        if len(state.seated()) < 2 or not (
            state.blinds or (game.family == "ofc" and state.button is not None)
        ):
            return None
        button = line_up(trial, find_game("holdem") if state.blinds else game, False, 0).button
        return state.tournament.entries[
            trial.blinds.big_player if state.blinds else state.seated()[button].id
        ]

    def chair_for_a_mover(self, state):
        if not state.blinds:
            return None
        ring = ((state.blinds.big + step) % state.settings.chairs for step in count(1))
        return next(chair for chair in ring if chair not in state.seated())

    def check_always(self):
        tournament = self.tournament
        assert sum(entry.stack for entry in tournament.entries.values()) == tournament.chips
        seated = [
            (one, table.state)
            for table in self.open_tables()
            for one in table.state.tournament.entries.items()
        ]
        assert len({entry for (_, entry), _ in seated}) == len(seated)
        if tournament.clock.phase == "break":
            assert not any(table.state.in_hand for table in self.open_tables())
            self.seen["break"] += 1
        if tournament.registration_open:
            assert not places.finishes(tournament)
        if not (self.waiting_mail() or tournament.ending):
            stacks = {entry: state.players[player].stack for (player, entry), state in seated}
            assert stacks == {at: entry.stack for at, entry in tournament.entries.items() if entry.table}
            assert stacks.keys() >= {entry.id for entry in tournament.alive()}

    def check_the_end(self):
        tournament, finishes = self.tournament, places.finishes(self.tournament)
        entries = [entry for entry in tournament.entries.values() if not entry.absent]
        assert not self.open_tables()
        assert finishes.keys() == {entry.id for entry in entries}
        taken = sorted(finish.place for finish in finishes.values())
        assert all(place in (at, taken[at - 2]) for at, place in enumerate(taken, 1))
        self.seen["tie"] += len(taken) - len(set(taken))
        pool = tournament.settings.buy_in * (len(entries) + sum(entry.added_on for entry in entries))
        assert sum(finish.prize for finish in finishes.values()) == pool
        assert not any(finishes[entry.id].prize for entry in entries if entry.replaced)
        last = sorted(
            (finishes[entry.id] for entry in entries if not entry.replaced), key=lambda one: one.place
        )
        assert [one.prize for one in last] == sorted((one.prize for one in last), reverse=True)
        if tournament.settings.remove_absent and tournament.clock.level >= tournament.settings.late_levels:
            assert self.absentees <= {entry.name for entry in tournament.entries.values() if entry.absent}
            self.seen["absentee taken out"] += len(self.absentees)
        for table in self.tables.values():
            assert sum(player.net for player in table.state.players) == 0
        if not self.lazy:
            order = {entry.id: self.went_out.get(entry.id, (float("inf"), 0)) for entry in entries}
            for entry in entries:
                assert finishes[entry.id].place == 1 + sum(
                    other > order[entry.id] for other in order.values()
                )
