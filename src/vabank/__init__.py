"""The rules of poker's games, and a room to play them in."""

from vabank._deal import deal
from vabank._score_ofc import OpenFaceScore, score_ofc
from vabank._showdown import Showdown, showdown
from vabank.cards import parse_cards
from vabank.errors import IllegalAction, Impossible, Malformed, VabankError
from vabank.games import GAMES
from vabank.odds import Equity, equity
from vabank.odds.open_face import Placement, Solution, advise_ofc, solve_fantasyland
from vabank.play.actions import Action, Arrange, BringIn, Call, Choose, Discard, Fold, Muck, RaiseTo, Show
from vabank.play.hand import Hand
from vabank.play.prompts import Prompt
from vabank.play.view import View

__all__ = [
    "GAMES",
    "Action",
    "Arrange",
    "BringIn",
    "Call",
    "Choose",
    "Discard",
    "Equity",
    "Fold",
    "Hand",
    "IllegalAction",
    "Impossible",
    "Malformed",
    "Muck",
    "OpenFaceScore",
    "Placement",
    "Prompt",
    "RaiseTo",
    "Show",
    "Showdown",
    "Solution",
    "VabankError",
    "View",
    "advise_ofc",
    "deal",
    "equity",
    "parse_cards",
    "score_ofc",
    "showdown",
    "solve_fantasyland",
]
