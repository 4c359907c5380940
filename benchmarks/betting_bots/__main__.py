"""What scripted styles win from a bot, heads-up: `python -m benchmarks.betting_bots [TABLE ...]`.

A table is a game, or GAME/LIMIT/STACK. Each script plays until it surely wins less than the target, or to the
most deals.
"""

import argparse
import sys
from pathlib import Path

from benchmarks.betting_bots.duel import SEED, Stakes, play_deal, read_stakes, result_of
from benchmarks.betting_bots.players import new_bot
from benchmarks.betting_bots.results import Result, Results
from benchmarks.betting_bots.scripts import BETTING, STYLES, TRICKS, Script
from benchmarks.timing import machine
from vabank.games.betting import BETTING_GAMES
from vabank.odds.kernels.jit import Array

TARGET = 10
_BATCH, _WIDER = 50, 1.35
"""A script may stop after any batch, so the interval that stops it must be wider than the usual one."""
TABLES = [
    *(Stakes(game.id, game.limit) for game in BETTING_GAMES),
    *(Stakes("holdem", "no", stack) for stack in (5, 10, 20, 50, 200)),
    *(Stakes("holdem", "pot", stack) for stack in (5, 20, 100, 200)),
    # No hand of fixed limit can cost more than 24 big blinds.
    *(Stakes("holdem", "fixed", stack) for stack in (5, 100)),
]
_SCRIPTS = {name: (style,) for name, style in STYLES.items()} | TRICKS


def play(stakes: Stakes, styles: list[str], asked: argparse.Namespace) -> dict[str, Result]:
    """All scripts play a deal one after another, so that the bot can use its solutions again."""
    tables = {
        name: [(Script(*_SCRIPTS[name], seed=seat), new_bot(asked.bot, seat)) for seat in (0, 1)]
        for name in styles
    }
    played: dict[str, list[Array]] = {name: [] for name in styles}
    for deal in range(asked.deals):
        for name in tables:
            played[name].append(play_deal(stakes, asked.seed + deal, tables[name], asked.remember))
        if (deal + 1) % _BATCH == 0 and deal + 1 >= asked.least:
            rates = {name: result_of(played[name]).rate for name in tables}
            tables = {
                name: tables[name]
                for name, rate in rates.items()
                if rate.mean + _WIDER * rate.margin >= TARGET
            }
    return {name: result_of(deals) for name, deals in played.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", type=read_stakes, default=TABLES)
    parser.add_argument("--styles", nargs="+", choices=_SCRIPTS)
    parser.add_argument("--bot", default="strong", help="a level, or one of the first release: 0.1.0:strong")
    parser.add_argument("--remember", action="store_true", help="tell the bot of each hand's end")
    parser.add_argument("--least", type=int, default=100, help="deals")
    parser.add_argument("--deals", type=int, default=2000, help="at most")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--results", type=Path, help="keeps finished rows, which are not played again")
    asked = parser.parse_args()
    results, missed = Results(asked.results), False
    print(
        machine(),
        "\nThe scripts' winnings per 100 hands, with the 95% interval; † marks one that reaches",
        TARGET,
    )
    for stakes in asked.tables:
        usual = [name for name, style in STYLES.items() if BETTING[stakes.game].draws or not style.disguises]
        styles = asked.styles or usual + list(TRICKS) * asked.remember
        keys = {name: (asked.bot, str(stakes), name, str(asked.remember)) for name in styles}
        for name, result in play(stakes, [name for name in keys if keys[name] not in results], asked).items():
            results.add(keys[name], result)
        row = sorted(((results[key], name) for name, key in keys.items()), key=lambda one: -one[0].rate.mean)
        cells = (f"{name} {result}{' †' * (result.most >= TARGET)}" for result, name in row)
        print(f"{stakes}, {sum(result.hands for result, _ in row):,} hands:", "; ".join(cells), flush=True)
        missed |= any(result.most >= TARGET for result, _ in row)
    sys.exit(missed)


if __name__ == "__main__":
    main()
