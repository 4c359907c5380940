"""Those who wait for a chair at a full table."""

from contextlib import suppress

from vabank.errors import IllegalAction
from vabank.table import seating
from vabank.table.commands import Sit
from vabank.table.formats import format_of
from vabank.table.identity import Identity
from vabank.table.state import Person, Request, State
from vabank.table.text import looks, one_line

_LONGEST = 30


def join(state: State, person: Person, identity: Identity, sit: Sit) -> None:
    """Asking again keeps one's place."""
    name = identity.name or one_line(sit.name, "name", seating.LONGEST_NAME)
    seating.check_newcomer(state, person, name)
    if person in state.removed:
        raise IllegalAction("the host has removed you from the table", "removed")
    people = [one.person for one in state.waiting]
    if any(looks(one.name) == looks(name) for one in state.waiting if one.person != person):
        raise IllegalAction(f"somebody here is already called {name}", "name-taken")
    if (place := people.index(person) if person in people else len(people)) >= _LONGEST:
        raise IllegalAction("the table is full, and so is its waiting list", "table-full")
    seating.withdraw(state, person)
    entry = Request(id=0, what="seat", person=person, name=name, program=sit.program, identity=identity)
    state.waiting.insert(place, entry)


def fill_chairs(state: State) -> None:
    """One who gets a chair sits out at first, since they may have gone away meanwhile."""
    if format_of(state.settings).knockout and state.stage != "waiting":
        state.waiting = []
    while state.waiting and seating.has_unclaimed_chair(state):
        first = state.waiting.pop(0)
        with suppress(IllegalAction):
            seating.ask_to_sit(state, first.person, first.identity, Sit(first.name, program=first.program))
            if (player := state.player_of(first.person)) and player.chair is not None:
                player.away = not player.program
