"""Plays bots against each other on duplicate deals: each deal is played with every bot in every seat."""

import random as shared_random
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from math import inf, sqrt
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal
from statistics import NormalDist, fmean, stdev
from traceback import extract_tb

from vabank.bots.bot import Bot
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


@dataclass(frozen=True)
class Match:
    game: str
    bots: tuple[str, ...]
    """One for each seat, named as `load_bot` takes them."""
    seed: int = 0
    stack: int = 100
    """In big blinds, or whatever the game's least bet is. Each hand begins with it."""
    terms: Terms = field(default_factory=Terms)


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
    for name in match.bots:
        load_bot(name)
    if processes == 1 or deals == 1:
        return (play_deal(match, number) for number in range(deals))
    return _in_processes(match, deals, min(processes, deals))


def _in_processes(match: Match, deals: int, processes: int) -> Iterator[Played]:
    # Ctrl-C is left to the parent, which then has something to report.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), signal, (SIGINT, SIG_IGN))
    batch, chunk = 4096 * processes, max(1, min(16, deals // (20 * processes)))
    try:
        for start in range(0, deals, batch):
            yield from pool.map(
                partial(play_deal, match), range(start, min(deals, start + batch)), chunksize=chunk
            )
    except BrokenProcessPool:
        raise Impossible("a process that was playing the bots ended abruptly") from None
    finally:
        pool.shutdown(cancel_futures=True)


def play_deal(match: Match, number: int) -> Played:
    game, players = find_game(match.game), len(match.bots)
    unit, won, hands = _unit(game, match), [0.0] * players, 0
    for turn in range(players):
        # Luck goes with the seat, the bots' own too, so that equal bots break exactly even.
        order = [(seat + turn) % players for seat in range(players)]
        seeds = Random(f"{match.seed} {number}")
        shared_random.seed(seeds.getrandbits(64))
        seats = [(match.bots[bot], load_bot(match.bots[bot], seeds.getrandbits(64))) for bot in order]
        last: Result | None = None
        run = FANTASYLAND_RUN if game.family == "ofc" else 1
        while run > 0 or (last and any(last.fantasyland)):
            last = play_hand(_deal(game, match, unit, Random(seeds.getrandbits(64)), last, run > 0), seats)
            for bot, net in zip(order, last.net, strict=True):
                won[bot] += net / unit
            # The button moves on.
            order, seats, run, hands = order[1:] + order[:1], seats[1:] + seats[:1], run - 1, hands + 1
    return Played(hands, tuple(won))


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


def play_hand(hand: Hand, seats: Sequence[tuple[str, Bot]]) -> Result:
    """Each seat has a bot, and the name to blame it by."""
    views = [View(seat) for seat in range(hand.players)]
    while hand.result is None:
        seat, prompt = next(iter(hand.prompts().items()))
        (name, bot), view = seats[seat], views[seat]
        for event in hand.events[len(view.events) :]:
            view.watch(event)
        try:
            action = bot.act(view, prompt)
        except Exception as error:
            place = extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__}: {error} ({place.filename}, line {place.lineno})"
            raise Impossible(f"the bot {name} failed on {prompt}: {fault}") from error
        try:
            hand.act(seat, action)
        except IllegalAction as error:
            raise IllegalAction(f"the bot {name} answered {prompt} with {action!r}: {error}") from None
    return hand.result
