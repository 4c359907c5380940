"""The score of the night: who is up, who is down, and the finishing places."""

from collections.abc import Callable, Sequence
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


def give_places(players: Sequence[Player], ahead: int, score: Callable[[Player], tuple[int, ...]]) -> None:
    """After the `ahead` who place higher than all of these. Equals share a place."""
    for player in players:
        player.place = ahead + 1 + sum(score(other) > score(player) for other in players)
