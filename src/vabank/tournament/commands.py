"""All that can be asked of a tournament, by who may ask it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from vabank.table.commands import Answer, Pause, Say, Start
from vabank.table.state import BotLevel
from vabank.tournament.settings import BlindLevel, TournamentSettings


@dataclass(frozen=True, slots=True)
class Enter:
    """Also re-enters."""

    name: str = ""
    kind: Literal["enter"] = "enter"


@dataclass(frozen=True, slots=True)
class Withdraw:
    """After the start, it gives up."""

    kind: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True, slots=True)
class TakeAddOn:
    kind: Literal["add-on"] = "add-on"


@dataclass(frozen=True, slots=True)
class AgreeToDeal:
    on: bool = True
    kind: Literal["deal"] = "deal"


@dataclass(frozen=True, slots=True)
class ClaimEntry:
    entry: int
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class AddBots:
    levels: tuple[BotLevel, ...]
    kind: Literal["add-bots"] = "add-bots"


@dataclass(frozen=True, slots=True)
class AddMember:
    member: int
    kind: Literal["add-member"] = "add-member"


@dataclass(frozen=True, slots=True)
class RemoveEntry:
    entry: int
    kind: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class ChangePlan:
    """Before the start."""

    settings: TournamentSettings
    start: float | None = None
    kind: Literal["change"] = "change"


@dataclass(frozen=True, slots=True)
class ChangeLevels:
    """The whole list, in which only those still to come may differ."""

    levels: tuple[BlindLevel, ...]
    kind: Literal["change-levels"] = "change-levels"


@dataclass(frozen=True, slots=True)
class ChangePrizes:
    """While registration is open."""

    prizes: tuple[float, ...]
    kind: Literal["change-prizes"] = "change-prizes"


@dataclass(frozen=True, slots=True)
class EndEarly:
    kind: Literal["end"] = "end"


EntrantCommand: TypeAlias = Enter | Withdraw | TakeAddOn | AgreeToDeal | ClaimEntry | Say
OrganiserCommand: TypeAlias = (
    Start
    | Pause
    | AddBots
    | AddMember
    | RemoveEntry
    | Answer
    | ChangePlan
    | ChangeLevels
    | ChangePrizes
    | EndEarly
)
TournamentCommand: TypeAlias = EntrantCommand | OrganiserCommand
