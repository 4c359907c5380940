"""Odds beside the native calculators: `python -m benchmarks.odds [exact] [sampled] [threads]`."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from importlib import import_module
from random import Random
from time import perf_counter

import vabank
from benchmarks.timing import Work, machine, race
from vabank.cards import DECK

# The peers have no annotations.
poker_equity, omp_equity = import_module("poker_equity"), import_module("pokerfast.equity").equity

TRIALS = 200_000
OMAHA, FIVE_CARDS, STUD = ["AsAhKsKh", "JdTd9c8c"], ["AsAh2s3hKd", "JdTd9c8c7h"], ["As2d3c", "4h5h7d"]
# Each game that poker-equity has: its name there, the hands and the board.
SAMPLED = {
    "holdem": ("holdem", ["AhKh", "QsQd"], ""),
    "short-deck-triton": ("short_deck", ["AhKh", "QsQd"], ""),
    "omaha": ("omaha", OMAHA, ""),
    "omaha-hilo": ("omaha_hi_lo", ["AsAh2s3h", "JdTd9c8c"], ""),
    "omaha5": ("omaha_five", FIVE_CARDS, ""),
    "omaha5-hilo": ("omaha_five_hi_lo", FIVE_CARDS, ""),
    "courchevel": ("courchevel", FIVE_CARDS, "5d"),
    "courchevel-hilo": ("courchevel_hi_lo", FIVE_CARDS, "5d"),
    "stud": ("stud", STUD, ""),
    "stud-hilo": ("stud_hi_lo", STUD, ""),
    "razz": ("razz", STUD, ""),
    "draw": ("five_card_draw", ["AsAh", "KdQdJd9d"], ""),
    "single-draw-27": ("deuce_seven", ["2c3d7h", "2d4h5s8c"], ""),
    "badugi": ("badugi", ["As2d", "4h5d"], ""),
}


def match_ups(size: int, count: int) -> list[list[str]]:
    random = Random(size)
    deals = [random.sample(DECK, 2 * size) for _ in range(count)]
    return [["".join(cards[:size]), "".join(cards[size:])] for cards in deals]


def each(odds: Callable[[list[str]], object], hands: list[list[str]]) -> int:
    return len([odds(pair) for pair in hands])


def exact_rows() -> Iterator[str]:
    hands = match_ups(2, 40)
    ours = partial(vabank.equity, "holdem", threads=1)
    assert all(abs(ours(pair).shares[0] - omp_equity(pair)[0]) < 1e-9 for pair in hands)
    result = race(partial(each, ours, hands), partial(each, omp_equity, hands))
    yield result.report("Exact holdem", "match-ups", "pokerfast", 1)
    for game, first in ("omaha", OMAHA), ("omaha5-hilo", FIVE_CARDS):
        hands = [first, *match_ups(len(first[0]) // 2, 2)]
        ours, theirs = (
            partial(vabank.equity, game, threads=1),
            partial(poker_equity.exact_from_text, SAMPLED[game][0]),
        )
        assert abs(ours(first).shares[0] - theirs(first)["players"][0]["equity"]) < 1e-9
        result = race(partial(each, ours, hands), partial(each, theirs, hands), rounds=3)
        yield result.report(f"Exact {game}", "match-ups", "poker-equity", 10)


def sample(game: str, trials: int = TRIALS, threads: int = 1) -> int:
    _, hands, board = SAMPLED[game]
    return vabank.equity(game, hands, board, trials=trials, threads=threads).deals


def peer_sample(game: str) -> int:
    return int(poker_equity.chunk_from_text(*SAMPLED[game], samples=TRIALS, threads=1)["samples"])


def sampled_rows() -> Iterator[str]:
    for game in SAMPLED:
        result = race(partial(sample, game), partial(peer_sample, game), rounds=5)
        yield result.report(f"Sampled {game}", "trials", "poker-equity", 3)


def count_ranges(threads: int) -> int:
    return vabank.equity("holdem", ["22+,A2+,KT+", "22+,A2s+,KTs+,AJo+"], exact=True, threads=threads).deals


def twice_at_once(pool: Executor, work: Work) -> int:
    return sum(job.result() for job in [pool.submit(work), pool.submit(work)])


def thread_rows() -> Iterator[str]:
    by_the_wall = partial(race, rounds=15, clock=perf_counter)
    with ProcessPoolExecutor(2) as pool:
        for title, work in ("sampled", partial(sample, "holdem", 40_000_000)), ("exact", count_ranges):
            alone = partial(work, threads=1)
            result = by_the_wall(partial(work, threads=2), alone)
            yield result.report(f"Two threads, {title}", "deals", "one thread", 1.6)
            # Virtual cores may share a real one, so this shows what the machine has to give.
            result = by_the_wall(partial(twice_at_once, pool, alone), alone)
            yield result.report(f"Two processes, {title}", "deals", "one")


PARTS = {"exact": exact_rows, "sampled": sampled_rows, "threads": thread_rows}

if __name__ == "__main__":
    print(machine())
    for part in sys.argv[1:] or PARTS:
        for row in PARTS[part]():
            print(row, flush=True)
