"""Plays bots against each other on duplicate deals: each deal is played with every bot in every seat."""

import random as shared_random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, takewhile
from math import inf, sqrt
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from random import Random
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean, stdev
from traceback import extract_tb
from typing import TypeVar

from vabank.betting.game import Betting
from vabank.bots.bot import Bot, Lineup, begin_hand, end_hand
from vabank.bots.loading import load_bot
from vabank.errors import IllegalAction, Impossible
from vabank.games import Game, Terms, find_game, start_hand
from vabank.play.checks import (
    check_players,
    check_whole,
)
from vabank.play.dealers import RandomDealer
from vabank.play.events import Result
from vabank.play.hand import Hand
from vabank.play.view import View

FANTASYLAND_RUN = 10
"""The hands of open-face that make one deal, so that a Fantasyland is played by the seat that earned it."""

_T = TypeVar("_T")
_stops: list[Event] = []
"""In a worker: the parent's word that a sitting need not be finished."""


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[str, ...]
    """One for each seat, named as `load_bot` takes them."""
    seed: int = 0
    stack: int = 100
    """In big blinds, or whatever the game's least bet is. Each hand begins with it."""
    terms: Terms = field(default_factory=Terms)
    sitting: int = 200
    """The deals after which bots that remember are made anew."""


@dataclass(frozen=True, slots=True)
class Played:
    """One deal, in all its seatings."""

    hands: int
    won: tuple[float, ...]
    """By bot, in big blinds, least bets or points."""


@dataclass(frozen=True, slots=True)
class Rate:
    """Won in 100 hands."""

    mean: float
    margin: float
    """Half the width of the 95% interval."""


def rate_of(deals: Sequence[Played], bot: int) -> Rate:
    """The deals are independent, and the hands within one are not, so the interval is over deals."""
    hands = fmean(deal.hands for deal in deals)
    mean = fmean(deal.won[bot] for deal in deals) / hands
    if len(deals) < 2:
        return Rate(100 * mean, inf)
    spread = stdev(deal.won[bot] - mean * deal.hands for deal in deals) / hands
    return Rate(100 * mean, 100 * _student(len(deals) - 1) * spread / sqrt(len(deals)))


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion, which is within 1% from three degrees up."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def unit_of(game: Game) -> str:
    return {"ofc": "points", "pai-gow": "least stakes", "stud": "small bets"}.get(game.family, "big blinds")


