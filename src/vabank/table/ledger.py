"""The score of the night: who is up, who is down, and the finishing places."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from vabank.table.state import Player, State


@dataclass(frozen=True, slots=True)
class LedgerLine:
    player: int | None
    """None for the house."""
    name: str
    place: int | None
    hands: int
    bought: int
    stack: int
    net: int


def lines(state: State) -> list[LedgerLine]:
    """Best first. The nets sum to zero."""
    players = [player for player in state.players if player.hands or player.place or player.chair is not None]
    players.sort(key=lambda player: (player.place or 0, -player.net))
    found = [LedgerLine(p.id, p.name, p.place, p.hands, p.bought, p.stack, p.net) for p in players]
    return [*found, LedgerLine(None, "House", None, 0, 0, state.house, state.house)] if state.house else found


def place_those_out(state: State, began_with: Mapping[int, int]) -> None:
    """Of those who go out of a freezeout together, the one who began the hand with more places higher.

    One who leaves with chips places above one who has lost them all.
    """
    unplaced = _unplaced(state)
    out = [player for player in unplaced if player.chair is None or not player.stack]
    _place(out, len(unplaced) - len(out), lambda player: (player.stack, began_with.get(player.id, 0)))
    for player in out:
        player.chair = None
        state.announce("out", player, player.place)


def place_the_rest(state: State) -> None:
    richest = state.settings.format == "freezeout"
    _place(_unplaced(state), 0, lambda player: (player.stack if richest else player.net,))


def _unplaced(state: State) -> list[Player]:
    """Those who took part. A freezeout takes back the chips of anyone who left before its start."""
    entered = state.settings.format == "freezeout"
    return [
        player
        for player in state.players
        if player.place is None
        and (player.hands or (entered and (player.bought or player.chair is not None)))
    ]


def _place(players: Sequence[Player], ahead: int, score: Callable[[Player], tuple[int, ...]]) -> None:
    for player in players:
        player.place = ahead + 1 + sum(score(other) > score(player) for other in players)
