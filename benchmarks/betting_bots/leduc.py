"""The solver on Leduc poker, checked by OpenSpiel: `python -m benchmarks.betting_bots.leduc`.

There are two cards of each of three ranks. Each player antes 1 and gets one, and one is shared after the
first round. The bets are 2 and then 4, with two in a round.
"""

import sys
from dataclasses import dataclass, field
from importlib import import_module

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.solver import cfr

FOLD, CALL, RAISE = range(3)
_CARDS, _WIDTH = 6, 8
_HELD = (np.arange(_WIDTH) < _CARDS) / _CARDS
_MEETS = 1 - np.eye(_WIDTH)
Moves = tuple[int, ...]
"""As OpenSpiel numbers them, with the shared card between the rounds."""


@dataclass
class Node:
    moves: Moves
    actor: int | None = None
    children: dict[int, "Node"] = field(default_factory=dict)
    """By move, or by shared card if there is no actor."""
    won: Array | None = None
    """At an end: by player 0, for each card of both."""


def _lead(board: int) -> Array:
    ranks = np.arange(_WIDTH) // 2
    strengths = ranks + 3 * (ranks == board // 2)
    return np.asarray(np.sign(strengths[:, None] - strengths) * _MEETS)


def _betting(moves: Moves = (), board: int | None = None, paid: Moves = (1, 1), made: Moves = ()) -> Node:
    node = Node(moves, actor := len(made) % 2)
    if paid[0] != paid[1]:
        node.children[FOLD] = Node((*moves, FOLD), won=_MEETS * (paid[1] if actor else -paid[0]))
    called = max(paid)
    if not made:
        node.children[CALL] = _betting((*moves, CALL), board, paid, (CALL,))
    elif board is None:
        after = {card: _betting((*moves, CALL, card), card, (called, called)) for card in range(_CARDS)}
        node.children[CALL] = Node((*moves, CALL), children=after)
    else:
        node.children[CALL] = Node((*moves, CALL), won=called * _lead(board))
    if made.count(RAISE) < 2:
        raised = called + (2 if board is None else 4)
        node.children[RAISE] = _betting(
            (*moves, RAISE), board, (called, raised) if actor else (raised, called), (*made, RAISE)
        )
    return node


def _without(card: int) -> Array:
    """Both players' together give the shared card its chance of a quarter."""
    return np.asarray((np.arange(_WIDTH) != card) / 2)


def solved(iterations: int) -> dict[Moves, Array]:
    """For each decision, the chance of each of its moves by card."""
    matrices, decisions = list[Array](), list[Moves]()

    def tree(node: Node) -> cfr.Tree:
        if node.won is not None:
            matrices.extend([node.won.T, -node.won])
            return cfr.end(_WIDTH, swing=(1, 1), matrix=len(matrices) - 2)
        if node.actor is None:
            return cfr.total([shared(card, child) for card, child in node.children.items()])
        decisions.append(node.moves)
        return cfr.decision(node.actor, [*map(tree, node.children.values())], [0] * len(node.children))

    def shared(card: int, child: Node) -> cfr.Tree:
        matrices.extend([np.diag(_without(card))] * 4)
        return cfr.deal(_WIDTH, len(matrices) - 4, tree(child))

    found = cfr.solve(tree(_betting()), matrices, np.array([_HELD, _HELD]), iterations)
    return dict(zip(decisions, (decision.strategy for decision in found.values()), strict=True))


def best_response(strategy: dict[Moves, Array], player: int) -> float:
    """What it wins in a hand."""

    def values(node: Node, reach: Array) -> Array:
        if node.won is not None:
            return np.asarray((-node.won.T if player else node.won) @ reach)
        if node.actor is None:
            parts = [
                _without(card) * values(child, reach * _without(card))
                for card, child in node.children.items()
            ]
        elif node.actor == player:
            return np.asarray(np.max([values(child, reach) for child in node.children.values()], 0))
        else:
            pairs = zip(node.children.values(), strategy[node.moves], strict=True)
            parts = [values(child, reach * chances) for child, chances in pairs]
        return np.asarray(np.sum(parts, 0))

    return float(_HELD @ values(_betting(), _HELD) / (_HELD @ _MEETS @ _HELD))


def by_open_spiel(strategy: dict[Moves, Array]) -> float:
    game = import_module("pyspiel").load_game("leduc_poker")
    policy = import_module("open_spiel.python.policy").TabularPolicy(game)
    for state, row in zip(policy.states, policy.action_probability_array, strict=True):
        history = state.history()
        row[state.legal_actions()] = strategy[tuple(history[2:])][:, history[state.current_player()]]
    return float(import_module("open_spiel.python.algorithms.exploitability").exploitability(game, policy))


def main() -> None:
    agree = True
    for iterations in 10, 100, 1000:
        strategy = solved(iterations)
        ours, theirs = sum(best_response(strategy, player) for player in (0, 1)) / 2, by_open_spiel(strategy)
        print(f"After {iterations:,} iterations it is exploitable by {ours:.7f}; OpenSpiel says {theirs:.7f}")
        agree &= abs(ours - theirs) < 1e-7
    sys.exit(not agree)


if __name__ == "__main__":
    main()
