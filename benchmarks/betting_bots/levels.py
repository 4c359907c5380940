"""What each level wins from the one below: `python -m benchmarks.betting_bots.levels`."""

import argparse
from math import hypot
from pathlib import Path
from statistics import fmean

from benchmarks.betting_bots.duel import SEED, Stakes, play_deal, result_of
from benchmarks.betting_bots.players import new_bot
from benchmarks.betting_bots.results import Result, Results
from benchmarks.betting_bots.scripts import BETTING
from vabank.bots.simulation import Rate

PAIRS = ("middle", "easy"), ("strong", "middle")
SITTING = 200


def play(game: str, better: str, worse: str, deals: int, seed: int, sitting: int) -> Result:
    stakes, played = Stakes(game, BETTING[game].limit), []
    for first in range(0, deals, sitting):
        tables = [(new_bot(worse, first + seat), new_bot(better, first + seat)) for seat in (0, 1)]
        played += [
            -play_deal(stakes, seed + deal, tables, True)
            for deal in range(first, min(deals, first + sitting))
        ]
    return result_of(played)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(BETTING))
    parser.add_argument("--pair", nargs=2, action="append", metavar=("BETTER", "WORSE"))
    parser.add_argument("--deals", type=int, default=200, help="of each game")
    parser.add_argument("--sitting", type=int, default=SITTING, help="the hands for which a bot remembers")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--results", type=Path, help="keeps finished rows, which are not played again")
    asked = parser.parse_args()
    results = Results(asked.results)
    for better, worse in asked.pair or PAIRS:
        for family in dict.fromkeys(BETTING[game].family for game in asked.games):
            rows = {}
            for game in (game for game in asked.games if BETTING[game].family == family):
                if (key := (better, worse, game)) not in results:
                    # A seed for each game keeps the rows that are pooled independent.
                    seed = asked.seed + 10_000 * list(BETTING).index(game)
                    results.add(key, play(game, better, worse, asked.deals, seed, asked.sitting))
                rows[game] = results[key]
            rates = [row.rate for row in rows.values()]
            mean = Rate(
                fmean(rate.mean for rate in rates), hypot(*(rate.margin for rate in rates)) / len(rates)
            )
            pooled = Result(mean, sum(row.hands for row in rows.values()))
            games = "; ".join(f"{game} {row}" for game, row in rows.items())
            print(f"{better} v {worse}, {family}: {pooled} in {pooled.hands:,} hands ({games})", flush=True)


if __name__ == "__main__":
    main()
