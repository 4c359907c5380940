"""What the writers and the replay all ask of a hand that was seen."""

from collections.abc import Iterable, Sequence
from operator import add
from typing import NamedTuple

from vabank.betting.game import Betting
from vabank.betting.stakes import Stakes, make_stakes
from vabank.errors import Impossible, Malformed
from vabank.games import Game, find_game
from vabank.games.start import terms_of
from vabank.history.night import SeenHand
from vabank.play import events as e
from vabank.play.view import SeatView

_CHIP_MOVES = (e.Posted, e.Folded, e.Called, e.Raised, e.Returned, e.Gathered, e.Bounty)


class Unsayable(Impossible):
    """A format has no true way to tell a hand. The code names the kind of reason."""


class Parts(NamedTuple):
    game: Game
    started: e.Started
    play: list[e.Event]
    """Between the start and the result."""
    result: e.Result
    afterwards: list[e.Shown]
    rabbit: Sequence[e.Rabbit] = ()

    @property
    def finishing_stacks(self) -> tuple[int, ...]:
        return tuple(map(add, self.started.stacks, self.result.net))


def parts_of(hand: SeenHand) -> Parts:
    events = hand.events
    if not (events and isinstance(started := events[0], e.Started)):
        raise Malformed("its first event must be 'started'")
    end, result = next(((at, one) for at, one in enumerate(events) if isinstance(one, e.Result)), (0, None))
    if result is None:
        raise Malformed("it has no 'result' event")
    afterwards = [event for event in events[end + 1 :] if isinstance(event, e.Shown)]
    rabbit = [event for event in events[end + 1 :] if isinstance(event, e.Rabbit)]
    if len(afterwards) + len(rabbit) < len(events[end + 1 :]):
        raise Malformed("only 'shown' and 'rabbit' events may follow its result")
    if not len(hand.seats) == len(started.stacks) == len(result.net):
        raise Malformed("its seats, stacks and result are not for the same number of players")
    return Parts(find_game(started.game), started, events[1:end], result, afterwards, rabbit)


def refuse_bounty(parts: Parts, form: str) -> None:
    if any(isinstance(event, e.Bounty) for event in parts.play):
        raise Unsayable(f"it paid a 7-2 bounty, which {form} lacks", "bounty")


def check_terms(game: Game, hand: SeenHand) -> None:
    if unused := hand.terms.keys() - terms_of(game):
        raise Malformed(f"terms: {game.id} has no use for {min(unused)[:40]!r}")


def stakes_of(game: Betting, hand: SeenHand) -> Stakes:
    return make_stakes(game, len(hand.seats), **hand.terms)


def chip_moves(events: Iterable[e.Event]) -> list[e.Event]:
    """The events that do not depend on who is watching, or on when a record shows its cards."""
    return [event for event in events if isinstance(event, _CHIP_MOVES)]


def is_tabled(player: SeatView) -> bool:
    """A beaten player may show a part of their hand, which gives it up."""
    return len(player.shown) == len(player.down)
