"""A round of betting between two players, in chips, with the few bet sizes that the solver weighs."""

from dataclasses import dataclass, replace

from vabank.play.events import Limit

FOLD = -1
"""Any other move is the amount that the player's bet comes to."""
PUSH_OR_FOLD = 10
"""With so many big blinds or fewer, the first to act moves all-in or folds."""
_CAP = 4
_NEAR = 0.13
"""A raise that is within this part of a solved one counts as that."""
_MOST_RAISES = 3
"""After so many in one tree, the only raise left is all-in."""


@dataclass(frozen=True, slots=True)
class RoundRules:
    limit: Limit
    unit: int
    """The least bet."""
    bets: tuple[int, ...]
    """The fixed bet of this round, and of each later one."""
    news: tuple[int, ...]
    """The cards that come before each later round. A draw counts as one."""
    first: bool
    later_opener: int


@dataclass(frozen=True, slots=True)
class RoundState:
    pot: int
    """Without the two players' bets in this round."""
    bets: tuple[int, int]
    stack: int
    """The most that either bet can come to."""
    actor: int
    closes: bool
    """Whether a check or a call ends the round."""
    step: int
    """The least that a raise adds."""

    @property
    def price(self) -> int:
        return max(self.bets)

    @property
    def owed(self) -> int:
        return self.price - self.bets[self.actor]

    @property
    def called_pot(self) -> int:
        return self.pot + 2 * self.price

    def size(self, move: int) -> float:
        """What a raise adds, as a part of the pot with the call."""
        return (move - self.price) / self.called_pot

    def nearest(self, moves: list[int], raise_to: int | None, all_in: int) -> int | None:
        """The place of the move that can stand for a raise, or with None for a call, if there is one."""
        wanted = self.price if raise_to is None else self.stack if raise_to >= all_in else raise_to
        if wanted in moves:
            return moves.index(wanted)
        misses = [
            (abs(move - wanted) / (move - self.price), place)
            for place, move in enumerate(moves)
            if move > self.price
        ]
        return min(misses)[1] if misses and min(misses)[0] <= _NEAR else None

    def ends_with(self, move: int) -> bool:
        return move == FOLD or (move == self.price and (self.closes or move == self.stack))

    def after(self, move: int) -> "RoundState":
        bets = (move, self.bets[1]) if self.actor == 0 else (self.bets[0], move)
        return replace(
            self, bets=bets, actor=1 - self.actor, closes=True, step=max(self.step, move - self.price)
        )


def usual_moves(rules: RoundRules, state: RoundState, raises: int, overbets: bool) -> list[int]:
    """`raises` counts those that the tree has before this. With `overbets`, all-in is always a choice."""
    passive = [FOLD, state.price] if state.owed else [state.price]
    if state.price >= state.stack:
        return passive
    if rules.limit == "fixed":
        count = state.price // rules.bets[0]
        return [*passive, min(state.stack, (count + 1) * rules.bets[0])] if count < _CAP else passive
    unraised = rules.first and state.price <= rules.unit
    if rules.limit == "no" and unraised and state.owed and state.stack <= PUSH_OR_FOLD * rules.unit:
        return [FOLD, state.stack]
    amounts = {_amount(rules, state, size) for size in _sizes(rules, state, raises, overbets)}
    deepest = 7 if rules.first else 3 if len(rules.bets) > 1 else 5
    if rules.limit == "no" and (overbets or raises >= _MOST_RAISES or state.size(state.stack) <= deepest):
        amounts.add(state.stack)
    return passive + sorted(amounts)


def _sizes(rules: RoundRules, state: RoundState, raises: int, overbets: bool) -> tuple[float, ...]:
    if raises >= _MOST_RAISES + (rules.limit == "pot"):
        return ()
    if rules.limit == "pot":
        return (1,) if state.price else (0.5, 1)
    if rules.first and state.price:
        opens = state.price <= rules.unit and state.owed
        return (0.65,) if opens or state.price > 6 * rules.unit else (1.15,)
    if len(rules.bets) > 1:
        return (0.75,) if state.price else (0.9, 2) if overbets else (0.4, 0.85)
    return (0.8,) if state.price else (0.35, 0.75, 1.5)


def _amount(rules: RoundRules, state: RoundState, size: float) -> int:
    """A round amount near that size."""
    wanted, step = state.price + (state.called_pot * round(100 * size) + 50) // 100, max(1, rules.unit // 2)
    step *= 5 if wanted > 40 * step else 1
    least = state.price + state.step if state.price >= rules.unit else rules.unit
    most = (
        min(state.stack, max(least, state.price + state.called_pot)) if rules.limit == "pot" else state.stack
    )
    amount = most if rules.limit == "pot" and size == 1 else max(least, (wanted + step // 2) // step * step)
    # A bet of most of the stack would leave too little to fold for.
    return most if 5 * amount > 3 * state.stack and most == state.stack else min(most, amount)
