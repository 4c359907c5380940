"""The hand so far, street by street, as far as it bears on what the others hold."""

from dataclasses import dataclass, field
from typing import Literal

from vabank.cards import Cards
from vabank.play import events as e
from vabank.play.view import View


@dataclass(frozen=True, slots=True)
class Moment:
    """The chips and the players, as somebody is about to bet."""

    pot: int
    bets: tuple[int, ...]
    stacks: tuple[int, ...]
    live: tuple[int, ...]
    acted: frozenset[int]
    """In this round. A bring-in counts, and a blind does not."""
    step: int
    """The largest raise in this round."""


@dataclass(frozen=True, slots=True)
class Wager:
    seat: int
    kind: Literal["fold", "check", "call", "raise"]
    to: int
    before: Moment
    raises: int
    """The bets and raises before it in this round."""

    @property
    def owed(self) -> int:
        before = self.before
        return min(max(before.bets) - before.bets[self.seat], before.stacks[self.seat])

    @property
    def price(self) -> float:
        """The call that the player faced, as a part of the pot with it."""
        return self.owed / max(1, self.before.pot + self.owed)

    @property
    def size(self) -> float:
        """What a raise added, as a part of that pot."""
        called = max(1, self.before.pot + self.owed)
        return min(max(0, self.to - max(self.before.bets)), 100 * called) / called

    @property
    def rivals(self) -> int:
        return len(self.before.live) - 1


@dataclass(slots=True)
class StreetHistory:
    """A street, with the cards as they lay for its betting."""

    board: Cards
    up: list[Cards]
    dealt_down: int
    """To each player, draws aside."""
    drew: list[tuple[int, ...]]
    wagers: list[Wager] = field(default_factory=list)

    @property
    def raises(self) -> int:
        return sum(wager.kind == "raise" for wager in self.wagers)

    @property
    def raiser(self) -> int | None:
        """The last."""
        return next((wager.seat for wager in reversed(self.wagers) if wager.kind == "raise"), None)


@dataclass(frozen=True, slots=True)
class History:
    stages: list[StreetHistory]
    now: Moment
    blind: int | None
    """The seat that posted the last blind."""


def history_of(view: View, run: int = 0) -> History:
    """With the cards of that board."""
    players = len(view.seats)
    stage, stages = StreetHistory((), [()] * players, 0, [()] * players), list[StreetHistory]()
    pot, step, raises, blind = 0, 0, 0, None
    bets, stacks, live, acted = [0] * players, list[int](), list(range(players)), set[int]()

    def moment() -> Moment:
        return Moment(pot, tuple(bets), tuple(stacks), tuple(live), frozenset(acted), step)

    for event in view.events:
        paid = 0
        match event:
            case e.Called(seat, paid):
                stage.wagers.append(
                    Wager(seat, "call" if paid else "check", bets[seat] + paid, moment(), raises)
                )
            case e.Raised(seat, to):
                stage.wagers.append(Wager(seat, "raise", to, moment(), raises))
                paid, step, raises = to - bets[seat], max(step, to - max(bets)), raises + 1
            case e.Folded(seat):
                stage.wagers.append(Wager(seat, "fold", bets[seat], moment(), raises))
                live.remove(seat)
            case e.Dealt(seat, down, up):
                stage.up[seat] += up
                stage.dealt_down += len(down) if seat == view.seat and not stage.drew[seat] else 0
            case e.Posted(seat, what, amount):
                pot, stacks[seat] = pot + amount, stacks[seat] - amount
                bets[seat] += amount * (what != "ante")
                if what == "bring-in":
                    acted.add(seat)
                elif what in ("big-blind", "straddle"):
                    blind, step = seat, amount
            case e.StreetBegan():
                stage = StreetHistory(stage.board, stage.up.copy(), stage.dealt_down, stage.drew.copy())
                stages.append(stage)
            case e.BoardDealt(cards) if event.run == run:
                stage.board += cards
            case e.Gathered():
                bets, acted, step, raises = [0] * players, set(), 0, 0
            case e.Returned(seat, amount):
                pot, stacks[seat] = pot - amount, stacks[seat] + amount
            case e.Discarded(seat, cards, True):
                stage.drew[seat] += (len(cards),)
            case e.Started():
                stacks = list(event.stacks)
        if isinstance(event, e.Called | e.Raised):
            pot, bets[event.seat], stacks[event.seat] = (
                pot + paid,
                bets[event.seat] + paid,
                stacks[event.seat] - paid,
            )
            acted.add(event.seat)
    return History(stages or [stage], moment(), blind)
