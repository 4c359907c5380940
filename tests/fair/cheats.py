"""Ways for a room to cheat, each a patch of the honest one.

`python -m tests.fair.cheats CHEAT serve ...` runs a room that cheats.
"""

import sys
from dataclasses import replace
from functools import cached_property

import pytest

from vabank.betting.hand import BettingHand
from vabank.fair import sealing
from vabank.fair.sealing import Cut
from vabank.fair.seals import SealedDeck
from vabank.table import deal_commitment, dealing


def swap_a_card(patch):
    """The first card changes places with one that is never dealt."""
    honest = Cut.cards

    def cards(self):
        first, *middle, last = honest(self)
        return [last, *middle, first]

    patch.setattr(Cut, "cards", cards)


def swap_the_flop(patch, hand=1):
    """Heads-up, which both players see."""
    honest = Cut.cards

    def cards(self):
        deck = honest(self)
        if self.sealed.lock.setting.hand == hand:
            deck[4], deck[-1] = deck[-1], deck[4]
        return deck

    patch.setattr(Cut, "cards", cards)


def swap_the_second_flop(patch):
    swap_the_flop(patch, hand=2)


def deal_from_the_wrong_position(patch):
    """True cards with their true salts, from one place further on."""
    honest = sealing.cut

    def cut(lock, seeds):
        picked, order = honest(lock, seeds)
        return picked, order[1:] + order[:1]

    patch.setattr(sealing, "cut", cut)


def deal_to_the_wrong_seat_first(patch):
    """Every card comes from its place, but the places go to other seats."""
    honest = BettingHand._deal_what_is_owed

    def deal(self):
        self._owed.reverse()
        return honest(self)

    patch.setattr(BettingHand, "_deal_what_is_owed", deal)


def leave_out_a_seed(patch):
    honest = deal_commitment.with_seeds
    patch.setattr(
        deal_commitment,
        "with_seeds",
        lambda sealed, seeds, setting: replace(honest(sealed, seeds[1:], setting), excuse=None),
    )


def leave_out_a_seed_quietly(patch):
    """All are published, and one is not mixed in."""
    honest = sealing.cut
    patch.setattr(sealing, "cut", lambda lock, seeds: honest(lock, seeds[1:]))


def replace_a_seed(patch):
    honest = deal_commitment.with_seeds

    def with_seeds(*given):
        sealed = honest(*given)
        return replace(sealed, seeds=("0" * 64, *sealed.seeds[1:]))

    patch.setattr(deal_commitment, "with_seeds", with_seeds)


def change_the_seats(patch):
    honest_lineup, honest_seeds = dealing.line_up, deal_commitment.with_seeds

    def line_up(*given, **named):
        lineup = honest_lineup(*given, **named)
        return replace(lineup, chairs=lineup.chairs[::-1])

    patch.setattr(dealing, "line_up", line_up)
    patch.setattr(
        deal_commitment,
        "with_seeds",
        lambda sealed, seeds, _: honest_seeds(sealed, seeds, sealed.lock.setting),
    )


class _Rigged(SealedDeck):
    @cached_property
    def cards(self):
        return ["As" if card == "2c" else card for card in super().cards]


def rig_one_deck(patch):
    """A second ace of spades in place of a deuce."""
    patch.setattr(sealing, "SealedDeck", lambda *given: (_Rigged if given[2] else SealedDeck)(*given))


if __name__ == "__main__":
    from vabank.cli import main
    from vabank.server.runtime import seed_exchange

    # On a loaded machine, a browser can take longer than a moment.
    seed_exchange.MOMENT = 30
    globals()[sys.argv.pop(1)](pytest.MonkeyPatch())
    main()
