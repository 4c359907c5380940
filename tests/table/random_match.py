"""Plays a whole match in which people do all that they can, and much that they cannot, at random."""

from dataclasses import replace
from random import Random

from tests.table.evening import Evening, all_in, passive
from tests.table.referee import Before, Referee
from vabank.errors import VabankError
from vabank.games import GAMES, find_game
from vabank.games.mixes import Leg
from vabank.play.actions import Arrange, Choose, Discard, Fold, RaiseTo, Show
from vabank.store.codecs import ORDER, STATE
from vabank.table import commands as c
from vabank.table.state import Fantasyland
from vabank.table.table import Table

PEOPLE = "ABCDEFGHIJKL"
OPEN_FACE = [game for game in GAMES if GAMES[game].family == "ofc"]
FORMATS = {
    "cash": {"format": "cash"},
    "freezeout": {"format": "freezeout", "rise_every": 5, "rise_unit": "hands"},
    "richest": {"format": "freezeout", "hands": 15, "stack": 5000},
}
_MOST_ORDERS = 60_000


def house_rules(random):
    pick = random.choice
    return {
        "bet": pick([10, 20, 50]),
        "small_blind": pick([None, None, 0, 5, 10]),
        "bring_in": pick([None, 3]),
        "ante_by": pick(["usual", "usual", "none", "each", "button", "big-blind"]),
        "ante": pick([None, 3]),
        "point": pick([None, 2]),
        "rise_every": pick([None, 5, 10, 20]),
        "rise_unit": pick(["hands", "minutes"]),
        "cap": pick([4, 5, None]),
        "straddles": pick([True, False]),
        "run_it_twice": pick([True, False]),
        "bomb_pot_every": pick([None, None, 7]),
        "middle_stay": pick([None, True, False]),
        "hands_per_game": pick([None, None, 2]),
        "turn_seconds": pick([None, 20, 20]),
        "approve_seats": pick([False, False, True]),
        "approve_rebuys": pick([True, False]),
    }


def some_legs(random, games):
    return tuple(
        Leg(game, random.choice([None, "no", "pot", "fixed"]) if hasattr(GAMES[game], "limit") else None)
        for game in games
    )


def match_of(how, plan, seed, watch=None):
    random = Random(f"{how} {plan} {seed}")
    settings = house_rules(random) | {"stack": random.choice([150, 600])}
    settings |= FORMATS.get(how, {"format": "points", "hands": 5})
    games = OPEN_FACE if how == "points" else list(GAMES)
    if plan in ("mix", "dealers-choice"):
        listed = [random.choice(OPEN_FACE), *random.sample(games, 2)]
        listed += [] if how == "points" else ["pai-gow", "pai-gow-casino", "holdem"]
        settings["legs"] = some_legs(random, random.sample(listed, len(listed)))
        settings["seats"] = random.randint(3, 7)
    game = random.choice(games) if plan == "any one game" else plan
    return RandomMatch(random.random(), game, watch, **settings)


