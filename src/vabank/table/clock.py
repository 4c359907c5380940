"""The time that a turn gets, the time bank, and what a timeout costs."""

from vabank.play.prompts import ArrangePrompt, ChoosePrompt, Prompt, ShowPrompt
from vabank.table.state import Player, State, Turn

_TO_SHOW, _TO_VOTE = 6, 15
_TIMEOUTS_TO_SIT_OUT = 2


def open_turn(state: State, player: Player, prompt: Prompt, number: int | None = None) -> Turn:
    starts = max(state.now, state.ready_at)
    seconds = _courtesy(prompt) or _allowance(state, prompt)
    deadline = starts + seconds if seconds else None
    return Turn(
        player.id, number or state.new_id(), starts, deadline, 0 if _courtesy(prompt) else player.bank
    )


def close_turn(state: State, turn: Turn, prompt: Prompt, timed_out: bool) -> None:
    player = state.players[turn.player]
    state.turns.remove(turn)
    if _courtesy(prompt) or player.bot or state.was_given_on(player):
        return
    if turn.deadline is not None:
        player.bank = max(0, player.bank - max(0, state.now - turn.deadline))
    player.timeouts = player.timeouts + 1 if timed_out else 0
    if player.timeouts >= _TIMEOUTS_TO_SIT_OUT and not player.away and player.chair is not None:
        player.away = True
        state.announce("timed-out", player)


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
    return player.away or player.chair is None or state.was_given_on(player)


def _allowance(state: State, prompt: Prompt) -> int:
    cards = len(prompt.cards) if isinstance(prompt, ArrangePrompt) else 0
    return (state.settings.turn_seconds or 0) * (4 if cards > 12 else 2 if cards > 3 else 1)


def _courtesy(prompt: Prompt) -> int:
    """Seconds for a question that may be ignored at no cost."""
    if isinstance(prompt, ShowPrompt):
        return _TO_SHOW
    return _TO_VOTE if isinstance(prompt, ChoosePrompt) and prompt.about == "run-it-twice" else 0
