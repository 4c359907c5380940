"""One decision in a betting game: the bot's cards, its rivals' possible ones, and the chips at stake."""

from functools import cached_property
from itertools import chain, combinations
from random import Random

import numpy as np

from vabank.betting.game import Bet, Betting
from vabank.bots.betting_history import History, history_of
from vabank.bots.memory import Memory
from vabank.bots.opponent_ranges import RANGES_BY_FAMILY
from vabank.bots.range_inference import read
from vabank.cards import UNKNOWN, Cards
from vabank.odds.kernels.jit import COMPILED, Array
from vabank.odds.rollouts import Ending, Rollouts
from vabank.odds.tables import mask_of
from vabank.play.prompts import WagerPrompt
from vabank.play.view import View
from vabank.solver.ranges import Range, drawn_out, usual_count

_KEEPS_TO_RANGE = 0.03
"""The part of the pot that an unusual draw must gain, since later bets count on the usual one."""


class Situation:
    def __init__(
        self, game: Betting, view: View, history: History, trials: int, memory: Memory | None, run: int = 0
    ) -> None:
        """The middle bot has no memory. It heeds only this round's betting, and later counts roughly."""
        self._board = tuple(view.boards[run])
        self.second_board: Situation | None = None
        if len(view.boards) > run + 1:
            self.second_board = Situation(game, view, history_of(view, 1), trials, memory, run=1)
        self.is_strong, memory = memory is not None, memory or Memory()
        self._first_heeded = 0 if self.is_strong else len(history.stages) - 1
        self.game, self.view, random = game, view, Random(0)
        is_rough = not self.is_strong and len(history.stages) > 1 and len(history.now.live) == 2
        self.trials = max(1, trials // (20 if not COMPILED else 8 if is_rough else 1))
        self.seat = view.seat or 0
        self.own = view.seats[self.seat]
        self.rivals = [seat for seat, other in enumerate(view.seats) if seat != self.seat and not other.out]
        self.stages = history.stages
        self.raises = self.stages[-1].raises
        self.draws_left = game.draws - len(self.own.drew)
        later = game.streets[len(self.stages) :]
        self.rounds_left = sum(isinstance(step, Bet) for street in later for step in street.steps)
        seen = [card for seat in view.seats for card in (*seat.cards, *seat.thrown) if card != UNKNOWN]
        self._rollouts = Rollouts(game, (*seen, *chain(*view.boards)), random)
        size = max(40, self.trials // 4)
        self.ranges = RANGES_BY_FAMILY[game.family](
            self._rollouts, self.stages, self.seat, self.rivals, size, random
        )
        self._cards = mask_of(view.cards)
        self.habits = [memory.habits(view, seat) for seat in self.rivals]
        boldest = max(self.rivals, key=lambda seat: (view.seats[seat].bet, view.seats[seat].stack))
        self.aversion = memory.aversion(view, self.seat, boldest)

    @cached_property
    def chances(self) -> Array:
        chances = read(self.ranges, self.stages, self.rivals, self.habits, self._first_heeded)
        # With two boards, a bet may be meant for the other one.
        return np.sqrt(chances) if len(self.view.boards) > 1 else chances

    def shares_kept(
        self, choices: list[Cards], draws_after: int, rival: Range | None = None
    ) -> dict[Cards, float]:
        """Of the pot, with the bot's choice first. Bad ones drop out early, to leave trials for close ones.

        `rival` is the only opponent's range before this draw, where the solver knows it.
        """
        shares = self._shares_kept(choices, draws_after, rival)
        if self.second_board:
            second = self.second_board.shares_kept(choices, draws_after)
            both = {cards: (share + second[cards]) / 2 for cards, share in shares.items()}
            return dict(sorted(both.items(), key=lambda one: -one[1]))
        return shares

    def _shares_kept(self, choices: list[Cards], draws_after: int, rival: Range | None) -> dict[Cards, float]:
        usual = (
            usual_count(self._rollouts, self._cards, draws_after)
            if self.is_strong and self.game.draws
            else -1
        )
        if rival:
            drew = self.view.seats[self.rivals[0]].drew[len(self.own.drew) :]
            ended = drawn_out(self._rollouts, rival, drew[0] if drew else None, draws_after + 1)
            self._rollouts.set_stage(self._board, draws_after)
            self._rollouts.set_rivals(ended.hands[None], ended.weights[None])
        else:
            self._face(self.chances.sum(1), draws_after)
        masks = {cards: mask_of(cards) for cards in choices}
        won, tried = dict.fromkeys(choices, 0.0), dict.fromkeys(choices, 0)
        favour = {cards: _KEEPS_TO_RANGE * (self.game.own_cards - len(cards) == usual) for cards in choices}
        for most, part in (len(choices), 16), (8, 4), (3, 1):
            choices, trials = choices[:most], max(1, self.trials // part)
            for cards in choices:
                won[cards] += trials * self._rollouts.ending(masks[cards], trials).share
                tried[cards] += trials
            choices.sort(key=lambda cards: won[cards] / tried[cards] + favour[cards], reverse=True)
        return {cards: won[cards] / tried[cards] for cards in (*choices, *won)}

    def plan_throw(self) -> None:
        """A hand that must yet throw cards is judged by those that it would keep."""
        if len(self.view.cards) > self.game.own_cards:
            choices = list(combinations(self.view.cards, self.game.own_cards))
            self._cards = mask_of(next(iter(self.shares_kept(choices, 0))))
            if self.second_board:
                self.second_board._cards = self._cards

    def pot(self, to: int) -> int:
        """What is in the middle that a bet to this amount can win."""
        reach = self.own.paid - self.own.bet + to
        uncalled = [min(seat.bet, max(0, seat.paid - reach)) for seat in self.view.seats if seat.bet > to]
        return max(1, self.view.pot - sum(uncalled))

    def owed(self, to: int) -> list[int]:
        """What each rival must add to call."""
        return [
            max(0, min(to - other.bet, other.stack))
            for other in map(self.view.seats.__getitem__, self.rivals)
        ]

    def ending(self, to: int, weights: Array) -> Ending:
        """If the bot bets to this amount, and the betting ends. Chips are in parts of `pot(to)`."""
        pot, owed = self.pot(to), self.owed(to)
        reach = [self.view.seats[seat].bet + more for seat, more in zip(self.rivals, owed, strict=True)]
        # Even against a short stack, the bot pays what is bet already.
        highest = max(seat.bet for seat in self.view.seats)
        risks = [max(0, min(to, max(bet, highest)) - self.own.bet) for bet in reach]
        self._face(weights, self.draws_left)
        chips = np.array([[min(amount, pot << 40) / pot for amount in row] for row in (owed, risks)])
        return self._rollouts.ending(self._cards, self.trials, chips)

    def price(self, prompt: WagerPrompt) -> float:
        return prompt.call / (self.pot(self.own.bet + prompt.call) + prompt.call)

    def behind(self, to: int) -> int:
        """What could still be bet after a call of this amount."""
        most = max(self.view.seats[seat].bet + self.view.seats[seat].stack for seat in self.rivals)
        return max(0, min(most, self.own.bet + self.own.stack) - to)

    def committed(self, to: int) -> float:
        """The part of the stack that a bet to this amount takes, where the stack is more than a few bets."""
        return (to - self.own.bet) / max(self.own.stack, 30 * self.view.unit)

    def raise_to(self, prompt: WagerPrompt, allowed: tuple[int, int], of_pot: float) -> int:
        """A round amount near that part of the pot."""
        least, most = allowed
        # Whole-number arithmetic, since stacks may be larger than a float holds exactly.
        amount = prompt.price + (prompt.pot_raise - prompt.price) * round(100 * of_pot) // 100
        step = max(1, self.view.unit // 2)
        step *= 5 if amount > 40 * step else 1
        amount = max(least, (amount + step // 2) // step * step)
        # A bet of most of the stack would leave too little to fold for.
        if 2 * self.behind(amount) < amount:
            amount = max(amount, self.behind(0))
        return max(least, min(most, amount))

    def _face(self, weights: Array, draws: int) -> None:
        hands = self.ranges.hands
        self._rollouts.set_stage(self._board, draws)
        self._rollouts.set_rivals(hands, weights)
