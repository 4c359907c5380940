"""What a table waits for, and when the room must act on it."""

from vabank.table import clock, rotation
from vabank.table.formats import format_of
from vabank.table.state import State, Turn


def deal_due(state: State) -> float | None:
    """When the room should send `Deal`."""
    idle = state.stage == "playing" and not (state.paused or state.in_hand or state.turns)
    due = idle and format_of(state.settings).may_deal(state) and rotation.can_deal(state)
    return state.ready_at if due else None


def timeout_due(state: State) -> tuple[float, Turn] | None:
    """When the room should send `Move` for a turn that nobody answers."""
    if state.paused:
        return None
    ends = [(end, turn) for turn in state.turns if (end := clock.runs_out(state, turn)) is not None]
    return min(ends, key=lambda due: due[0], default=None)


def unattended_due(state: State) -> float | None:
    """When the table must next be run, even with nobody connected."""
    if state.paused or not format_of(state.settings).runs_unattended(state.settings):
        return None
    times = [turn.starts for turn in state.turns if state.players[turn.player].bot]
    if timeout := timeout_due(state):
        times.append(timeout[0])
    return min(times, default=deal_due(state))


def takes_mail(state: State) -> bool:
    """Not while a deal is locked and sure to come at once, since mail may change who is dealt in."""
    return not (state.sealed and deal_due(state) is not None and unattended_due(state) is not None)
