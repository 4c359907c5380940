"""What local best response wins from a bot in hold'em: `python -m benchmarks.betting_bots.best_response`.

It follows the bot's range by asking the bot what it would do with each hand. It then takes the move that wins
most if the hand is checked down afterwards. That is a lower bound of what can be won.
"""

import argparse
from dataclasses import replace
from random import Random

import numpy as np

from benchmarks.betting_bots.duel import SEED, Stakes, luck_of, result_of
from benchmarks.betting_bots.players import new_bot
from benchmarks.betting_bots.scripts import BETTING
from benchmarks.betting_bots.whole_range import Posterior, chances_of, play_hand
from benchmarks.first_release import FirstReleaseBot
from vabank import Action, Call, Fold, Hand, Prompt, RaiseTo, View
from vabank.bots import Bot, simulation
from vabank.bots.levels import StrongBot
from vabank.bots.memory import Memory
from vabank.odds.kernels.jit import Array
from vabank.odds.tables import BIT
from vabank.play.events import Called, Dealt, Raised
from vabank.play.prompts import WagerPrompt
from vabank.solver.ranges import picks

_GAME = BETTING["holdem"]
_ASKED, _ASKED_OF_A_BET = 120, 30
"""The first release gives no probabilities, so it is asked once about each of a sample of hands."""
_DOUBT = 0.1


class LocalBestResponse:
    """It deals the hand again by its seed to get the bot's prompts, but never looks at the bot's cards."""

    def __init__(self, stakes: Stakes, seed: int, model: FirstReleaseBot | None, first_street: int) -> None:
        self._stakes, self._seed, self._model, self._first_street = stakes, seed, model, first_street
        self._range: Posterior | None = None
        self._read = 0

    def act(self, view: View, prompt: Prompt) -> Action:
        if not isinstance(prompt, WagerPrompt):
            return prompt.default
        if [street.name for street in _GAME.streets].index(view.street) < self._first_street:
            return Call()
        made: list[Action] = [
            RaiseTo(e.to) if isinstance(e, Raised) else Call()
            for e in view.events
            if isinstance(e, Called | Raised)
        ]
        range_, seat = self._follow(view, made), view.seat or 0
        share = range_.share()
        worth: dict[Action, float] = {Call(): share * (view.pot + prompt.call) - prompt.call}
        if prompt.can_fold:
            worth[Fold()] = 0
        least, most = prompt.raise_to or (0, 0)
        for amount in {max(least, min(most, prompt.pot_raise)), most} - {0}:
            folds = self._chances(self._replay([*made, RaiseTo(amount)]), 1 - seat, range_, Fold())
            folded, added = (
                float(range_.weights @ folds) / range_.weights.sum(),
                amount - view.seats[seat].bet,
            )
            called = range_.share(1 - folds + 1e-9) * (view.pot + added + amount - prompt.price) - added
            worth[RaiseTo(amount)] = folded * view.pot + (1 - folded) * called
        return max(worth, key=worth.__getitem__)

    def _replay(self, actions: list[Action]) -> Hand:
        hand = self._stakes.deal(self._seed)
        for action in actions:
            hand.act(next(iter(hand.prompts())), action)
        return hand

    def _follow(self, view: View, made: list[Action]) -> Posterior:
        range_ = self._range = self._range or Posterior(_GAME, view.cards, Random(self._seed))
        range_.see(view.board)
        if self._model and not self._read:
            range_.weigh(np.random.default_rng(self._seed).permutation(len(range_.hands)) < _ASKED)
        for number in range(self._read, len(made)):
            if (hand := self._replay(made[:number])).prompts().keys() != {view.seat}:
                range_.weigh(self._chances(hand, 1 - (view.seat or 0), range_, made[number]) + 1e-9)
        self._read = len(made)
        return range_

    def _chances(self, hand: Hand, seat: int, range_: Posterior, action: Action) -> Array:
        view, prompt = hand.view(seat), hand.prompts()[seat]
        assert isinstance(prompt, WagerPrompt)
        if not self._model:
            found = chances_of(_GAME, _holding(view, int(range_.hands[0])), prompt, Memory(), range_.hands)
            return found.get(action, np.zeros(len(range_.hands)))
        asked = (
            np.unique(picks(range_.weights, _ASKED_OF_A_BET))
            if action == Fold()
            else np.arange(len(range_.hands))
        )
        moves = [self._model.act(_holding(view, int(cards)), prompt) for cards in range_.hands[asked]]
        alike = np.array([move.kind == action.kind for move in moves], float)
        chances = np.full(len(range_.hands), alike.mean())
        chances[asked] = alike
        # One answer does not show how a hand mixes its moves.
        return chances if action == Fold() else chances + _DOUBT * alike.mean()


def _holding(view: View, hand: int) -> View:
    cards = tuple(card for card, bit in BIT.items() if bit & hand)
    events = (
        replace(e, down=cards) if isinstance(e, Dealt) and e.seat == view.seat else e for e in view.events
    )
    return View.of(events, view.seat)


def _play(stakes: Stakes, seed: int, seat: int, bot: Bot, first_street: int) -> Array:
    model = FirstReleaseBot("strong", seed, trials=600) if isinstance(bot, FirstReleaseBot) else None
    hand, player = stakes.deal(seed), LocalBestResponse(stakes, seed, model, first_street)
    if isinstance(bot, StrongBot):
        return play_hand(_GAME, hand, seat, player, bot, seed)
    result = simulation.play_hand(hand, [("best response", player), ("bot", bot)][:: -1 if seat else 1])
    return np.array([result.net[seat], luck_of(_GAME, hand.events, seed) * (-1 if seat else 1), 0, 0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--bot", choices=("strong", "0.1.0:strong"), default="strong")
    parser.add_argument("--limit", choices=("no", "pot", "fixed"), default="no")
    parser.add_argument("--from-street", type=int, default=1, help="from 0; before it, it checks or calls")
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    stakes, bot = Stakes(_GAME.id, asked.limit), new_bot(asked.bot, 1)
    deals = [
        (_play(stakes, seed, 0, bot, asked.from_street) + _play(stakes, seed, 1, bot, asked.from_street)) / 10
        for seed in range(asked.seed, asked.seed + asked.deals)
    ]
    print(
        f"It wins {result_of(deals)} big blinds per 100 hands from {asked.bot}, in {2 * len(deals):,} hands."
    )


if __name__ == "__main__":
    main()
