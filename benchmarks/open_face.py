"""Measures how the simple bot, and a player who always times out, fare at open-face.

python benchmarks/open_face.py [--hands 500] [--seed 10000]
"""

import argparse
import time
from random import Random
from statistics import mean

import vabank
from vabank.bots.simple import simple_move
from vabank.ofc.game import OpenFace
from vabank.play.events import Scored


def measure(game: OpenFace, seeds: range, fantasyland: int) -> None:
    """Heads-up, with the bot in each seat by turns."""
    scores: dict[str, list[Scored]] = {"bot": [], "timeout": []}
    seconds: dict[str, list[float]] = {"bot": [], "timeout": []}
    lead = []
    for seed in seeds:
        # A timeout's layout is worked out with the prompt, so its time is the engine's.
        began = time.process_time()
        hand = vabank.deal(game, players=2, seed=seed, fantasyland=[fantasyland] * 2)
        seconds["timeout"].append(time.process_time() - began)
        while prompts := hand.prompts():
            seat, prompt = next(iter(prompts.items()))
            action, view, began = prompt.default, hand.view(seat), time.process_time()
            if seat == seed % 2:
                action = simple_move(view, prompt, Random(seed))
                seconds["bot"].append(time.process_time() - began)
            began = time.process_time()
            hand.act(seat, action)
            seconds["timeout"].append(time.process_time() - began)
        for seat, player in enumerate(hand.view().seats):
            assert player.score
            scores["bot" if seat == seed % 2 else "timeout"].append(player.score)
        lead.append(hand.view().seats[seed % 2].points)
    for who, scored in scores.items():
        print(
            f"{game.id:16} {fantasyland or '':>2} {who:8}"
            f" fouls {mean(score.fouled for score in scored):5.1%}"
            f"  Fantasyland {mean(score.fantasyland > 0 for score in scored):5.1%}"
            f"  royalties {mean(score.royalties for score in scored):5.2f}"
            f"  ms {1000 * mean(seconds[who]):4.1f}, at most {1000 * max(seconds[who]):3.0f}"
            + (f"  points {mean(lead):+.2f}" if who == "bot" else "")
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seed", type=int, default=10000)
    options = parser.parse_args()
    if options.hands < 1:
        parser.error("--hands must be at least 1")
    for game in vabank.GAMES.values():
        if isinstance(game, OpenFace):
            largest = max(entry.amount for row in game.rows for entry in row.entries)
            for fantasyland in 0, largest:
                measure(game, range(options.seed, options.seed + options.hands), fantasyland)


if __name__ == "__main__":
    main()
