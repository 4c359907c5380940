"""The rules of poker's games, and a room to play them in.

The names in `__all__`, here and in `vabank.bots`, are public and keep working in every later release.
All other modules are private.
"""

from vabank._deal import deal
from vabank._replay import Replay, replay
from vabank._score_ofc import OpenFaceScore, score_ofc
from vabank._showdown import Showdown, showdown
from vabank.cards import parse_cards
from vabank.errors import IllegalAction, Impossible, Malformed, VabankError
from vabank.games import GAMES, preview
from vabank.odds import Equity, equity
from vabank.odds.icm import icm
from vabank.odds.open_face import Placement, Solution, advise_ofc, solve_fantasyland
from vabank.play.actions import Action, Arrange, BringIn, Call, Choose, Discard, Fold, Muck, RaiseTo, Show
from vabank.play.hand import Hand
from vabank.play.prompts import Prompt
from vabank.play.rows import Preview
from vabank.play.view import View
from vabank.resampling import resample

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
    "Preview",
    "Prompt",
    "RaiseTo",
    "Replay",
    "Show",
    "Showdown",
    "Solution",
    "VabankError",
    "View",
    "advise_ofc",
    "deal",
    "equity",
    "icm",
    "parse_cards",
    "preview",
    "replay",
    "resample",
    "score_ofc",
    "showdown",
    "solve_fantasyland",
]


def __dir__() -> list[str]:
    return __all__
