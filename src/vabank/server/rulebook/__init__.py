"""The rule book's facts, read from the catalogue and worked out by the engines. The page words them."""

from dataclasses import dataclass
from functools import cache

from vabank.betting.game import Betting
from vabank.games import GAMES, Game
from vabank.ofc.game import OpenFace
from vabank.server.rulebook.betting import BettingFacts, betting_facts
from vabank.server.rulebook.open_face import OpenFaceFacts, open_face_facts
from vabank.server.rulebook.pai_gow import PaiGowFacts, pai_gow_facts
from vabank.server.rulebook.pots import WorkedPots, quartering, side_pots
from vabank.server.rulebook.rankings import RankingFacts, rankings_of
from vabank.table.levels import bet_at
from vabank.table.settings import Settings


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleBook:
    """What `/api/games` does not say already: that has the seats, the usual limits and the mixes."""

    games: list[BettingFacts | OpenFaceFacts | PaiGowFacts]
    rankings: list[RankingFacts]
    side_pots: WorkedPots
    quartering: WorkedPots
    levels: list[int]
    """How the usual stakes rise."""


def facts_of(game: Game) -> BettingFacts | OpenFaceFacts | PaiGowFacts:
    if isinstance(game, Betting):
        return betting_facts(game)
    return open_face_facts(game) if isinstance(game, OpenFace) else pai_gow_facts(game)


def write_book(games: list[Game]) -> RuleBook:
    return RuleBook(
        games=[facts_of(game) for game in games],
        rankings=rankings_of(games),
        side_pots=side_pots(games),
        quartering=quartering(games),
        levels=[bet_at(Settings(game=games[0].id), level) for level in range(6)],
    )


@cache
def rule_book() -> RuleBook:
    return write_book(list(GAMES.values()))
