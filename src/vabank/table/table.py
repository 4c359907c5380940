"""A table takes orders one at a time. One that it refuses changes nothing."""

from dataclasses import dataclass, field, replace

from vabank.betting.hand import BettingHand
from vabank.errors import IllegalAction, VabankError
from vabank.fair.sealing import seal
from vabank.play.actions import Action, Arrange, Choose, Layout
from vabank.play.hand import Hand
from vabank.play.prompts import ArrangePrompt, Prompt
from vabank.play.showing import show_after
from vabank.play.view import View
from vabank.table import (
    challenge,
    chat,
    clock,
    connecting,
    deal_commitment,
    dealing,
    due,
    forgetting,
    hosting,
    house_games,
    mail,
    pace,
    retries,
    rotation,
    seating,
    slow_match,
    takeover,
    waiting_list,
)
from vabank.table import commands as c
from vabank.table.awaited import Alert, alerts_of
from vabank.table.formats import format_of
from vabank.table.identity import Identity
from vabank.table.settings import option_of
from vabank.table.state import AnyEvent, Mail, MailBody, Notice, Person, State, Turn

_AFTER_THE_END = (
    c.Say | c.Mute | c.Reveal | c.HuntRabbit | c.Wake | c.Void | c.Deliver | c.Connect | c.TakeOver
)
_FOR_THE_DIRECTOR = c.HostCommand | c.Sit | c.Claim | c.Stand | c.TakeOver
_TO_ADMIRE = 2.5
"""Seconds for which cards shown after a hand hold up the next."""
_TO_ASK_FOR_A_RABBIT = 1.0


@dataclass(slots=True)
class Outcome:
    events: list[AnyEvent]
    """Of the hand, with nothing hidden."""
    notices: list[Notice] = field(default_factory=list)
    mail: tuple[Mail, ...] = ()
    alerts: tuple[Alert, ...] = ()


