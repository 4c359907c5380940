"""What happened in a hand. `seen_by` is the one place where cards are hidden from a viewer."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from vabank.cards import Cards, face_down
from vabank.play.actions import Layout
from vabank.play.pots import Pot
from vabank.play.prompts import Row
from vabank.play.rows import RowScore
from vabank.ranking import Made

Limit: TypeAlias = Literal["no", "pot", "fixed"]
Forced: TypeAlias = Literal["ante", "small-blind", "big-blind", "straddle", "post", "bring-in", "stake"]
Aggression: TypeAlias = Literal["bet", "raise", "complete"]


@dataclass(frozen=True, slots=True)
class Started:
    game: str
    stacks: tuple[int, ...]
    limit: Limit | None = None
    unit: int = 1
    """The least bet, the least stake, or the chips that a point is worth."""
    kind: Literal["started"] = field(default="started", repr=False)


@dataclass(frozen=True, slots=True)
class StreetBegan:
    street: str
    kind: Literal["street"] = field(default="street", repr=False)


@dataclass(frozen=True, slots=True)
class Posted:
    """An ante goes straight to the pot; the rest count towards the round's bet."""

    seat: int
    what: Forced
    amount: int
    kind: Literal["posted"] = field(default="posted", repr=False)


@dataclass(frozen=True, slots=True)
class Dealt:
    seat: int
    down: Cards
    up: Cards = ()
    kind: Literal["dealt"] = field(default="dealt", repr=False)


@dataclass(frozen=True, slots=True)
class BoardDealt:
    cards: Cards
    run: int = 0
    kind: Literal["board"] = field(default="board", repr=False)


@dataclass(frozen=True, slots=True)
class Folded:
    seat: int
    kind: Literal["folded"] = field(default="folded", repr=False)


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    amount: int
    """0 for a check."""
    kind: Literal["called"] = field(default="called", repr=False)


@dataclass(frozen=True, slots=True)
class Raised:
    seat: int
    to: int
    how: Aggression
    kind: Literal["raised"] = field(default="raised", repr=False)


@dataclass(frozen=True, slots=True)
class Returned:
    """A bet, or the part of it, that nobody called."""

    seat: int
    amount: int
    kind: Literal["returned"] = field(default="returned", repr=False)


@dataclass(frozen=True, slots=True)
class Gathered:
    """The round's bets went into the middle."""

    pots: tuple[Pot, ...]
    kind: Literal["gathered"] = field(default="gathered", repr=False)


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    cards: Cards
    replaced: bool
    kind: Literal["discarded"] = field(default="discarded", repr=False)


@dataclass(frozen=True, slots=True)
class Reshuffled:
    kind: Literal["reshuffled"] = field(default="reshuffled", repr=False)


@dataclass(frozen=True, slots=True)
class Chose:
    seat: int
    about: str
    option: int | str
    kind: Literal["chose"] = field(default="chose", repr=False)


@dataclass(frozen=True, slots=True)
class RanTwice:
    """A second board starts from the cards dealt so far."""

    double: bool = False
    """Whether it is a double board: it starts before the deal, and each street goes to both."""
    kind: Literal["ran-twice"] = field(default="ran-twice", repr=False)


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards
    """Those that were face down until now."""
    kind: Literal["shown"] = field(default="shown", repr=False)


@dataclass(frozen=True, slots=True)
class Mucked:
    seat: int
    kind: Literal["mucked"] = field(default="mucked", repr=False)


@dataclass(frozen=True, slots=True)
class Share:
    seat: int
    amount: int
    made: Made | None = None
    """None where the pot was won unseen."""


@dataclass(frozen=True, slots=True)
class Awarded:
    pot: int
    """0 is the main pot."""
    shares: tuple[Share, ...]
    half: Literal["high", "low", "badugi"] | None = None
    """None where the pot is not split between rankings."""
    run: int = 0
    kind: Literal["awarded"] = field(default="awarded", repr=False)


@dataclass(frozen=True, slots=True)
class Bounty:
    """A seat has won the main pot with seven-deuce."""

    seat: int
    net: tuple[int, ...]
    """What each seat gets or pays for it."""
    kind: Literal["bounty"] = field(default="bounty", repr=False)


