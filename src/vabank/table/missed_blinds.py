"""A cash player who misses the big blind posts one to be dealt in again, or waits for it."""

from collections.abc import Mapping, Sequence

from vabank.table.chairs import after, lies_between
from vabank.table.formats import format_of
from vabank.table.state import Player, State


def note_those_passed(state: State, last_big: int, big: int) -> None:
    """Takes the chairs that the big blind moves from and to."""
    if not format_of(state.settings).posts_missed_blinds:
        return
    for player in state.players:
        if player.chair is not None:
            missed = (player.away or not player.stack) and lies_between(last_big, player.chair, big)
        else:
            left = player.last_chair if player.hands else None
            missed = left is not None and (left == big or lies_between(last_big, left, big))
        player.owes_blind = player.owes_blind or missed


def note_change_of_chair(state: State, player: Player, chair: int) -> None:
    """Moving behind others, away from the big blind, is another way to miss it."""
    old, blinds = player.last_chair, state.blinds
    if old is None or blinds is None or not (player.hands or state.is_playing(player)):
        return
    if after(blinds.big, (old, chair))[0] != chair and player.id != blinds.big_player:
        player.owes_blind |= any(other == old or lies_between(old, other, chair) for other in state.seated())


def without_those_waiting(players: Mapping[int, Player], big: int) -> dict[int, Player]:
    """If all the others wait, the one before the big blind plays heads-up, where nothing is owed."""
    waiting = [chair for chair in after(big, players)[:-1] if players[chair].waits_for_blind]
    if len(waiting) == len(players) - 1:
        waiting.pop()
    return {chair: player for chair, player in players.items() if chair not in waiting}


def collect(players: Sequence[Player], blind_seats: set[int]) -> list[int]:
    """Settles the debts of those dealt into a hand with blinds, and returns the seats that post."""
    owing = [seat for seat, player in enumerate(players) if player.owes_blind]
    for player in players:
        player.owes_blind = player.waits_for_blind = False
    return [seat for seat in owing if seat not in blind_seats and len(players) > 2]
