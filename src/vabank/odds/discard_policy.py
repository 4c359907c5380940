"""What a hand keeps where it holds more cards than it may play, as in pineapple."""

from dataclasses import replace
from itertools import combinations
from random import Random

from vabank.cards import Cards, without
from vabank.odds.counting import DealCounter
from vabank.odds.question import Question
from vabank.odds.result import Equity, summarise

_TRIALS = 200_000


def after_throws(question: Question, threads: int, most_work: float) -> Question:
    """Each keeps what does best against a random hand, knowing the board and the dead cards alone."""
    throwing = sum(len(hand) > question.own for hand in question.hands)
    if not throwing:
        return question
    kept = [
        _best_kept(question, hand, threads, most_work / throwing) if len(hand) > question.own else hand
        for hand in question.hands
    ]
    thrown = [card for hand, cards in zip(question.hands, kept, strict=True) for card in without(hand, cards)]
    return replace(question, hands=kept, dead=(*question.dead, *thrown))


def _best_kept(question: Question, hand: Cards, threads: int, most_work: float) -> Cards:
    counters = {
        kept: DealCounter(
            replace(question, hands=[kept, ()], ranges=[{}, {}], dead=(*question.dead, *without(hand, kept)))
        )
        for kept in combinations(hand, question.own)
    }
    work = most_work / len(counters)

    def sampled(kept: Cards) -> Equity:
        return summarise(
            counters[kept].sampled(_TRIALS, Random(0), threads, work / 4), [kept, ()], exact=False
        )

    found = {kept: sampled(kept) for kept in counters}
    best = max(found.values(), key=lambda odds: odds.shares[0])
    close = [kept for kept, odds in found.items() if best.shares[0] - odds.shares[0] < 7 * best.error[0]]
    work = 0.75 * most_work / len(close)
    if len(close) == 1 or any(counters[kept].exact_work(work) > work for kept in close):
        return best.hands[0]
    # Rounded, so that of equal choices the first is kept.
    return max(
        close,
        key=lambda kept: round(summarise(counters[kept].exact(threads), [kept, ()], True).shares[0], 12),
    )
