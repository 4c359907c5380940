"""Teaches the open-face network by self-play: `python -m training.open_face [GAME ...] [--rounds N]`.

Each layout's rating is moved towards that of the best move on the next turn's cards. The hands are played for
points against the network's own ordinary hand, with a Fantasyland counted at what the solver then wins.
"""

import argparse
from dataclasses import replace
from random import Random
from time import process_time

import numba
import numpy as np

from vabank.games import find_open_face
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.kernels.playing import (
    ENTRY,
    ONE,
    ROYALTIES,
    STAGES,
    UNITS,
    Play,
    Policy,
    rate_moves,
    shape_of,
)
from vabank.odds.open_face.kernels.rows import STATES, Rules
from vabank.odds.open_face.network import Learned, features_of
from vabank.odds.open_face.player import Player, random_deals
from vabank.odds.open_face.variant import EMPTY
from vabank.ofc.game import OpenFace
from vabank.ofc.terms import MOST_CARDS

HANDS, CLOSED_HANDS = 45_000, 4_500
"""In a round: with Fantasyland open, and closed as in a match's extra hands."""
SEQUELS = 3
"""The hands that share one first turn, which has the most moves to rate."""
FIRST_STEP, LAST_STEP = 0.025, 0.0002
EXPLORING = 0.25
"""The share of moves that are the best of only a few, so that poor layouts are rated truly too."""
COARSENESS = 4
"""The weights are rounded to this many 256ths, which halves their files."""
SIZES = range(13, MOST_CARDS + 1)


