"""Counts the hands that the house way makes, for the strong bot: `python -m training.pai_gow`."""

from math import comb
from random import Random
from typing import Any

import numpy as np

from vabank.bots.pai_gow import HOUSE_HANDS
from vabank.cards import JOKER
from vabank.games.paigow import CASINO
from vabank.paigow.house_way import house_way

HANDS = 400_000
KINDS = [(joker, aces) for joker in (0, 1) for aces in (0, 1, 2)]
"""In the order of `kind_of_hand`."""


def likelihood(house: list[str], joker: int, aces: int) -> int:
    """In how many ways a player could hold that many jokers and aces beside the house's cards."""
    jokers_left, aces_left = 1 - house.count(JOKER), 4 - sum(card[0] == "A" for card in house)
    others = len(CASINO.deck) - len(house) - jokers_left - aces_left
    return comb(jokers_left, joker) * comb(aces_left, aces) * comb(others, CASINO.own_cards - joker - aces)


def main() -> None:
    random, ranking = Random(1), CASINO.ranking
    hands = [random.sample(CASINO.deck, CASINO.own_cards) for _ in range(HANDS)]
    made = np.array([[ranking.strength(row) for row in house_way(ranking, hand)] for hand in hands])
    weights = np.array([[likelihood(hand, *kind) for kind in KINDS] for hand in hands], float).T
    arrays: dict[str, Any] = {}
    for row, column in zip(CASINO.rows, made.T, strict=True):
        strengths, places = np.unique(column, return_inverse=True)
        counts = [np.bincount(places, each / each.mean()) for each in weights]
        arrays[f"{row.name}_strengths"] = strengths.astype(np.int32)
        arrays[f"{row.name}_counts"] = np.round(counts).astype(np.int32)
    np.savez_compressed(HOUSE_HANDS, **arrays)


if __name__ == "__main__":
    main()
