"""Does ahead of time all that would make a first request slow."""

from random import Random

from vabank.betting.game import Betting
from vabank.games import GAMES
from vabank.odds.calculator import equity
from vabank.paigow.game import PaiGow


def warm_up() -> None:
    """Compiles every kernel, or loads it from the disk, and builds every game's tables."""
    import numpy as np

    from vabank.odds.rollouts import Rollouts
    from vabank.odds.tables import tables_of

    games = [game for game in GAMES.values() if isinstance(game, Betting | PaiGow)]
    flop = next(
        game for game in games if isinstance(game, Betting) and (game.own_cards, game.board_cards) == (2, 5)
    )
    # The bots come first: a table may be waiting for them.
    rollouts = Rollouts(flop, (), Random(0))
    rollouts.set_stage(())
    hands = rollouts.filled(np.zeros(2, np.int64), 2)
    rollouts.set_rivals(hands[None, :1], rollouts.scores(hands, 1)[None, :1])
    rollouts.ending(int(hands[1]), 1)
    rollouts.drawn(hands[:0], hands[:0], 0)
    known = [flop.deck[:2], flop.deck[2:4]]
    equity(flop, known, trials=1)
    equity(flop, known, board=flop.deck[4:9])
    equity(flop, known, board=flop.deck[4:7], threads=1)
    for game in games:
        tables_of(game)
