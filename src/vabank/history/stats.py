"""A player's figures, counted from what everyone saw of the hands."""

from dataclasses import dataclass

from vabank.play import events as e
from vabank.play.view import View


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

    def count(self, view: View, seat: int) -> None:
        """Adds a finished hand."""
        own = view.seats[seat]
        self.hands += 1
        self.net += view.result.net[seat] if view.result else 0
        self.voluntary += entered(view, seat)
        if reached_showdown(view, seat):
            self.showdowns += 1
            self.showdowns_won += own.won > 0
        if own.score:
            self.fouls += own.score.fouled
            self.royalties += own.score.royalties
            self.fantasylands += own.fantasyland > 0


def entered(view: View, seat: int) -> bool:
    """Whether the seat put in chips by choice on the first street."""
    streets = 0
    for event in view.events:
        streets += isinstance(event, e.StreetBegan)
        mine = isinstance(event, e.Raised | e.Called) and event.seat == seat
        if streets == 1 and mine and event != e.Called(seat, 0):
            return True
    return False


def reached_showdown(view: View, seat: int) -> bool:
    folded = {event.seat for event in view.events if isinstance(event, e.Folded)}
    return bool(view.awards) and seat not in folded and len(view.seats) - len(folded) > 1
