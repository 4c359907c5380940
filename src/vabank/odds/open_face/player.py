"""A variant's learned way of playing, and what its endings are worth."""

from functools import lru_cache
from itertools import product

import numpy as np

from vabank.cards import Cards
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.features import chance_input, features_of
from vabank.odds.open_face.kernels.playing import ENTRY, ROYALTIES, list_moves, play_out
from vabank.odds.open_face.kernels.rating import INPUT_ONE, LEAD_ONE, STAGES, Play, Policy
from vabank.odds.open_face.kernels.rows import BOTTOM, STATES
from vabank.odds.open_face.network import Learned, learned_for
from vabank.odds.open_face.solving import best_layout
from vabank.odds.open_face.variant import Variant, variant_of
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import bonuses, strengths
from vabank.ofc.terms import MOST_CARDS

_LONGEST_RUN = 60
"""Of Fantasylands. What lies beyond adds nothing that can be seen."""
QUARTERS = 4
"""The network is told each row's mean lead in each quarter of the ordinary hands, from the weakest."""


class Player:
    def __init__(self, game: OpenFace, learned: Learned) -> None:
        self.game, self.variant, self.policy = game, variant_of(game), Policy.new()
        self.policy.held[: len(self.variant.states.size)] = self.variant.states.size
        _fill_moves(game, self.policy)
        _fill_inputs(self.variant, self.policy)
        self.learn(learned)

    def learn(self, learned: Learned) -> None:
        policy, game = self.policy, self.game
        self.learned = learned
        policy.bias[:], policy.output[:], policy.offset[:] = learned.bias, learned.output, learned.offset
        policy.weights[: len(learned.weights)] = learned.weights
        for row, features in enumerate(features_of(game).fixed.by_row):
            vectors = policy.vectors[row, : len(features)]
            vectors[:] = 0
            for some in features.T:
                vectors += learned.vectors[some]
        self.typical = leads_over(learned.ordinary)
        """Over an ordinary hand."""
        clean = np.sort(learned.ordinary[:ROYALTIES, learned.ordinary[0] > 0])
        self._landmarks = clean[:, np.linspace(0, clean.shape[1] - 1, 32 * QUARTERS).astype(int)]
        self._entries = np.zeros(32)
        for cards in range(game.set_cards, MOST_CARDS + 1):
            self._entries[cards] = self.fantasyland_worth(cards, 0)

    def fantasyland_worth(self, cards: int, streak: int) -> float:
        """In points from each opponent, stays included, after `streak` others in a row."""
        rules, total, chance = self.game.fantasyland, 0.0, 1.0
        for _ in range(streak, rules.in_a_row or streak + _LONGEST_RUN):
            at = int(rules.middle_stay), cards - self.game.set_cards
            total, chance = total + chance * self.learned.gain[at], chance * self.learned.stay[at]
            cards = rules.after_stay or cards
        return max(0.0, float(total))

    def stay_worth(self, cards: int, streak: int) -> float:
        return self.fantasyland_worth(self.game.fantasyland.after_stay or cards, streak + 1)

    def context_inputs(self, leads: Array) -> Array:
        ours, usual = (np.take_along_axis(some, self._landmarks, 1) for some in (leads, self.typical))
        return np.asarray(np.rint((ours - usual).reshape(-1, 32).mean(1) * INPUT_ONE), np.int64)

    def play_for(self, leads: Array, new_entries: bool) -> Play:
        """`leads` is as from `leads_over`."""
        play, rows, scoop = Play.new(), len(self.game.rows), self.game.scoop
        play.leads[:] = np.rint(leads * LEAD_ONE)
        play.context[:] = self.context_inputs(leads) @ self.learned.context
        play.fantasyland[:] = self._entries * new_entries
        play.foul, play.first_stage = -float(rows + scoop), 0 if new_entries else STAGES
        # With 1 for a row won and -1 for one lost, a scoop is a quarter of their sum plus their product.
        # Each lead has the chance that the opponent does not foul as a factor, which is to count only once.
        clean = max(float(leads[0, -1]), 1 / LEAD_ONE)
        play.per_lead, play.per_product = (1 + scoop / 4) / LEAD_ONE, scoop / 4 / clean**2 / LEAD_ONE**3
        return play

    def worth(self, leads: Array) -> Array:
        """For the solver, by row and strength. Each row won is counted with its share of a scoop."""
        return np.asarray(self.variant.rules.royalty + leads * (1 + self.game.scoop / len(self.game.rows)))

    def moves(self, play: Play, rows: Array, live: int, deals: Array) -> tuple[Array, Array, Array]:
        """Each move as `Policy.moves` has it; and by deal and move, the rows that it makes and its rating."""
        top, middle, bottom = self.variant.states.size[rows >> 4]
        shape = _shape(top, middle, bottom)
        moves = self.policy.moves[shape, : self.policy.choices[shape]]
        after, values = np.empty((len(deals), *moves.shape), np.int64), np.empty((len(deals), len(moves)))
        list_moves(self.variant.rules, self.policy, play, rows, live, deals, after, values)
        return moves, after, values

    def endings(self, play: Play, starts: Array, live: int, deals: Array) -> Array:
        """By the part of an ending, then start, then deal."""
        return self._play_out(play, starts, live, deals)[0]

    def ratings(self, play: Play, starts: Array, live: int, deals: Array) -> Array:
        """By start and deal: of the rows after the one or more turns that a deal has the cards for."""
        return self._play_out(play, starts, live, deals)[1]

    def _play_out(self, play: Play, starts: Array, live: int, deals: Array) -> tuple[Array, Array]:
        shape = len(starts), len(deals)
        endings, ratings = np.empty((ENTRY + 1, *shape), np.int32), np.empty(shape)
        play_out(self.variant.rules, self.policy, play, starts, live, deals, endings, ratings)
        return endings, ratings

    def fantasyland_ending(self, worth: Array, cards: Cards, stay: float) -> list[int]:
        """Its entry is the cards of the next Fantasyland, if it stays."""
        found, fouled = strengths(self.game, best_layout(self.variant, cards, worth, stay))
        if fouled:
            return [0] * (ENTRY + 1)
        royalties, _, stays = bonuses(self.game, found)
        places = [
            int(order.strengths.searchsorted(at))
            for order, at in zip(self.variant.ranked, found, strict=True)
        ]
        return [*places, sum(royalties), stays * (self.game.fantasyland.after_stay or len(cards))]

    def points(self, ours: Array, theirs: Array) -> Array:
        """What endings win from others in this hand."""
        rows = sum(np.sign(ours[row] - theirs[row]) for row in range(ROYALTIES))
        scoop = self.game.scoop * np.sign(rows) * (np.abs(rows) == ROYALTIES)
        return np.asarray(rows + scoop + ours[ROYALTIES] - theirs[ROYALTIES])


