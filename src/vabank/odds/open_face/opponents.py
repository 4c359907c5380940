"""How the opponents' hands may end, and so what a hand of ours wins from them."""

from dataclasses import dataclass
from itertools import combinations
from random import Random

import numpy as np

from vabank.cards import without
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.dealing import Stub
from vabank.odds.open_face.kernels.playing import ENTRY, ROYALTIES
from vabank.odds.open_face.kernels.rows import STATES
from vabank.odds.open_face.player import Player, leads_over
from vabank.odds.open_face.question import Position, cards_to_come, turns_left
from vabank.odds.open_face.variant import numbered
from vabank.play.actions import Layout

_SOLVES_COST = 40
"""About how many hands can be played out in the time of one Fantasyland."""
_LEAST_SAMPLES = 2
"""A single ending stands for a hand that is finished."""


@dataclass(frozen=True, slots=True)
class _Endings:
    made: Array
    """By the part of an ending, and then by sample."""
    next_hand: Array
    """What the Fantasyland that each earns is worth."""


class Opponents:
    """Each is dealt from the whole stub, and plays for the most points from an ordinary hand."""

    def __init__(
        self,
        player: Player,
        position: Position,
        stub: Stub,
        samples: int,
        random: Random,
        *,
        answer: bool,
        stored: bool,
    ) -> None:
        """With `answer`, one who has a single turn left makes the best reply to every possible deal.

        With `stored`, one who shows no card ends as the hands kept from training did. They are many and cost
        nothing, but were dealt from a full deck.
        """
        self._player, self._position = player, position
        self._usual = player.play_for(player.typical, position.new_entries)
        self.count = max(1, len(position.others))
        self._sampled: list[_Endings] = []
        self._answering: list[_Endings] = []
        """By deal and then by move, in place of by sample."""
        for rows in position.others:
            if isinstance(rows, int):
                self._sampled.append(self._in_fantasyland(rows, samples, random, stored))
            elif stored and not any(rows):
                self._sampled.append(self._entering(player.learned.ordinary))
            elif answer and len(turns_left(position.game, rows)) == 1:
                self._answering.append(self._every_reply(rows))
            else:
                self._sampled.append(self._played_out(rows, stub, samples, random))
        if not position.others:
            deck = Stub(tuple(without(position.game.deck, sum(position.rows, position.cards))))
            self._sampled.append(self._played_out(((),) * len(position.rows), deck, samples, random))

    def _played_out(self, rows: Layout, stub: Stub, samples: int, random: Random) -> _Endings:
        player, needed = self._player, cards_to_come(self._position.game, rows)
        deals = stub.deals(needed, max(_LEAST_SAMPLES, samples) if needed else 1, random)
        start = player.variant.rows_of(rows)[None]
        return self._entering(player.endings(self._usual, start, stub.live, deals)[:, 0])

    def _every_reply(self, rows: Layout) -> _Endings:
        player, needed = self._player, cards_to_come(self._position.game, rows)
        unseen = numbered(self._position.unseen).tolist()
        deals = np.fromiter(combinations(unseen, needed), np.dtype((np.int64, (needed,))))
        _, after, _ = player.moves(self._usual, player.variant.rows_of(rows), 0, deals)
        made = player.endings(self._usual, after.reshape(-1, len(rows)), 0, np.empty((1, 0), np.int64))
        return self._entering(made.reshape(len(made), *after.shape[:2]))

    def _entering(self, made: Array) -> _Endings:
        return _Endings(made, self._usual.fantasyland[made[ENTRY]])

    def _in_fantasyland(self, cards: int, samples: int, random: Random, stored: bool) -> _Endings:
        player, unseen, stay = self._player, self._position.unseen, self._player.stay_worth(cards, 0)
        if stored:
            made = player.learned.fantasylands[cards - player.game.set_cards]
        else:
            worth, count = player.worth(player.typical), max(_LEAST_SAMPLES, samples // _SOLVES_COST)
            hands = [tuple(random.sample(unseen, cards)) for _ in range(count)]
            made = np.array([player.fantasyland_ending(worth, hand, stay) for hand in hands]).T
        return _Endings(made, stay * (made[ENTRY] > 0))

    def leads(self) -> Array:
        """Over the sampled opponents, as `leads_over` gives them for one."""
        total = sum((leads_over(endings.made) for endings in self._sampled), np.zeros((ROYALTIES, STATES)))
        return np.asarray(total / self.count)

    def points(self, ours: Array, first: int) -> Array:
        """By placement and trial, given our endings in the trials from `first` on."""
        total = self.count * self._usual.fantasyland[ours[ENTRY]]
        for endings in self._sampled:
            at = np.arange(first, first + ours.shape[2]) % len(endings.next_hand)
            total += self._player.points(ours, endings.made[:, None, at]) - endings.next_hand[at]
        for endings in self._answering:
            total += [[self._after_reply(ending[:, 0], endings)] for ending in ours.swapaxes(0, 1)]
        return np.asarray(total)

    def _after_reply(self, ours: Array, replies: _Endings) -> float:
        """The reply is the best against us and the others who have finished."""
        won = for_them = self._player.points(replies.made, ours) + replies.next_hand
        finished = [other.made[:, 0] for other in self._sampled if len(other.next_hand) == 1]
        for other in finished:
            for_them = for_them + self._player.points(replies.made, other) + replies.next_hand
        return -float(np.take_along_axis(won, for_them.argmax(1)[:, None], 1).mean())

    @property
    def are_known(self) -> bool:
        return all(len(endings.next_hand) == 1 for endings in self._sampled)

    def repeated_variance(self, trials: int) -> float:
        """What a mean of so many trials is unsure of besides, where they outnumber the samples."""
        few = [each for each in self._sampled if len(each.next_hand) < trials]
        bonuses = [each.made[ROYALTIES] + each.next_hand for each in few]
        return sum(float(some.var()) * (1 / len(some) - 1 / trials) for some in bonuses)
