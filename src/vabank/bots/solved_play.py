"""Follows a hand through the solver, round by round, to the decision in hand.

It does so where two players are left, and in the first round where at most one other has entered the pot.
"""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import log

from threadpoolctl import ThreadpoolController

from vabank.betting import stud
from vabank.betting.game import Bet, Betting, Board, Deal, Throw
from vabank.bots.betting_history import History, Moment, StreetHistory, Wager
from vabank.bots.memory import Memory
from vabank.bots.range_inference import chance_of
from vabank.play.view import View
from vabank.solver.beliefs import Belief, first_belief, next_belief
from vabank.solver.betting_round import RoundRules, RoundState
from vabank.solver.habits import Habits
from vabank.solver.players import Players
from vabank.solver.question import Question
from vabank.solver.ranges import OpenCards, Range
from vabank.solver.solving import Point, solve_round

_MOST_SOLVES = 3
"""For one round. A raising war has said all that it can long before it ends."""
_DEEP = 25
"""From so many big blinds, the first round's stack is rounded, so that its solution is used again."""
_one_thread = partial(ThreadpoolController().limit, limits=1, user_api="blas")
"""NumPy's threads gain nothing on matrices so small, and then spin on the other cores."""


@dataclass(frozen=True, slots=True)
class Solved:
    point: Point
    question: Question
    all_in: int
    """What a move to the solver's whole stack stands for."""


def solved_point(
    game: Betting, view: View, history: History, memory: Memory, iterations: int, weighed: int | None = None
) -> Solved | None:
    """`weighed` is a move that must be among the choices: what the player's bet comes to by it."""
    assert view.seat is not None
    others = [seat for seat in history.now.live if seat != view.seat]
    if len(others) == 1:
        rival: int | None = others[0]
    else:
        rival = _first_round_rival(game, history, len(history.stages) - 1, view.seat, history.now)
    if rival is None:
        return None
    with _one_thread():
        return _Follower(game, view, history, memory, rival, iterations).decision(weighed)


def range_before_draw(
    game: Betting, view: View, history: History, memory: Memory, iterations: int
) -> Range | None:
    """Of the only opponent, when a street has begun with a draw."""
    others = [seat for seat in history.now.live if seat != view.seat]
    if len(others) > 1 or len(history.stages) < 2 or history.stages[-1].wagers:
        return None
    with _one_thread():
        return _Follower(game, view, history, memory, others[0], iterations).rival_before_draw()


def _first_round_rival(game: Betting, history: History, street: int, seat: int, at: Moment) -> int | None:
    """With three or more in the hand: the one other who has entered, by a raise, or else the blind."""
    if (
        street
        or game.family == "stud"
        or history.blind is None
        or not all(at.stacks[one] for one in at.live if one not in at.acted)
    ):
        return None
    entered = [other for other in at.live if other in at.acted and other != seat]
    if not entered:
        return history.blind if seat not in at.acted and seat != history.blind else None
    return entered[0] if len(entered) == 1 and at.bets[entered[0]] > at.bets[history.blind] else None


@lru_cache(maxsize=64)
def _read(belief: Belief, player: int, wager: Wager, habits: Habits) -> Belief:
    return belief.after(player, chance_of(wager, belief.abstraction.standing(player), habits))