@lru_cache(maxsize=12)
def player_of(game: OpenFace) -> Player:
    return Player(game, learned_for(game))


def leads_over(endings: Array) -> Array:
    """By row and strength: the chance of beating that row of the endings, less that of losing to it."""
    leads = np.empty((ROYALTIES, STATES))
    for row, made in enumerate(endings[:ROYALTIES, endings[0] > 0]):
        equal = np.bincount(made, minlength=STATES)
        leads[row] = (2 * equal.cumsum() - equal - len(made)) / endings.shape[1]
    return leads


def _shape(top: int, middle: int, bottom: int) -> int:
    return (top * 6 + middle) * 6 + bottom


def _fill_moves(game: OpenFace, policy: Policy) -> None:
    sizes, held = np.array([row.size for row in game.rows]), 0
    for turn in game.turns:
        # Each card goes to a row or is thrown. The bottom comes first, and so takes a tie.
        ways = np.array(list(product((2, 1, 0, -1), repeat=turn.deal)))
        given = ways[(ways >= 0).sum(1) == turn.place][:, None, :] == np.arange(len(sizes))[:, None]
        for before in product(*(range(size + 1) for size in sizes)):
            if sum(before) == held:
                moves = given[(given.sum(2) + before <= sizes).all(1)] @ (1 << np.arange(turn.deal))
                shape = _shape(*before)
                policy.deal[shape], policy.place[shape] = turn.deal, turn.place
                policy.choices[shape], policy.moves[shape, : len(moves)] = len(moves), moves
        held += turn.place


def _fill_inputs(variant: Variant, policy: Policy) -> None:
    features, counts = features_of(variant.game), np.arange(len(policy.chance))
    best, step = variant.ranked[BOTTOM].best, variant.states.step
    policy.next_best[: len(best)] = best
    # A row of mixed suits stays so, whatever is added.
    policy.next_best[: len(step)] = np.where(
        variant.states.suited[: len(step)], best[step].max((1, 2)), best[step[:, :, 0]].max(1)
    )
    policy.chance[:] = chance_input(counts / counts.clip(min=1)[:, None])
    for table, by_row in (
        (policy.slots, features.slots.by_row),
        (policy.outs, features.outs),
        (policy.usual, features.usual),
    ):
        for row, some in enumerate(by_row):
            table[row, : len(some), : some.shape[1]] = some
