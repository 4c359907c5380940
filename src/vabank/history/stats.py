"""A player's figures, counted from what everyone saw of the hands."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from vabank.games import find_game
from vabank.play import events as e
from vabank.play.view import View

Position: TypeAlias = Literal[
    "early", "middle", "cutoff", "button", "small-blind", "big-blind", "bring-in", "first", "other"
]
Measure: TypeAlias = Literal["big-blinds", "points", "stakes"]
"""The unit of results. The small bet stands for stud's big blind, and Pai Gow's stake is the least."""


@dataclass(slots=True)
class Figures:
    hands: int = 0
    net: int = 0
    voluntary: int = 0
    """Hands in which the player called or raised in the first round, which VPIP is the share of."""
    showdowns: int = 0
    showdowns_won: int = 0
    fouls: int = 0
    royalties: int = 0
    fantasylands: int = 0
    entry_chances: int = 0
    """Hands with a move of theirs in the first round."""
    raised: int = 0
    three_bet_chances: int = 0
    three_bets: int = 0
    continuation_chances: int = 0
    """The first round's last raise was theirs, and in the second nobody bet before them."""
    continuation_bets: int = 0
    second_rounds: int = 0
    """Hands that went on with them after the first round."""
    fantasyland_entries: int = 0
    """Ordinary hands that earned one."""
    stays: int = 0

    def count(self, view: View, seat: int) -> None:
        """Adds a finished hand."""
        own = view.seats[seat]
        self.hands += 1
        self.net += view.result.net[seat] if view.result else 0
        if view.limit:
            self._count_betting(view, seat)
        if reached_showdown(view, seat):
            self.showdowns += 1
            self.showdowns_won += own.won > 0
        if own.score:
            self.fouls += own.score.fouled
            self.royalties += own.score.royalties
            self.fantasylands += own.fantasyland > 0
            self.fantasyland_entries += own.score.fantasyland > 0 and not own.fantasyland
            self.stays += own.score.stays

    def _count_betting(self, view: View, seat: int) -> None:
        first, second = [*_rounds(view), []][:2]
        own = [at for at, move in enumerate(first) if move.seat == seat]
        raises = [at for at, move in enumerate(first) if isinstance(move, e.Raised)]
        self.entry_chances += bool(own)
        self.voluntary += entered(view, seat)
        self.raised += any(at in raises for at in own)
        reopened = [at for at in own if sum(earlier < at for earlier in raises) == 1]
        self.three_bet_chances += bool(reopened)
        self.three_bets += any(at in raises for at in reopened)
        folded = [move.seat for move in first if isinstance(move, e.Folded)]
        self.second_rounds += seat not in folded and len(view.seats) - len(folded) > 1
        opening = next((move for move in second if move.seat == seat or isinstance(move, e.Raised)), None)
        if raises and first[raises[-1]].seat == seat and opening and opening.seat == seat:
            self.continuation_chances += 1
            self.continuation_bets += isinstance(opening, e.Raised)


def _rounds(view: View) -> list[list[e.Folded | e.Called | e.Raised]]:
    rounds: list[list[e.Folded | e.Called | e.Raised]] = [[]]
    for event in view.events:
        if isinstance(event, e.Gathered):
            rounds.append([])
        elif isinstance(event, e.Folded | e.Called | e.Raised):
            rounds[-1].append(event)
    return rounds


def entered(view: View, seat: int) -> bool:
    """Whether the seat put in chips by choice in the first round."""
    return any(
        move.seat == seat and move not in (e.Called(seat, 0), e.Folded(seat)) for move in _rounds(view)[0]
    )


def reached_showdown(view: View, seat: int) -> bool:
    folded = {event.seat for event in view.events if isinstance(event, e.Folded)}
    return bool(view.awards) and seat not in folded and len(view.seats) - len(folded) > 1


def position_of(view: View, seat: int) -> Position:
    family, behind = find_game(view.game).family, len(view.seats) - 1 - seat
    if family == "stud":
        opening = (one for one in view.events if isinstance(one, e.Posted | e.Raised))
        first = next((one for one in opening if getattr(one, "what", "") != "ante"), None)
        return "bring-in" if first and first.seat == seat else "other"
    if not view.limit:
        return "other" if family != "ofc" or (seat and behind) else "first" if behind else "button"
    if not behind:
        return "button"
    blinds = {
        one.seat: one.what for one in view.events if isinstance(one, e.Posted) and one.what.endswith("blind")
    }
    if seat in blinds:
        return "small-blind" if blinds[seat] == "small-blind" else "big-blind"
    before = sum(other not in blinds for other in range(seat))
    return "cutoff" if behind == 1 else "early" if before < behind - 1 else "middle"


def measure_of(game: str) -> Measure:
    family = find_game(game).family
    return "big-blinds" if family in ("board", "stud", "draw") else "points" if family == "ofc" else "stakes"
