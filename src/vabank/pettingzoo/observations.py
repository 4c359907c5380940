"""A seat's view as a vector of numbers. It is made from the view alone, so it cannot hold a secret."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Card, without
from vabank.games import Game
from vabank.ofc.game import OpenFace
from vabank.ofc.terms import MOST_CARDS
from vabank.pettingzoo.moves import Pick
from vabank.play import events as e
from vabank.play.prompts import Prompt, WagerPrompt
from vabank.play.view import View

Vector: TypeAlias = NDArray[np.float32]
_ASKED = ("wager", "discard", "arrange", "choose")
_MOST_COUNTED = 4
"""Of one seat's raises on a street, and of Fantasylands in a row."""


class Observer:
    def __init__(self, game: Game, start: View) -> None:
        """`start` is a view of any hand under the same terms."""
        self._cards = {card: at for at, card in enumerate(dict.fromkeys(game.deck))}
        self._streets = [street.name for street in game.streets] if isinstance(game, Betting) else []
        self._chips = max(player.stack + player.paid - player.won for player in start.seats)
        self._shapes = _shapes(game, len(start.seats), len(self._cards), len(start.rows))
        if len(start.boards) == 2:
            self._shapes["second_board"] = self._shapes["board"]
        ends = list(accumulate(map(prod, self._shapes.values()), initial=0))
        self._slices = {name: slice(ends[at], ends[at + 1]) for at, name in enumerate(self._shapes)}
        self.size = ends[-1]

    def parts(self, vector: Vector) -> dict[str, Vector]:
        """Each in its own shape. They share the vector's memory."""
        return {name: vector[self._slices[name]].reshape(shape) for name, shape in self._shapes.items()}

    def observe(self, view: View, prompt: Prompt | None, picks: Sequence[Pick]) -> Vector:
        assert view.seat is not None
        vector = np.zeros(self.size, np.float32)
        parts, own = self.parts(vector), view.seats[view.seat]
        in_turn = view.seats[view.seat :] + view.seats[: view.seat]
        parts["seat"][view.seat] = 1
        if prompt:
            parts["asked"][_ASKED.index(prompt.kind)] = 1
        self._add(parts["hand"], without(own.cards, [pick.card for pick in picks]))
        if "thrown" in parts:
            self._add(parts["thrown"], own.thrown)
            self._add(parts["throwing"], [card for card, row in picks if row is None])
        if "stack" in parts:
            parts["stack"][:] = [player.stack / self._chips for player in in_turn]
            parts["bet"][:] = [player.bet / self._chips for player in in_turn]
        if "rows" in parts:
            for at, player in enumerate(in_turn):
                for row, cards in enumerate(player.rows):
                    self._add(parts["rows"][at, row], cards)
            for card, to in picks:
                self._add(parts["rows"][0, to], [card])
        if "fantasyland" in parts:
            parts["fantasyland"][:] = [player.fantasyland / MOST_CARDS for player in in_turn]
            parts["streak"][:] = [min(1, player.streak / _MOST_COUNTED) for player in in_turn]
            parts["new_entries"][0] = view.new_entries
        if "pot" in parts:
            parts["pot"][0] = view.pot / self._chips
            parts["call"][0] = prompt.call / self._chips if isinstance(prompt, WagerPrompt) else 0
            parts["street"][self._streets.index(view.street)] = 1
            for at, player in enumerate(in_turn):
                parts["out"][at] = player.out
                self._add(parts["open"][at], player.up + player.shown)
                for draw, cards_drawn in enumerate(player.drew):
                    parts["drew"][draw, at, cards_drawn] = 1
            self._add_streets(parts, view, view.seat)
        return vector

    def _add_streets(self, parts: dict[str, Vector], view: View, viewer: int) -> None:
        street, bets = 0, parts["bets"]
        for event in view.events:
            match event:
                case e.StreetBegan(name):
                    street = self._streets.index(name)
                case e.BoardDealt(cards, run) if (name := ("board", "second_board")[run]) in parts:
                    self._add(parts[name][street], cards)
                case e.Posted(what="ante"):
                    pass
                case e.Called(seat, amount) | e.Posted(seat, _, amount):
                    bets[street, seat - viewer] += amount / self._chips
                case e.Raised(seat, to):
                    bets[street, seat - viewer] = to / self._chips
                    parts["raises"][street, seat - viewer] += 1 / _MOST_COUNTED
        np.minimum(parts["raises"], 1, out=parts["raises"])

    def _add(self, counts: Vector, cards: Iterable[Card]) -> None:
        for card in cards:
            if card != UNKNOWN:
                counts[self._cards[card]] += 1


def _shapes(game: Game, players: int, cards: int, rows: int) -> dict[str, tuple[int, ...]]:
    """A game has only the parts that it has a use for."""
    shapes: dict[str, tuple[int, ...]] = {"seat": (players,), "asked": (len(_ASKED),), "hand": (cards,)}
    if isinstance(game, OpenFace) or game.family == "draw" or game.dealt_cards > game.own_cards:
        shapes |= {"thrown": (cards,), "throwing": (cards,)}
    if rows:
        shapes["rows"] = players, rows, cards
    if isinstance(game, OpenFace):
        return shapes | {"fantasyland": (players,), "streak": (players,), "new_entries": (1,)}
    shapes |= {"stack": (players,), "bet": (players,)}
    if isinstance(game, Betting):
        streets = len(game.streets)
        shapes |= {
            "pot": (1,),
            "call": (1,),
            "street": (streets,),
            "out": (players,),
            "open": (players, cards),
        }
        shapes |= {"bets": (streets, players), "raises": (streets, players)}
        shapes |= (
            {"drew": (game.draws, players, game.own_cards + 1)} if game.draws else {"board": (streets, cards)}
        )
    return shapes
