"""Tunes a script against the strong bot: `python -m benchmarks.betting_bots.tuning TABLE ...`.

Each generation changes the best styles so far at random. The winner is then measured on deals of its own.
"""

import argparse
from dataclasses import asdict, replace
from random import Random

from benchmarks.betting_bots.duel import SEED, Stakes, play_deal, read_stakes, result_of
from benchmarks.betting_bots.players import new_bot
from benchmarks.betting_bots.results import Result
from benchmarks.betting_bots.scripts import STYLES, Script, Style

_STARTS = "tight", "loose", "stabs", "snows"
_KEPT, _CHILDREN = 2, 3


def changed(style: Style, random: Random) -> Style:
    values = asdict(style)
    names = random.sample(sorted(values), 4)
    return replace(style, **{name: round(max(0, values[name] + random.gauss(0, 0.15)), 2) for name in names})


def play(stakes: Stakes, styles: list[Style], seeds: range) -> list[Result]:
    tables = [[(Script(style, seed=seat), new_bot("strong", seat)) for seat in (0, 1)] for style in styles]
    played = [[play_deal(stakes, seed, each, remember=False) for each in tables] for seed in seeds]
    return [result_of(deals) for deals in zip(*played, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="+", type=read_stakes)
    parser.add_argument("--generations", type=int, default=3)
    parser.add_argument("--deals", type=int, default=80, help="for each style in a generation")
    parser.add_argument("--final", type=int, default=500, help="deals for the winner")
    asked = parser.parse_args()
    for stakes in asked.tables:
        random, styles = Random(1), [STYLES[name] for name in _STARTS]
        for generation in range(asked.generations + 1):
            first = SEED + 100_000 + generation * asked.deals
            ranked = zip(play(stakes, styles, range(first, first + asked.deals)), styles, strict=True)
            best = [style for _, style in sorted(ranked, key=lambda one: -one[0].rate.mean)][:_KEPT]
            styles = best + [changed(style, random) for style in best for _ in range(_CHILDREN)]
        (result,) = play(stakes, best[:1], range(SEED + 200_000, SEED + 200_000 + asked.final))
        print(f"{stakes}: {result} in {result.hands:,} hands, by {best[0]}", flush=True)


if __name__ == "__main__":
    main()
