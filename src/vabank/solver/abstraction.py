"""Sorts both players' hands into buckets for one round, and says how the buckets compare."""

from functools import cached_property
from itertools import permutations

import numpy as np

from vabank.betting.game import Betting
from vabank.odds.kernels.jit import Array
from vabank.odds.lineups import with_suits
from vabank.odds.tables import mask_of
from vabank.solver import hand_kernels as k
from vabank.solver.later_hands import Chain, Endings
from vabank.solver.playouts import Playouts, class_keys, clustered
from vabank.solver.ranges import OpenCards, Range, best_kept, picks

_FEW, _SOME, _MANY, _MOST = 64, 128, 192, 224
"""Buckets. The kernels work fastest on a multiple of 32."""
_REFERENCE, _OWN_RUNS = 256, 400
"""A hand that no range lists is ranked among so many that one does, and drawn to so many times."""
_CARDS = np.arange(52)
_SWAPS = list(permutations(range(4)))


class Abstraction:
    """Each matrix is by the bucket of player 0, and then of player 1.

    Hands that differ only by suit are played out once, as one class.
    """

    def __init__(self, game: Betting, cards: OpenCards, ranges: tuple[Range, Range], thorough: bool) -> None:
        """One that is `thorough` takes about ten times as long, and is meant to be kept."""
        self.game, self.cards, self.ranges = game, cards, ranges
        self._hands = [self._playing(one.hands, player) for player, one in enumerate(ranges)]
        everyone = np.concatenate(self._hands)
        keys = class_keys(game, cards, everyone)
        self._keys, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        classes, self._classes = everyone[firsts], np.split(places, [len(self._hands[0])])
        self._shares = [one.weights / one.weights.sum() for one in ranges]
        pairs = zip(self._classes, self._shares, strict=True)
        self._weights = np.array([np.bincount(*pair, len(classes)) for pair in pairs], np.float32)

        self._playouts = playouts = Playouts(game, cards, classes, thorough)
        self.is_final = playouts.is_final
        self._suits_alike = self.is_final and not cards.seen
        """With no open card, a hand stands for all its swaps of suits: a sample's own suits are chance."""
        held, mixed = playouts.finish(classes), self._weights.sum(0)
        self._features, levels = playouts.rank(held, mixed)
        order = np.argsort(self._features[0])
        self._reference = held[:, :, order[picks(mixed[order], _REFERENCE)]]

        if self.is_final:
            most = _SOME if cards.down <= 2 else _MOST if self._suits_alike else _MANY
        else:
            most = _MANY if thorough and len(classes) <= _MANY else _FEW
        found = [
            clustered(self._with_blockers(self._features, classes, player), weights, most)
            for player, weights in enumerate(self._weights)
        ]
        self._by_class, self._centres = np.array([one for one, _ in found]), [one for _, one in found]
        self.width = -(-max(map(len, self._centres)) // 32) * 32
        self.buckets = [self._by_class[player, some] for player, some in enumerate(self._classes)]
        """For each hand of each range."""
        pairs = zip(self._by_class, self._weights, strict=True)
        self.mass = np.array([np.bincount(*pair, self.width) for pair in pairs])

        self._endings: Endings | None = None
        if self.is_final:
            self.overlap, self.lead = self._pairs(held[:, 0])
        else:
            self.lead = playouts.lead(levels, self._by_class[:, None], self._weights, self.width)
            self._endings = Endings(playouts, levels, self._by_class, self._weights, self.width)

    @cached_property
    def overlap(self) -> Array:
        """How often two buckets' hands share no card. Only a final round's `lead` takes that in already."""
        return np.asarray(self._pairs(np.zeros((1, len(self._keys)), np.int16))[0])

    def buckets_of(self, hands: Array, player: int) -> Array:
        """For hands that are given by their face-down cards, whether or not the range lists them."""
        playing, playouts = self._playing(hands, player), self._playouts
        keys = class_keys(self.game, self.cards, playing)
        places = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        # A class had too few draws of its own cards to go by.
        listed = (self._keys[places] == keys) & (self._weights[player, places] > 0) & (not playouts.private)
        if listed.all():
            return np.asarray(self._by_class[player, places])
        copies = max(1, _OWN_RUNS // playouts.repeats) if playouts.private else 1
        held = np.concatenate([self._reference, playouts.finish(playing.repeat(copies))], 2)
        features = playouts.rank(held, (np.arange(held.shape[2]) < _REFERENCE).astype(np.float32))[0]
        features = features[:, _REFERENCE:].reshape(k.FEATURES, -1, copies).mean(2)
        distances = (
            (self._with_blockers(features, playing, player).T[:, None] - self._centres[player]) ** 2
        ).sum(2)
        distances[:, self.mass[player, : distances.shape[1]] == 0] = np.inf
        return np.asarray(np.where(listed, self._by_class[player, places], distances.argmin(1)))

    def shares(self, player: int, theirs: Array) -> Array:
        """Of the pot for each bucket, against the other's buckets with these weights."""
        met = (self.overlap.T if player else self.overlap) @ theirs if self.is_final else theirs.sum()
        lead = (-self.lead.T if player else self.lead) @ theirs
        return np.asarray(np.clip((1 + lead / (met + 1e-30)) / 2, 0, 1))

    def standing(self, player: int) -> Array:
        """For each bucket, the part of the player's hands that are worse, whatever their weights."""
        counts, scores = np.bincount(self.buckets[player], minlength=self.width), np.zeros(self.width)
        scores[: len(self._centres[player])] = self._centres[player][:, 0]
        order = np.argsort(scores)
        scores[order] = (counts[order].cumsum() - counts[order] / 2) / counts.sum()
        return scores

    def chain(self, news: tuple[int, ...], reach: Array) -> Chain:
        if self._endings:
            return self._endings.chain(news, self._centres, reach)
        return Chain([(np.eye(self.width), np.eye(self.width))] * len(news), self.lead)

    @cached_property
    def _blockers(self) -> list[Array]:
        """By player and card: how much more often their best hands hold it than all do, and good ones."""
        found = []
        for hands, classes, weights in zip(self._hands, self._classes, self._shares, strict=True):
            parts = self._features[0, classes] ** np.array([[12], [2], [0]], np.float32) * weights + 1e-30
            holding = parts @ (hands[:, None] >> _CARDS & 1) / parts.sum(1, keepdims=True)
            if self._suits_alike:
                holding = np.tile(holding.reshape(3, 4, 13).mean(1), 4)
            found.append(holding[:2] - holding[2])
        return found

    def _with_blockers(self, features: Array, hands: Array, player: int) -> Array:
        """With no card to come, what a hand keeps from the other player matters in place of its potential."""
        if not self.is_final:
            return features
        shares, blocked = features[0], self._blockers[1 - player] @ (hands >> _CARDS[:, None] & 1)
        return np.array([shares + features[1] + 0.5 * shares**40, *0.3 * blocked, features[3]])

    def _playing(self, hands: Array, player: int) -> Array:
        if int(hands[0]).bit_count() > self.game.own_cards:
            return best_kept(self.game, hands, self.cards.board)
        return np.asarray(hands | mask_of(self.cards.up[player]))

    def _pairs(self, held: Array) -> Array:
        """How often two buckets can meet, and player 0's lead times that."""
        order = np.argsort(self.buckets[0], kind="stable")
        hands, classes, buckets, weights = (
            np.concatenate([ours[order], theirs])
            for ours, theirs in (self._hands, self._classes, self.buckets, self._shares)
        )
        sums, room = np.zeros((2, self.width, self.width)), np.zeros((2, len(self._hands[1])), np.float32)
        held, weights, ours = (
            np.ascontiguousarray(held[:, classes]),
            weights.astype(np.float32),
            hands[: len(order)].copy(),
        )
        for suits in _SWAPS if self._suits_alike else _SWAPS[:1]:
            hands[: len(order)] = with_suits(ours, suits)
            k.compare_pairs(hands, held, weights, buckets, room, sums)
        return np.asarray(sums / (sums[0].sum() * np.outer(*self.mass) + 1e-300))
