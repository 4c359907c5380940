"""Solves a round of betting from any point, for the ranges that the players have there."""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.solver import cfr
from vabank.solver.beliefs import Belief
from vabank.solver.betting_round import FOLD, RoundState
from vabank.solver.habits import BIG_BET, plain_size
from vabank.solver.later_rounds import later_rounds
from vabank.solver.players import SHOWDOWN
from vabank.solver.question import Question

_TREMBLE = 0.006, 0.0007
"""How often any hand makes a move by mistake, so that every move has an answer. Less in the last round."""
_SEEN = 0.004
"""The same for an unusual move that was really made. With less, the answer to it would not settle."""
_REALISED = {"no": 0.9, "pot": 0.9, "fixed": 0.75}
"""What later betting leaves of a hand's share against one of the best hands."""
_LEAD, _OVERLAP, _CORRECTION, _LATER = 0, 2, 4, 6
"""Where each pair of matrices lies."""


@dataclass(eq=False, slots=True)
class Point:
    """A decision of a solved round. Its arrays are by move and bucket."""

    state: RoundState
    moves: list[int]
    next: list["Point | None"]
    """None where the move ends the round."""
    strategy: Array = field(init=False)
    """Without the moves that are made only by mistake."""
    values: Array = field(init=False)
    """In chips more than a fold would leave."""
    belief: Belief = field(init=False)
    beliefs: list[Belief] = field(init=False)
    """After each move."""


def solve_round(belief: Belief, question: Question) -> Point:
    """A first round with no open card comes again and again, so it is cached apart from the others."""
    recurs = question.rules.first and not belief.abstraction.cards.seen
    return (_recurring if recurs else _recent)(belief, question)


def _solve(belief: Belief, question: Question) -> Point:
    return _Round(belief, question).solve()


_recurring, _recent = lru_cache(maxsize=96)(_solve), lru_cache(maxsize=64)(_solve)


