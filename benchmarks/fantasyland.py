"""The Fantasyland solver beside one exact hold'em equity; then how often a stay is possible.

python -m benchmarks.fantasyland [speed] [stays]
"""

import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from math import sqrt
from random import Random
from time import process_time

import vabank
from benchmarks.timing import machine, race
from vabank.cards import DECK, JOKER

SPEED_HANDS, MATCH_UPS, STAY_HANDS = 200, 30, 10_000
# The variant, the jokers among the 17 cards, the worth of a stay, and the target.
SPEED = [
    ("ofc-progressive", 0, 0, 1),
    ("ofc-progressive", 0, 10, 1),
    ("ofc-27", 0, 10, 1),
    ("ofc-jokers", 2, 0, 0.1),
    ("ofc-jokers", 2, 30, 0.1),
]


def hands_of(size: int, jokers: int, count: int) -> list[str]:
    random = Random(size)
    return ["".join(random.sample(DECK, size - jokers)) + JOKER * jokers for _ in range(count)]


def solve_each(game: str, hands: list[str], stay_value: float) -> int:
    return len([vabank.solve_fantasyland(game, hand, stay_value=stay_value) for hand in hands])


def speed_rows() -> Iterator[str]:
    equity = import_module("pokerfast.equity").equity
    match_ups = [[cards[:4], cards[4:]] for cards in hands_of(4, 0, MATCH_UPS)]
    for game, jokers, stay_value, target in SPEED:
        hands = hands_of(17, jokers, SPEED_HANDS)
        result = race(
            partial(solve_each, game, hands, stay_value), lambda: len([*map(equity, match_ups)]), rounds=7
        )
        slowest = 0.0
        for hand in hands:
            start = process_time()
            solve_each(game, [hand], stay_value)
            slowest = max(slowest, process_time() - start)
        title = f"17 cards of {game}, {jokers} jokers, a stay worth {stay_value}"
        yield f"{result.report(title, 'answers', 'pokerfast', target)}; slowest {1000 * slowest:.1f} ms"


def stay_rows() -> Iterator[str]:
    solve = partial(vabank.solve_fantasyland, "ofc-ultimate", stay_value=1000)
    for size in range(14, 18):
        rate = sum(solve(hand).stays for hand in hands_of(size, 0, STAY_HANDS)) / STAY_HANDS
        error = sqrt(rate * (1 - rate) / STAY_HANDS)
        yield f"{size} cards: stays in {rate:.1%} (standard error {error:.1%})"


PARTS = {"speed": speed_rows, "stays": stay_rows}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"the parts are {' and '.join(PARTS)}, not {' or '.join(unknown)}")
    print(machine())
    for part in sys.argv[1:] or PARTS:
        for row in PARTS[part]():
            print(row, flush=True)
