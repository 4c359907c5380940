"""All that can be asked of a table, by who may ask it."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from vabank.cards import Cards
from vabank.fair.proof import Pledged
from vabank.play.actions import Action, Layout
from vabank.table.identity import STRANGER, Identity
from vabank.table.settings import Settings
from vabank.table.state import BY_KIND, BotLevel, MailBody, Person


@dataclass(frozen=True, slots=True)
class Sit:
    name: str
    chair: int | None = None
    """None for any."""
    program: bool = False
    kind: Literal["sit"] = "sit"
    wait: bool = False
    """Joins the waiting list if the table is full."""


@dataclass(frozen=True, slots=True)
class Claim:
    """Asks the host for a seat that was lost with a browser's cookies."""

    player: int
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Stand:
    kind: Literal["stand"] = "stand"


@dataclass(frozen=True, slots=True)
class SitOut:
    on: bool
    kind: Literal["sit-out"] = "sit-out"


@dataclass(frozen=True, slots=True)
class WaitForBlind:
    """For one who owes a big blind: stays out until it comes round, in place of posting."""

    on: bool
    kind: Literal["wait-for-blind"] = "wait-for-blind"


@dataclass(frozen=True, slots=True)
class Rebuy:
    amount: int
    kind: Literal["rebuy"] = "rebuy"


@dataclass(frozen=True, slots=True)
class Straddle:
    """Straddles the next time that the player is left of the big blind."""

    on: bool
    kind: Literal["straddle"] = "straddle"


@dataclass(frozen=True, slots=True)
class Act:
    prompt: int
    action: Annotated[Action, BY_KIND]
    kind: Literal["act"] = "act"


@dataclass(frozen=True, slots=True)
class SetAhead:
    """Confirms a layout of cards that are held already, to be set when the turn comes. None takes it back."""

    layout: Layout | None
    kind: Literal["set-ahead"] = "set-ahead"


@dataclass(frozen=True, slots=True)
class Accept:
    """Takes up a challenge. `Stand` declines it."""

    kind: Literal["accept"] = "accept"


@dataclass(frozen=True, slots=True)
class EndMatch:
    """Ends a slow match in which another player is overdue. The hand in play is called off."""

    kind: Literal["end-match"] = "end-match"


@dataclass(frozen=True, slots=True)
class Reveal:
    """Shows cards once the hand is over; all of them, if none is named."""

    hand: int
    cards: Cards = ()
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True)
class HuntRabbit:
    """Shows everyone the rest of the board, once a hand has ended early."""

    hand: int
    kind: Literal["rabbit"] = "rabbit"


@dataclass(frozen=True, slots=True)
class Say:
    text: str
    kind: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class TakeOver:
    """Asks to replace an absent host, and after the wait does so. With `on` false, any player objects."""

    on: bool = True
    kind: Literal["take-over"] = "take-over"


@dataclass(frozen=True, slots=True)
class Start:
    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Pause:
    on: bool
    kind: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True)
class Change:
    settings: Settings
    restart_levels: bool = False
    """Goes back to the first level, as a new `bet` does."""
    kind: Literal["change"] = "change"


@dataclass(frozen=True, slots=True)
class Answer:
    request: int
    yes: bool
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class AddBot:
    level: BotLevel = "middle"
    chair: int | None = None
    kind: Literal["add-bot"] = "add-bot"


@dataclass(frozen=True, slots=True)
class Remove:
    player: int
    kind: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class Mute:
    player: int
    on: bool
    kind: Literal["mute"] = "mute"


@dataclass(frozen=True, slots=True)
class Correct:
    """Adds chips to a stack, or takes them away. It counts as buying in, so the ledger still sums to zero."""

    player: int
    by: int
    kind: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class BombPot:
    """Makes the next hand with a board a bomb pot."""

    kind: Literal["bomb-pot"] = "bomb-pot"


@dataclass(frozen=True, slots=True)
class LastHand:
    on: bool = True
    kind: Literal["last-hand"] = "last-hand"


@dataclass(frozen=True, slots=True)
class HandOver:
    player: int
    kind: Literal["hand-over"] = "hand-over"


@dataclass(frozen=True, slots=True)
class Seal:
    """Locks the next hand's decks, seats and pledges. Only then may the seeds be told."""

    secret: str
    table: str
    pledges: tuple[Pledged, ...]
    kind: Literal["seal"] = "seal"


@dataclass(frozen=True, slots=True)
class Deal:
    key: str
    """Secret, in hexadecimal; it decides every shuffle but that of a sealed deck."""
    seeds: tuple[str, ...] = ()
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class Move:
    """A bot's action, or the one that a timeout takes in place of the prompt's default."""

    prompt: int
    action: Annotated[Action, BY_KIND] | None = None
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Remind:
    prompt: int
    kind: Literal["remind"] = "remind"


@dataclass(frozen=True, slots=True)
class Wake:
    """The table has stood still, unwatched or through a restart: open turns get fresh time."""

    kind: Literal["wake"] = "wake"


@dataclass(frozen=True, slots=True)
class Void:
    """Tells the table that the hand in play could not be restored, and was refunded."""

    kind: Literal["void"] = "void"


@dataclass(frozen=True, slots=True)
class Connect:
    """Somebody has come whose coming changes the table."""

    person: Person
    identity: Identity
    kind: Literal["connect"] = "connect"


@dataclass(frozen=True, slots=True)
class Deliver:
    """Hands the table a message from its mailbox."""

    mail: str
    """Its id. The step that stores this command deletes it."""
    sender: str
    body: MailBody
    kind: Literal["deliver"] = "deliver"


PlayerCommand: TypeAlias = (
    Sit
    | Claim
    | Stand
    | SitOut
    | WaitForBlind
    | Rebuy
    | Straddle
    | Act
    | SetAhead
    | Reveal
    | HuntRabbit
    | Say
    | TakeOver
    | Accept
    | EndMatch
)
HostCommand: TypeAlias = (
    Start | Pause | Change | Answer | AddBot | Remove | Mute | Correct | BombPot | LastHand | HandOver
)
RoomCommand: TypeAlias = Seal | Deal | Move | Remind | Wake | Void | Connect | Deliver
Command: TypeAlias = PlayerCommand | HostCommand | RoomCommand


@dataclass(frozen=True, slots=True)
class Order:
    """A command, with when it came and from whom."""

    command: Annotated[Command, BY_KIND]
    now: float
    person: Person | None = None
    """None for the room itself."""
    id: str = ""
    identity: Identity = STRANGER
