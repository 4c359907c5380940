"""Turns a question into calls of the kernels, and shares them out between threads.

Work is reckoned beforehand, in seconds of one core of a usual machine, from counts and never from a clock.
So the same question gets the same kind of answer everywhere.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import ceil, comb, inf, prod
from random import Random
from threading import Event, Lock
from typing import TypeAlias

import numpy as np

from vabank.betting.game import Betting
from vabank.errors import Impossible
from vabank.odds.draw_policy import set_rule
from vabank.odds.kernels import strength as k
from vabank.odds.kernels.boards import count_boards
from vabank.odds.kernels.exact import SHARED_OUT_AT, count_deals
from vabank.odds.kernels.jit import COMPILED, SLOWDOWN, Array
from vabank.odds.kernels.sampled import sample
from vabank.odds.kernels.spot import SEATS, Spot
from vabank.odds.kernels.weighted import WHOLE, sample_weighted
from vabank.odds.lineups import BLOCK, lineups, merged
from vabank.odds.question import Question
from vabank.odds.result import Rule, Tally
from vabank.odds.tables import bits_of, mask_of, masks_of, set_deck, tables_of

Job: TypeAlias = Callable[[Spot, Array], object]
"""Adds to the counts of outcomes, with a spot of its thread's own to work in."""

NANOSECOND = 1e-9 * SLOWDOWN
_JOB = 0.02
"""The work of one call: short enough to share out evenly, and for Ctrl-C to be heard."""
_TRIALS = 1 << 16
"""The most in one call. Calls are cut alike for any number of threads, so that a seed fixes the deals."""
_NO_END = 1 << 62
_PILOT = 100
"""The trials that are made first, to see how often ranges clash."""
_FEWEST = 100
"""Unless few were asked for, a sample that is worth fewer deals than this is no answer."""


def ranking_work(tables: k.Tables, own: int, shared: int) -> float:
    """Of one hand, for all halves."""
    each = {k.BEST_FIVE: 6, k.BADUGI: 20, k.TWO_OWN: 12 + 2 * comb(own, 2), k.EVERY_CHOICE: 4 << own + shared}
    return NANOSECOND * sum(each[method] for method in tables.method[: tables.halves].tolist())


