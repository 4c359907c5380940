"""Compiles ahead of time, so that a first request need not wait for it."""

from random import Random

from vabank.betting.game import Betting
from vabank.games import GAMES
from vabank.odds.calculator import equity


def warm_up() -> None:
    """Loads or compiles every kernel. A game's tables wait for its first use: they are quick but large."""
    import numpy as np

    from vabank.odds.rollouts import Rollouts

    games = [game for game in GAMES.values() if isinstance(game, Betting)]
    flop = next(game for game in games if (game.own_cards, game.board_cards) == (2, 5))
    # The bots come first: a table may be waiting for them.
    rollouts = Rollouts(flop, (), Random(0))
    rollouts.set_stage(())
    hands = rollouts.filled(np.zeros(2, np.int64), 2)
    rollouts.set_rivals(hands[None, :1], rollouts.scores(hands, 1)[None, :1])
    rollouts.ending(int(hands[1]), 1)
    rollouts.drawn(hands[:0], hands[:0], 0)
    known = [flop.deck[:2], flop.deck[2:4]]
    equity(flop, known, trials=1)
    equity(flop, ["AA,KK:0.5", ""], trials=1)
    equity(flop, known, board=flop.deck[4:9])
    equity(flop, known, board=flop.deck[4:7], threads=1)
