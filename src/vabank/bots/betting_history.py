"""The hand so far, street by street, as far as it bears on what the others hold."""

from dataclasses import dataclass, field
from typing import Literal

from vabank.cards import Cards
from vabank.play import events as e
from vabank.play.view import View


@dataclass(frozen=True, slots=True)
class Wager:
    seat: int
    kind: Literal["check", "call", "raise"]
    price: float
    """The call that the player faced, as a part of the pot with it."""
    size: float
    """What a raise added, as a part of that pot."""
    raises: int
    """The bets and raises before it in this round."""
    rivals: int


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


def history_of(view: View) -> list[StreetHistory]:
    players = len(view.seats)
    stage, stages = StreetHistory((), [()] * players, 0, [()] * players), list[StreetHistory]()
    pot, rivals, bets = 0, players - 1, [0] * players
    for event in view.events:
        match event:
            case e.Called(seat, amount):
                price = amount / (pot + amount) if amount else 0
                stage.wagers.append(
                    Wager(seat, "call" if amount else "check", price, 0, stage.raises, rivals)
                )
                pot, bets[seat] = pot + amount, bets[seat] + amount
            case e.Raised(seat, to):
                call = max(bets) - bets[seat]
                called = max(1, pot + call)
                size = min(to - max(bets), 100 * called) / called
                stage.wagers.append(Wager(seat, "raise", call / called, size, stage.raises, rivals))
                pot, bets[seat] = pot + to - bets[seat], to
            case e.Folded():
                rivals -= 1
            case e.Dealt(seat, down, up):
                stage.up[seat] += up
                stage.dealt_down += len(down) if seat == view.seat and not stage.drew[seat] else 0
            case e.Posted(seat, what, amount):
                pot, bets[seat] = pot + amount, bets[seat] + amount * (what != "ante")
            case e.StreetBegan():
                stage = StreetHistory(stage.board, stage.up.copy(), stage.dealt_down, stage.drew.copy())
                stages.append(stage)
            case e.BoardDealt(cards):
                stage.board += cards
            case e.Gathered():
                bets = [0] * players
            case e.Returned(_, amount):
                pot -= amount
            case e.Discarded(seat, cards, True):
                stage.drew[seat] += (len(cards),)
    return stages or [stage]
