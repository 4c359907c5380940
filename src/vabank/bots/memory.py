"""What the strong bot knows besides its view: how its opponents have bet, and what its chips are worth."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from math import inf, log, sqrt
from typing import TypeAlias

from vabank.bots.betting_history import Wager, history_of
from vabank.bots.bot import Lineup
from vabank.odds.icm import icm
from vabank.play.view import View
from vabank.solver.habits import BIG_BET, Habits, plain_size

_KEPT = 0.99
"""Of a count, at each new move of its kind: a player who changes is soon believed."""
_MOST_PLAYERS = 100
_FREE, _FACING, _FACING_BIG = range(3)
_SOUND_FOLDS = 0.4, 0.6
"""A sound player folds at least this part of what the price allows, in the first round and later."""
_SOUND_BETS, _SOUND_RAISES = (0.75, 0.65), (0.6, 0.3)
"""And bets or raises no more often than this."""
_STEP, _SUREST = 0.15, 0.94
_ICM_PLAYERS, _MOST_BUBBLE = 10, 20

Kind: TypeAlias = tuple[bool, bool, int]
"""Whether the limit is fixed, whether the round is a later one, and what the player faced."""


@dataclass(slots=True)
class _Counts:
    moves: float = 0
    folds: float = 0
    raises: float = 0
    allowed: float = 0
    """The folds that would have left a bluff with no profit."""
    log_sizes: float = 0
    """Of the raises, summed."""

    def add(self, wager: Wager) -> None:
        risked = wager.owed / max(1, wager.before.pot)
        self.moves = _KEPT * self.moves + 1
        self.folds = _KEPT * self.folds + (wager.kind == "fold")
        self.raises = _KEPT * self.raises + (wager.kind == "raise")
        self.log_sizes = _KEPT * self.log_sizes + (wager.kind == "raise") * log(plain_size(wager.size))
        self.allowed = _KEPT * self.allowed + 1 - max(0, 1 - risked) / wager.rivals

    @property
    def usual_size(self) -> float:
        return float(1.3 ** round(self.log_sizes / self.raises / log(1.3)))

    def excess(self, count: float, sound: float) -> float:
        """The part of the moves that must be habit, for a count surely above the sound part."""
        rate = (count - sqrt(count * (self.moves - count) / self.moves) * 2 - 1) / self.moves if count else 0
        return max(0.0, (rate - sound) / (1 - sound)) if sound < 1 else 0


@dataclass(slots=True)
class Memory:
    lineup: Lineup | None = None
    counts: dict[str, dict[Kind, _Counts]] = field(default_factory=dict)

    def note(self, view: View) -> None:
        """Takes in a finished hand."""
        if not (self._fits(view) and self.lineup and view.limit):
            return
        for number, stage in enumerate(history_of(view).stages):
            for wager in stage.wagers:
                if wager.seat != view.seat:
                    # Put last, so that those not met for longest are forgotten first.
                    player = self.lineup.players[wager.seat]
                    counts = self.counts[player] = self.counts.pop(player, {})
                    kind = view.limit == "fixed", number > 0, _faced(wager, view.unit)
                    counts.setdefault(kind, _Counts()).add(wager)
        for player in list(self.counts)[:-_MOST_PLAYERS]:
            del self.counts[player]

    def habits(self, view: View, seat: int) -> tuple[Habits, Habits]:
        """In the first round, and in later ones."""
        known = self.counts.get(self.lineup.players[seat], {}) if self.lineup and self._fits(view) else {}
        fixed = view.limit == "fixed"
        first, later = (
            _habits(fixed, later, *(known.get((fixed, later, faced), _Counts()) for faced in range(3)))
            for later in (False, True)
        )
        return first, later

    def aversion(self, view: View, seat: int, against: int) -> float:
        """As `Players.aversion`: fitted to what an all-in between the two wins and loses by ICM."""
        if not (self.lineup and self._fits(view) and len(self.lineup.prizes) > 1):
            return 0
        here = [one.stack + one.paid for one in view.seats]
        others = [stack for at, stack in enumerate(here) if at not in (seat, against)]
        factor = _bubble_factor(
            here[seat], here[against], (*others, *self.lineup.other_stacks), self.lineup.prizes
        )
        # Coarse steps let solved rounds be used again.
        return (
            float(1.2 ** round(log(log(factor) / min(here[seat], here[against]), 1.2)))
            if factor > 1.02
            else 0
        )

    def _fits(self, view: View) -> bool:
        return self.lineup is not None and len(self.lineup.players) == len(view.seats)


def _faced(wager: Wager, unit: int) -> int:
    if not wager.owed:
        return _FREE
    return _FACING_BIG if wager.owed > max(unit, BIG_BET * (wager.before.pot - wager.owed)) else _FACING


def _habits(fixed: bool, later: bool, free: _Counts, facing: _Counts, big: _Counts) -> Habits:
    stubborn = max(
        0, 1 - (facing.folds + 2 * sqrt(facing.folds + 0.5)) / (_SOUND_FOLDS[later] * facing.allowed + 1e-9)
    )
    raises = facing.excess(facing.raises, _SOUND_RAISES[later])
    # One who calls every small bet is tried with a big one, until they fold to that.
    call_big = 1 - (1 + 2 * big.folds) / (0.6 * big.allowed + 3 * stubborn**2 + 1e-9)
    folds = facing.excess(facing.folds, 1.15 * facing.allowed / (facing.moves or 1))
    chances = (
        free.excess(free.moves - free.raises, 0.85),
        free.excess(free.raises, _SOUND_BETS[later]),
        min(folds, 1 - raises) / 2,
        stubborn - raises,
        raises,
        call_big,
    )
    # Coarse steps let solved rounds be used again.
    found = Habits(*(round(min(_SUREST, max(0, chance) // _STEP * _STEP * 1.04), 3) for chance in chances))
    # At fixed limit a bet's size tells nothing.
    return found._replace(
        bet_size=found.bet and (inf if fixed else free.usual_size),
        raise_size=found.raises and (inf if fixed else facing.usual_size),
    )


@lru_cache(maxsize=64)
def _bubble_factor(own: int, other: int, others: tuple[int, ...], prizes: tuple[float, ...]) -> float:
    """What losing an all-in costs in prizes, for each part that winning it gains."""
    stake, (field, paid) = min(own, other), _smaller_field(list(others), list(prizes))
    lost, even, won = (icm([own + change, other - change, *field], paid)[0] for change in (-stake, 0, stake))
    return min(_MOST_BUBBLE, (even - lost) / (won - even)) if won - even > 1e-9 * even else 1


def _smaller_field(others: list[int], prizes: list[float]) -> tuple[list[int], list[float]]:
    """A small field stands in for a large one, with the same spread of stacks and share of places paid."""
    players = len(others) + 2
    if players <= _ICM_PLAYERS:
        return others, prizes
    others, prizes, kept = sorted(others), [*prizes, *[0] * players][:players], _ICM_PLAYERS - 2
    places = [place * players // _ICM_PLAYERS for place in range(_ICM_PLAYERS + 1)]
    return (
        [others[(2 * at + 1) * len(others) // (2 * kept)] for at in range(kept)],
        [sum(prizes[start:end]) / (end - start) for start, end in pairwise(places)],
    )