class Table:
    def __init__(self, state: State) -> None:
        """Takes a state from between two hands."""
        self.state = state
        self._hand: Hand | None = None
        self._ahead: dict[int, Arrange] = {}
        """By player, the layouts that were confirmed before their turn."""

    def apply(self, order: c.Order) -> Outcome:
        return self.apply_admitted(order, self._admitted(order))

    def apply_admitted(self, order: c.Order, command: c.Command) -> Outcome:
        """Recovery calls this for what release 0.1.0 stored, which must act as it did then."""
        state = self.state
        record, last_id = state.hand, state.last_id
        told, was_paused = len(record.events) if record else 0, state.paused
        clocks = state.now, state.level_seconds
        challenged = state.stage == "waiting" and challenge.is_open(state)
        if not isinstance(command, c.Wake):
            state.level_seconds += self._seconds_played(order.now)
        state.now = max(state.now, order.now)
        try:
            self._obey(command, order.person, order.identity)
        except VabankError:
            state.now, state.level_seconds = clocks
            raise
        resumed = was_paused and not state.paused
        if isinstance(command, c.Wake) or resumed:
            self._refresh_turns()
        if challenged:
            challenge.follow_answers(state)
        if not state.in_hand:
            dealing.tidy_up(state)
        if state.waiting:
            waiting_list.fill_chairs(state)
        if order.person and order.id:
            retries.remember(state, order.person, order.id)
        events = state.hand.events[told if state.hand is record else 0 :] if state.hand else []
        sent, state.outbox = tuple(state.outbox), []
        reminded = command.prompt if isinstance(command, c.Remind | c.Move) else None
        alerts = alerts_of(state, 0 if resumed else last_id, reminded)
        return Outcome(events, [notice for notice in state.notices if notice.id > last_id], sent, alerts)

    def has_answered(self, person: Person, order_id: str) -> bool:
        return retries.has_answered(self.state, person, order_id)

    def prompt_of(self, turn: Turn) -> Prompt:
        if self._hand and self.state.hand and (seat := self.state.hand.seat_of(turn.player)) is not None:
            return self._hand.prompts()[seat]
        return rotation.choice_prompt(self.state)

    def view_of(self, turn: Turn) -> View | None:
        """What the player whose turn it is knows of the hand; None between hands."""
        return (
            self._hand.view(self.state.hand.seat_of(turn.player)) if self._hand and self.state.hand else None
        )

    def decision_for(self, person: Person, prompt: int) -> tuple[View, Prompt]:
        """What a person knows and is asked in a hand, while that prompt is theirs to answer."""
        turn = self.turn_for(person)
        if not (turn and turn.prompt == prompt and (view := self.view_of(turn))):
            raise IllegalAction("that turn has passed", "turn-passed")
        return view, self.prompt_of(turn)

    def layout_asked_of(self, person: Person) -> tuple[View, ArrangePrompt]:
        """What a person knows, and the cards that they must set, now or when their turn comes."""
        state, hand, player = self.state, self._hand, self.state.player_of(person)
        seat = state.hand.seat_seen_by(person) if state.hand and player and player.chair is not None else None
        if hand and seat is not None:
            prompt = hand.prompts().get(seat) or hand.coming_prompt(seat)
            if isinstance(prompt, ArrangePrompt):
                return hand.view(seat), prompt
        raise IllegalAction("that turn has passed", "turn-passed")

    def confirmed_by(self, person: Person) -> Layout | None:
        """The layout that will be set for them when their turn comes."""
        player = self.state.player_of(person) if self._hand else None
        ahead = self._ahead.get(player.id) if player and not self.state.was_given_on(player) else None
        return ahead.layout if ahead else None

    def turn_for(self, person: Person) -> Turn | None:
        """A seat that is given on in mid-hand is nobody's to play until the next deal."""
        state, player = self.state, self.state.player_of(person)
        if player is None or player.chair is None or state.was_given_on(player):
            return None
        return state.turn_of(player.id)

    def is_person(self, person: Person) -> bool:
        """Whether their presence keeps the table going. A program's does not, unless it is the host."""
        state = self.state
        entries = [
            state.player_of(person),
            *(one for one in state.requests + state.waiting if one.person == person),
        ]
        return person == state.host or not any(entry and entry.program for entry in entries)

    def deal_due(self) -> float | None:
        return due.deal_due(self.state)

    def timeout_due(self) -> tuple[float, Turn] | None:
        return due.timeout_due(self.state)

    def _seconds_played(self, now: float) -> float:
        """Since the last order. A pause and a wait for players do not bring the next level nearer."""
        state = self.state
        if state.stage != "playing" or state.paused:
            return 0
        return max(0, (now if state.turns else min(now, state.ready_at)) - state.now)

    def _admitted(self, order: c.Order) -> c.Command:
        state, command, person = self.state, order.command, order.person
        if isinstance(command, c.Sit) and person:
            return seating.with_last_chair(state, person, command)
        if isinstance(command, c.HandOver) and (person == state.host or order.identity.admin):
            if (player := state.player(command.player)).person in state.removed:
                raise IllegalAction(f"{player.name} has been removed from the table", "removed-host")
        elif isinstance(command, c.Say):
            chat.check_room(state)
        return command

    def _obey(self, command: c.Command, person: Person | None, identity: Identity) -> None:
        state = self.state
        if state.stage == "over" and not isinstance(command, _AFTER_THE_END):
            raise IllegalAction("this game is over", "over")
        if format_of(state.settings).directed and isinstance(command, _FOR_THE_DIRECTOR):
            raise IllegalAction("at a tournament's table, the tournament decides that", "directed")
        if isinstance(command, c.RoomCommand):
            if person is not None:
                raise IllegalAction("only the room itself can do that", "not-host")
            self._obey_room(command)
        elif isinstance(command, c.HostCommand):
            if not (person == state.host or identity.admin):
                raise IllegalAction("only the host can do that", "not-host")
            hosting.obey(state, command)
        elif person is not None:
            self._obey_person(command, person, identity)

    def _obey_room(self, command: c.RoomCommand) -> None:
        match command:
            case c.Seal():
                self._seal(command)
            case c.Deal():
                self._deal(command)
            case c.Move(prompt, action):
                turn = next((turn for turn in self.state.turns if turn.prompt == prompt), None)
                if turn and action is None and slow_match.must_wait(self.state, turn):
                    slow_match.wait_for(self.state, turn)
                else:
                    self._play(turn, action, timed_out=True)
            case c.Remind(prompt):
                slow_match.remind(self.state, prompt)
            case c.Deliver(_, sender, body):
                self._receive(sender, body)
            case c.Connect(person, identity):
                connecting.connect(self.state, person, identity)
            case c.Void():
                # A late answer to a prompt of the void hand must not fit a new one.
                self.state.last_id += 1_000_000
                self.state.announce("void")
                if sealed := self.state.sealed:
                    # Its cards have been seen.
                    self.state.sealed = replace(sealed, excuse="void")

    def _receive(self, sender: str, body: MailBody) -> None:
        state = self.state
        match mail.room_mail_in(body):
            case mail.EndNow():
                self._end_now()
            case mail.Forget(person):
                forgetting.forget(state, person)
            case mail.Expel(person):
                seating.expel(state, person)
            case mail.PlayAgain(table):
                state.next_table = table
            case None:
                format_of(state.settings).receive(state, sender, body)

    def _end_now(self) -> None:
        if self.state.stage != "over":
            self._hand = None
            dealing.end_match(self.state)

    def _obey_person(self, command: c.PlayerCommand, person: Person, identity: Identity) -> None:
        state = self.state
        match command:
            case c.Act(prompt, action):
                turn = self.turn_for(person)
                self._play(turn if turn and turn.prompt == prompt else None, action, timed_out=False)
            case c.SetAhead(layout):
                self._set_ahead(person, layout)
            case c.Accept():
                challenge.accept(state, seating.seated_player(state, person))
            case c.EndMatch():
                slow_match.end_early(state, seating.seated_player(state, person))
                self._hand = None
            case c.Sit(wait=True) if seating.is_full(state):
                waiting_list.join(state, person, identity, command)
            case c.Sit():
                seating.ask_to_sit(state, person, identity, command)
            case c.Claim(number):
                seating.ask_for_seat_back(state, person, identity, state.player(number))
            case c.Stand():
                if (player := state.player_of(person)) and player.chair is not None:
                    seating.stand(state, player)
                elif not any(request.person == person for request in state.requests + state.waiting):
                    raise IllegalAction("you are not seated", "not-seated")
                seating.withdraw(state, person)
            case c.SitOut(on):
                seating.sit_out(state, seating.seated_player(state, person), on)
            case c.WaitForBlind(on):
                player = seating.seated_player(state, person)
                player.waits_for_blind = on and player.owes_blind
            case c.Rebuy(amount):
                seating.ask_to_rebuy(state, seating.seated_player(state, person), amount)
            case c.Straddle(on):
                if not state.settings.straddles:
                    raise IllegalAction("this table has no straddles", "no-straddles")
                seating.seated_player(state, person).straddles = on
            case c.Reveal() | c.HuntRabbit():
                self._reveal(person, command)
            case c.Say(text):
                chat.say(state, person, text)
            case c.TakeOver(on):
                (takeover.ask if on else takeover.object_to)(state, person)

    def _set_ahead(self, person: Person, layout: Layout | None) -> None:
        """If the turn has come meanwhile, the layout is set at once."""
        _, prompt = self.layout_asked_of(person)
        turn, player = self.turn_for(person), seating.seated_player(self.state, person)
        if layout is None:
            self._ahead.pop(player.id, None)
        elif turn:
            self._play(turn, Arrange(layout), timed_out=False)
        else:
            prompt.check(action := Arrange(layout))
            self._ahead[player.id], player.timeouts = action, 0

    def _reveal(self, person: Person, command: c.Reveal | c.HuntRabbit) -> None:
        state, record = self.state, self.state.hand
        seat = record.seat_seen_by(person) if record and record.number == command.hand else None
        if record is None or seat is None or self._hand:
            raise IllegalAction("cards can be shown only between their hand and the next", "hand-not-over")
        if isinstance(command, c.HuntRabbit):
            house_games.hunt_rabbit(record, seat)
        else:
            record.events.append(show_after(View.of(record.events, seat), seat, command.cards))
        state.ready_at = max(state.ready_at, state.now + _TO_ADMIRE * state.settings.pace)

    def _seal(self, command: c.Seal) -> None:
        """A hand is locked once, or the room could choose among deals."""
        state = self.state
        if self.deal_due() is None or state.sealed or not (leg := rotation.coming_leg(state)):
            raise IllegalAction("no hand is due", "no-hand-due")
        setting = deal_commitment.coming_setting(state, leg, command.secret)
        state.sealed = seal(command.secret, command.table, setting, command.pledges)

    def _deal(self, command: c.Deal) -> None:
        state = self.state
        if self.deal_due() is None:
            raise IllegalAction("no hand is due", "no-hand-due")
        if leg := rotation.coming_leg(state):
            self._hand, self._ahead = dealing.deal(state, leg, bytes.fromhex(command.key), command.seeds), {}
            self._go_on(self._hand, told=0)
        else:
            state.turns = [
                clock.open_turn(state, rotation.next_chooser(state), rotation.choice_prompt(state))
            ]

    def _play(self, turn: Turn | None, action: Action | None, timed_out: bool) -> None:
        """With no action, takes the one for an absentee."""
        state, hand = self.state, self._hand
        if turn is None:
            raise IllegalAction("that turn has passed", "turn-passed")
        if state.paused:
            raise IllegalAction("the game is paused", "paused")
        prompt = self.prompt_of(turn)
        seat = state.hand.seat_of(turn.player) if state.hand else None
        if hand is None or state.hand is None or seat is None:
            self._choose_game(prompt, action or prompt.default)
            clock.close_turn(state, turn, prompt, timed_out)
            return
        told = len(hand.events)
        if action is None and state.players[turn.player].chair is None:
            hand.abandon(seat)
        else:
            hand.act(seat, action or prompt.default)
        if timed_out and clock.was_missed(state, turn, prompt):
            state.hand.timeouts.append(told)
        elif timed_out and not state.players[turn.player].bot:
            state.hand.absences.append(told)
        clock.close_turn(state, turn, prompt, timed_out)
        self._go_on(hand, told)

    def _choose_game(self, prompt: Prompt, action: Action) -> None:
        prompt.check(action)
        legs = self.state.settings.legs
        rotation.begin_leg(self.state, next(leg for leg in legs if Choose(option_of(leg)) == action))

    def _go_on(self, hand: Hand, told: int) -> None:
        """Sets what was confirmed ahead, and starts the clock for each new prompt, or books the result."""
        state, record = self.state, self.state.hand
        assert record is not None
        while self._ahead and (seats := [s for s in hand.prompts() if record.seats[s].player in self._ahead]):
            hand.act(seats[0], self._ahead.pop(record.seats[seats[0]].player))
        state.ready_at = state.now + pace.duration(hand.events[told:], state.settings.pace)
        asked = {record.seats[seat].player: prompt for seat, prompt in hand.prompts().items()}
        state.turns = [
            state.turn_of(player) or clock.open_turn(state, state.players[player], prompt)
            for player, prompt in asked.items()
        ]
        if hand.result:
            self._hand = None
            state.ready_at += pace.pause_after(hand.events, state.settings.pace)
            if state.settings.rabbit_hunt and isinstance(hand, BettingHand):
                record.undealt = hand.rest_of_board()
                state.ready_at += _TO_ASK_FOR_A_RABBIT * state.settings.pace * bool(record.undealt)
            dealing.settle(state, record, hand.result)

    def _refresh_turns(self) -> None:
        state = self.state
        if not state.in_hand:
            state.ready_at = state.now + (_TO_ADMIRE if state.hand else 0) * state.settings.pace
        state.turns = [
            clock.open_turn(state, state.players[turn.player], self.prompt_of(turn), turn.prompt)
            for turn in state.turns
        ]