def simulate(match: Match, deals: int, processes: int = 1) -> Iterator[Played]:
    """Yields the deals in order. With the built-in bots they are the same on any number of processes."""
    check_whole("deals", deals), check_whole("processes", processes), check_whole("stack", match.stack)
    game = find_game(match.game)
    check_players(game.id, game.seats, len(match.bots))
    _deal(game, match, _unit(game, match), Random(0))
    bots = [load_bot(name) for name in match.bots]
    remembers = isinstance(game, Betting) and any(hasattr(bot, "end_hand") for bot in bots)
    length = check_whole("sitting", match.sitting) if remembers else 1
    sittings = (range(first, min(deals, first + length)) for first in range(0, deals, length))
    if processes == 1 or deals <= length:
        return (played for numbers in sittings for played in play_sitting(match, numbers))
    return _in_processes(match, sittings, max(1, min(16, deals // (20 * processes)) // length), processes)


def _in_processes(match: Match, sittings: Iterator[range], chunk: int, processes: int) -> Iterator[Played]:
    context = get_context("spawn")
    stopped = context.Event()
    pool = ProcessPoolExecutor(processes, context, _start_worker, (stopped,))
    try:
        while batch := list(islice(sittings, 4096 * processes)):
            for played in pool.map(partial(_whole_sitting, match), batch, chunksize=chunk):
                yield from played
    except BrokenProcessPool:
        raise Impossible("a process that was playing the bots ended abruptly") from None
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


def _start_worker(stopped: Event) -> None:
    # Ctrl-C is left to the parent, which then has something to report.
    signal(SIGINT, SIG_IGN)
    _stops.append(stopped)


def _whole_sitting(match: Match, numbers: range) -> list[Played]:
    return list(takewhile(lambda _: not _stops[0].is_set(), play_sitting(match, numbers)))


def play_sitting(match: Match, numbers: range) -> Iterator[Played]:
    """Each seating has bots of its own, so that a bot remembers its opponents but meets no deal twice."""
    game, players = find_game(match.game), len(match.bots)
    unit, tables = _unit(game, match), list[list[Bot]]()
    for number in numbers:
        won, hands = [0.0] * players, 0
        for turn in range(players):
            # Luck goes with the seat, the bots' own too, so that equal bots break exactly even.
            order = [(seat + turn + number - numbers[0]) % players for seat in range(players)]
            seeds = Random(f"{match.seed} {number}")
            shared_random.seed(seeds.getrandbits(64))
            own_seeds = {bot: seeds.getrandbits(64) for bot in order}
            if turn == len(tables):
                tables.append([load_bot(name, own_seeds[bot]) for bot, name in enumerate(match.bots)])
            last: Result | None = None
            run = FANTASYLAND_RUN if game.family == "ofc" else 1
            while run > 0 or (last and any(last.fantasyland)):
                hand = _deal(game, match, unit, Random(seeds.getrandbits(64)), last, run > 0)
                seats = [(match.bots[bot], tables[turn][bot]) for bot in order]
                last = play_hand(hand, seats, Lineup(tuple(map(str, order))))
                for bot, net in zip(order, last.net, strict=True):
                    won[bot] += net / unit
                # The button moves on.
                order, run, hands = order[1:] + order[:1], run - 1, hands + 1
        yield Played(hands, tuple(won))


def _unit(game: Game, match: Match) -> int:
    if game.family == "ofc":
        return 1
    hand = start_hand(game, RandomDealer(Random(0)), stacks=[1] * len(match.bots), **match.terms)
    return View.of(hand.events[:1], None).unit


def _deal(
    game: Game, match: Match, unit: int, random: Random, last: Result | None = None, entries: bool = True
) -> Hand:
    players, terms = len(match.bots), match.terms.copy()
    if game.family != "ofc":
        return start_hand(game, RandomDealer(random), stacks=[match.stack * unit] * players, **terms)
    terms["new_entries"] = entries
    if last:
        terms["fantasyland"] = last.fantasyland[1:] + last.fantasyland[:1]
        terms["streak"] = last.streak[1:] + last.streak[:1]
    return start_hand(game, RandomDealer(random), players=players, **terms)


def play_hand(hand: Hand, seats: Sequence[tuple[str, Bot]], lineup: Lineup | None = None) -> Result:
    """Each seat has a bot, and the name to blame it by. With a lineup, bots hear of the start and end."""
    views = [hand.view(seat) for seat in range(hand.players)]

    def view_of(seat: int) -> View:
        for event in hand.events[len(views[seat].events) :]:
            views[seat].watch(event)
        return views[seat]

    if lineup:
        for name, bot in seats:
            _blaming(name, "begin_hand", partial(begin_hand, bot, lineup))
    while hand.result is None:
        seat, prompt = next(iter(hand.prompts().items()))
        name, bot = seats[seat]
        action = _blaming(name, prompt, partial(bot.act, view_of(seat), prompt))
        try:
            hand.act(seat, action)
        except IllegalAction as error:
            raise IllegalAction(f"the bot {name} answered {prompt} with {action!r}: {error}") from None
    for seat, (name, bot) in enumerate(seats):
        if lineup and hasattr(bot, "end_hand"):
            _blaming(name, "end_hand", partial(end_hand, bot, view_of(seat)))
    return hand.result


def _blaming(name: str, asked: object, call: Callable[[], _T]) -> _T:
    try:
        return call()
    except Exception as error:
        place = extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
        raise Impossible(f"the bot {name} failed on {asked}: {fault}") from error
