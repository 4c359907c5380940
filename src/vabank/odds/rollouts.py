"""Imagined endings of a hand, as the bots ask for them. Hands here are numbers, as `mask_of` makes them."""

from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np

from vabank.betting.game import Betting
from vabank.cards import Cards
from vabank.odds.draw_policy import ranks_up, set_rule, usual_rule
from vabank.odds.kernels import rollouts as kernels
from vabank.odds.kernels.jit import SLOWDOWN, Array
from vabank.odds.kernels.spot import DRAWS, Spot
from vabank.odds.result import Rule
from vabank.odds.tables import mask_of, set_deck, tables_of

_POOL = 1024 if SLOWDOWN == 1 else 64
_PAT_STYLES = (0, 1, -1)
"""How much rougher than usual a hand may be that each kind of player stands on."""


@dataclass(frozen=True, slots=True)
class Ending:
    """How a hand ends on average. All but `unopposed` are over the endings in which some rival stays."""

    unopposed: float
    """The chance that none does."""
    rivals: float
    share: float
    gain: float
    """The player's share of the chips still to be put in, their own too."""
    risk: float

    @property
    def fair(self) -> float:
        """The share of a hand that is as good as the others."""
        return 1 / (1 + self.rivals)


@cache
def _rules(game: Betting) -> tuple[Array, Array]:
    """The usual keeping rule, made stricter early and looser for the last draw."""
    spot, usual, order = Spot.new(), usual_rule(game), ranks_up(game)
    for style, rougher in enumerate(_PAT_STYLES if game.awards[0].ranking.half != "high" else ()):
        for after in range(DRAWS):
            keep = order.index(usual.keep) + (after == 0)
            pat = min(12, order.index(usual.pat) + 1 - after + rougher)
            set_rule(spot, game, style, Rule(order[min(keep, pat + 1)], order[pat]), after)
    if game.awards[0].ranking.half == "high":
        spot.pat[:] = mask_of(game.deck)
    return spot.keep.copy(), spot.pat.copy()


class Rollouts:
    """Deals from the cards of a game that are not among those `seen`."""

    def __init__(self, game: Betting, seen: Cards, random: Random) -> None:
        self.game, self.seen = game, mask_of(seen)
        self.tables, self.spot = tables_of(game), Spot.new()
        self.spot.state, self.spot.size = random.getrandbits(63), game.own_cards
        self._pools, self._sums = np.zeros((0, 0), np.int64), np.zeros(5)
        set_deck(self.spot, _deck_of(game) & ~self.seen)
        if game.draws:
            self.spot.keep[:], self.spot.pat[:] = _rules(game)

    def set_stage(self, board: Cards, draws: int = 0) -> None:
        """`draws` are those to come once a hand is made up to full size."""
        game, spot = self.game, self.spot
        spot.board, spot.board_missing, spot.draws = (
            mask_of(board),
            max(0, game.board_cards - len(board)),
            draws,
        )
        # A card shared at a full stud table stands for each player's last.
        spot.size = game.own_cards - max(0, len(board) - game.board_cards)

    def filled(self, hands: Array, size: int) -> Array:
        hands = hands.copy()
        kernels.fill_each(self.spot, hands, size)
        return hands

    def drawn(self, hands: Array, seen: Array, draws_after: int) -> tuple[Array, Array]:
        """The hands after a draw, and how many cards each took. `seen` gathers all that each has held."""
        hands, drew = hands.copy(), np.zeros_like(hands)
        self.spot.players = len(_PAT_STYLES)
        kernels.draw_each(self.tables, self.spot, hands, seen, drew, draws_after)
        return hands, drew

    def scores(self, hands: Array, runs: int) -> Array:
        """How well each hand does among these; only the order means anything."""
        held, sums = np.zeros((2, len(hands)), np.int64), np.zeros((2, len(hands)))
        weaker = np.zeros((self.tables.halves, int(self.tables.strengths.max()) + 1), np.int32)
        kernels.rate(self.tables, self.spot, hands, runs, held, weaker, sums)
        # A hand that clashed with every board dealt gets the average of a square.
        scores: Array = (sums[0] + 1e-6 / 3) / (sums[1] + 1e-6)
        return scores

    def set_rivals(self, hands: Array, weights: Array) -> None:
        """Each has a row of both. A row of weights adds up to the chance that this rival stays."""
        self._pools = np.zeros((len(hands), _POOL), np.int64)
        kernels.fill_pools(self.spot, hands, weights, self._pools)

    def ending(self, own: int, trials: int, chips: Array | None = None) -> Ending:
        """`chips` has two rows: what each rival adds by staying, and what the player then risks."""
        chips = np.zeros((2, len(self._pools))) if chips is None else chips
        kernels.play_out(self.tables, self.spot, own, self._pools, chips, trials, self._sums)
        opposed, *sums = self._sums.tolist()
        if not opposed:
            return Ending(unopposed=1, rivals=1, share=0.5, gain=0, risk=0)
        return Ending(1 - opposed / trials, *(total / opposed for total in sums))


@cache
def _deck_of(game: Betting) -> int:
    return mask_of(game.deck)
