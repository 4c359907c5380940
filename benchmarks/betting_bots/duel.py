"""Heads-up play on duplicate deals, with the luck of later cards taken out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import cast

import numpy as np

import vabank
from benchmarks.betting_bots import whole_range
from benchmarks.betting_bots.results import Result
from benchmarks.betting_bots.scripts import BETTING
from vabank import Hand, View
from vabank.betting.game import Betting
from vabank.bots import Bot, Lineup
from vabank.bots.bot import end_hand
from vabank.bots.levels import StrongBot
from vabank.bots.simple.starting import two_card_score
from vabank.bots.simulation import Played, play_hand, rate_of
from vabank.odds.kernels.jit import Array
from vabank.odds.rollouts import Rollouts
from vabank.odds.tables import mask_of
from vabank.play.events import BoardDealt, Dealt, Event, Limit

SEED = 7_000_000
"""The bots were tuned on seeds below a million."""
_TRIALS, _BETS_TO_COME = 600, 0.5


@dataclass(frozen=True)
class Stakes:
    game: str
    limit: Limit
    stack: int = 100
    """In big blinds, or small bets."""

    def __str__(self) -> str:
        return f"{self.game}/{self.limit}/{self.stack}"

    def deal(self, seed: int) -> Hand:
        if BETTING[self.game].family == "stud":
            return vabank.deal(
                self.game, stacks=[10 * self.stack] * 2, limit=self.limit, small_bet=10, seed=seed
            )
        return vabank.deal(self.game, stacks=[10 * self.stack] * 2, limit=self.limit, big_blind=10, seed=seed)


def read_stakes(text: str) -> Stakes:
    """GAME, or GAME/LIMIT/STACK."""
    game, limit, stack = [*text.split("/"), "", ""][:3]
    return Stakes(game, cast(Limit, limit) or BETTING[game].limit, int(stack or 100))


def play_deal(stakes: Stakes, seed: int, tables: Sequence[tuple[Bot, Bot]], remember: bool) -> Array:
    """What the first bot of each table wins in big blinds, and then some kinds of luck, whose means are zero.

    Each table has the deal from another seat, so no bot meets it twice.
    """
    game, found = BETTING[stakes.game], np.zeros(4)
    for number, bots in enumerate(tables):
        hand, seat = stakes.deal(seed), (seed + number) % 2
        order, strong = (seat, 1 - seat), bots[1]
        lineup = Lineup(tuple(map(str, order))) if remember else None
        if isinstance(strong, StrongBot) and game.board_cards and game.dealt_cards == game.own_cards:
            strong.memory.lineup = lineup
            found += whole_range.play_hand(game, hand, seat, bots[0], strong, seed)
            for bot, place in zip(bots, order, strict=True):
                end_hand(bot, hand.view(place))
        else:
            result = play_hand(hand, [(str(bot), bots[bot]) for bot in order], lineup)
            found[:2] += result.net[seat], luck_of(game, hand.events, seed) * (-1 if seat else 1)
    return found / 10


def result_of(deals: Sequence[Array]) -> Result:
    """Each half has its luck taken out by weights that fit the other half, so that no mean shifts."""
    won, rows = [], np.array(deals)
    for own, other in (rows[::2], rows[1::2]), (rows[1::2], rows[::2]):
        weights = np.linalg.lstsq(other[:, 1:], other[:, 0] - other[:, 0].mean())[0]
        won += (own[:, 0] - own[:, 1:] @ weights).tolist()
    return Result(rate_of([Played(2, (one,)) for one in won], 0), 2 * len(won))


def luck_of(game: Betting, events: Sequence[Event], seed: int) -> float:
    """What the cards after the first round gave seat 0. Its mean is zero, however either plays.

    Each deal of cards adds its change in the share of the pot, times a guess at the final pot from before it.
    """
    view, luck, random = View(None), 0.0, Random(seed)
    dealing: tuple[float, float] | None = None
    for event in events:
        if isinstance(event, Dealt | BoardDealt) and view.pots:
            dealing = dealing or (_share(game, view, random), _final_pot(view))
        elif dealing:
            luck, dealing = luck + (_share(game, view, random) - dealing[0]) * dealing[1], None
        view.know(event)
    return luck


def _final_pot(view: View) -> float:
    more = 2 * view.unit if view.limit == "fixed" else _BETS_TO_COME * view.pot
    return view.pot + 2 * min(more, *(seat.stack for seat in view.seats))


def _share(game: Betting, view: View, random: Random) -> float:
    """Seat 0's, if each hand is only made up to size."""
    seen = [card for seat in view.seats for card in (*seat.cards, *seat.thrown)]
    own, other = (
        mask_of(max(combinations(seat.cards, 2), key=lambda two: two_card_score(*two)))
        if len(seat.cards) > game.own_cards
        else mask_of(seat.cards)
        for seat in view.seats
    )
    rollouts = Rollouts(game, (*seen, *view.board), random)
    rollouts.set_stage(view.board)
    rollouts.set_rivals(np.array([[other]]), np.ones((1, 1)))
    return rollouts.ending(own, _TRIALS).share
