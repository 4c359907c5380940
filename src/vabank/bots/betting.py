"""The middle and strong bots in any betting game.

The middle one looks one bet ahead. The strong one asks the solver where it can, and remembers its opponents.
"""

from dataclasses import replace
from itertools import combinations
from random import Random

from vabank.betting.game import Betting
from vabank.bots.betting_history import history_of
from vabank.bots.bot import Choice, Hint, Option, Reason
from vabank.bots.lookahead import lookahead_options
from vabank.bots.memory import Memory
from vabank.bots.situation import Situation
from vabank.bots.solved_options import solved_options
from vabank.bots.solved_play import range_before_draw, solved_point
from vabank.cards import without
from vabank.games import GAMES, start_hand
from vabank.odds.kernels.jit import COMPILED
from vabank.play.actions import Call, Discard
from vabank.play.dealers import RandomDealer
from vabank.play.prompts import DiscardPrompt, WagerPrompt
from vabank.play.view import View
from vabank.solver.ranges import Range

_TRIALS_FOR_AN_ITERATION, _ITERATIONS = 40, (10, 2000)


def betting_options(
    game: Betting, view: View, prompt: WagerPrompt | DiscardPrompt, trials: int, memory: Memory | None
) -> list[Option]:
    """They follow from the arguments alone: a seed only picks among them. The middle bot has no memory."""
    history, iterations = history_of(view), iterations_for(trials)
    solving = memory if COMPILED and len(view.boards) == 1 else None
    if isinstance(prompt, DiscardPrompt):
        rival = (
            range_before_draw(game, view, history, solving, iterations)
            if solving and prompt.replaced
            else None
        )
        return _discards(Situation(game, view, history, trials, memory), prompt, rival)
    if solving and not prompt.bring_in and (solved := solved_point(game, view, history, solving, iterations)):
        return solved_options(solved, view, prompt)
    return lookahead_options(Situation(game, view, history, trials, memory), prompt)


def iterations_for(trials: int) -> int:
    return max(_ITERATIONS[0], min(_ITERATIONS[1], trials // _TRIALS_FOR_AN_ITERATION))


def picked(options: list[Option], random: Random) -> Hint:
    return random.choices(options, [choice.probability for _, choice in options])[0][0]


def most_likely(options: list[Option]) -> Hint:
    """The likeliest action of the likeliest kind."""
    choices = tuple(choice for _, choice in options)

    def chances(option: Option) -> tuple[float, float]:
        kind = option[1].action.kind
        return sum(one.probability for one in choices if one.action.kind == kind), option[1].probability

    return replace(max(options, key=chances)[0], choices=choices)


def _discards(now: Situation, prompt: DiscardPrompt, rival: Range | None) -> list[Option]:
    sizes = [len(prompt.cards) - thrown for thrown in range(prompt.least, prompt.most + 1)]
    choices = [kept for size in sizes for kept in combinations(prompt.cards, size)]
    options: list[Option] = []
    for kept, share in now.shares_kept(choices, now.draws_left - prompt.replaced, rival).items():
        thrown = without(prompt.cards, kept)
        reason: Reason = "throw" if not prompt.replaced else "draw" if thrown else "stand-pat"
        action = Discard(thrown)
        options.append(
            (Hint(action, reason, share), Choice(action, float(not options), share * now.view.pot))
        )
    return options


def warm_up() -> None:
    """A short hand of a draw game calls every kernel of the solver."""
    game = next(game for game in GAMES.values() if isinstance(game, Betting) and game.draws == 1)
    hand = start_hand(game, RandomDealer(Random(0)), stacks=[8, 8])
    for seat, prompt in iter(lambda: next(iter(hand.prompts().items()), None), None):
        if isinstance(prompt, WagerPrompt):
            betting_options(game, hand.view(seat), prompt, 1, Memory())
        hand.act(
            seat,
            Call()
            if isinstance(prompt, WagerPrompt)
            else Discard(prompt.cards[:1])
            if isinstance(prompt, DiscardPrompt)
            else prompt.default,
        )