@dataclass(frozen=True, slots=True)
class Rabbit:
    """After the result, a seat had a street shown that was never dealt."""

    seat: int
    cards: Cards
    run: int = 0
    kind: Literal["rabbit"] = field(default="rabbit", repr=False)


@dataclass(frozen=True, slots=True)
class RowsLaid:
    """Follows `Started` in a game whose cards are set in rows."""

    rows: tuple[Row, ...]
    """From the top down."""
    house: bool = False
    """Whether each plays against the house."""
    for_points: bool = False
    """Whether there are no chips, so that the result is in points."""
    fantasyland: tuple[int, ...] = ()
    """The cards that each seat gets at once, 0 for none."""
    streak: tuple[int, ...] = ()
    """The Fantasylands that each has played in a row before this one."""
    middle_stay: bool = False
    new_entries: bool = True
    kind: Literal["rows"] = field(default="rows", repr=False)


@dataclass(frozen=True, slots=True)
class HouseDealt:
    cards: Cards
    kind: Literal["house-dealt"] = field(default="house-dealt", repr=False)


@dataclass(frozen=True, slots=True)
class Placed:
    seat: int
    rows: Layout
    """The cards that each row gains."""
    face_down: bool = False
    kind: Literal["placed"] = field(default="placed", repr=False)


@dataclass(frozen=True, slots=True)
class RowsShown:
    seat: int | None
    """None is the house."""
    rows: Layout
    kind: Literal["rows-shown"] = field(default="rows-shown", repr=False)


@dataclass(frozen=True, slots=True)
class Scored:
    seat: int | None
    """None is the house."""
    rows: tuple[RowScore, ...]
    fouled: bool = False
    royalties: int = 0
    fantasyland: int = 0
    """The cards owed for the next hand."""
    stays: bool = False
    """Whether a hand in Fantasyland made a stay. After the last allowed in a row, that earns nothing."""
    kind: Literal["scored"] = field(default="scored", repr=False)


@dataclass(frozen=True, slots=True)
class Settled:
    """One pair of hands. Each number is what `seat` gains, and so is negative for a loss."""

    seat: int
    against: int | None
    """None is the house."""
    rows: tuple[int, ...]
    """For each row 1, -1, or 0 where nobody wins it."""
    points: int
    """Rows, scoop and royalties together. Against the house: 1 for a win, 0 for a push, -1 for a loss."""
    scoop: int = 0
    royalties: int = 0
    chips: int = 0
    """What changes hands, after any cap or commission."""
    capped: bool = False
    """Whether a stack was too short for all the points."""
    commission: int = 0
    copies: tuple[int, ...] = ()
    """The rows that the house won by a tie."""
    kind: Literal["settled"] = field(default="settled", repr=False)


@dataclass(frozen=True, slots=True)
class Result:
    net: tuple[int, ...]
    """Chips or points won, by seat."""
    house: int = 0
    """What the house won, in a game against it."""
    fantasyland: tuple[int, ...] = ()
    """In open-face, the cards that each seat is owed for the next hand."""
    streak: tuple[int, ...] = ()
    """In open-face, the next hand's `streak`."""
    kind: Literal["result"] = field(default="result", repr=False)


Event: TypeAlias = (
    Started
    | StreetBegan
    | Posted
    | Dealt
    | BoardDealt
    | Folded
    | Called
    | Raised
    | Returned
    | Gathered
    | Discarded
    | Reshuffled
    | Chose
    | RanTwice
    | Shown
    | Mucked
    | Awarded
    | Bounty
    | Rabbit
    | RowsLaid
    | HouseDealt
    | Placed
    | RowsShown
    | Scored
    | Settled
    | Result
)


def seen_by(event: Event, seat: int | None) -> Event:
    """The event as one seat may know it; None is a spectator."""
    if isinstance(event, Dealt) and event.seat != seat:
        return Dealt(event.seat, face_down(event.down), event.up)
    if isinstance(event, Discarded) and event.seat != seat:
        return replace(event, cards=face_down(event.cards))
    if isinstance(event, Placed) and event.face_down and event.seat != seat:
        return replace(event, rows=tuple(map(face_down, event.rows)))
    if isinstance(event, HouseDealt):
        return replace(event, cards=face_down(event.cards))
    return event
