"""How strong the bots are: `python -m benchmarks.bots [WORD ...] [--results FILE] [--processes N]`.

Words choose the rows whose game, family or bots they all name. With `--results`, each finished row is added
to that file and is not played again, so that the table can be made in parts.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from math import hypot
from pathlib import Path
from statistics import fmean
from time import process_time

from benchmarks.timing import machine
from vabank import GAMES, Action, Prompt, View, deal
from vabank.betting.game import Betting
from vabank.bots import make_bot, warm_up
from vabank.bots.sample_hands import sample_hands_of
from vabank.bots.simulation import Match, Rate, play_hand, rate_of, simulate

SEED = 777_001
"""The bots were tuned on seeds below 10,000, and never on this one."""

# The deals of each row, fixed beforehand by the spread seen in tuning. Each deal is played from both seats.
OPPONENTS = ("random", "always-call", "always-raise", "middle")
DEALS = {
    "board": (1500, 400, 150, 2000),
    "stud": (700, 300, 1200, 1500),
    "draw": (400, 800, 500, 1500),
    # With a single draw there is little to win, even from a baseline.
    "one draw": (2000, 2000, 3500, 3000),
}


@dataclass(frozen=True)
class Row:
    game: str
    bot: str
    against: str
    deals: int

    @property
    def family(self) -> str:
        return GAMES[self.game].family


def betting_rows() -> Iterator[Row]:
    for game in GAMES.values():
        if isinstance(game, Betting):
            for against, deals in zip(
                OPPONENTS, DEALS["one draw" if game.draws == 1 else game.family], strict=True
            ):
                yield from (
                    Row(game.id, bot, against, deals) for bot in ("middle", "strong") if bot != against
                )


ROWS = [*betting_rows()]


def play(row: Row, processes: int) -> Rate:
    # A seed for each game keeps the rows that are pooled independent.
    match = Match(row.game, (row.bot, row.against), SEED + list(GAMES).index(row.game))
    return rate_of(list(simulate(match, row.deals, processes)), 0)


def cell(rate: Rate | None) -> str:
    if rate is None:
        return ""
    return f"{rate.mean:,.0f} ± {rate.margin:,.0f}" + ("" if rate.mean > rate.margin else " †")


def tables(rates: dict[Row, Rate]) -> Iterator[str]:
    """In Markdown: a line for each game, and then strong against middle over each whole family."""
    pairs = sorted({(row.bot, row.against) for row in rates}, key=lambda pair: (pair[1] == "middle", pair))
    by_cell = {(row.game, row.bot, row.against): rate for row, rate in rates.items()}
    yield "| Game | " + " | ".join(f"{bot} v {against}" for bot, against in pairs) + " |"
    yield "|---|" + "--:|" * len(pairs)
    for game in (game for game in GAMES if any(row.game == game for row in rates)):
        yield f"| `{game}` | " + " | ".join(cell(by_cell.get((game, *pair))) for pair in pairs) + " |"
    yield "\n| Family | Games | Deals | strong v middle |\n|---|--:|--:|--:|"
    for family in dict.fromkeys(row.family for row in ROWS):
        rows = [row for row in ROWS if (row.family, row.bot, row.against) == (family, "strong", "middle")]
        if rows and all(row in rates for row in rows):
            margin = hypot(*(rates[row].margin for row in rows)) / len(rows)
            pooled = Rate(fmean(rates[row].mean for row in rows), margin)
            yield f"| {family} | {len(rows)} | {sum(row.deals for row in rows):,} | {cell(pooled)} |"
    above = sum(rate.mean > rate.margin for row, rate in rates.items() if row.against != "middle")
    played = sum(row.against != "middle" for row in rates)
    yield f"\n{above} of {played} intervals against a baseline are above zero."


class _Timed:
    def __init__(self) -> None:
        self._bot, self.times = make_bot("strong", seed=SEED), list[float]()

    def act(self, view: View, prompt: Prompt) -> Action:
        start = process_time()
        action = self._bot.act(view, prompt)
        self.times.append(process_time() - start)
        return action


def pace(hands: int = 6) -> Iterator[str]:
    """The strong bot's time for a move, warm, at a full table of its own kind."""
    warm_up()
    for game in GAMES.values():
        if isinstance(game, Betting):
            sample_hands_of(game)
    for game in GAMES.values():
        if isinstance(game, Betting):
            bot, players = _Timed(), game.seats[-1]
            for seed in range(hands):
                play_hand(deal(game, stacks=[400] * players, seed=seed), [("strong", bot)] * players)
            yield f"{game.id}: {1000 * fmean(bot.times):.1f} ms a move, at most {1000 * max(bot.times):.1f}"


def load(results: Path | None) -> dict[Row, Rate]:
    lines = map(json.loads, results.read_text().splitlines() if results and results.exists() else [])
    return {Row(**line["row"]): Rate(**line["rate"]) for line in lines if line["seed"] == SEED}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", help="such as: razz; or: stud strong middle")
    parser.add_argument("--results", type=Path)
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--pace", action="store_true", help="time the strong bot's moves instead")
    options = parser.parse_args()
    if options.pace:
        print(machine(), *pace(), sep="\n")
        return
    chosen = [row for row in ROWS if {row.game, row.family, row.bot, row.against}.issuperset(options.words)]
    if not chosen:
        parser.error(f"no row has all of: {' '.join(options.words)}")
    rates = load(options.results)
    for row in chosen:
        if row not in rates:
            start = process_time()
            rates[row] = rate = play(row, options.processes)
            print(f"{row.game}, {row.bot} v {row.against}: {cell(rate)}", file=sys.stderr, flush=True)
            if options.results:
                line = {"seed": SEED, "row": asdict(row), "rate": asdict(rate), "cpu": process_time() - start}
                with options.results.open("a") as file:
                    print(json.dumps(line), file=file)
    print(machine())
    print("Won per 100 hands, with the 95% interval; † marks one that is not above zero.\n")
    print(*tables({row: rates[row] for row in ROWS if row in rates}), sep="\n")


if __name__ == "__main__":
    main()
