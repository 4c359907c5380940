"""Plays two open-face bots against each other on duplicate deals, with and without the luck of the cards."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from time import process_time
from typing import Any

import vabank
from benchmarks.first_release import RELEASE, FirstReleaseBot
from benchmarks.open_face_luck import luck_of
from vabank.bots import Bot, make_bot
from vabank.bots.simulation import FANTASYLAND_RUN, Played
from vabank.ofc.game import OpenFace
from vabank.play.hand import Hand


@dataclass
class Duel:
    game: OpenFace
    bots: tuple[str, str]
    """Two different levels, or a level and `RELEASE`."""
    seed: int
    tallies: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """For each bot: its moves and their time, and its ordinary hands and how they ended."""

    def play_deal(self, number: int) -> tuple[Played, Played]:
        """A run of hands from both seats, as in `simulate`. Returns the points, and those less the luck."""
        hands, won, luck = 0, 0, 0.0
        for first in range(2):
            seeds, played = Random(f"{self.seed} {number}"), 0
            fantasyland: tuple[int, ...] = (0, 0)
            streak = fantasyland
            while played < FANTASYLAND_RUN or any(fantasyland):
                # The button moves on after each hand.
                seat, deck = (first + played) % 2, seeds.sample(self.game.deck, len(self.game.deck))
                terms = {"players": 2, "deck": deck, "fantasyland": fantasyland, "streak": streak}
                terms["new_entries"] = played < FANTASYLAND_RUN
                hand = self._play_hand(self.bots[:: -1 if seat else 1], terms, seeds)
                assert hand.result
                won += hand.result.net[seat]
                luck += (-1) ** seat * luck_of(self.game, hand.events, seeds.getrandbits(64))
                fantasyland, streak = hand.result.fantasyland[::-1], hand.result.streak[::-1]
                played += 1
            hands += played
        return Played(hands, (won,)), Played(hands, (won - luck,))

    def _play_hand(self, names: tuple[str, ...], terms: dict[str, Any], seeds: Random) -> Hand:
        hand, bots = vabank.deal(self.game, **terms), list[Bot]()
        for name in names:
            seed = seeds.getrandbits(63)
            bots.append(FirstReleaseBot("strong", seed) if name == RELEASE else make_bot(name, seed=seed))
        while prompts := hand.prompts():
            seat, prompt = next(iter(prompts.items()))
            view, tally, start = hand.view(seat), self.tallies[names[seat]], process_time()
            move = bots[seat].act(view, prompt)
            spent = round(1e6 * (process_time() - start))
            tally.update(moves=1, microseconds=spent)
            tally["slowest"] = max(tally["slowest"], spent)
            hand.act(seat, move)
        for name, seen in zip(names, hand.view().seats, strict=True):
            if seen.score and terms["new_entries"] and not seen.fantasyland:
                score = seen.score
                self.tallies[name].update(
                    hands=1,
                    fouls=int(score.fouled),
                    entries=int(score.fantasyland > 0),
                    royalties=score.royalties,
                )
        return hand
