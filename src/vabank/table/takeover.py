"""Lets the players carry on when their host has gone.

A player asks while the host is not connected, and all are told. Any player can object during the wait, and
the host's coming ends it. Even afterwards, a host who comes back is the host again.
"""

from math import ceil

from vabank.errors import IllegalAction
from vabank.table.state import Person, Player, State, Takeover

WAIT_SECONDS = 600
_SLOW_TURN_SECONDS = 24 * 3600
"""What a move is taken to last in a slow match that has no clock."""


def ask(state: State, person: Person) -> None:
    player = _entitled(state, person)
    if state.takeover is None:
        turn = state.settings.turn_seconds or (_SLOW_TURN_SECONDS if state.settings.slow else 0)
        wait = max(WAIT_SECONDS, 2 * turn)
        state.takeover = Takeover(player.id, state.now + wait)
        state.announce("takeover", player, ceil(wait / 60))
    elif (left := ceil(state.takeover.allowed_at - state.now)) > 0:
        raise IllegalAction(f"the host has {left} more seconds to come back", "too-soon", seconds=left)
    else:
        state.replaced_host = state.replaced_host or state.host
        make_host(state, player)


def object_to(state: State, person: Person) -> None:
    _entitled(state, person)
    cancel(state)


def cancel(state: State) -> None:
    if state.takeover:
        state.takeover = None
        state.announce("takeover-off")


def make_host(state: State, player: Player) -> None:
    assert player.person
    state.host, state.takeover = player.person, None
    if state.replaced_host == player.person:
        state.replaced_host = None
    state.announce("host", player)


def _entitled(state: State, person: Person) -> Player:
    """One who has lost every chip in a freezeout has no chair, and is still one of the company."""
    player = state.player_of(person)
    if not (player and (player.chair is not None or player.hands)) or person in state.removed:
        raise IllegalAction("you are not seated", "not-seated")
    if player.program:
        raise IllegalAction("a bot cannot be the host", "bot-host")
    return player