class _Round:
    def __init__(self, belief: Belief, question: Question) -> None:
        self._belief, self._question, self._width = belief, question, belief.abstraction.width
        self._rules, self._players = question.rules, question.players
        self._later: dict[int, cfr.Tree] = {}
        self._matrices = [np.zeros(0)] * _LATER
        if self._rules.news:
            chain = belief.abstraction.chain(self._rules.news, belief.reach)
            self._widths = self._width, len(chain.lead)
            # Later rounds lose what one bucket has over another in particular, so that is put back.
            self._set(
                _CORRECTION, belief.abstraction.lead - chain.steps[0][0] @ chain.lead @ chain.steps[0][1].T
            )
            for first, second in chain.steps:
                self._matrices += [first, second, first.T, second.T, chain.lead.T, -chain.lead]

    def solve(self) -> Point:
        abstraction, question = self._belief.abstraction, self._question
        root, tree = self._decide(question.state, 0, root=True)
        # Card removal costs a product at each end, and later rounds know nothing of it.
        exact = abstraction.is_final or not (self._later or question.behind)
        overlap = abstraction.overlap if exact else None
        self._set(
            _LEAD, abstraction.lead if abstraction.is_final or overlap is None else abstraction.lead * overlap
        )
        if overlap is not None:
            self._matrices[_OVERLAP : _OVERLAP + 2] = overlap.T, overlap
        tree.amounts[:, :4] /= question.state.called_pot
        solved = cfr.solve(
            tree, self._matrices, self._belief.reach, question.iterations, _OVERLAP if exact else None
        )
        self._read(root, self._belief, self._belief.reach, tree, 0, solved, overlap)
        return root

    def _set(self, place: int, lead: Array) -> None:
        self._matrices[place : place + 2] = lead.T, -lead

    def _decide(self, state: RoundState, raises: int, root: bool = False) -> tuple[Point, cfr.Tree]:
        question, choices = self._question, []
        point = Point(state, question.first_moves() if root else question.moves(state, raises), [])
        for move in point.moves:
            following = None
            if move == FOLD:
                tree = self._end(state.bets[state.actor], 1 - state.actor)
            elif state.ends_with(move):
                tree = self._close(move, state.stack)
            else:
                following, tree = self._decide(state.after(move), raises + (move > state.price))
            if root and self._question.behind and move != FOLD:
                tree = self._with_others(tree, state, move)
            point.next.append(following)
            choices.append(tree)
        return point, cfr.decision(state.actor, choices, self._floors(state, point.moves))

    def _floors(self, state: RoundState, moves: list[int]) -> list[float]:
        habits, raises = self._question.habits(state.actor), [move for move in moves if move > state.price]
        if not state.owed:
            usual = {state.price: habits.check}
        elif state.owed > BIG_BET * (state.called_pot - 2 * state.owed) and state.owed > self._rules.unit:
            usual = {state.price: habits.call_big}
        else:
            usual = {FOLD: habits.fold, state.price: habits.call + (0 if raises else habits.raises)}
        if raises and (not state.owed or FOLD in usual):
            size, also = habits.raise_size if state.owed else habits.bet_size, self._question.also
            move = min(raises, key=lambda move: abs(plain_size(state.size(move)) - size))
            if also in raises and habits.aggression(bool(state.owed), state.size(also)):
                move = also
            usual[move] = habits.aggression(bool(state.owed), state.size(move))
        if state is self._question.state and (also := self._question.also) is not None:
            usual[also] = usual.get(also, 0) + _SEEN
        tremble = _TREMBLE[not self._rules.news]
        return [usual.get(move, 0) + tremble / max(1, state.size(move)) for move in moves]

    def _end(self, stake: int, result: int, matrix: int = _LEAD) -> cfr.Tree:
        even, other, swing, against = self._players.payoffs(np.array([float(stake)]))[result, 0]
        return cfr.end(
            self._width, (0, 0) if matrix == _CORRECTION else (even, other), (swing, against), matrix
        )

    def _close(self, paid: int, stack: int) -> cfr.Tree:
        if paid == stack or len(self._rules.bets) == 1:
            return self._end(paid, SHOWDOWN)
        if paid not in self._later:
            later = later_rounds(self._rules, self._players, float(paid), float(stack), self._widths, _LATER)
            self._later[paid] = cfr.total([self._end(paid, SHOWDOWN, _CORRECTION), later])
        return self._later[paid]

    def _with_others(self, tree: cfr.Tree, state: RoundState, move: int) -> cfr.Tree:
        """One of those behind may raise with one of the best hands. The player then calls or gives up."""
        abstraction, actor = self._belief.abstraction, state.actor
        chance = self._question.intrusion(move)
        wakes = 1 - (1 - chance) ** (1 / self._question.behind)
        best = abstraction.mass[1 - actor] / (
            1 + np.exp(np.clip((1 - wakes - abstraction.standing(1 - actor)) * 300, -50, 50))
        )
        share = abstraction.shares(actor, best)
        raised = min(state.stack, move + self._rules.unit if self._rules.limit == "fixed" else 3 * move)
        share *= 1 if raised == state.stack else _REALISED[self._rules.limit]
        won, lost, folded = self._players.utility(
            actor, np.array([state.pot + state.bets[1 - actor] + raised, -raised, -move], float)
        )
        worth = np.maximum(folded, share * won + (1 - share) * lost)
        self._matrices += [np.tile(worth, (self._width, 1))] * 2
        swing = (0, chance) if actor else (chance, 0)
        unopposed = cfr.Tree(tree.nodes, tree.amounts * [*[1 - chance] * 4, 1])
        return cfr.total([unopposed, cfr.end(self._width, swing=swing, matrix=len(self._matrices) - 2)])

    def _read(
        self,
        point: Point,
        belief: Belief,
        reach: Array,
        tree: cfr.Tree,
        node: int,
        solved: dict[int, cfr.Decision],
        overlap: Array | None,
    ) -> None:
        state, decision, children = point.state, solved[node], tree.children(node)
        actor, theirs = state.actor, reach[1 - state.actor]
        met = theirs.sum() if overlap is None else (overlap.T if actor else overlap) @ theirs
        folding = self._players.utility(actor, np.array(-float(state.bets[actor])))
        point.values = decision.values * self._question.state.called_pot / (met + 1e-30) - folding
        free = np.maximum(0, decision.strategy - tree.amounts[children, 4:]) + 1e-12
        point.strategy, point.belief = free / free.sum(0), belief
        point.beliefs = [belief.after(actor, chances) for chances in decision.strategy]
        for following, child, after, chances in zip(
            point.next, children, point.beliefs, decision.strategy, strict=True
        ):
            if following:
                further = reach.copy()
                further[actor] *= chances
                self._read(
                    following,
                    after,
                    further,
                    tree,
                    child + (self._question.behind > 0 and not node),
                    solved,
                    overlap,
                )
