"""How strong the bots are at open-face and casino Pai Gow, on duplicate deals and on one core.

python -m benchmarks.open_face_bots [WORD ...] [--results FILE] [--seed N]

Words choose the rows whose game or bots they all name. With `--results`, each finished row is added to that
file and is not played again, so that the table can be made in parts.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from math import hypot
from pathlib import Path
from statistics import fmean
from time import perf_counter

from benchmarks.first_release import RELEASE
from benchmarks.open_face_duels import Duel
from benchmarks.timing import machine
from vabank import GAMES
from vabank.bots import open_face
from vabank.bots.simulation import Match, Rate, rate_of, simulate
from vabank.games import find_open_face
from vabank.games.ofc import OPEN_FACE_GAMES, PINEAPPLE
from vabank.games.paigow import CASINO
from vabank.odds.open_face.player import player_of

SEED = 777_101
"""The bots were tuned on seeds below 10,000, and never on this one."""


@dataclass(frozen=True)
class Row:
    game: str
    bot: str
    against: str
    deals: int
    """In open-face each is ten hands or more, played from both seats."""


ROWS = [
    *(Row(game.id, "strong", RELEASE, 170 if game is PINEAPPLE else 26) for game in OPEN_FACE_GAMES),
    *(Row(game.id, "strong", "middle", 27 if game.id == "ofc-ultimate" else 9) for game in OPEN_FACE_GAMES),
    *(Row(game.id, "middle", "easy", 18 if game.id == "ofc-27" else 6) for game in OPEN_FACE_GAMES),
    *(Row(CASINO.id, bot, "random", 1500) for bot in ("middle", "strong")),
]


@dataclass(frozen=True)
class Outcome:
    rate: Rate
    """In open-face, with the luck taken out."""
    raw: Rate
    hands: int
    tallies: dict[str, dict[str, int]]
    seconds: float


def play(row: Row, seed: int) -> Outcome:
    # A seed for each game keeps the rows that are pooled independent.
    seed, start, tallies = seed + list(GAMES).index(row.game), perf_counter(), {}
    if row.game == CASINO.id:
        # Each has just the least stake, so only the settings differ. It is large enough for a commission.
        match = Match(row.game, (row.bot, row.against), seed, stack=1, terms={"stake": 100})
        raw = deals = [replace(deal, won=(deal.won[0] - deal.won[1],)) for deal in simulate(match, row.deals)]
    else:
        game = find_open_face(row.game)
        player_of(game)
        duel = Duel(game, (row.bot, row.against), seed)
        raw, deals = map(list, zip(*map(duel.play_deal, range(row.deals)), strict=True))
        tallies = {bot: dict(tally) for bot, tally in duel.tallies.items()}
    hands = sum(deal.hands for deal in deals)
    return Outcome(rate_of(deals, 0), rate_of(raw, 0), hands, tallies, perf_counter() - start)


def cell(rate: Rate) -> str:
    return f"{rate.mean:,.0f} ± {rate.margin:,.0f}" + ("" if rate.mean > rate.margin else " †")


def pooled(rates: list[Rate]) -> Rate:
    return Rate(fmean(rate.mean for rate in rates), hypot(*(rate.margin for rate in rates)) / len(rates))


def tables(found: dict[Row, Outcome]) -> Iterator[str]:
    yield "| Game | Bots | Hands | Luck taken out | As played |\n|---|---|--:|--:|--:|"
    for pair in dict.fromkeys((row.bot, row.against) for row in found):
        some = {row.game: outcome for row, outcome in found.items() if (row.bot, row.against) == pair}
        lines = [(f"`{game}`", [outcome]) for game, outcome in some.items()]
        lines += [("all open-face", list(some.values()))] * (len(some) == len(OPEN_FACE_GAMES))
        for name, outcomes in lines:
            rate, raw = pooled([each.rate for each in outcomes]), pooled([each.raw for each in outcomes])
            hands = sum(each.hands for each in outcomes)
            yield f"| {name} | {' v '.join(pair)} | {hands:,} | {cell(rate)} | {cell(raw)} |"
    yield "\n| Game | Bot | Against | Hands | Fouls | Enters | Royalties | ms a move | At most |"
    yield "|---|---|---|" + "--:|" * 6
    for row, outcome in found.items():
        if tally := outcome.tallies.get(row.bot):
            fouls, entries, royalties = (
                tally[key] / tally["hands"] for key in ("fouls", "entries", "royalties")
            )
            times = f"{tally['microseconds'] / tally['moves'] / 1000:.1f} | {tally['slowest'] / 1000:.0f}"
            habits = f"{tally['hands']:,} | {fouls:.1%} | {entries:.1%} | {royalties:.1f}"
            yield f"| `{row.game}` | {row.bot} | {row.against} | {habits} | {times} |"
    hands, seconds = sum(each.hands for each in found.values()), sum(each.seconds for each in found.values())
    yield f"\n{hands:,} hands, in {seconds:.0f} seconds."


def _read(results: Path) -> dict[Row, Outcome]:
    return {
        Row(**row): Outcome(**rest | {"rate": Rate(**rest["rate"]), "raw": Rate(**rest["raw"])})
        for row, rest in map(json.loads, results.read_text().splitlines())
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", help=f"such as: ofc-jokers; or: strong {RELEASE}")
    parser.add_argument("--results", type=Path)
    parser.add_argument("--seed", type=int, default=SEED, help="give one below 10,000 when tuning")
    options = parser.parse_args()
    chosen = [row for row in ROWS if {row.game, row.bot, row.against}.issuperset(options.words)]
    if not chosen:
        parser.error(f"no row has all of: {' '.join(options.words)}")
    found = _read(options.results) if options.results and options.results.exists() else {}
    open_face.warm_up()
    for row in (row for row in chosen if row not in found):
        found[row] = outcome = play(row, options.seed)
        print(f"{row.game}, {row.bot} v {row.against}: {cell(outcome.rate)}", file=sys.stderr, flush=True)
        if options.results:
            with options.results.open("a") as file:
                print(json.dumps([asdict(row), asdict(outcome)]), file=file)
    print(machine())
    print("Points or stakes won per 100 hands, with the 95% interval; † marks one that is not above zero.\n")
    print(*tables({row: found[row] for row in ROWS if row in found}), sep="\n")


if __name__ == "__main__":
    main()
