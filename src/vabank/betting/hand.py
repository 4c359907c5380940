"""Plays a betting game's steps in order, stopping wherever a player must decide."""

from operator import add, sub
from typing import Self, TypeAlias

from vabank.betting import bounty, interned, stud
from vabank.betting.chips import Chips
from vabank.betting.game import Bet, Betting, Board, Deal, Draw, Step, Street, Throw
from vabank.betting.round import Round, clockwise
from vabank.betting.showdown import Showdown
from vabank.betting.stakes import Stakes
from vabank.betting.stub import Stub
from vabank.cards import Cards, without
from vabank.play import events as e
from vabank.play.actions import Action, BringIn, Call, Choose, Discard, Fold, Muck, RaiseTo, Show
from vabank.play.dealers import Dealer
from vabank.play.hand import Hand
from vabank.play.prompts import ChoosePrompt, DiscardPrompt, ShowPrompt, WagerPrompt

_VOTE = ChoosePrompt("run-it-twice", ("once", "twice"))

Owed: TypeAlias = tuple[int | None, int, int]
"""A seat, or None for the board, and how many cards are due to it face down and face up."""


class BettingHand(Hand):
    def __init__(self, game: Betting, stacks: tuple[int, ...], stakes: Stakes, dealer: Dealer) -> None:
        super().__init__(interned.Started(game.id, stacks, stakes.limit, stakes.small_bet))
        self.game, self.stakes = game, stakes
        self._starting_stacks = stacks
        self._chips = Chips(stacks, self.events)
        self._stub = Stub(game.deck, dealer, self.events)
        self._live = list(range(len(stacks)))
        self._down: list[Cards] = [()] * len(stacks)
        self._up: list[Cards] = [()] * len(stacks)
        self._shown: list[Cards] = [()] * len(stacks)
        self._boards: list[Cards] = [()]
        self._steps = list(game.script)
        """Those still to come."""
        self._second_run: list[Street | Step] = []
        self._owed: list[Owed] = []
        self._round: Round | None = None
        self._first_round = True
        self._drawing: list[int] = []
        self._on_their_backs = False
        self._showdown: Showdown | None = None
        self._shows_first = 0
        self._to_show: list[int] = []
        self._tabled: list[int] = []
        self._mucked: list[int] = []
        self._chips.post_forced_bets(stakes)
        if stakes.boards == 2:
            self._boards.append(())
            self.events.append(e.RanTwice(double=True))
        self._advance()

    def copy(self) -> Self:
        twin = super().copy()
        twin._chips, twin._stub = self._chips.copy(twin.events), self._stub.copy(twin.events)
        twin._live, twin._boards = self._live.copy(), self._boards.copy()
        twin._down, twin._up, twin._shown = self._down.copy(), self._up.copy(), self._shown.copy()
        twin._steps, twin._second_run = self._steps.copy(), self._second_run.copy()
        twin._owed, twin._drawing, twin._to_show = (
            self._owed.copy(),
            self._drawing.copy(),
            self._to_show.copy(),
        )
        twin._tabled, twin._mucked = self._tabled.copy(), self._mucked.copy()
        if self._round:
            twin._round = self._round.copy(twin._chips, twin._live)
        return twin

    def abandon(self, seat: int) -> None:
        prompt = self._prompts[seat := self._awaited_seat(seat)]
        if isinstance(prompt, WagerPrompt) and not prompt.bring_in:
            self._play(seat, Fold())
        else:
            super().abandon(seat)

    def rest_of_board(self) -> list[e.BoardDealt]:
        """What would have come, in a hand that ended early."""
        stub, steps = self._stub.copy([]), [step for step in self._steps if isinstance(step, Board)]
        return [
            e.BoardDealt(stub.take(step.cards), run) for step in steps for run in range(len(self._boards))
        ]

    @property
    def next_board(self) -> int:
        """The one that gets the next shared cards."""
        if self.stakes.boards == 2:
            return int(len(self._boards[1]) < len(self._boards[0]))
        return len(self._boards) - 1

    def _play(self, seat: int, action: Action) -> None:
        betting = self._round
        if betting is None:
            self._answer(seat, action)
            self._advance()
            return
        if betting.bring_in_due and isinstance(action, Call | BringIn):
            self.events.append(interned.Posted(seat, "bring-in", betting.call(seat)))
        elif isinstance(action, Call):
            self.events.append(interned.Called(seat, betting.call(seat)))
        elif isinstance(action, RaiseTo):
            amount = int(action.amount)
            self.events.append(interned.Raised(seat, amount, betting.raise_to(seat, amount)))
        else:
            betting.fold()
            self._live.remove(seat)
            self._stub.muck(self._down[seat])
            self.events.append(interned.Folded(seat))
        self._prompts = betting.prompts()
        if not self._prompts:
            self._advance()

    def _answer(self, seat: int, action: Action) -> None:
        """Plays anything but a wager."""
        prompt = self._prompts.pop(seat)
        if isinstance(prompt, DiscardPrompt) and isinstance(action, Discard):
            self._discard(seat, action.cards, prompt.replaced)
        elif isinstance(action, Show):
            self._turn_up(seat, tuple(without(action.cards, self._up[seat])) if action.cards else None)
            # Only a beaten hand is asked, so it has no claim however much of it is shown.
            self._mucked.append(seat)
        elif isinstance(action, Muck):
            self._muck(seat)
        elif isinstance(action, Choose):
            self._vote(seat, action.option)

    def _advance(self) -> None:
        while not self._prompts and self.result is None:
            if self._round is not None:
                self._shows_first, self._round = self._round.shows_first, None
                self._chips.gather(self._live)
            elif self._drawing:
                seat = self._drawing.pop(0)
                self._prompts[seat] = DiscardPrompt(self._down[seat], 0, len(self._down[seat]), True)
            elif self._owed:
                if not self._deal_what_is_owed():
                    return
            elif 0 in self._chips.stacks and not self._on_their_backs and self._nothing_left_to_decide():
                self._on_their_backs = True
                self._show_all_in_hands()
            elif self._steps and len(self._live) > 1:
                self._begin(self._steps.pop(0))
            elif self._second_run:
                self._steps, self._second_run = self._second_run, []
                self._boards.append(self._boards[0][: self.game.board_cards - _board_cards(self._steps)])
            elif not self._show_down():
                return

    def _begin(self, step: Street | Step) -> None:
        if type(step) is Street:
            self.events.append(interned.StreetBegan(step.name))
        elif type(step) is Bet:
            self._open_round(step)
        elif type(step) is Board:
            self._owed += [(None, 0, step.cards)] * self.stakes.boards
        elif type(step) is Deal:
            if len(self._stub) < (step.down + step.up) * len(self._live):
                self._owed.append((None, 0, step.down + step.up))
            else:
                self._owed += [(seat, step.down, step.up) for seat in self._live]
        elif type(step) is Throw:
            for seat in self._live:
                self._prompts[seat] = DiscardPrompt(self._down[seat], step.cards, step.cards, False)
        else:
            self._drawing = self._live.copy()

    def _deal_what_is_owed(self) -> bool:
        for seat, down, up in self._owed:
            cards = self._stub.take(down + up, seat)
            self._give(seat, cards[:down], cards[down:])
            if self._on_their_backs and down and seat is not None:
                self._turn_up(seat)
        self._owed = []
        return True

    def _give(self, seat: int | None, down: Cards, up: Cards) -> None:
        if seat is None:
            run = self.next_board
            self._boards[run] += up
            self.events.append(e.BoardDealt(up, run))
        else:
            self._down[seat] += down
            self._up[seat] += up
            self.events.append(e.Dealt(seat, down, up))

    def _discard(self, seat: int, cards: Cards, replaced: bool) -> None:
        self._down[seat] = tuple(without(self._down[seat], cards))
        self.events.append(e.Discarded(seat, cards, replaced))
        if replaced and cards:
            self._stub.hold_discards(seat, cards)
            self._owed.append((seat, len(cards), 0))

    def _open_round(self, step: Bet) -> None:
        first, self._first_round = self._first_round, False
        stakes, opener = self.stakes, 0
        if first and stakes.bomb_pot:
            self._chips.gather(self._live)
            return
        if self.game.family == "stud":
            upcards = {seat: self._up[seat] for seat in self._live}
            opener = (stud.brings_in if first else stud.best_board)(upcards, self.game.awards[0].ranking)
        elif first and stakes.blinds:
            opener = stakes.blinds[-1].seat + 1
        self._round = Round(stakes, self._chips, self._live, opener, step.big)
        if first and stakes.blinds:
            self._round.open_with_blinds()
        elif first and stakes.bring_in:
            self._round.open_with_bring_in(opener)
        self._prompts = self._round.prompts()

    def _nothing_left_to_decide(self) -> bool:
        """Whether someone is all-in, and all betting, drawing and throwing is over."""
        stacks = self._chips.stacks
        if self._first_round or len(self._live) == 1:
            return False
        with_chips = sum([stacks[seat] > 0 for seat in self._live])
        decisions = (Draw, Throw, Bet) if with_chips > 1 else (Draw, Throw)
        return with_chips < len(self._live) and not any(isinstance(step, decisions) for step in self._steps)

    def _show_all_in_hands(self) -> None:
        self._tabled = clockwise(self._live, self._shows_first)
        for seat in self._tabled:
            self._turn_up(seat)
        self._offer_a_second_run()

    def _offer_a_second_run(self) -> None:
        if self.stakes.run_it_twice and 0 < 2 * _board_cards(self._steps) <= len(self._stub):
            self._prompts = dict.fromkeys(self._live, _VOTE)

    def _vote(self, seat: int, option: int | str) -> None:
        self.events.append(e.Chose(seat, _VOTE.about, option))
        if option == "once":
            self._prompts = {}
        elif not self._prompts:
            self._second_run = self._steps.copy()
            self.events.append(e.RanTwice())

    def _turn_up(self, seat: int, cards: Cards | None = None) -> None:
        if cards is None:
            cards = self._hidden(seat)
        self._shown[seat] += cards
        self.events.append(e.Shown(seat, cards))

    def _muck(self, seat: int) -> None:
        self._mucked.append(seat)
        self.events.append(interned.Mucked(seat))

    def _show_down(self) -> bool:
        """Takes the showdown one hand further; False if it must wait."""
        if self._showdown is None:
            contested = self._live if len(self._live) > 1 else []
            self._showdown = self._compare(contested)
            self._to_show = [] if self._tabled else clockwise(contested, self._shows_first)
        if not self._to_show:
            self._pay(self._showdown)
        elif self._showdown.is_beaten(seat := self._to_show.pop(0), self._tabled):
            self._prompts[seat] = ShowPrompt(self._cards(seat))
        else:
            self._turn_up(seat)
            self._tabled.append(seat)
        return True

    def _hidden(self, seat: int) -> Cards:
        shown = self._shown[seat]
        return tuple(without(self._down[seat], shown)) if shown else self._down[seat]

    def _cards(self, seat: int) -> Cards:
        return self._down[seat] + self._up[seat]

    def _compare(self, seats: list[int]) -> Showdown:
        hands = {seat: self._cards(seat) for seat in seats}
        return Showdown(self.game, self._chips.pots(self._live), hands, tuple(self._boards))

    def _pay(self, showdown: Showdown) -> None:
        net = list(map(sub, self._chips.stacks, self._starting_stacks))
        awards = showdown.awards(self._mucked)
        hunter = bounty.earned_by(awards, self._down) if self.stakes.bounty else None
        if hunter is not None and self._hidden(hunter):
            self._turn_up(hunter)
        self.events += awards
        for award in awards:
            for share in award.shares:
                net[share.seat] += share.amount
        if hunter is not None:
            paid = bounty.collect(hunter, self.stakes.bounty, list(map(add, self._starting_stacks, net)))
            self.events.append(paid)
            net = list(map(add, net, paid.net))
        self._finish(e.Result(tuple(net)))


def _board_cards(steps: list[Street | Step]) -> int:
    return sum(step.cards for step in steps if isinstance(step, Board))
