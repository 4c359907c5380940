"""Which game comes next, and when the match is over."""

from vabank.games import find_game
from vabank.games.mixes import Leg
from vabank.play.prompts import ChoosePrompt
from vabank.table.chairs import after
from vabank.table.formats import format_of
from vabank.table.lineup import ready
from vabank.table.settings import DEALERS_CHOICE, option_of
from vabank.table.state import Player, State


def hands_left(state: State) -> int | None:
    """Before the match ends, a hand in play included and extra hands aside."""
    ends = [number for number in (state.settings.hands, state.last_hand) if number is not None]
    return max(0, min(ends) - state.hands_played) if ends else None


def owed_leg(state: State) -> Leg | None:
    """A game in which a Fantasyland is owed and can be played."""
    players = ready(state).values()
    owed = [game for player in players for game in player.fantasylands]
    return Leg(owed[0]) if owed and len(players) > 1 else None


def following_leg(state: State) -> Leg | None:
    """The game after this one; None where a player will choose it."""
    if state.settings.game == DEALERS_CHOICE:
        return None
    legs = state.settings.rotation
    return legs[(state.leg_number + 1) % len(legs)]


def coming_leg(state: State) -> Leg | None:
    """The game of the next hand; None where a player must choose it first."""
    if hands_left(state) == 0:
        return owed_leg(state)
    return state.leg if state.leg_hands_left else following_leg(state)


def can_deal(state: State) -> bool:
    players, leg = ready(state).values(), coming_leg(state)
    fewest = find_game(leg.game).seats[0] if leg else 2
    wanted = format_of(state.settings).directed or not all(player.away for player in players)
    return len(players) >= fewest and wanted


def is_played_out(state: State) -> bool:
    """Once the end is called or reached, the table does not wait for players to come back."""
    if hands_left(state) == 0:
        return not (owed_leg(state) and can_deal(state))
    return state.last_hand is not None and not can_deal(state)


def begin_leg(state: State, leg: Leg) -> None:
    if state.settings.is_mix or (state.hand and state.hand.leg != leg):
        state.announce("game", text=option_of(leg))
    state.leg = leg
    state.leg_number += 1
    state.leg_hands_left = state.settings.hands_per_game or len(ready(state))


def next_chooser(state: State) -> Player:
    present = {chair: player for chair, player in ready(state).items() if not player.away}
    state.chooser = after(-1 if state.chooser is None else state.chooser, present)[0]
    return present[state.chooser]


def choice_prompt(state: State) -> ChoosePrompt:
    """The list starts after the game just played, so that a timeout moves on too."""
    options = list(dict.fromkeys(map(option_of, state.settings.legs)))
    start = options.index(last) + 1 if state.leg and (last := option_of(state.leg)) in options else 0
    return ChoosePrompt("game", (*options[start:], *options[:start]))
