"""One variant's training, a round at a time."""

from dataclasses import replace
from random import Random

import numpy as np

from training.open_face.fitting import Network
from training.open_face.lessons import CONTEXT, WIDTH, play_hands
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.dealing import Stub
from vabank.odds.open_face.kernels.playing import ENTRY, ROYALTIES
from vabank.odds.open_face.kernels.rows import STATES
from vabank.odds.open_face.network import Learned
from vabank.odds.open_face.player import Player, leads_over
from vabank.odds.open_face.variant import EMPTY, numbered
from vabank.ofc.terms import MOST_CARDS

TABLES, LESSONS = 64, 3000
"""A round is played against so many opponents' rows, with so many lessons from each."""
CLOSED_SHARE, FANTASYLAND_SHARE = 0.1, 0.25
"""The tables where Fantasyland is closed, as in a match's extra hands, and where the opponent is in it."""
STORED = 2000
"""The endings of each kind that are kept."""
SIZES = range(13, MOST_CARDS + 1)


def first_guess(network: Network) -> Learned:
    endings = np.zeros((ENTRY + 1, STORED), np.int16)
    endings[:ROYALTIES] = np.linspace(1, STATES // 2, STORED)
    # Too much at first, or it would be slow to find its way to Fantasyland.
    gain = np.tile([15.0, 15, 20, 25, 30], (2, 1))
    fantasylands = np.array([endings] * len(SIZES))
    return Learned(**network.rounded(), ordinary=endings, fantasylands=fantasylands, gain=gain, stay=0 * gain)


class Training:
    def __init__(self, network: Network, learned: Learned) -> None:
        self.network, self.game, self.random = network, network.game, Random(0)
        self.player, self._deck = Player(network.game, learned), Stub(network.game.deck)

    def _update(self, **fields: Array) -> None:
        self.player.learn(replace(self.player.learned, **fields))

    def study(self, step: float) -> Array:
        """Plays a round and learns from it. Returns as `Network.fit` does."""
        player, random, lessons = self.player, self.random, np.empty((TABLES, LESSONS, WIDTH), np.int16)
        for some in lessons:
            leads, seen = self._table()
            some[:, CONTEXT:] = player.context_inputs(leads)
            play, deck = player.play_for(leads, random.random() > CLOSED_SHARE), self._deck
            cards, seed = numbered(deck.cards), random.getrandbits(32)
            play_hands(player.variant.rules, player.policy, play, cards, deck.live, seen, seed, some)
        errors = self.network.fit(
            lessons.reshape(-1, WIDTH), step, np.random.default_rng(random.getrandbits(64))
        )
        self._update(**self.network.rounded())
        return errors

    def _table(self) -> tuple[Array, Array]:
        """The leads over an opponent, and how many players set their cards face up before and after ours."""
        player, random, game = self.player, self.random, self.game
        others = random.choice([1, 1, 1, random.randrange(game.most_seats)])
        if random.random() < FANTASYLAND_SHARE:
            leads, others = leads_over(random.choice(player.learned.fantasylands)), max(0, others - 1)
        elif turns := random.randrange(len(game.turns)):
            leads = leads_over(self._opponent_after(turns))
        else:
            leads = player.typical
        before = random.randint(0, others)
        return leads, np.array([before, others - before])

    def _opponent_after(self, turns: int) -> Array:
        """The endings of a hand that has had so many turns."""
        player, game, rows = self.player, self.game, np.array(EMPTY)
        play, cards = player.play_for(player.typical, True), self.random.sample(game.deck, len(game.deck))
        for turn in game.turns[:turns]:
            dealt = numbered(tuple(cards[: turn.deal]))
            _, after, ratings = player.moves(play, rows, Stub(tuple(cards)).live, dealt[None])
            rows, cards = after[0, ratings.argmax()], cards[turn.deal :]
        stub = Stub(tuple(cards))
        deals = stub.deals(sum(turn.deal for turn in game.turns[turns:]), 100, self.random, balanced=True)
        return player.endings(play, rows[None], stub.live, deals)[:, 0]

    def ordinary_hands(self, leads: Array, hands: int) -> Array:
        """Their endings, played with no other cards in sight."""
        deals = self._deck.deals(self.game.dealt_cards, hands, self.random, balanced=True)
        play = self.player.play_for(leads, True)
        return self.player.endings(play, np.array([EMPTY]), self._deck.live, deals)[:, 0]

    def survey(self) -> None:
        """Takes the present way of playing as the ordinary opponent's."""
        self._update(ordinary=self.ordinary_hands(self.player.typical, STORED).astype(np.int16))

    def _solve(self, player: Player, size: int, hands: int, seed: int) -> Array:
        worth, staying, deck = player.worth(player.typical), player.stay_worth(size, 0), self.game.deck
        # One shuffle serves several hands, which evens out the jokers and the aces among them.
        starts, random = range(0, len(deck) - size + 1, size), Random(seed)
        shuffles = (random.sample(deck, len(deck)) for _ in range(hands // len(starts) + 1))
        deals = [tuple(cards[at : at + size]) for cards in shuffles for at in starts]
        return np.array([player.fantasyland_ending(worth, cards, staying) for cards in deals[:hands]]).T

    def _won_and_stays(self, endings: Array, ordinary: Array) -> Array:
        against = ordinary[:, np.resize(np.arange(ordinary.shape[1]), (50, endings.shape[1]))]
        return np.array([self.player.points(endings[:, None], against).mean(), (endings[ENTRY] > 0).mean()])

    def value_fantasylands(self, hands: int) -> None:
        """An ordinary hand breaks even with another, but may earn a Fantasyland itself, which one forgoes."""
        player, seed = self.player, self.random.getrandbits(32)
        amounts = [entry.amount for row in self.game.rows for entry in row.entries]
        further = sum(bool(row.entries) for row in self.game.rows) - 1
        most = max(amounts) + further * self.game.fantasyland.both_ways
        # The sizes that this variant never deals are measured roughly.
        counts = [hands if min(amounts) <= size <= most else hands // 6 for size in SIZES]
        solved = [self._solve(player, size, count, seed) for size, count in zip(SIZES, counts, strict=True)]
        stored = np.array([some[:, np.arange(STORED) % some.shape[1]] for some in solved], np.int16)
        ordinary = self.ordinary_hands(leads_over(stored[SIZES.index(min(amounts))]), 20 * hands)
        earned = np.bincount(ordinary[ENTRY], minlength=MOST_CARDS + 1)[SIZES[0] :] / ordinary.shape[1]
        won, stay = np.transpose([self._won_and_stays(some, ordinary) for some in solved])
        forgone = 0.0
        for _ in range(30):
            self._update(gain=np.tile(won - forgone, (2, 1)), stay=np.tile(stay, (2, 1)), fantasylands=stored)
            forgone = (forgone + earned @ [player.fantasyland_worth(size, 0) for size in SIZES]) / 2

    def value_house_rule(self, hands: int) -> None:
        """The other `middle_stay` changes little, so it is measured from the usual one, on the same cards."""
        learned, usual = self.player.learned, self.game.fantasyland.middle_stay
        other, values = (
            Player(self.game.with_middle_stay(not usual), learned),
            np.array([learned.gain, learned.stay]),
        )
        for at, size in enumerate(SIZES):
            changed, as_usual = (
                self._won_and_stays(self._solve(each, size, hands, 1), learned.ordinary)
                for each in (other, self.player)
            )
            values[:, int(not usual), at] = values[:, int(usual), at] + changed - as_usual
        self._update(gain=values[0], stay=values[1])

    def report(self) -> str:
        endings = self.ordinary_hands(self.player.typical, 50_000)
        worth = np.array([self.player.fantasyland_worth(size, 0) for size in SIZES])
        return (
            f"fouls {(endings[0] == 0).mean():.1%}, Fantasyland {(endings[ENTRY] > 0).mean():.1%},"
            f" royalties {endings[ROYALTIES].mean():.2f}; a Fantasyland of 13 to 17 is worth {worth.round(1)}"
        )