class _Follower:
    def __init__(
        self, game: Betting, view: View, history: History, memory: Memory, rival: int, iterations: int
    ) -> None:
        assert view.seat is not None
        self._game, self._view, self._history, self._iterations = game, view, history, iterations
        self._seat, self._rival, self._pair = view.seat, rival, sorted((view.seat, rival))
        self._hero = self._pair.index(view.seat)
        habits = [
            memory.habits(view, rival) if seat == rival else (Habits(), Habits()) for seat in self._pair
        ]
        first, second = self._pair
        self._players = Players(
            0,
            (habits[0], habits[1]),
            (memory.aversion(view, first, second), memory.aversion(view, second, first)),
        )

    def decision(self, weighed: int | None) -> Solved:
        stages = self._history.stages
        belief, solved = self._follow(stages)
        solved = solved or self._solve(belief, len(stages) - 1, self._seat, self._history.now, None)
        assert solved
        point, state = solved.point, solved.point.state
        if (
            weighed is None
            or state.nearest(point.moves, max(weighed, state.price), solved.all_in) is not None
        ):
            return solved
        also = state.stack if weighed >= solved.all_in else max(state.price, min(weighed, state.stack))
        question = replace(solved.question, state=state, also=also)
        return Solved(solve_round(point.belief, question), question, solved.all_in)

    def rival_before_draw(self) -> Range:
        return self._follow(self._history.stages[:-1])[0].range_of(1 - self._hero, own=False)

    def _follow(self, stages: list[StreetHistory]) -> tuple[Belief, Solved | None]:
        solved = None
        belief = first_belief(self._game, self._cards(0))
        for street, stage in enumerate(stages):
            if street:
                belief, solved = next_belief(belief, self._cards(street), self._hero), None
            wagers, solves = [wager for wager in stage.wagers if wager.seat in self._pair], 0
            for wager in wagers:
                move = wager.to if wager.kind == "raise" else None
                if move and self._breaks_habit(wager, street):
                    solved = None
                index = (
                    solved.point.state.nearest(solved.point.moves, move, solved.all_in) if solved else None
                )
                if index is None:
                    if solves >= _MOST_SOLVES and wager is not wagers[-1]:
                        solved = None
                        continue
                    solved, solves = self._solve(belief, street, wager.seat, wager.before, wager), solves + 1
                    if solved is None:
                        player = self._pair.index(wager.seat)
                        belief = _read(belief, player, wager, self._players.habits[player][street > 0])
                        continue
                    index = solved.point.state.nearest(solved.point.moves, move, solved.all_in)
                assert solved
                assert index is not None
                belief, following = solved.point.beliefs[index], solved.point.next[index]
                solved = (
                    replace(solved, point=following) if following and not solved.question.behind else None
                )
        return belief, solved

    def _breaks_habit(self, wager: Wager, street: int) -> bool:
        """One who bets far more than their habit is taken to mean their bets for the rest of the hand."""
        usual, facing = self._players.habits[self._pair.index(wager.seat)][street > 0], bool(wager.owed)
        if usual.aggression(facing, 0) == usual.aggression(facing, wager.size):
            return False
        first, second = (
            (early._replace(bet=0, raises=0), later._replace(bet=0, raises=0))
            for early, later in self._players.habits
        )
        self._players = replace(self._players, habits=(first, second))
        return True

    def _solve(
        self, belief: Belief, street: int, seat: int, at: Moment, wager: Wager | None
    ) -> Solved | None:
        """From before a move, which is then among the choices. None if too many were in the pot for that."""
        other, behind = self._rival if seat == self._seat else self._seat, len(at.live) - 2
        if behind:
            rival = _first_round_rival(self._game, self._history, street, seat, at)
            limps = wager is not None and wager.kind != "raise" and not wager.raises
            if rival is None or limps or (rival != other and (wager is None or wager.raises)):
                return None
            other = rival
        state, all_in = self._state(street, seat, other, at)
        stages, rules = self._history.stages, self._rules(street, seat, other)
        # A lead into the last round's raiser gains next to nothing where the cards are shared.
        waits = (
            self._game.family == "board" and street and not at.acted and stages[street - 1].raiser == other
        )
        # The last round is quick to solve, and a first with no open card is solved once for many hands.
        iterations = self._iterations * (
            3 if len(rules.bets) == 1 else 1 if street or belief.abstraction.cards.seen else 2
        )
        question = Question(
            rules, state, replace(self._players, pot=state.pot), iterations, not waits, None, behind
        )
        if wager:
            move = wager.to if wager.kind == "raise" else None
            if state.nearest(question.first_moves(), move, all_in) is None:
                also = (
                    state.price if move is None else state.stack if move >= all_in else min(move, state.stack)
                )
                question = replace(question, also=also)
        return Solved(solve_round(belief, question), question, all_in)

    def _state(self, street: int, seat: int, other: int, at: Moment) -> tuple[RoundState, int]:
        unit, actor = self._view.unit, self._pair.index(seat)
        stack = all_in = min(at.bets[one] + at.stacks[one] for one in (seat, other))
        own, theirs = min(stack, at.bets[seat]), min(stack, at.bets[other])
        pot = at.pot - sum(at.bets) + sum(min(stack, bet) for bet in at.bets) - own - theirs
        stack = min(stack, 1000 * (pot + own + theirs + unit))
        if not street and stack > _DEEP * unit and stack > 4 * max(own, theirs):
            stack = unit * round(100 * 1.2 ** round(log(stack / (100 * unit), 1.2)))
        bets = (theirs, own) if actor else (own, theirs)
        return RoundState(pot, bets, stack, actor, other in at.acted, max(unit, at.step)), all_in

    def _rules(self, street: int, seat: int, other: int) -> RoundRules:
        game, view = self._game, self._view
        bets, news, cards = list[int](), list[int](), 0
        for step in (step for later in game.streets[street:] for step in later.steps):
            cards += (
                step.cards
                if isinstance(step, Board)
                else step.down + step.up
                if isinstance(step, Deal)
                else 0
            )
            if isinstance(step, Bet):
                bets.append(view.unit * (1 + (step.big and view.limit == "fixed")))
                news, cards = [*news, max(1, cards)], 0
        opener = self._pair.index(seat) ^ (other < seat)
        if game.family == "stud":
            up = self._history.stages[street].up
            opener = stud.best_board(dict(enumerate(up[seat] for seat in self._pair)), game.awards[0].ranking)
        return RoundRules(
            view.limit or game.limit, view.unit, tuple(bets), tuple(news[1:]), not street, opener
        )

    def _cards(self, street: int) -> OpenCards:
        stage: StreetHistory = self._history.stages[street]
        earlier = [step for one in self._game.streets[:street] for step in one.steps]
        thrown = sum(step.cards for step in earlier if isinstance(step, Throw))
        dead = tuple(card for seat, up in enumerate(stage.up) if seat not in self._pair for card in up)
        first, second = self._pair
        up, drew = (stage.up[first], stage.up[second]), (stage.drew[first], stage.drew[second])
        return OpenCards(stage.board, up, dead, stage.dealt_down - thrown, drew)
