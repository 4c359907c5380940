"""Locks the next hand's decks and seats before the seeds are told, and checks the deal against it."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from vabank.betting.game import Betting, Board, Deal, Draw
from vabank.cards import JOKER
from vabank.fair.proof import Round, Setting
from vabank.fair.sealing import Sealed
from vabank.fair.seals import hashed, pledge_of
from vabank.games import Game, find_game
from vabank.games.mixes import Leg
from vabank.ofc.game import OpenFace
from vabank.paigow.game import CasinoPaiGow
from vabank.table.house_games import has_two_boards
from vabank.table.lineup import Lineup, line_up
from vabank.table.state import Player, State


def luck_of(secret: str) -> int:
    """Places the first button, which is locked too."""
    return int(hashed("button", secret)[:8], 16)


def coming_setting(state: State, leg: Leg, secret: str) -> Setting:
    """The hand that would be dealt now. The state is left as it is."""
    trial, game = copy(state), find_game(leg.game)
    trial.players = [copy(player) for player in state.players]
    lineup = line_up(trial, game, state.bomb_pot_due and game.family == "board", luck_of(secret))
    return setting_of(state, game, lineup)


def setting_of(state: State, game: Game, lineup: Lineup) -> Setting:
    seated = state.seated()
    players = [seated[chair] for chair in lineup.chairs]
    return Setting(
        hand=state.hands_played + 1,
        game=game.id,
        players=tuple(player.id for player in players),
        button=lineup.button,
        lowest="2" if "2c" in game.deck else "6",
        jokers=game.deck.count(JOKER),
        plan=tuple(_plan(game, players, has_two_boards(state, game, len(players)))),
    )


def with_seeds(sealed: Sealed, seeds: Sequence[str], setting: Setting) -> Sealed:
    """Dealing with fewer seeds, or to other seats, would let the room choose among deals: it is unchecked."""
    told = {pledge_of(seed): seed for seed in seeds}
    found = tuple(told.get(one.pledge) for one in sealed.lock.pledges)
    if sealed.excuse:
        return replace(sealed, seeds=found)
    if setting != sealed.lock.setting:
        return replace(sealed, seeds=found, excuse="changed")
    return replace(sealed, seeds=found, excuse="late" if None in found else None)


def _plan(game: Game, players: list[Player], two_boards: bool) -> Iterator[Round]:
    if isinstance(game, Betting):
        for step in game.script:
            if isinstance(step, Deal):
                yield Round("seats", (step.down,) * len(players), step.up)
            elif isinstance(step, Board):
                yield Round("board", up=step.cards)
                if two_boards:
                    yield Round("second-board", up=step.cards)
            elif isinstance(step, Draw):
                yield Round("draw")
    elif isinstance(game, OpenFace):
        at_once = [owed.cards if (owed := player.fantasylands.get(game.id)) else 0 for player in players]
        yield Round("seats", tuple(cards or game.turns[0].deal for cards in at_once))
        for turn in game.turns[1:]:
            yield Round("seats", tuple(0 if cards else turn.deal for cards in at_once))
    else:
        yield Round("seats", (game.own_cards,) * len(players))
        if isinstance(game, CasinoPaiGow):
            yield Round("house", (game.own_cards,))
