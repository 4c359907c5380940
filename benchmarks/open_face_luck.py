"""Measures the luck of a heads-up hand of open-face, so that it can be taken out of the result.

A turn's luck is what the network makes of the cards that came, less what it makes of those that could have
come. Its mean is 0 however wrong the network is, so taking it out narrows an interval and favours no bot.
A player's cards count as drawn when that player acts, since until then nobody else's move depends on them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

import numpy as np

from vabank.cards import Cards, without
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.dealing import Stub, card_set
from vabank.odds.open_face.kernels.playing import ENTRY
from vabank.odds.open_face.player import leads_over, player_of
from vabank.odds.open_face.question import cards_to_come
from vabank.odds.open_face.variant import numbered
from vabank.ofc.game import OpenFace
from vabank.play import events as e
from vabank.play.actions import Layout

OTHER_DEALS, OTHER_OPENINGS, OTHER_FANTASYLANDS, ENDINGS = 500, 150, 45, 150


@dataclass
class _Seat:
    fantasyland: int
    streak: int
    rows: Layout = ((), (), ())
    before: Layout = ((), (), ())
    """The rows before its last turn."""
    cards: Cards = ()
    """Those of its last turn."""
    waiting: list[Cards] = field(default_factory=list)


class _Table:
    def __init__(self, game: OpenFace, laid: e.RowsLaid) -> None:
        self.game, self.player, self.entries = game, player_of(game), laid.new_entries
        self.seats = [_Seat(*each) for each in zip(laid.fantasyland, laid.streak, strict=True)]
        self.stub = Stub(game.deck)
        self._usual = self.player.play_for(self.player.typical, self.entries)

    def take_turn(self, seat: int, gained: Layout, random: Random) -> float:
        """Returns the player's luck."""
        mover, other = self.seats[seat], self.seats[1 - seat]
        cards, theirs = mover.waiting.pop(), self._endings(other, random)
        if mover.fantasyland:
            luck = self._fantasyland_luck(mover, cards, theirs, random)
        else:
            luck = self._turn_luck(mover, cards, theirs, random)
        if any(other.rows) and cards_to_come(self.game, other.rows):
            luck -= self._left_to(other, cards)
        mover.before, mover.cards = mover.rows, cards
        mover.rows = tuple(old + new for old, new in zip(mover.rows, gained, strict=True))
        self.stub = Stub(tuple(without(self.stub.cards, cards)))
        return luck

    def _endings(self, seat: _Seat, random: Random) -> Array:
        player = self.player
        if not any(seat.rows):
            learned, at = player.learned, seat.fantasyland - self.game.set_cards
            return learned.fantasylands[at] if seat.fantasyland else learned.ordinary
        deals = self.stub.deals(cards_to_come(self.game, seat.rows), ENDINGS, random, balanced=True)
        return player.endings(self._usual, player.variant.rows_of(seat.rows)[None], self.stub.live, deals)[
            :, 0
        ]

    def _turn_luck(self, seat: _Seat, cards: Cards, theirs: Array, random: Random) -> float:
        player, count = self.player, OTHER_DEALS if any(seat.rows) else OTHER_OPENINGS
        deals = np.vstack([numbered(cards), self.stub.deals(len(cards), count, random, balanced=True)])
        play, start = player.play_for(leads_over(theirs), self.entries), player.variant.rows_of(seat.rows)
        ratings = player.ratings(play, start[None], self.stub.live, deals)[0]
        return float(ratings[0] - ratings[1:].mean())

    def _fantasyland_luck(self, seat: _Seat, cards: Cards, theirs: Array, random: Random) -> float:
        player, stay = self.player, self.player.stay_worth(seat.fantasyland, seat.streak)
        worth, size, deck = player.worth(leads_over(theirs)), len(cards), self.stub.cards
        hands = [cards]
        while len(hands) <= OTHER_FANTASYLANDS:
            shuffled = tuple(random.sample(deck, len(deck)))
            hands += [shuffled[at : at + size] for at in range(0, len(deck) - size + 1, size)]
        made = np.array([player.fantasyland_ending(worth, hand, stay) for hand in hands]).T
        values = player.points(made[:, :, None], theirs[:, None]).mean(1) + stay * (made[ENTRY] > 0)
        return float(values[0] - values[1:].mean())

    def _left_to(self, seat: _Seat, cards: Cards) -> float:
        """What it is worth to a player that these cards, and not others, can no longer come."""
        player, deck, dealt = self.player, self.stub.cards, numbered(seat.cards)[None]
        before, rows = player.variant.rows_of(seat.before), player.variant.rows_of(seat.rows)
        live, values = deck + seat.cards, {}
        for card in set(deck):
            # The network rates a move, so the player's last is rated again with one card fewer to come.
            _, after, ratings = player.moves(
                self._usual, before, card_set(tuple(without(live, [card]))), dealt
            )
            values[card] = max(self._usual.foul, float(ratings[0, (after[0] == rows).all(1).argmax()]))
        return sum(values[card] for card in cards) - len(cards) * fmean(values[card] for card in deck)


def luck_of(game: OpenFace, events: Sequence[e.Event], seed: int) -> float:
    """In points to the first seat. A seed fixes it, so that it cancels between duplicate hands."""
    table, luck = _Table(game, next(event for event in events if isinstance(event, e.RowsLaid))), 0.0
    seeds = Random(seed)
    for event in events:
        if isinstance(event, e.Dealt):
            table.seats[event.seat].waiting.append(event.down)
        elif isinstance(event, e.Placed):
            luck += (-1) ** event.seat * table.take_turn(
                event.seat, event.rows, Random(seeds.getrandbits(64))
            )
    return luck
