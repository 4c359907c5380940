"""Works out who must get the next cards, from the locked plan and the players' own moves."""

from typing import Literal, TypeAlias

from vabank.errors import VabankError
from vabank.fair.proof import Round, Setting

Owner: TypeAlias = int | Literal["board", "second-board", "house"]
Due: TypeAlias = tuple[Owner, int, int]
"""To whom, and how many face down and face up."""


class Unfair(VabankError):
    """A deal that is not the one that was sealed."""


class Plan:
    def __init__(self, setting: Setting) -> None:
        self._rounds = list(setting.plan)
        """Those still to come."""
        self._second_run: list[Round] = []
        self._size = len(setting.deck)
        self._live = list(range(len(setting.players)))
        self._due: list[Due] = []
        self._drawing: list[int] = []
        self._dealt = 0

    def deal(self, owner: Owner, down: int, up: int) -> range:
        """The places of these cards in the order of dealing."""
        while not (self._due or self._drawing):
            self._begin_round()
        if self._due[:1] != [(owner, down, up)]:
            raise _out_of_turn()
        del self._due[0]
        self._dealt += down + up
        return range(self._dealt - down - up, self._dealt)

    def draw(self, seat: int, cards: int) -> None:
        while not (self._due or self._drawing):
            self._begin_round()
        if self._drawing[:1] != [seat]:
            raise _out_of_turn()
        del self._drawing[0]
        if cards:
            self._due.append((seat, cards, 0))

    def fold(self, seat: int) -> None:
        self._live = [other for other in self._live if other != seat]

    def run_twice(self) -> None:
        self._second_run = [step for step in self._rounds if step.to == "board"]

    def _begin_round(self) -> None:
        if not (self._rounds or self._second_run):
            raise _out_of_turn()
        first_run = bool(self._rounds)
        step = (self._rounds or self._second_run).pop(0)
        if not first_run:
            self._due = [("second-board", 0, step.up)]
        elif step.to == "draw":
            self._drawing = self._live.copy()
        elif step.to == "seats":
            self._due = self._to_seats(step)
        else:
            self._due = [(step.to, sum(step.down), step.up)]

    def _to_seats(self, step: Round) -> list[Due]:
        due: list[Due] = [
            (seat, down, step.up)
            for seat, down in enumerate(step.down)
            if seat in self._live and down + step.up
        ]
        if sum(down + up for _, down, up in due) > max(0, self._size - self._dealt):
            # Stud with a full table runs short, and all share the last card.
            return [("board", 0, due[0][1] + step.up)]
        return due


def _out_of_turn() -> Unfair:
    return Unfair("cards were dealt out of the locked order", "order")
