"""Plays casino Pai Gow with both sides on the house way, and holds the outcomes to the published rates.

python benchmarks/paigow.py [--hands 1000000] [--seed 1]
"""

import argparse
import math
import sys
import time
from collections import Counter
from random import Random

from vabank.games import GAMES, start_hand
from vabank.play.dealers import RandomDealer

# Per cent of hands, from the Wizard of Odds.
PUBLISHED = {"won": 28.61, "pushed": 41.48, "lost": 29.91}
TOLERANCE = 0.2
STAKE = 100


def play(hands: int, seed: int) -> Counter[int]:
    """How often each net result came up. Every hand has a deck of its own, so they are independent."""
    dealer, nets = RandomDealer(Random(seed)), Counter[int]()
    for _ in range(hands):
        hand = start_hand(GAMES["pai-gow-casino"], dealer, stacks=[STAKE], stake=STAKE)
        while hand.result is None:
            hand.act(0, hand.prompts()[0].default)
        nets[hand.result.net[0]] += 1
    return nets


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.hands < 1:
        parser.error("--hands must be at least 1")
    began = time.process_time()
    nets = play(options.hands, options.seed)
    print(f"{options.hands:,} hands, seed {options.seed}, {time.process_time() - began:.0f} s of one core")
    outcomes = Counter[str]()
    for net, count in nets.items():
        outcomes["won" if net > 0 else "lost" if net else "pushed"] += count
    worst = 0.0
    for outcome, published in PUBLISHED.items():
        rate = 100 * outcomes[outcome] / options.hands
        error = math.sqrt(rate * (100 - rate) / options.hands)
        worst = max(worst, abs(rate - published))
        print(f"{outcome:7} {rate:6.2f}% ± {error:.2f}   published {published}%   {rate - published:+.2f}")
    edge = -sum(net * count for net, count in nets.items()) / (STAKE * options.hands)
    print(f"the house keeps {edge:.2%} of the stakes")
    return int(worst > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main())
