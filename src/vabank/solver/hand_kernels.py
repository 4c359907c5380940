"""Plays many hands to their end, and counts how they compare.

`held` has each hand's final strength by half, run and hand, or -1 where it shares a card with the board.
Runs come in groups of `repeats`, which have one board and differ in the players' own cards.
"""

import numpy as np

from vabank.odds.kernels.draw_policy import keep
from vabank.odds.kernels.jit import Array, count_bits, inline, kernel
from vabank.odds.kernels.rollouts import after_draws, filled
from vabank.odds.kernels.spot import Spot
from vabank.odds.kernels.strength import Tables, strength

FEATURES = 4
LEVELS = 128
"""Final hands are told apart by so many percentiles. Level 0 is for one that does not qualify."""


@kernel
def finish(tables: Tables, spot: Spot, hands: Array, boards: Array, held: Array) -> None:
    for run in range(len(boards)):
        board = boards[run]
        for at in range(len(hands)):
            hand = hands[at]
            if hand & board:
                held[0, run, at] = -1
                continue
            if count_bits(hand) < spot.size:
                hand = filled(spot, hand, spot.size, board)
            hand = after_draws(tables, spot, hand, spot.draws, board)
            for half in range(tables.halves):
                held[half, run, at] = strength(tables, half, hand, board)


@kernel
def rank(held: Array, repeats: int, weights: Array, weaker: Array, levels: Array, features: Array) -> None:
    """Sums each hand's features, and after them its runs. The last row of `levels` is for the whole pot."""
    halves, hands = len(held), len(weights)
    for first in range(0, held.shape[1], repeats):
        for half in range(halves):
            below, total = weaker[half], 0.0
            below[:] = 0
            for run in range(first, first + repeats):
                for at in range(hands):
                    if held[0, run, at] >= 0:
                        below[held[half, run, at] + 1] += weights[at]
            for place in range(len(below)):
                total += below[place]
                below[place] = total
        scale = 0.5 / (total + 1e-30)
        for run in range(first, first + repeats):
            for at in range(hands):
                high = held[0, run, at]
                if high < 0:
                    levels[0, run, at] = levels[halves, run, at] = -1
                    continue
                share = other = (weaker[0, high] + weaker[0, high + 1]) * scale
                levels[0, run, at] = 1 + int(share * (LEVELS - 1.001))
                if halves > 1:
                    low = held[1, run, at]
                    # With no low, that half goes with the high hand, if the other has none either.
                    other = (weaker[1, low] + weaker[1, low + 1]) * scale * (1 if low else 2 * share)
                    levels[1, run, at] = 1 + int(other * (LEVELS - 1.001)) if low else 0
                whole = (share + other) / 2
                levels[halves, run, at] = int(whole * (LEVELS - 0.001))
                features[0, at] += whole
                features[1, at] += 0.7 * whole**5
                features[2, at] += 0.4 * (1 - whole) ** 3
                features[3, at] += 0.2 * (share - other)
                features[FEATURES, at] += 1


@kernel
def compare(levels: Array, repeats: int, buckets: Array, weights: Array, room: Array, sums: Array) -> None:
    """By the buckets of both players, sums their pairs' weight, and player 0's wins less losses in one half.

    `levels` is -1 for a hand that is out. `buckets` is by player, run and hand, or has a single run.
    """
    for first in range(0, len(levels), repeats):
        room[:] = 0
        for run in range(first, first + repeats):
            theirs = buckets[1, run % buckets.shape[1]]
            for at in range(len(theirs)):
                if weights[1, at] and levels[run, at] >= 0:
                    room[levels[run, at] + 1, theirs[at]] += weights[1, at]
        for level in range(LEVELS):
            below, up_to = room[level], room[level + 1]
            for bucket in range(len(below)):
                up_to[bucket] += below[bucket]
        everyone, mass = room[LEVELS], room[LEVELS + 1]
        for run in range(first, first + repeats):
            ours = buckets[0, run % buckets.shape[1]]
            for at in range(len(ours)):
                weight, level = weights[0, at], levels[run, at]
                if weight > 0 and level >= 0:
                    lead, below, up_to = sums[1, ours[at]], room[level], room[level + 1]
                    mass[ours[at]] += weight
                    for bucket in range(len(lead)):
                        lead[bucket] += weight * (below[bucket] + up_to[bucket] - everyone[bucket])
        for own in range(len(mass)):
            met, weight = sums[0, own], mass[own]
            for bucket in range(len(met)):
                met[bucket] += weight * everyone[bucket]