class RandomMatch(Evening):
    def __init__(self, seed, game, watch=None, **settings):
        """`watch` is called with the table and the outcome of each order."""
        self.referee, self.watch = Referee(), watch
        self.checkpoint, self.since = None, []
        super().__init__(game, "", start=False, seed=seed, **settings)
        self.checkpoint = STATE.encode(self.state)

    def run(self, hands):
        """The host calls the last hand after `hands`, unless the match has an end of its own."""
        random, state = self.random, self.state
        for person in PEOPLE[: random.randint(2, max(2, state.settings.chairs))]:
            self.attempt(person, c.Sit(person))
            self._answer_requests()
        for _ in range(_MOST_ORDERS):
            state = self.state
            if state.stage == "over":
                self.attempt(random.choice(PEOPLE), self._whim())
                return self.referee
            if state.settings.format == "cash" and state.hands_played >= hands and not state.settings.hands:
                self.attempt(state.host, c.LastHand())
            if random.random() < (0.03 if state.in_hand else 0.45):
                self._meddle()
            else:
                self._go_on()
        raise AssertionError("the match does not end")

    def musical_chairs(self, hands):
        """Between quick hands people come, go and change chairs far more than they ever would."""
        random, state = self.random, self.state
        while state.hands_played < hands:
            for person in random.sample(PEOPLE[: state.settings.chairs], random.choice([0, 1, 1, 2, 3])):
                self.attempt(person, random.choice([c.Stand(), c.SitOut(True), c.SitOut(False)]))
                self.attempt(person, c.WaitForBlind(random.random() < 0.3))
                if random.random() < 0.6:
                    self.attempt(person, c.Sit(person, random.randrange(state.settings.chairs)))
            self.attempt(state.host, c.Start())
            self.attempt(None, c.Deal(random.randbytes(32).hex()))
            while (state := self.state).turns:
                turn = state.turns[0]
                action = self.table.prompt_of(turn).default
                assert self.attempt(state.players[turn.player].person, c.Act(turn.prompt, action))
        return self.referee

    def attempt(self, person, command):
        self.now += self.random.choice([0, 0.5, 3])
        order, saved, before = (
            c.Order(command, self.now, person),
            STATE.encode(self.state),
            Before(self.state),
        )
        try:
            outcome = self.table.apply(order)
        except VabankError as error:
            assert error.code, error  # noqa: PT017
            assert STATE.encode(self.state) == saved
            return False
        assert person == before.host or not isinstance(command, c.HostCommand)
        assert person is None or not isinstance(command, c.RoomCommand)
        self.referee.judge(before, order, outcome, self.state)
        if self.watch:
            self.watch(self.table, outcome)
        self._keep(order)
        return True

    def _keep(self, order):
        """Now and then goes on from JSON alone, as after a restart."""
        self.since.append(ORDER.encode(order))
        if not self.state.in_hand:
            self.checkpoint, self.since = STATE.encode(self.state), []
        if self.random.random() < (0.005 if self.since else 0.1):
            restored = Table(STATE.decode(self.checkpoint))
            for stored in self.since:
                restored.apply(ORDER.decode(stored))
            assert restored.state == self.state
            self.table = restored

    def _go_on(self):
        state, table, random = self.state, self.table, self.random
        if state.stage == "waiting" or state.paused:
            if not self.attempt(state.host, c.Pause(False) if state.paused else c.Start()):
                self._fill_seats()
        elif state.turns:
            self._take_turn(random.choice(state.turns))
        elif (due := table.deal_due()) is not None:
            self.now = max(self.now, due)
            self._maybe_owe_fantasyland()
            assert self.attempt(None, c.Deal(random.randbytes(32).hex()))
        else:
            able = Before(state).able().values()
            assert not state.in_hand
            assert len(able) < 2 or all(state.players[number].away for number in able), "the table is stuck"
            self._fill_seats()

    def _take_turn(self, turn):
        player, prompt, due = (
            self.state.players[turn.player],
            self.table.prompt_of(turn),
            self.table.timeout_due(),
        )
        can_act = player.person and self.table.turn_for(player.person) == turn
        if player.bot:
            assert self.attempt(None, c.Move(turn.prompt, self._action(prompt)))
        elif not can_act or (due and (player.away or self.random.random() < 0.03)):
            assert due, "the table waits for somebody who cannot act"
            self.now = max(self.now, due[0])
            assert self.attempt(None, c.Move(due[1].prompt))
        else:
            assert self.attempt(player.person, c.Act(turn.prompt, self._action(prompt)))

    def _action(self, prompt):
        random = self.random
        match prompt.kind:
            case "wager":
                least = RaiseTo(prompt.raise_to[0]) if prompt.raise_to else passive(prompt)
                return random.choices([prompt.default, passive(prompt), least, all_in(prompt)], [9, 7, 3, 1])[
                    0
                ]
            case "discard":
                return Discard(random.sample(prompt.cards, random.randint(prompt.least, prompt.most)))
            case "choose" if prompt.between:
                return Choose(random.choice([prompt.between[0]] * 4 + [random.randint(*prompt.between)]))
            case "choose":
                return Choose(random.choice([*prompt.options, prompt.options[-1]]))
            case "show":
                return random.choice([prompt.default, Show()])
        return prompt.default

    def _maybe_owe_fantasyland(self):
        """Cards set by default seldom earn one."""
        state = self.state
        games = [leg.game for leg in state.settings.rotation if find_game(leg.game).family == "ofc"]
        if games and self.random.random() < 0.2:
            player, game = self.random.choice(list(state.seated().values())), self.random.choice(games)
            cards = 13 if game == "ofc-classic" else 14
            player.fantasylands[game] = Fantasyland(cards, 0)
            self.referee.owed[player.id, game] = cards
            self.checkpoint = STATE.encode(state)

    def _fill_seats(self):
        person = self.random.choice(PEOPLE)
        for command in c.Sit(person), c.SitOut(False), c.Rebuy(self.state.settings.stack):
            self.attempt(person, command)
            self._answer_requests()

    def _answer_requests(self):
        for request in self.state.requests:
            self.attempt(self.state.host, c.Answer(request.id, True))

    def _meddle(self):
        command, state = self._whim(), self.state
        seated = [player.person for player in state.players if player.person and player.chair is not None]
        person = self.random.choice(PEOPLE if isinstance(command, c.Sit | c.Claim) else [*seated, "L"])
        if isinstance(command, c.Sit) and self.random.random() < 0.9:
            command = replace(command, name=person)
        if isinstance(command, c.HostCommand) and self.random.random() < 0.8:
            person = state.host
        self.attempt(person, command)

    def _whim(self):
        random, state = self.random, self.state
        pick, yes = random.choice, random.random() < 0.5
        player = random.randint(-1, len(state.players))
        chair = pick([None, random.randint(-1, state.settings.chairs)])
        prompt = pick([turn.prompt for turn in state.turns] + [state.last_id])
        leaving = 0.5 if state.settings.format == "freezeout" else 5
        whims = [
            (12, c.Sit(pick(PEOPLE), chair)),
            (leaving, c.Stand()),
            (leaving / 4, c.Remove(player)),
            (2, c.Claim(player)),
            (3, c.SitOut(True)),
            (8, c.SitOut(False)),
            (5, c.Rebuy(pick([0, 1, 30, state.settings.stack, 10**12]))),
            (8, c.Straddle(True)),
            (
                3,
                c.Act(prompt, pick([Fold(), RaiseTo(7), Discard("As"), Arrange("As/Ks/Qs"), Choose("razz")])),
            ),
            (2, c.Reveal(state.hands_played, pick([(), ("As",)]))),
            (1, c.Say(pick(["", "nice hand"]))),
            (1, c.Pause(yes)),
            (8, c.Answer(pick([request.id for request in state.requests] + [state.last_request]), True)),
            (2, c.AddBot("easy", chair)),
            (1, c.Mute(player, yes)),
            (1, c.Correct(player, pick([-40, 40, -state.settings.stack]))),
            (1, c.BombPot()),
            (0.05, c.LastHand(yes)),
            (1, c.HandOver(player)),
            (1, pick([c.Deal("00"), c.Move(prompt), c.Wake(), c.Void()])),
            (2.5, None),
        ]
        weights, commands = zip(*whims, strict=True)
        return random.choices(commands, weights)[0] or c.Change(self._other_settings())

    def _other_settings(self):
        random, settings = self.random, self.state.settings
        name, value = random.choice(list(house_rules(random).items()))
        games = OPEN_FACE if settings.format == "points" else list(GAMES)
        changes = [
            *[{name: value}] * 3,
            *[{"seats": random.randint(max(2, len(self.state.seated()) - 1), 10)}] * 2,
            {"legs": some_legs(random, random.sample(games, 3))},
            {"game": random.choice(games), "limit": None} if not settings.is_mix else {"bet": 0},
        ]
        return replace(settings, **random.choice(changes))
