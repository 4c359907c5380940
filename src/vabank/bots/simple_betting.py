"""Plays any betting game by the strength of its hand."""

from random import Random

from vabank.betting.game import Betting
from vabank.play.actions import Action, Call
from vabank.play.prompts import Prompt, WagerPrompt
from vabank.play.view import View


def betting_move(game: Betting, view: View, prompt: Prompt, random: Random) -> Action:
    return Call() if isinstance(prompt, WagerPrompt) else prompt.default
