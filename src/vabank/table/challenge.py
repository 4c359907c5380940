"""A challenge keeps a seat for each opponent, and the match starts once all of them have answered."""

from vabank.errors import IllegalAction
from vabank.table import dealing, hosting
from vabank.table.state import Player, State


def is_open(state: State) -> bool:
    return any(player.invited for player in state.players)


def accept(state: State, player: Player) -> None:
    if not player.invited:
        raise IllegalAction("you have no challenge to answer here", "not-challenged")
    player.invited = False
    state.announce("accepted", player)


def follow_answers(state: State) -> None:
    """After each order while a challenge is open. It is off if its sender leaves, or all decline."""
    if state.stage != "waiting":
        return
    seated = state.seated().values()
    if len(seated) < 2 or all(player.invited or player.bot for player in seated):
        dealing.end_match(state)
    elif not is_open(state) and hosting.can_start(state):
        hosting.start(state)
