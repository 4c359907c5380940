"""How exploitable the strong bot's last round is: `python -m benchmarks.betting_bots.last_round`.

The best response is worked out hand by hand, with card removal, among the solver's bet sizes.
"""

import argparse
from collections.abc import Iterator
from itertools import count, permutations
from statistics import fmean

import numpy as np

from benchmarks.betting_bots.duel import Stakes
from benchmarks.betting_bots.scripts import BETTING
from vabank.betting.game import Betting
from vabank.bots import make_bot
from vabank.bots.betting import iterations_for
from vabank.bots.betting_history import history_of
from vabank.bots.levels import TRIALS
from vabank.bots.memory import Memory
from vabank.bots.solved_options import played
from vabank.bots.solved_play import solved_point
from vabank.odds.kernels.jit import Array
from vabank.odds.lineups import with_suits
from vabank.odds.tables import BIT
from vabank.solver.betting_round import FOLD
from vabank.solver.solving import Point


def last_rounds(game: Betting) -> Iterator[Point]:
    """Of hands between two strong bots."""
    for seed in count():
        hand, bot = Stakes(game.id, game.limit).deal(seed), make_bot("strong", seed=seed)
        while not hand.result:
            seat, prompt = next(iter(hand.prompts().items()))
            view = hand.view(seat)
            if prompt.kind == "wager" and view.street == game.streets[-1].name:
                solved = solved_point(game, view, history_of(view), Memory(), iterations_for(TRIALS))
                assert solved
                yield solved.point
                break
            hand.act(seat, bot.act(view, prompt))


def exploitability(game: Betting, root: Point) -> float:
    """What a best response wins beyond the game's value, as the mean of both seats and a part of the pot."""
    abstraction = root.belief.abstraction
    ranges, cards = abstraction.ranges, abstraction.cards
    first, second = (
        np.array(
            [[award.strength(own, cards.board) for own in _cards(one.hands, up)] for award in game.awards]
        )
        for one, up in zip(ranges, cards.up, strict=True)
    )
    # With no open card a range is alike in every suit, so each sampled hand stands for its swaps of suits.
    swaps = [(0, 1, 2, 3)] if cards.seen else permutations(range(4))
    meets = np.mean(
        [with_suits(ranges[0].hands, suits)[:, None] & ranges[1].hands == 0 for suits in swaps], 0
    )
    high, low = (np.sign(first[half, :, None] - second[half]) for half in (0, -1))
    lead = meets * (high + np.where(first[-1, :, None] | second[-1], low, high)) / 2
    half = root.state.pot / 2

    def values(point: Point, player: int, reach: Array) -> Array:
        state, found = point.state, []
        strategy = played(point, may_raise=True)[:, abstraction.buckets[state.actor]]
        for move, following, chances in zip(point.moves, point.next, strategy, strict=True):
            theirs = reach if state.actor == player else reach * chances
            if following:
                found.append(values(following, player, theirs))
            elif move == FOLD:
                won = (half + state.bets[state.actor]) * (-1 if state.actor == player else 1)
                found.append(won * (theirs @ meets if player else meets @ theirs))
            else:
                found.append((half + move) * (-theirs @ lead if player else lead @ theirs))
        return np.asarray(np.max(found, 0) if state.actor == player else np.sum(found, 0))

    gains = sum(
        ranges[player].weights @ values(root, player, ranges[1 - player].weights) for player in (0, 1)
    )
    return float(gains / (ranges[0].weights @ meets @ ranges[1].weights) / 2 / root.state.pot)


def _cards(hands: Array, up: tuple[str, ...]) -> list[tuple[str, ...]]:
    return [(*up, *(card for card, bit in BIT.items() if bit & hand)) for hand in hands.tolist()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(BETTING))
    parser.add_argument("--rounds", type=int, default=10)
    asked = parser.parse_args()
    for game in map(BETTING.__getitem__, asked.games):
        found = [
            exploitability(game, root)
            for _, root in zip(range(asked.rounds), last_rounds(game), strict=False)
        ]
        print(
            f"{game.id}: {fmean(found):.2%} of the pot on average, and at most {max(found):.2%}", flush=True
        )


if __name__ == "__main__":
    main()
