"""The games, as the page needs to know them to offer a table."""

from dataclasses import dataclass, replace
from typing import Literal

from vabank.betting.game import Betting
from vabank.cards import DECK
from vabank.games import GAMES
from vabank.games.mixes import MIXES, Leg
from vabank.ofc.game import OpenFace
from vabank.paigow.game import PaiGow
from vabank.play.events import Limit
from vabank.play.prompts import Row


@dataclass(frozen=True, slots=True, kw_only=True)
class GameInfo:
    id: str
    name: str
    """In English, for a game that the page has no name for."""
    family: Literal["board", "stud", "draw", "ofc", "pai-gow", "mix"]
    fewest: int
    most: int
    limit: Limit | None = None
    halves: tuple[str, ...] = ()
    board: int = 0
    cards: int = 0
    """How many a player may hold, in a game that has odds."""
    draws: int = 0
    rows: tuple[Row, ...] = ()
    """Of open-face."""
    deck: tuple[str, ...] = ()
    """Given only where it is not the usual 52."""
    legs: tuple[Leg, ...] = ()


def catalogue() -> list[GameInfo]:
    found = []
    for game in GAMES.values():
        info = GameInfo(
            id=game.id, name=game.name, family=game.family, fewest=game.seats[0], most=game.seats[-1]
        )
        if isinstance(game, Betting):
            halves = tuple(award.ranking.half for award in game.awards)
            info = replace(info, limit=game.limit, halves=halves, board=game.board_cards, draws=game.draws)
        if isinstance(game, Betting | PaiGow):
            info = replace(info, cards=game.dealt_cards)
        if isinstance(game, OpenFace):
            info = replace(info, rows=tuple(Row(row.name, row.size) for row in game.rows))
        if game.deck != DECK:
            info = replace(info, deck=game.deck)
        found.append(info)
    return found + [
        GameInfo(
            id=mix.id, name=mix.name, family="mix", fewest=mix.seats[0], most=mix.seats[-1], legs=mix.legs
        )
        for mix in MIXES.values()
    ]