@kernel
def compare_pairs(
    hands: Array, held: Array, weights: Array, buckets: Array, room: Array, sums: Array
) -> None:
    """As `compare`, for the whole pot and the pairs that share no card.

    Player 0's hands come first, in the order of their buckets. `room` has two rows as long as player 1's.
    """
    split, met, lead = len(hands) - room.shape[1], room[0], room[1]
    theirs, highs, lows = hands[split:], held[0, split:], held[len(held) - 1, split:]
    for own in range(split):
        cards, high, low = hands[own], held[0, own], held[len(held) - 1, own]
        weight, zero = weights[own], np.float32(0)
        for at in range(len(met)):
            meeting = zero if cards & theirs[at] else weight
            first = meeting if high > highs[at] else -meeting if high < highs[at] else zero
            second = meeting if low > lows[at] else -meeting if low < lows[at] else zero
            met[at] += meeting
            lead[at] += first + (second if low | lows[at] else first)
        if own + 1 == split or buckets[own + 1] != buckets[own]:
            for at in range(len(met)):
                sums[0, buckets[own], buckets[split + at]] += weights[split + at] * met[at]
                sums[1, buckets[own], buckets[split + at]] += weights[split + at] * lead[at] / 2
            room[:] = 0


@kernel
def count_levels(levels: Array, buckets: Array, weights: Array, sums: Array) -> None:
    """Sums the hands' weights by player, bucket and level."""
    for player in range(2):
        for run in range(len(levels)):
            for at in range(weights.shape[1]):
                if weights[player, at] > 0 and levels[run, at] >= 0:
                    sums[player, buckets[player, at], levels[run, at]] += weights[player, at]


@inline
def _approach(features: Array, centre: Array, bucket: int, distances: Array, buckets: Array) -> None:
    """Gives the bucket those hands that are nearer to its centre than to any before."""
    one, two, three, four = features[0], features[1], features[2], features[3]
    a, b, c, d = centre[0], centre[1], centre[2], centre[3]
    for at in range(len(distances)):
        distance = (one[at] - a) ** 2 + (two[at] - b) ** 2 + (three[at] - c) ** 2 + (four[at] - d) ** 2
        buckets[at] = bucket if distance < distances[at] else buckets[at]
        distances[at] = min(distance, distances[at])


@kernel
def cluster(features: Array, weights: Array, centres: Array, distances: Array, buckets: Array) -> int:
    """Weighted k-means, started from the farthest hands. Returns the buckets used.

    Each of `centres` has room for its weight after its features.
    """
    distances[:], used = 9.0, 0
    while used < len(centres):
        farthest, most = -1, 1e-14
        for at in range(len(weights)):
            if weights[at] * distances[at] > most:
                farthest, most = at, weights[at] * distances[at]
        if farthest < 0:
            break
        for feature in range(FEATURES):
            centres[used, feature] = features[feature, farthest]
        _approach(features, centres[used], used, distances, buckets)
        used += 1
    for _ in range(2):
        centres[:] = 0
        for at in range(len(weights)):
            centres[buckets[at], FEATURES] += weights[at]
            for feature in range(FEATURES):
                centres[buckets[at], feature] += weights[at] * features[feature, at]
        distances[:] = 9.0
        for bucket in range(used):
            weight = centres[bucket, FEATURES]
            if weight > 0:
                for feature in range(FEATURES):
                    centres[bucket, feature] = centres[bucket, feature] / weight
                _approach(features, centres[bucket], bucket, distances, buckets)
    return used


@kernel
def keep_for_draw(
    tables: Tables, spot: Spot, hands: Array, count: int, draws_after: int, kept: Array, usual: Array
) -> None:
    """What each hand keeps if it must draw `count`, and how many it would draw by the usual rules."""
    for at in range(len(hands)):
        cards = keep(tables, spot, 0, hands[at], draws_after)
        usual[at] = spot.size - count_bits(cards)
        spare = count - usual[at]
        for _ in range(abs(spare)):
            rest, best, choice = cards if spare > 0 else hands[at] ^ cards, -1, 0
            while rest:
                card = rest & -rest
                rest ^= card
                made = strength(tables, 0, cards ^ card, 0) if cards != card else 0
                if made > best:
                    best, choice = made, card
            cards ^= choice
        kept[at] = cards


@kernel
def refill(spot: Spot, hands: Array, size: int, thrown: Array) -> None:
    for at in range(len(hands)):
        hands[at] = filled(spot, hands[at], size, thrown[at])
