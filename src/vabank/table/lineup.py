"""Who is dealt into the next hand, in what order, and where the button and the blinds go."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from vabank.betting.game import Betting
from vabank.games import Game
from vabank.table.state import Blinds, Player, State

Chairs = Mapping[int, Player]


@dataclass(frozen=True, slots=True)
class Lineup:
    chairs: list[int]
    """From the button's left."""
    button: int | None
    dead_small_blind: bool = False


def ready(state: State) -> dict[int, Player]:
    """Those who can be dealt in. In a freezeout an absentee still pays the blinds."""
    how = state.settings.format
    return {
        chair: player
        for chair, player in state.seated().items()
        if (player.stack > 0 or how == "points") and (not player.away or how == "freezeout")
    }


def after(chair: int, chairs: Collection[int]) -> list[int]:
    """The chairs clockwise from the one after `chair`."""
    return sorted(chairs, key=lambda other: (other <= chair, other))


def line_up(state: State, game: Game, bomb_pot: bool, luck: int) -> Lineup:
    """Moves the button or the blinds on. `luck` places them for the first hand."""
    players = ready(state)
    first = list(players)[luck % len(players)]
    if isinstance(game, Betting) and game.family != "stud" and not bomb_pot:
        return _with_blinds(state, game, players, first)
    chairs = _bench(players, game)
    if isinstance(game, Betting):
        button = state.blinds.button if state.blinds else max(chairs)
        return Lineup(after(button, chairs), None if game.family == "stud" else button)
    state.button = after(first if state.button is None else state.button, chairs)[0]
    return Lineup(after(state.button, chairs), state.button)


def _with_blinds(state: State, game: Betting, players: Chairs, first: int) -> Lineup:
    last = state.blinds or Blinds(first, after(first, players)[-2], first, players[first].id)
    others = [chair for chair, player in players.items() if player.id != last.big_player]
    button, small, big = last.small, last.big, after(last.big, others)[0]
    if button == big or after(big, {button, small})[0] != button:
        # The last hand was heads-up, or the big blind has come round past the button.
        button = after(small, players.keys() - {small})[-1]

    def waits(chair: int) -> bool:
        between = chair not in (button, big) and after(button, {chair, big})[0] == chair
        return between and (chair, players[chair].id) != (small, last.big_player)

    dealt = {chair: player for chair, player in players.items() if not waits(chair)}
    if len(dealt) < 2 or game.forced == "button-blind":
        dealt = dict(players)
    chairs = _bench(dealt, game, staying=big)
    if len(chairs) == 2:
        button = small = after(big, chairs)[0]
    state.blinds = Blinds(button, small, big, players[big].id)
    if game.forced == "button-blind":
        return Lineup(after(big, chairs), big)
    dead = small not in chairs or small == big
    opening = big if dead or len(chairs) == 2 else small
    return Lineup(after(opening - 1, chairs), button, dead)


def _bench(players: Chairs, game: Game, staying: int | None = None) -> list[int]:
    """Where the game seats too few, those who have sat out least sit out; never the big blind."""

    def claim_to_play(chair: int) -> tuple[bool, bool, int]:
        return chair == staying, game.id in players[chair].fantasylands, players[chair].benched

    chairs = sorted(players, key=claim_to_play, reverse=True)
    for chair in chairs[game.seats[-1] :]:
        players[chair].benched += 1
    return chairs[: game.seats[-1]]
