"""How strong the bots are at open-face and casino Pai Gow, on duplicate deals and in one process.

python -m benchmarks.open_face_bots [WORD ...] [--results FILE]

Words choose the rows whose game or bots they all name. With `--results`, each finished row is added to that
file and is not played again, so that the table can be made in parts.
"""

import argparse
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from math import hypot
from pathlib import Path
from statistics import fmean
from time import process_time

from benchmarks.bots import Row, cell
from benchmarks.timing import machine
from vabank import GAMES, Action, Arrange, Prompt, View, score_ofc
from vabank.bots import make_bot, open_face
from vabank.bots.simulation import Match, Rate, rate_of, simulate
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.games.paigow import CASINO
from vabank.odds.open_face.player import player_of

SEED = 777_101
"""The bots were tuned on seeds below 10,000, and never on this one."""
# The deals of a row, fixed beforehand. In open-face each is ten hands or more, played from both seats.
AGAINST_RANDOM, AGAINST_MIDDLE, AT_THE_CASINO = 6, 36, 1500
ROWS = [
    *(Row(game.id, "strong", "middle", AGAINST_MIDDLE) for game in OPEN_FACE_GAMES),
    *(
        Row(game.id, bot, "random", AGAINST_RANDOM)
        for game in OPEN_FACE_GAMES
        for bot in ("middle", "strong")
    ),
    *(Row(CASINO.id, bot, "random", AT_THE_CASINO) for bot in ("middle", "strong")),
]
_TALLIES: dict[str, Counter[str]] = {}


class _Watched:
    """A built-in bot whose moves are timed, and whose ordinary hands are tallied."""

    def __init__(self) -> None:
        self._level = type(self).__name__.lower()
        # The match seeds this generator for each seating.
        self._bot = make_bot(self._level, seed=random.getrandbits(64))

    def act(self, view: View, prompt: Prompt) -> Action:
        tally, start = _TALLIES.setdefault(self._level, Counter()), process_time()
        action = self._bot.act(view, prompt)
        spent = round(1e6 * (process_time() - start))
        tally.update(moves=1, microseconds=spent)
        tally["slowest"] = max(tally["slowest"], spent)
        is_ordinary = view.seat is not None and view.new_entries and not view.seats[view.seat].fantasyland
        if isinstance(action, Arrange) and sum(map(len, action.layout)) == 13 and is_ordinary:
            score = score_ofc(view.game, [action.layout])
            tally.update(hands=1, fouls=int(score.fouled[0]), royalties=score.royalties[0])
            tally["entries"] += score.fantasyland[0] > 0
        return action


class Middle(_Watched): ...


class Strong(_Watched): ...


@dataclass(frozen=True)
class Outcome:
    rate: Rate
    hands: int
    tallies: dict[str, dict[str, int]]
    seconds: float


def play(row: Row) -> Outcome:
    _TALLIES.clear()
    watched = {"middle": f"{__name__}:Middle", "strong": f"{__name__}:Strong"}
    names = tuple(watched.get(bot, bot) for bot in (row.bot, row.against))
    match, start = Match(row.game, names, SEED + list(GAMES).index(row.game)), process_time()
    if row.game == CASINO.id:
        # Each has just the least stake, so only the settings differ. It is large enough for a commission.
        played = simulate(replace(match, stack=1, terms={"stake": 100}), row.deals)
        deals = [replace(deal, won=(deal.won[0] - deal.won[1],)) for deal in played]
    else:
        deals = list(simulate(match, row.deals))
    tallies = {level: dict(tally) for level, tally in _TALLIES.items()}
    return Outcome(rate_of(deals, 0), sum(deal.hands for deal in deals), tallies, process_time() - start)


def tables(found: dict[Row, Outcome]) -> Iterator[str]:
    pairs = ("middle", "random"), ("strong", "random"), ("strong", "middle")
    rates = {(row.game, row.bot, row.against): outcome.rate for row, outcome in found.items()}
    yield "| Game | " + " | ".join(map(" v ".join, pairs)) + " |\n|---|--:|--:|--:|"
    for game in dict.fromkeys(row.game for row in found):
        yield f"| `{game}` | " + " | ".join(cell(rates.get((game, *pair))) for pair in pairs) + " |"
    duels = {row.game: outcome for row, outcome in found.items() if row.against == "middle"}
    if len(duels) == len(OPEN_FACE_GAMES):
        margin = hypot(*(duel.rate.margin for duel in duels.values())) / len(duels)
        pooled = Rate(fmean(duel.rate.mean for duel in duels.values()), margin)
        yield f"| all open-face | | | {cell(pooled)} |"
    yield (
        "\n| Game | Bot | Hands | Fouls | Enters | Royalties | ms a move | At most |\n|---|---|" + "--:|" * 6
    )
    for game, duel in duels.items():
        for level, tally in sorted(duel.tallies.items()):
            fouls, entries, royalties = (
                tally[key] / tally["hands"] for key in ("fouls", "entries", "royalties")
            )
            times = f"{tally['microseconds'] / tally['moves'] / 1000:.1f} | {tally['slowest'] / 1000:.0f}"
            habits = f"{tally['hands']:,} | {fouls:.1%} | {entries:.1%} | {royalties:.1f}"
            yield f"| `{game}` | {level} | {habits} | {times} |"
    hands, seconds = sum(each.hands for each in found.values()), sum(each.seconds for each in found.values())
    yield f"\n{hands:,} hands, in {seconds:.0f} seconds of one core."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", help="such as: ofc-jokers; or: strong middle")
    parser.add_argument("--results", type=Path)
    options = parser.parse_args()
    chosen = [row for row in ROWS if {row.game, row.bot, row.against}.issuperset(options.words)]
    if not chosen:
        parser.error(f"no row has all of: {' '.join(options.words)}")
    saved = options.results.read_text().splitlines() if options.results and options.results.exists() else []
    found = {
        Row(**row): Outcome(**rest | {"rate": Rate(**rest["rate"])}) for row, rest in map(json.loads, saved)
    }
    open_face.warm_up()
    for variant in OPEN_FACE_GAMES:
        player_of(variant)
    for row in (row for row in chosen if row not in found):
        found[row] = outcome = play(row)
        print(f"{row.game}, {row.bot} v {row.against}: {cell(outcome.rate)}", file=sys.stderr, flush=True)
        if options.results:
            with options.results.open("a") as file:
                print(json.dumps([asdict(row), asdict(outcome)]), file=file)
    print(machine())
    print("Points or stakes won per 100 hands, with the 95% interval; † marks one that is not above zero.\n")
    print(*tables({row: found[row] for row in ROWS if row in found}), sep="\n")


if __name__ == "__main__":
    main()
