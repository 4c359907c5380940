"""The time that a turn gets, the time bank, and what a timeout costs."""

from vabank.play.prompts import ArrangePrompt, ChoosePrompt, Prompt, ShowPrompt
from vabank.table.state import Player, State, Turn

_TO_SHOW, _TO_VOTE = 6, 15
_TIMEOUTS_TO_SIT_OUT = 2
_REMINDER_SHARE, _EARLIEST_REMINDER = 0.25, 24 * 3600
"""A reminder comes when this share of the time is left, but no sooner than a day before the deadline."""


def open_turn(state: State, player: Player, prompt: Prompt, number: int | None = None) -> Turn:
    starts = max(state.now, state.ready_at)
    turn = Turn(player.id, number or state.new_id(), starts, None)
    if seconds := _courtesy(prompt):
        turn.deadline, turn.optional = starts + seconds, True
    elif not state.settings.slow:
        seconds = _allowance(state, prompt)
        turn.deadline, turn.bank = starts + seconds if seconds else None, player.bank
    elif seconds := state.settings.turn_seconds or 0:
        turn.deadline = starts + seconds
        turn.reminds_at = turn.deadline - min(seconds * _REMINDER_SHARE, _EARLIEST_REMINDER)
    return turn


def close_turn(state: State, turn: Turn, prompt: Prompt, timed_out: bool) -> None:
    player = state.players[turn.player]
    state.turns.remove(turn)
    if _courtesy(prompt) or player.bot or state.was_given_on(player):
        return
    player.timeouts = player.timeouts + 1 if timed_out else 0
    if state.settings.slow:
        if timed_out and player.chair is not None:
            state.announce("missed", player)
        return
    if turn.deadline is not None:
        player.bank = max(0, player.bank - max(0, state.now - turn.deadline))
    if player.timeouts >= _TIMEOUTS_TO_SIT_OUT and not player.away and player.chair is not None:
        player.away = True
        state.announce("timed-out", player)


def awaits_person(state: State, turn: Turn) -> bool:
    """Whether the table stands until a person answers, or their time runs out."""
    player = state.players[turn.player]
    return not (player.bot or turn.optional or _is_absent(state, player))


def was_missed(state: State, turn: Turn, prompt: Prompt) -> bool:
    """Whether the room's move for this turn is a timeout, and not a bot's move or one for an absentee."""
    player = state.players[turn.player]
    return not (player.bot or _courtesy(prompt) or _is_absent(state, player))


def runs_out(state: State, turn: Turn) -> float | None:
    """When the room acts for the player. Nobody waits for one who is away or no longer has the seat."""
    player = state.players[turn.player]
    if _is_absent(state, player):
        return turn.starts + 0.3 * state.settings.pace
    return None if turn.deadline is None or player.bot else turn.deadline + turn.bank


def _is_absent(state: State, player: Player) -> bool:
    """In a slow match, one who sits out still gets the whole time for the hand that they are in."""
    return (player.away and not state.settings.slow) or player.chair is None or state.was_given_on(player)


def _allowance(state: State, prompt: Prompt) -> int:
    cards = len(prompt.cards) if isinstance(prompt, ArrangePrompt) else 0
    return (state.settings.turn_seconds or 0) * (4 if cards > 12 else 2 if cards > 3 else 1)


def _courtesy(prompt: Prompt) -> int:
    """Seconds for a question that may be ignored at no cost."""
    if isinstance(prompt, ShowPrompt):
        return _TO_SHOW
    return _TO_VOTE if isinstance(prompt, ChoosePrompt) and prompt.about == "run-it-twice" else 0
