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


def reminder_due(state: State) -> tuple[float, Turn] | None:
    """When the room should send `Remind`."""
    if state.paused or not state.settings.slow:
        return None
    turns = [turn for turn in state.turns if clock.awaits_person(state, turn)]
    times = [(turn.reminds_at, turn) for turn in turns if turn.reminds_at is not None]
    return min(times, key=lambda due: due[0], default=None)


def is_unattended(state: State) -> bool:
    """Whether time passes with nobody connected. Bots alone do not play an endless slow match so."""
    policy, settings = format_of(state.settings), state.settings
    if not (settings.slow and policy.runs_unattended(settings)):
        return policy.runs_unattended(settings)
    people = (player for player in state.players if not player.bot and player.chair is not None)
    has_an_end = policy.knockout or rotation.hands_left(state) is not None
    return has_an_end or any(policy.is_dealt_in(player) or state.is_playing(player) for player in people)


def unattended_due(state: State) -> float | None:
    """When the table must next be run, even with nobody connected."""
    if state.paused or not is_unattended(state):
        return None
    times = [turn.starts for turn in state.turns if state.players[turn.player].bot]
    times += [due[0] for due in (timeout_due(state), reminder_due(state)) if due]
    return min(times, default=deal_due(state))


def takes_mail(state: State) -> bool:
    """Not while a deal is locked and sure to come at once, since mail may change who is dealt in."""
    return not (state.sealed and deal_due(state) is not None and unattended_due(state) is not None)
