"""`vabank.equity`: each hand's share of the pot. NumPy and Numba load when it is first called."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from math import inf
from numbers import Real
from typing import TypeAlias

from vabank.betting.game import Betting
from vabank.cards import CardsLike, parse_cards, without
from vabank.errors import Impossible, Malformed
from vabank.games import Game
from vabank.odds.question import Question, read_question
from vabank.odds.result import Equity, mean_of, summarise
from vabank.play.checks import check_hands, check_whole, require_flag, seeded

Ranks: TypeAlias = str | int | Sequence[str | int | None] | None

USUAL_WORK = 1.0
"""In seconds of one core: more than this is sampled, unless the caller insists."""
USUAL_TRIALS = 1_000_000
_ENDLESS = 30 * 24 * 3600


def equity(
    game: str | Game,
    hands: Iterable[CardsLike],
    board: CardsLike = "",
    *,
    dead: CardsLike = "",
    trials: int | None = None,
    threads: int | None = None,
    exact: bool | None = None,
    seed: int | None = None,
    draws: int = 1,
    keep: Ranks = None,
    pat: Ranks = None,
    most_work: float | None = None,
    second_board: CardsLike | None = None,
) -> Equity:
    """Deals short hands and the board up to full size, in every way where that is quick, else at random.

    A hand is its known cards, none or `??` for an unknown one, or in two-card games a range like `TT+,AKs`.
    In a draw game it is the cards held; with more `draws`, `keep` is the highest card drawn to after the
    first, and `pat` the highest that a made hand stands on, for all hands or for each.
    `most_work` bounds the request, in about seconds of one core: it cuts `trials`, and refuses `exact`.
    With a `second_board`, half of the pot goes by each, and every figure is the mean of the two.
    """
    if second_board is not None:
        half = most_work / 2 if isinstance(most_work, int | float) else most_work
        count = partial(equity, game, trials=trials, threads=threads, exact=exact, seed=seed, most_work=half)
        hands, (one, other, out) = check_hands(hands), map(parse_cards, (board, second_board, dead))
        first = count(hands, one, dead=out + other)
        # A hand that must throw a card keeps the same ones for both boards.
        kept = [cards or hand for cards, hand in zip(first.hands, hands, strict=True)]
        thrown = without(chain(*read_question(game, hands, one, out).hands), list(chain(*first.hands)))
        return mean_of(first, count(kept, other, dead=(*out, *one, *thrown)))
    question = read_question(game, hands, board, dead)
    exact = None if exact is None else require_flag("exact", exact)
    _check_options(trials, exact, most_work)
    random = seeded(seed)
    threads = cores() if threads is None else min(check_whole("threads", threads), 4 * cores())
    draws = _check_draws(question, draws, keep is not None or pat is not None)

    from vabank.odds.counting import DealCounter
    from vabank.odds.discard_policy import after_throws
    from vabank.odds.draw_policy import read_rules

    bound = inf if most_work is None else float(most_work)
    if any(len(hand) > question.own for hand in question.hands):
        bound /= 2
        question = after_throws(question, threads, min(bound, 4 * USUAL_WORK))
    found = question.game
    rules = read_rules(found, question.hands, keep, pat) if isinstance(found, Betting) and draws > 1 else []
    counter = DealCounter(question, draws, rules)
    if trials is None and exact is not False:
        enough = min(bound, _ENDLESS if exact else USUAL_WORK)
        work = counter.exact_work(enough)
        if work <= enough:
            return summarise(counter.exact(threads), question.hands, exact=True)
        if exact:
            why = "more than one draw is always sampled" if work == inf else "there are too many deals"
            raise Impossible(f"these odds cannot be exact: {why}", "too-much-work")
    bound = bound if trials else min(bound, USUAL_WORK)
    outcomes = counter.sampled(int(trials or USUAL_TRIALS), random, threads, bound)
    return replace(summarise(outcomes, question.hands, exact=False), rules=rules)


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _check_options(trials: object, exact: bool | None, most_work: object) -> None:
    if trials is not None:
        check_whole("trials", trials)
    if exact and trials is not None:
        raise Impossible("give trials or ask for exact odds, not both")
    if isinstance(most_work, bool):
        raise Malformed(f"most_work is a number of seconds, not {most_work!r}")
    if not (most_work is None or (isinstance(most_work, Real) and float(most_work) > 0)):
        raise Impossible(f"most_work is a number of seconds above zero, not {most_work!r}")


def _check_draws(question: Question, draws: object, has_rule: bool) -> int:
    game, count = question.game, check_whole("draws", draws)
    most = game.draws if isinstance(game, Betting) else 0
    if count > max(1, most):
        has = {0: "no draws", 1: "one draw"}.get(most, f"{most} draws")
        raise Impossible(f"{game.id} has {has}, not {count}", "draw-count", most=most)
    if has_rule and count == 1:
        raise Impossible("keep and pat say what is kept between draws, so they need draws=2 or more")
    needed, left = question.own * (len(question.hands) + 1), len(game.deck) - len(question.dead)
    if count > 1 and needed > left:
        message = f"drawing again needs {needed} cards, and the deck has {left} that are not dead"
        raise Impossible(message, "deck-short", needed=needed, left=left)
    return count
