"""How long the strong bot takes for a move: `python -m benchmarks.betting_bots.pace`.

It plays the middle bot, heads-up and at a full table, with stacks that differ from hand to hand.
"""

import argparse
from random import Random
from statistics import fmean
from time import process_time

from benchmarks.betting_bots.players import new_bot
from benchmarks.betting_bots.scripts import BETTING
from benchmarks.timing import machine
from vabank import Action, Prompt, View, deal
from vabank.bots import Bot, warm_up
from vabank.bots.simulation import play_hand
from vabank.odds.tables import tables_of


class _Timed:
    def __init__(self, bot: Bot) -> None:
        self._bot, self.times = bot, list[float]()

    def act(self, view: View, prompt: Prompt) -> Action:
        start = process_time()
        action = self._bot.act(view, prompt)
        self.times.append(1000 * (process_time() - start))
        return action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(BETTING))
    parser.add_argument("--hands", type=int, default=40)
    asked = parser.parse_args()
    warm_up()
    print(machine())
    for game in map(BETTING.__getitem__, asked.games):
        # The odds calculator builds these once, for whoever asks first.
        tables_of(game)
        bot, random, unit = _Timed(new_bot("strong", 1)), Random(1), 10 if game.family == "stud" else 2
        for seed in range(asked.hands):
            seats = [
                ("strong", bot),
                *[("middle", new_bot("middle", seed))] * (game.most_seats - 1 if seed % 2 else 1),
            ]
            hand = deal(game, stacks=[unit * random.randint(20, 200) for _ in seats], seed=seed)
            play_hand(hand, random.sample(seats, len(seats)))
        first, *later = bot.times
        print(
            f"{game.id}: {fmean(later):.0f} ms a move, at most {max(later):.0f}; the first {first:.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
