"""A point of a round that is to be solved from, and the moves that the solver weighs there."""

from dataclasses import dataclass

from vabank.solver.betting_round import RoundRules, RoundState, usual_moves
from vabank.solver.habits import Habits
from vabank.solver.players import Players

_INTRUSIONS = 0.42, 0.23, 0.13
"""How often a first raise, a call of it and a second raise are taken on, if very many have yet to act.

They are set so that the opening ranges of hold'em come near those that players use.
"""
_IN_FIXED_LIMIT = 1.3


@dataclass(frozen=True, slots=True)
class Question:
    rules: RoundRules
    state: RoundState
    players: Players
    iterations: int
    leads: bool = True
    """Whether the first to act may bet."""
    also: int | None = None
    """A first move to weigh besides the usual ones."""
    behind: int = 0
    """Other players who have yet to act. If there are any, only the first decision means anything."""

    def habits(self, player: int) -> Habits:
        return self.players.habits[player][not self.rules.first]

    def moves(self, state: RoundState, raises: int) -> list[int]:
        overbets = self.habits(1 - state.actor).call_big > 0.3 and state.size(state.stack) < 150
        return usual_moves(self.rules, state, raises, overbets)

    def first_moves(self) -> list[int]:
        state, also = self.state, self.also
        moves = [move for move in self.moves(state, 0) if self.leads or move <= state.price]
        if self.behind and not state.closes and state.owed and len(moves) > 2:
            # The first to enter a pot of three or more raises or folds.
            moves.remove(state.price)
        if also is None:
            return moves
        sizes = [
            move for move in moves if state.price < move < state.stack and state.price < also < state.stack
        ]
        replaced = min(sizes, key=lambda move: abs(move - also), default=None)
        return sorted({*moves, also} - {replaced})

    def intrusion(self, move: int) -> float:
        """The chance that one of those behind takes on a first move."""
        most = _INTRUSIONS[1 + (move > self.state.price) if self.state.closes else 0]
        return (
            most * (_IN_FIXED_LIMIT if self.rules.limit == "fixed" else 1) * self.behind / (self.behind + 1.4)
        )
