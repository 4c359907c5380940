"""The betting of the rounds after this one, much simplified: one size, and a raise only in the next round."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from vabank.odds.kernels.jit import Array
from vabank.solver import cfr
from vabank.solver.betting_round import RoundRules
from vabank.solver.cfr_kernels import END, KIND
from vabank.solver.habits import Habits
from vabank.solver.players import SHOWDOWN, Players

MATRICES = 6
"""For each later round: two that move the players' hands, their transposes, and two of the lead."""


@dataclass(frozen=True, slots=True)
class _Shape:
    tree: cfr.Tree
    ends: Array
    levels: Array
    """For each end, the steps of betting that the loser has paid for."""
    results: Array


def later_rounds(
    rules: RoundRules, players: Players, paid: float, stack: float, widths: tuple[int, int], first_matrix: int
) -> cfr.Tree:
    """After a round in which each has bet `paid`. `widths` are those of this round and the later ones."""
    rounds, pot, behind = len(rules.bets) - 1, players.pot + 2 * paid, stack - paid
    if rules.limit == "fixed":
        steps = tuple(bet // rules.unit for bet in rules.bets[1:])
        stakes = rules.unit * np.arange(sum(steps) + steps[0] + 1.0)
    else:
        # The size that gets the stacks in by the last round, within reason.
        growth = np.clip((1 + 2 * behind / pot) ** (1 / rounds), 2, 2.4) * 1.0001
        steps, stakes = (1,) * rounds, pot * (growth ** np.arange(rounds + 2) - 1) / 2
    most = min(len(stakes) - 1, int(np.searchsorted(stakes, behind)))
    habits = players.habits[0][1], players.habits[1][1]
    shape = _shape(steps, most, rules.later_opener, habits, widths, first_matrix)
    amounts = shape.tree.amounts.copy()
    amounts[shape.ends, :4] = players.payoffs(paid + np.minimum(stakes, behind))[shape.results, shape.levels]
    return cfr.Tree(shape.tree.nodes, amounts)


@lru_cache(maxsize=256)
def _shape(
    steps: tuple[int, ...],
    most: int,
    opener: int,
    habits: tuple[Habits, Habits],
    widths: tuple[int, int],
    first_matrix: int,
) -> _Shape:
    ends: list[tuple[int, int]] = []

    def end(number: int, level: int, result: int) -> cfr.Tree:
        ends.append((level, result))
        return cfr.end(widths[1], matrix=first_matrix + MATRICES * number + 4)

    def begin(number: int, level: int) -> cfr.Tree:
        betting = unbet(number, level, opener)
        return cfr.deal(widths[number > 0], first_matrix + MATRICES * number, betting)

    def close(number: int, level: int) -> cfr.Tree:
        over = level == most or number + 1 == len(steps)
        return end(number, level, SHOWDOWN) if over else begin(number + 1, level)

    def unbet(number: int, level: int, actor: int) -> cfr.Tree:
        check = unbet(number, level, 1 - actor) if actor == opener else close(number, level)
        bet = facing(number, level, 1 - actor, may_raise=not number)
        return cfr.decision(actor, [check, bet], [habits[actor].check, habits[actor].bet], kept=False)

    def facing(number: int, level: int, actor: int, may_raise: bool) -> cfr.Tree:
        price, usual = min(most, level + steps[number]), habits[actor]
        choices = [end(number, level, 1 - actor), close(number, price)]
        floors = [usual.fold, usual.call + usual.raises]
        if may_raise and price < most:
            choices.append(facing(number, price, 1 - actor, may_raise=False))
            floors[1:] = usual.call, usual.raises
        return cfr.decision(actor, choices, floors, kept=False)

    tree = begin(0, 0)
    levels, results = np.array(ends).T
    return _Shape(tree, np.flatnonzero(tree.nodes[:, KIND] == END), levels, results)
