"""What a person's coming changes: a host is back, a restored member has their seat, a look is new."""

from vabank.table import seating, takeover
from vabank.table.formats import format_of
from vabank.table.identity import Identity, Person
from vabank.table.state import Player, State


def changes_anything(state: State, person: Person, identity: Identity) -> bool:
    """Most comings do not, and are not stored."""
    if person == state.replaced_host or (state.takeover and person == state.host):
        return True
    if player := state.player_of(person):
        return player.look != identity.look or format_of(state.settings).awaits(state, player)
    return _former_self(state, identity) is not None


def connect(state: State, person: Person, identity: Identity) -> None:
    if not state.player_of(person) and (former := _former_self(state, identity)):
        if former.person == state.host:
            state.host = person
        seating.give_seat(state, former, person, identity)
    player = state.player_of(person)
    if player:
        player.look = identity.look
        format_of(state.settings).welcome(state, player)
    if person == state.replaced_host:
        state.host, state.replaced_host = person, None
        state.announce("host", player)
    if person == state.host:
        takeover.cancel(state)


def _former_self(state: State, identity: Identity) -> Player | None:
    """The line that a member has here under another person, from before they were restored or merged."""
    numbers = () if identity.member is None else (identity.member, *identity.merged)
    own = [player for player in state.players if player.member in numbers]
    return max(own, key=lambda player: player.chair is not None, default=None)
