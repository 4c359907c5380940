"""The people whom a table is waiting for. The front page lists them, and their phones are told."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from vabank.table import clock
from vabank.table.state import Person, State

Reason: TypeAlias = Literal["turn", "overdue", "challenge"]
AlertKind: TypeAlias = Literal["turn", "reminder", "challenge", "tournament"]


@dataclass(frozen=True, slots=True)
class Awaited:
    person: Person
    reason: Reason
    deadline: float | None = None
    prompt: int | None = None


@dataclass(frozen=True, slots=True)
class Alert:
    """Something to tell a person who is not looking."""

    person: Person
    kind: AlertKind
    deadline: float | None = None
    """None in a reminder means that the match now waits for them."""


def awaited(state: State) -> list[Awaited]:
    if state.stage == "waiting":
        return [Awaited(one.person, "challenge") for one in state.players if one.invited and one.person]
    return [
        Awaited(person, "overdue" if turn.overdue else "turn", turn.deadline, turn.prompt)
        for turn in state.turns
        if not state.paused
        and (person := state.players[turn.player].person)
        and clock.awaits_person(state, turn)
    ]


def alerts_of(state: State, last_prompt: int, reminded: int | None = None) -> tuple[Alert, ...]:
    """For the turns that came after `last_prompt`, and for the one that is reminded of."""
    return tuple(
        Alert(one.person, "reminder" if one.prompt == reminded else "turn", one.deadline)
        for one in awaited(state)
        if one.prompt and (one.prompt > last_prompt or one.prompt == reminded)
    )
