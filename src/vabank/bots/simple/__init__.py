"""A quick bot for every game, in plain Python. It also moves for a stronger one that runs out of time."""

from random import Random

from vabank.betting.game import Betting
from vabank.bots.simple.betting import betting_move
from vabank.bots.simple.rows import rows_move
from vabank.games import GAMES
from vabank.play.actions import Action
from vabank.play.prompts import Prompt
from vabank.play.view import View


def simple_move(view: View, prompt: Prompt, random: Random) -> Action:
    """An action that the prompt allows, for the seat whose view this is."""
    game = GAMES.get(view.game)
    if isinstance(game, Betting):
        return betting_move(game, view, prompt, random)
    return rows_move(game, view, prompt, random) if game else prompt.default
