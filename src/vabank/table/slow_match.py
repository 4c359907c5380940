"""What a slow match does about a player who does not come: it reminds, then waits, and can be ended."""

from vabank.errors import IllegalAction
from vabank.table import clock, dealing
from vabank.table.state import Player, State, Turn


def remind(state: State, prompt: int) -> None:
    for turn in state.turns:
        if turn.prompt == prompt:
            turn.reminds_at = None


def must_wait(state: State, turn: Turn) -> bool:
    """Whether this turn's deadline is the second in a row that its player has missed."""
    missed_before = state.players[turn.player].timeouts > 0
    return state.settings.slow and missed_before and clock.awaits_person(state, turn)


def wait_for(state: State, turn: Turn) -> None:
    turn.deadline, turn.reminds_at, turn.overdue = None, None, True
    state.announce("overdue", state.players[turn.player])


def end_early(state: State, player: Player) -> None:
    if not any(turn.overdue and turn.player != player.id for turn in state.turns):
        raise IllegalAction("a match can be ended so only while another player is overdue", "nobody-overdue")
    state.announce("gave-up-waiting", player)
    dealing.end_match(state)