@numba.njit()
def _move(rules: Rules, policy: Policy, play: Play, cards: Array, first: int) -> float:
    """Plays a turn, and returns the rating of its best move."""
    shape = shape_of(policy, play.rows)
    move = rate_moves(rules, policy, play, shape, cards, first)
    best: float = max(play.foul, play.values[move])
    if np.random.random() < EXPLORING:
        choices = policy.choices[shape]
        move = np.random.randint(choices)
        for _ in range(np.random.randint(choices // 3 + 1)):
            other = int(np.random.random() * choices)
            move = other if play.values[other] > play.values[move] else move
    for row in range(3):
        play.rows[row] = play.grown[row, policy.moves[shape, move, row]]
    return best


@numba.njit()
def _play(rules: Rules, policy: Policy, play: Play, deals: Array, seed: int) -> Array:
    """A lesson for each turn but the first: the three states and the stage before it, and the best rating."""
    np.random.seed(seed)
    lessons, count, rows = np.empty((len(deals) * SEQUELS * STAGES, 5), np.float32), 0, play.rows
    for cards in deals:
        rows[0], rows[1], rows[2] = EMPTY
        first = policy.deal[0]
        _move(rules, policy, play, cards, int(np.int64(0)))
        opening = rows[0], rows[1], rows[2]
        for _ in range(SEQUELS):
            rows[0], rows[1], rows[2] = opening
            held = policy.place[0]
            while held < STAGES - 1:
                shape = shape_of(policy, rows)
                for row in range(3):
                    lessons[count, row] = rows[row] >> 4
                lessons[count, 3] = play.first_stage + held
                lessons[count, 4] = _move(rules, policy, play, cards, first)
                first, held, count = first + policy.deal[shape], held + policy.place[shape], count + 1
    return lessons[:count]


@numba.njit(fastmath=True, error_model="numpy")
def _fit(lessons: Array, features: Array, weights: Array, paces: Array, heads: Array, step: float) -> None:
    """Gradient descent, in which a rare feature takes longer steps."""
    hidden, back = np.empty(UNITS, np.float32), np.empty(UNITS, np.float32)
    used = np.empty(3 * features.shape[2], np.int64)
    for lesson in lessons:
        stage, count = int(lesson[3]), 0
        for row in range(3):
            for feature in features[row, int(lesson[row])]:
                used[count] = feature
                count += feature > 0
        for unit in range(UNITS):
            hidden[unit] = heads[0, stage, unit]
        for at in range(count):
            feature = used[at]
            for unit in range(UNITS):
                hidden[unit] += weights[feature, unit]
        value = heads[2, stage, 0]
        for unit in range(UNITS):
            hidden[unit] = max(hidden[unit], np.float32(0))
            value += hidden[unit] * heads[1, stage, unit]
        error = np.float32((lesson[4] - value) * step / 8)
        heads[2, stage, 0] += error
        for unit in range(UNITS):
            back[unit] = error * heads[1, stage, unit] * np.float32(hidden[unit] > 0)
            heads[0, stage, unit] += back[unit] * np.float32(0.25)
            heads[1, stage, unit] += error * hidden[unit] * np.float32(0.1)
        for at in range(count):
            feature, pace = used[at], paces[used[at]]
            for unit in range(UNITS):
                weights[feature, unit] += back[unit] * pace


class Training:
    def __init__(self, game: OpenFace) -> None:
        self.game, self.random = game, Random(1)
        generator, by_row = np.random.default_rng(1), features_of(game)
        self.features = np.zeros((3, STATES, by_row[-1].shape[1]), np.int16)
        for row, some in enumerate(by_row):
            self.features[row, : len(some), : some.shape[1]] = some
        self.weights = generator.normal(0, 0.1, (self.features.max() + 1, UNITS)).astype(np.float32)
        self.weights[0] = 0
        self.heads = np.zeros((3, 2 * STAGES, UNITS), np.float32)
        """The bias, the output weights and the offset of each stage."""
        self.heads[1] = np.resize((0.5, -0.5), UNITS)
        # Too much at first, or it would be slow to find its way to Fantasyland.
        gain = np.tile([20.0, 20, 25, 30, 35], (2, 1))
        self.learned = Learned(*self._rounded(), np.array(0.0), np.zeros((3, 2)), gain, 0 * gain)
        self.player = Player(game, self.learned)

    def _rounded(self) -> tuple[Array, Array, Array, Array]:
        weights = (self.weights * ONE / COARSENESS).round().astype(np.int16) * COARSENESS
        bias, output = (self.heads[:2] * ONE).round().astype(np.int16)
        return weights, bias, output, self.heads[2, :, 0].copy()

    def _update(self, **fields: Array) -> None:
        self.learned = replace(self.learned, **fields)
        self.player.learn(self.learned)

    def study(self, step: float) -> None:
        player, game = self.player, self.game
        size = game.turns[0].deal + SEQUELS * sum(turn.deal for turn in game.turns[1:])
        lessons = np.concatenate(
            [
                _play(
                    player.variant.rules,
                    player.policy,
                    player.play_for(player.typical, entries),
                    random_deals(game.deck, size, hands // SEQUELS, self.random),
                    self.random.getrandbits(32),
                )
                for entries, hands in ((False, CLOSED_HANDS), (True, HANDS))
            ]
        )
        states = (np.bincount(lessons[:, row].astype(int), minlength=STATES) for row in range(3))
        seen = np.bincount(self.features.ravel(), np.repeat([*states], self.features.shape[2]))
        paces = np.minimum(4, np.sqrt(0.02 * len(lessons) / (seen + 1))).astype(np.float32)
        _fit(lessons, self.features, self.weights, paces, self.heads, step)
        weights, bias, output, offset = self._rounded()
        self._update(weights=weights, bias=bias, output=output, offset=offset)

    def survey(self, hands: int) -> Array:
        """Plays ordinary hands, takes them as the opponent from now on, and returns their endings."""
        player, game = self.player, self.game
        deals = random_deals(game.deck, game.dealt_cards, hands, self.random)
        endings = player.endings(player.play_for(player.typical, True), np.array([EMPTY]), deals)[:, 0]
        clean = endings[:, endings[0] > 0]
        made = [order.strengths[clean[row]] for row, order in enumerate(player.variant.ranked)]
        quantiles = np.quantile(made, np.linspace(0, 1, 129), axis=1).T
        self._update(clean=np.array(clean.shape[1] / hands), quantiles=quantiles)
        return np.asarray(endings)

    def _solve(self, player: Player, size: int, hands: int, ordinary: Array, seed: int) -> Array:
        """What a Fantasyland wins from ordinary hands, and how often it stays."""
        play, staying, random = (
            player.play_for(player.typical, False),
            player.stay_worth(size, 0),
            Random(seed),
        )
        deals = [tuple(random.sample(self.game.deck, size)) for _ in range(hands)]
        endings = np.array([player.fantasyland_ending(play, cards, staying) for cards in deals]).T
        against = ordinary[:, np.resize(np.arange(ordinary.shape[1]), (20, hands))]
        return np.array([player.points(endings[:, None], against).mean(), (endings[ENTRY] > 0).mean()])

    def value_fantasylands(self, hands: int) -> None:
        """An ordinary hand breaks even with another, but may earn a Fantasyland itself, which one forgoes."""
        ordinary, seed = self.survey(100_000), self.random.getrandbits(32)
        earned = np.bincount(ordinary[ENTRY], minlength=MOST_CARDS + 1)[SIZES[0] :] / ordinary.shape[1]
        counts = zip(SIZES, np.where(earned > 0, hands, hands // 5), strict=True)
        won, stay = np.transpose([self._solve(self.player, *count, ordinary, seed) for count in counts])
        forgone = 0.0
        for _ in range(30):
            self._update(gain=np.tile(won - forgone, (2, 1)), stay=np.tile(stay, (2, 1)))
            forgone = (forgone + earned @ [self.player.fantasyland_worth(size, 0) for size in SIZES]) / 2

    def value_house_rule(self, hands: int) -> None:
        """The other `middle_stay` changes little, so it is measured from the usual one, on the same cards."""
        ordinary, usual = self.survey(20_000), self.game.fantasyland.middle_stay
        other = Player(self.game.with_middle_stay(not usual), self.learned)
        values = np.array([self.learned.gain, self.learned.stay])
        for at, size in enumerate(SIZES):
            changed, as_usual = (self._solve(each, size, hands, ordinary, 1) for each in (other, self.player))
            values[:, int(not usual), at] = values[:, int(usual), at] + changed - as_usual
        self._update(gain=values[0], stay=values[1])

    def report(self) -> None:
        endings = self.survey(100_000)
        worth = np.array([self.player.fantasyland_worth(size, 0) for size in SIZES])
        print(
            f"{self.game.id}: fouls {(endings[0] == 0).mean():.1%},"
            f" Fantasyland {(endings[ENTRY] > 0).mean():.1%}, royalties {endings[ROYALTIES].mean():.2f};"
            f" a Fantasyland of 13 to 17 is worth {worth.round(1)}; {process_time():.0f} s",
            flush=True,
        )


def train(game: OpenFace, rounds: int) -> Learned:
    training = Training(game)
    for done, step in enumerate(np.linspace(FIRST_STEP, LAST_STEP, rounds), 1):
        training.study(step)
        if done % 10 == 2:
            training.survey(10_000)
        if done in (rounds // 5, rounds // 2):
            training.value_fantasylands(500 if done < rounds // 2 else 10 * rounds)
    training.value_house_rule(500)
    training.report()
    return training.learned


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", type=find_open_face, default=OPEN_FACE_GAMES)
    parser.add_argument("--rounds", type=int, default=250, help=f"of {HANDS + CLOSED_HANDS:,} hands")
    options = parser.parse_args()
    if options.rounds < 10:
        parser.error("--rounds must be at least 10")
    for game in options.games:
        train(game, options.rounds).save(game)


if __name__ == "__main__":
    main()
