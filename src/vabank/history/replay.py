"""Plays recorded hands through the engine, and says how each came out."""

from collections.abc import Iterator, Sequence
from itertools import starmap
from operator import add
from typing import Literal, NamedTuple, TypeAlias

from vabank.betting.recorded import RecordedHand
from vabank.errors import IllegalAction, Malformed, VabankError
from vabank.history.amounts import to_chips, write_amount
from vabank.history.phh import ActionLine, Record, read_record
from vabank.history.phh_loader import Fields, read_tables
from vabank.play.actions import Action, BringIn, Call, Discard, Fold, RaiseTo
from vabank.play.events import Event
from vabank.play.prompts import WagerPrompt

Status: TypeAlias = Literal["finished", "mismatch", "unfinished", "illegal", "unreadable"]

_BARE: dict[str, Action] = {"f": Fold(), "cc": Call(), "pb": BringIn()}


class Replayed(NamedTuple):
    name: str
    status: Status
    record: Record | None = None
    hand: RecordedHand | None = None
    """As far as it was played."""
    stacks: tuple[int, ...] | None = None
    """In the engine's chips, if the hand ended."""
    action: int | None = None
    error: str | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.players if self.record else ()

    @property
    def events(self) -> Sequence[Event]:
        return self.hand.events if self.hand else ()

    @property
    def scale(self) -> int:
        return self.record.scale if self.record else 1

    @property
    def awaited(self) -> tuple[int, WagerPrompt] | None:
        """The seat and the wager at which an unfinished record stops."""
        if self.status == "unfinished" and self.hand:
            for seat, prompt in self.hand.prompts().items():
                if isinstance(prompt, WagerPrompt):
                    return seat, prompt
        return None


class Rerun(NamedTuple):
    """A hand of an exported night."""

    name: str
    status: Status
    players: tuple[str, ...] = ()
    events: Sequence[Event] = ()
    """The engine's own, as far as it came, with no card that the viewer did not see."""
    stacks: tuple[int, ...] | None = None
    """If the hand ended. In a game of points, the points won."""
    action: int | None = None
    """Which of the file's events is illegal, from 1."""
    error: str | None = None
    scale: int = 1
    """A night counts whole chips."""


Checked: TypeAlias = Replayed | Rerun


def replay_text(text: str, stem: str = "hand") -> Iterator[Replayed]:
    """Plays each hand of a `.phh` or `.phhs` text. A hand outside any table is named `stem`."""
    return starmap(replay, read_tables(text, stem))


def replay(name: str, fields: Fields | Malformed) -> Replayed:
    if isinstance(fields, Malformed):
        return Replayed(name, "unreadable", error=str(fields))
    try:
        record = read_record(fields)
    except VabankError as error:
        return Replayed(name, "unreadable", error=str(error))
    hand = RecordedHand(record.game, record.stacks, record.stakes)
    for number, line in enumerate(record.lines, 1):
        try:
            _play(hand, line, record.scale)
        except IllegalAction as error:
            why = f"action {number}, {line.text!r}: {_in_units(error, record)}"
            return Replayed(name, "illegal", record, hand, action=number, error=why)
    hand.settle()
    if hand.result is None:
        return Replayed(name, "unfinished", record, hand)
    stacks = tuple(map(add, record.stacks, hand.result.net))
    return Replayed(
        name, "finished" if record.finishing_stacks in (None, stacks) else "mismatch", record, hand, stacks
    )


def _play(hand: RecordedHand, line: ActionLine, scale: int) -> None:
    _, verb, seat, cards, amount = line
    if verb in _BARE:
        hand.act(seat, _BARE[verb])
    elif verb in ("dh", "db"):
        hand.deal(seat if verb == "dh" else None, cards or ())
    elif verb == "cbr":
        hand.act(seat, RaiseTo(to_chips(amount, scale)))
    elif verb == "sd":
        hand.act(seat, Discard(cards or ()))
    elif cards == ():
        hand.muck(seat)
    elif verb:
        hand.reveal(seat, cards)


def _in_units(error: IllegalAction, record: Record) -> str:
    if error.code != "raise-range":
        return str(error)
    least, most = (write_amount(record.in_units(int(error.details[end]))) for end in ("least", "most"))
    allowed = f"exactly {least}" if least == most else f"at least {least} and at most {most}"
    return f"a bet or raise must be to {allowed}"
