"""A bot that searches: it deals the unseen cards many times, and tries each move in every deal.

vabank simulate razz examples.search_bot:SearchBot easy
"""

import random
from itertools import combinations

import vabank


class SearchBot:
    def __init__(self, deals: int = 40) -> None:
        self.deals = deals

    def act(self, view: vabank.View, prompt: vabank.Prompt) -> vabank.Action:
        moves = moves_for(prompt)
        if len(moves) == 1 or view.seat is None:
            return moves[0]
        # A rival who bets, or who would call a bet, is ahead more often than random cards are.
        doubt = 1.5 * 2 ** sum(event.kind == "raised" and event.seat != view.seat for event in view.events)
        won = dict.fromkeys(moves, 0.0)
        for _ in range(self.deals):
            world, nets = vabank.resample(view, seed=random.getrandbits(32)), {}
            for move in moves:
                hand = world.copy()
                hand.act(view.seat, move)
                nets[move] = call_down(hand)[view.seat]
            weight = doubt if nets.get(vabank.Call(), 0) < 0 else 1
            for move in moves:
                won[move] += weight * nets[move]
        return max(moves, key=won.__getitem__)


def moves_for(prompt: vabank.Prompt) -> list[vabank.Action]:
    if prompt.kind == "discard":
        counts = range(prompt.least, min(3, prompt.most) + 1)
        return [vabank.Discard(cards) for count in counts for cards in combinations(prompt.cards, count)]
    if prompt.kind != "wager":
        return [prompt.default]
    moves: list[vabank.Action] = [vabank.Fold(), vabank.Call()] if prompt.can_fold else [vabank.Call()]
    if prompt.raise_to:
        least, most = prompt.raise_to
        moves.append(vabank.RaiseTo(min(most, max(least, prompt.pot_raise))))
    return moves


def call_down(hand: vabank.Hand) -> tuple[int, ...]:
    """Nobody bets, folds or draws again."""
    while hand.result is None:
        seat, prompt = next(iter(hand.prompts().items()))
        hand.act(seat, vabank.Call() if prompt.kind == "wager" else prompt.default)
    return hand.result.net
