"""Who is dealt into the next hand, in what order, and where the button and the blinds go."""

from collections.abc import Mapping
from dataclasses import dataclass

from vabank.betting.game import Betting
from vabank.games import Game
from vabank.table import missed_blinds
from vabank.table.chairs import after, lies_between
from vabank.table.formats import format_of
from vabank.table.state import Blinds, Player, State

Chairs = Mapping[int, Player]


@dataclass(frozen=True, slots=True)
class Lineup:
    chairs: list[int]
    """From the button's left."""
    button: int | None
    dead_small_blind: bool = False


def ready(state: State) -> dict[int, Player]:
    """Those who can be dealt in."""
    policy = format_of(state.settings)
    return {
        chair: one for chair, one in state.seated().items() if policy.is_dealt_in(one) and not one.invited
    }


def line_up(state: State, game: Game, bomb_pot: bool, luck: int) -> Lineup:
    """Moves the button or the blinds on. `luck` places them for the first hand."""
    players = ready(state)
    first = list(players)[luck % len(players)]
    if isinstance(game, Betting) and game.family != "stud" and not bomb_pot:
        return _with_blinds(state, game, players, first)
    chairs = _bench(players, game)
    if game.family == "stud":
        return Lineup(after(state.blinds.button if state.blinds else max(chairs), chairs), None)
    if bomb_pot and state.blinds and not state.bomb_pot_played:
        # The button waits with the blinds, unless bomb pots run on and it would never move.
        state.button = state.blinds.button
    elif not _button_stays(state, game, {chair: players[chair] for chair in chairs}):
        state.button = after(first if state.button is None else state.button, chairs)[0]
    assert state.button is not None
    return Lineup(after(state.button, chairs), state.button)


def _button_stays(state: State, game: Game, players: Chairs) -> bool:
    same_game = state.hand is not None and state.hand.leg.game == game.id
    could_stay = state.settings.button_stays and same_game and state.button in players
    return could_stay and any(game.id in player.fantasylands for player in players.values())


def _with_blinds(state: State, game: Betting, players: Chairs, first: int) -> Lineup:
    last = state.blinds or Blinds(first, after(first, players)[-2], first, players[first].id)
    others = [chair for chair, player in players.items() if player.id != last.big_player]
    button, small, big = last.small, last.big, after(last.big, others)[0]
    small_is_live = small in players and players[small].id == last.big_player
    if state.blinds:
        missed_blinds.note_those_passed(state, last.big, big)
    players = missed_blinds.without_those_waiting(players, big)

    rest = after(big, players)[:-1]
    before_small = [chair for chair in rest if lies_between(big, chair, small)]
    dealt = [chair for chair in before_small if chair == button or lies_between(big, chair, button)]
    if not (dealt and lies_between(big, button, small)):
        # Nobody is left to stand for the button, or the last hand was heads-up: it moves up to the blinds.
        dealt = before_small
        button = dealt[-1] if dealt else small
    if not (dealt or small_is_live):
        # All the others have just taken their chairs, and cannot all wait.
        dealt = rest
        button = small = rest[-1]
    dealt = [big, *dealt, *[small] * small_is_live]

    # With a small blind set, a game of one blind on the button is dealt like any other.
    button_blind = game.forced == "button-blind" and state.settings.small_blind is None
    chairs = _bench({chair: players[chair] for chair in (players if button_blind else dealt)}, game, big)
    if len(chairs) == 2:
        button = small = after(big, chairs)[0]
    state.blinds = Blinds(button, small, big, players[big].id)
    if button_blind:
        return Lineup(after(big, chairs), big)
    dead = len(chairs) > 2 and not (small_is_live and small in chairs)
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