class DealCounter:
    def __init__(self, question: Question, draws: int = 1, rules: Sequence[Rule] = ()) -> None:
        self._question, self._draws, self._rules = question, draws - 1, rules
        self._tables = tables = tables_of(question.game)
        self._players = len(question.hands)
        if self._players * tables.halves >= SEATS:
            raise Impossible(f"odds are known for up to {(SEATS - 1) // tables.halves} hands of this game")
        *self._known, self._board, dead = masks_of(*question.hands, question.board, question.dead)
        self._deck = mask_of(question.game.deck) & ~(self._board | dead)
        ranges = [sorted(zip(map(mask_of, hands), hands.values(), strict=True)) for hands in question.ranges]
        self._ranges = [np.array([hand for hand, _ in hands], np.int64) for hands in ranges]
        self._weights = [_as_parts_of_one([weight for _, weight in hands]) for hands in ranges]
        self._is_weighted = any(len(set(hands.values())) > 1 for hands in question.ranges)
        self._missing = [
            0 if hands else question.own - len(hand)
            for hand, hands in zip(question.hands, question.ranges, strict=True)
        ]
        self._board_missing = question.shared - len(question.board)
        self._showdown = 6 * NANOSECOND + self._players * ranking_work(tables, question.own, question.shared)

    def _trial_work(self) -> float:
        cards = sum(self._missing) + self._board_missing + 3 * sum(len(hands) > 0 for hands in self._ranges)
        # A card is picked until it is a free one, which takes longer as the deck runs out.
        each = 4 + 12 * min(1, cards / max(1, self._live())) ** 2
        return self._showdown + NANOSECOND * (each * cards + 70 * self._draws * self._players)

    def sampled(self, trials: int, random: Random, threads: int, most_work: float) -> Tally:
        """Counts fewer trials than asked only where they are too much work."""
        ranges = self._padded(self._ranges)
        in_turn = self._trial_work() + _picking_work(self._ranges)
        work = inf if self._is_weighted else self._trial_work() + self._clash_work(ranges, 3 * in_turn)
        if work > 3 * in_turn:
            return self._sampled_in_turn(ranges, trials, random, threads, most_work)

        def job(seed: int, count: int, spot: Spot, counts: Array) -> None:
            sample(self._tables, spot, ranges, seed, count, _NO_END, counts)

        return _as_tally(self._run_trials(job, trials, work, random, threads, most_work, self._no_counts))

    def _clash_work(self, ranges: Array, enough: float) -> float:
        """What a trial loses to ranges that need the same cards, found by trying up to `enough`."""
        if sum(len(hands) > 0 for hands in self._ranges) < 2:
            return 0
        each, counts = 6 * NANOSECOND * self._players, self._no_counts()
        tries = sample(self._tables, self._spot(), ranges, 0, _PILOT, ceil(_PILOT * enough / each), counts)
        return each * (tries / int(counts.sum()) - 1) if counts.any() else inf

    def _sampled_in_turn(
        self, ranges: Array, trials: int, random: Random, threads: int, most_work: float
    ) -> Tally:
        weights = self._padded([np.ceil(WHOLE * parts) for parts in self._weights])
        # A narrow range that came late would often find all its cards gone.
        ranged = [player for player, hands in enumerate(self._ranges) if len(hands)]
        order = np.array(sorted(ranged, key=lambda player: 1 / self._weights[player].max()), np.int64)

        def job(seed: int, count: int, spot: Spot, sums: Array, tries: int = _NO_END) -> int:
            return sample_weighted(self._tables, spot, ranges, weights, order, seed, count, tries, sums)

        def no_sums() -> Array:
            return np.zeros((3, len(self._no_counts())))

        each, sums = self._trial_work() + _picking_work(self._ranges), no_sums()
        tries = job(0, _PILOT, self._spot(), sums, max(_PILOT, int(min(1, most_work / 2) / each)))
        if not sums.any():
            raise _clash()
        work = each * tries / sums[0].sum()
        counts, totals, squares = self._run_trials(job, trials, work, random, threads, most_work, no_sums)
        tally = Tally(int(counts.sum()), _as_outcomes(totals), _as_outcomes(squares))
        if tally.worth < min(_FEWEST, trials / 100, most_work / each / 100):
            raise _clash()
        return tally

    def _run_trials(
        self,
        job: Callable[[int, int, Spot, Array], object],
        trials: int,
        work: float,
        random: Random,
        threads: int,
        most_work: float,
        no_counts: Callable[[], Array],
    ) -> Array:
        trials = max(1, int(most_work / work)) if trials > most_work / work else trials
        each = min(_TRIALS, ceil(_JOB * SLOWDOWN / work))
        jobs = (partial(job, random.getrandbits(63), min(each, trials - at)) for at in range(0, trials, each))
        return self._run(jobs, min(threads, -(-trials // each)), no_counts)

    def _padded(self, rows: Sequence[Array]) -> Array:
        table = np.zeros((self._players, max(1, *map(len, rows))), np.int64)
        for place, row in zip(table, rows, strict=True):
            place[: len(row)] = row
        return table

    def exact_work(self, enough: float) -> float:
        """Stops reckoning more closely once it is known to be within `enough`."""
        if self._draws and any(self._missing):
            return float("inf")
        work = min(self._work_by_deals(), self._work_by_boards())
        if enough < work == self._work_by_boards() < 24 * enough and self._lineups_at_most(True) <= BLOCK:
            # Merging by suits may save up to 23 parts in 24.
            rows = sum(len(block) for block in self._merged_lineups())
            return rows * self._board_work()
        return work

    def exact(self, threads: int) -> Tally:
        by_boards = self._work_by_boards() < self._work_by_deals()
        work = self._work_by_boards() if by_boards else self._work_by_deals()
        counts = self._run(
            self._board_jobs() if by_boards else self._deal_jobs(),
            min(threads, ceil(work / _JOB)),
            self._no_counts,
        )
        if not counts.any():
            raise _clash()
        if not self._is_weighted:
            return _as_tally(counts)
        deals = sum(map(len, lineups(self._choices(False)))) * self._deals_of_a_lineup()
        return replace(_as_tally(counts), deals=deals)

    def _live(self) -> int:
        """How many cards are left once the ranges have theirs."""
        return (self._deck & ~sum(self._known)).bit_count() - 2 * sum(
            len(hands) > 0 for hands in self._ranges
        )

    def _lineups_at_most(self, whole_hands: bool) -> int:
        ways = prod(len(hands) or 1 for hands in self._ranges)
        return ways * _ways(self._live(), self._missing) if whole_hands else ways

    def _deals_of_a_lineup(self) -> int:
        return _ways(self._live(), [*self._missing, self._board_missing])

    def _deal_work(self) -> float:
        return self._deals_of_a_lineup() * self._showdown + 300 * NANOSECOND

    def _work_by_deals(self) -> float:
        return self._lineups_at_most(False) * self._deal_work()

    def _board_work(self) -> float:
        return 4 * comb(12 + self._board_missing, 12) * self._showdown + 3000 * NANOSECOND

    def _work_by_boards(self) -> float:
        tables, question = self._tables, self._question
        methods = {k.TWO_OWN, k.BEST_FIVE} if question.own <= 2 else {k.TWO_OWN}
        plain = self._deck >> k.JOKERS == 0 and not tables.flush_hurts.any() and question.shared <= 5
        if plain and self._board_missing > 1 and methods.issuperset(tables.method[: tables.halves].tolist()):
            return self._lineups_at_most(True) * self._board_work()
        return float("inf")

    def _choices(self, whole_hands: bool) -> list[Array]:
        live = bits_of(self._deck & ~sum(self._known)) if whole_hands and any(self._missing) else []
        return [
            hands
            if len(hands)
            else np.array([known + sum(more) for more in combinations(live, missing * whole_hands)])
            for known, missing, hands in zip(self._known, self._missing, self._ranges, strict=True)
        ]

    def _merged_lineups(self) -> Iterator[Array]:
        for block in lineups(self._choices(True)):
            yield merged(block, self._weights_of(block), self._board, self._deck)

    def _weights_of(self, rows: Array) -> Array:
        """The kernels count in whole numbers, so the weights are made as large as their sum can be."""
        if not self._is_weighted:
            return np.ones(len(rows), np.int64)
        weights = np.full(len(rows), _NO_END / self._deals_of_a_lineup())
        for held, hands, parts in zip(rows.T, self._ranges, self._weights, strict=True):
            if len(hands):
                weights *= parts[np.searchsorted(hands, held)]
        return np.array(np.ceil(weights), np.int64)

    def _board_jobs(self) -> Iterator[Job]:
        def job(rows: Array, spot: Spot, counts: Array) -> None:
            # Merged lineups may hold other suits than the hands given, so the deck here keeps them all.
            set_deck(spot, self._deck)
            count_boards(self._tables, spot, rows, counts)

        step = ceil(_JOB / self._board_work())
        for block in self._merged_lineups():
            yield from (partial(job, block[at : at + step]) for at in range(0, len(block), step))

    def _deal_jobs(self) -> Iterator[Job]:
        def job(rows: Array, part: int, spot: Spot, counts: Array) -> None:
            count_deals(self._tables, spot, rows, part, parts, counts)

        deep = sum(self._missing) + self._board_missing > SHARED_OUT_AT
        step, parts = (
            ceil(_JOB / self._deal_work()),
            min(10_007, ceil(self._deal_work() / _JOB)) if deep else 1,
        )
        for rows in lineups(self._choices(False)):
            block = np.column_stack([rows, self._weights_of(rows)])
            for at in range(0, len(block), step):
                yield from (partial(job, block[at : at + step], part) for part in range(parts))

    def _spot(self) -> Spot:
        spot, players, game = Spot.new(), self._players, self._question.game
        spot.players, spot.size, spot.draws = players, self._question.own, self._draws
        spot.known[:players], spot.missing[:players] = self._known, self._missing
        spot.choices[:players] = [len(hands) for hands in self._ranges]
        spot.board, spot.board_missing = self._board, self._board_missing
        # Cards held now may be thrown later, and come back with a reshuffle.
        set_deck(spot, self._deck if self._draws else self._deck & ~sum(self._known))
        if isinstance(game, Betting):
            for player, rule in enumerate(self._rules):
                set_rule(spot, game, player, rule, slice(None))
        return spot

    def _no_counts(self) -> Array:
        # With room to spare, so that no two threads count in one cache line.
        return np.zeros(max(32, 1 << self._players * self._tables.halves), np.int64)

    def _run(self, jobs: Iterable[Job], threads: int, no_counts: Callable[[], Array]) -> Array:
        waiting, turn, stop = iter(jobs), Lock(), Event()

        def work() -> Array:
            spot, counts = self._spot(), no_counts()
            while not stop.is_set():
                with turn:
                    job = next(waiting, None)
                if job is None:
                    break
                job(spot, counts)
            return counts

        if threads < 2 or not COMPILED:
            return work()
        with ThreadPoolExecutor(threads - 1) as pool:
            try:
                others = [pool.submit(work) for _ in range(threads - 1)]
                return sum((other.result() for other in others), work())
            finally:
                stop.set()


def _ways(cards: int, counts: Sequence[int]) -> int:
    return prod(comb(cards - sum(counts[:at]), count) for at, count in enumerate(counts))


def _as_parts_of_one(weights: list[float]) -> Array:
    whole = sum(weights)
    return np.array([weight / whole for weight in weights])


def _picking_work(ranges: Sequence[Array]) -> float:
    """Of one hand from each, where the players pick in turn."""
    return 1.5 * NANOSECOND * sum(map(len, ranges))


def _as_tally(counts: Array) -> Tally:
    outcomes = _as_outcomes(counts)
    return Tally(int(counts.sum()), outcomes, outcomes)


def _as_outcomes(counts: Array) -> dict[int, float]:
    seen = counts.nonzero()[0]
    return dict(zip(seen.tolist(), counts[seen].tolist(), strict=True))


def _clash() -> Impossible:
    message = "these ranges need the same cards, so they can never, or too seldom, be dealt together"
    return Impossible(message, "ranges-clash")
