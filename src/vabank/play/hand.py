"""One hand of any game, from the deal to the result."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Self

from vabank.cards import CardsLike
from vabank.errors import IllegalAction, Impossible
from vabank.play.actions import Action
from vabank.play.checks import is_whole
from vabank.play.copying import shallow_copy
from vabank.play.display import as_html, as_text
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
        self.terms: Mapping[str, Any] | None = None
        """The keywords that it was dealt with, for its views."""
        self._prompts: dict[int, Prompt] = {}

    def prompts(self) -> dict[int, Prompt]:
        """What is asked of whom. Several seats may decide at once; none, when the hand is over."""
        return self._prompts.copy()

    def bare_prompts(self) -> dict[int, Prompt]:
        """As `prompts`, but without a `safe` layout where that is slow to find."""
        return self._prompts.copy()

    def coming_prompt(self, seat: int) -> Prompt | None:
        """What a seat that holds its cards already will be asked, once those before it have moved."""
        return None

    def act(self, seat: int, action: Action) -> None:
        """Plays an action, or raises `IllegalAction` and changes nothing."""
        if type(seat) is not int or seat not in self._prompts:
            seat = self._awaited_seat(seat)
        self._prompts[seat].check(action)
        self._play(seat, action)

    def abandon(self, seat: int) -> None:
        """Answers the prompt of a player who is leaving the table."""
        self.act(seat, self.prompts()[self._awaited_seat(seat)].default)

    def show(self, seat: int, cards: CardsLike = ()) -> None:
        """Turns up some of a seat's cards, or all, once the hand is over."""
        if not self._is_seat(seat):
            raise IllegalAction(self._no_such_seat(seat), "not-your-turn")
        self.events.append(show_after(self.view(seat), int(seat), cards))

    def view(self, seat: int | None = None) -> View:
        """What that seat knows, or with no seat, what a spectator does."""
        if seat is not None and not self._is_seat(seat):
            raise Impossible(self._no_such_seat(seat))
        return View.of(self.events, seat, self.terms)

    def copy(self) -> Self:
        """An independent hand, with the same cards to come. Each engine adds what it changes in place."""
        twin = shallow_copy(self)
        twin.events, twin._prompts = self.events.copy(), self._prompts.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __str__(self) -> str:
        return as_text(self._open_view(), self._prompts.keys())

    def _repr_html_(self) -> str:
        return as_html(self._open_view(), self._prompts.keys())

    def __repr__(self) -> str:
        return f"<{self.view().game} for {self.players}: {self._awaited()}>"

    @abstractmethod
    def _play(self, seat: int, action: Action) -> None:
        """Applies an action that the seat's prompt allows, and goes on to the next prompts."""

    def _finish(self, result: Result) -> None:
        self._prompts = {}
        self.result = result
        self.events.append(result)

    def _open_view(self) -> View:
        """With every card face up."""
        view = View(None)
        for event in self.events:
            view.know(event)
        return view

    def _awaited_seat(self, seat: int) -> int:
        """As a plain int: a NumPy integer would stay in the events, which hands share."""
        if not self._is_seat(seat):
            raise IllegalAction(self._no_such_seat(seat), "not-your-turn")
        if seat not in self._prompts:
            raise IllegalAction(f"{self._name(seat)} cannot act: {self._awaited()}", "not-your-turn")
        return int(seat)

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
