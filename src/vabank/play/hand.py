"""One hand of any game, from the deal to the result."""

from abc import ABC, abstractmethod
from copy import deepcopy
from typing import Self

from vabank.cards import CardsLike
from vabank.errors import IllegalAction, Impossible
from vabank.play.actions import Action
from vabank.play.checks import is_whole
from vabank.play.events import Event, Result, Started
from vabank.play.prompts import Prompt
from vabank.play.showing import show_after
from vabank.play.view import View


class Hand(ABC):
    """Seat 0 is left of the button, and the last seat has it."""

    def __init__(self, started: Started) -> None:
        self.players = len(started.stacks)
        self.events: list[Event] = [started]
        """All that has happened, hidden cards too. Show players their `view`, never this."""
        self.result: Result | None = None
        self._prompts: dict[int, Prompt] = {}

    def prompts(self) -> dict[int, Prompt]:
        """What is asked of whom. Several seats may decide at once; none, when the hand is over."""
        return self._prompts.copy()

    def coming_prompt(self, seat: int) -> Prompt | None:
        """What a seat that holds its cards already will be asked, once those before it have moved."""
        return None

    def act(self, seat: int, action: Action) -> None:
        """Plays an action, or raises `IllegalAction` and changes nothing."""
        self._prompt_of(seat).check(action)
        self._play(seat, action)

    def abandon(self, seat: int) -> None:
        """Answers the prompt of a player who is leaving the table."""
        self.act(seat, self._prompt_of(seat).default)

    def show(self, seat: int, cards: CardsLike = ()) -> None:
        """Turns up some of a seat's cards, or all, once the hand is over."""
        if not self._is_seat(seat):
            raise IllegalAction(self._no_such_seat(seat), "not-your-turn")
        self.events.append(show_after(self.view(seat), int(seat), cards))

    def view(self, seat: int | None = None) -> View:
        """What that seat knows, or with no seat, what a spectator does."""
        if seat is not None and not self._is_seat(seat):
            raise Impossible(self._no_such_seat(seat))
        return View.of(self.events, seat)

    def __copy__(self) -> Self:
        """A shallow copy would share the cards and chips, and playing either hand would spoil the other."""
        return deepcopy(self)

    def __repr__(self) -> str:
        return f"<{self.view().game} for {self.players}: {self._awaited()}>"

    @abstractmethod
    def _play(self, seat: int, action: Action) -> None:
        """Applies an action that the seat's prompt allows, and goes on to the next prompts."""

    def _finish(self, result: Result) -> None:
        self._prompts = {}
        self.result = result
        self.events.append(result)

    def _prompt_of(self, seat: int) -> Prompt:
        if type(seat) is int and seat in self._prompts:
            return self._prompts[seat]
        if not self._is_seat(seat):
            raise IllegalAction(self._no_such_seat(seat), "not-your-turn")
        if prompt := self._prompts.get(seat):
            return prompt
        raise IllegalAction(f"{self._name(seat)} cannot act: {self._awaited()}", "not-your-turn")

    def _is_seat(self, seat: object) -> bool:
        return is_whole(seat) and 0 <= seat < self.players

    def _awaited(self) -> str:
        if not self._prompts:
            return "the hand is over"
        return f"it is the turn of {' and '.join(map(self._name, self._prompts))}"

    def _name(self, seat: int) -> str:
        return f"seat {seat}"

    def _no_such_seat(self, seat: object) -> str:
        return f"there is no seat {seat!r}: they run from 0 to {self.players - 1}"
