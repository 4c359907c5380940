"""What travels over a table's socket. The browser's types are generated from these."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from vabank.cards import Cards
from vabank.errors import VabankError
from vabank.fair.proof import Lock, Proof
from vabank.games.mixes import Leg
from vabank.history.replay_odds import Chances
from vabank.play.actions import Layout
from vabank.play.prompts import Prompt
from vabank.play.rows import Preview, RowScore
from vabank.play.view import View
from vabank.ranking import Made
from vabank.table.commands import HostCommand, PlayerCommand
from vabank.table.identity import Look
from vabank.table.settings import Settings
from vabank.table.state import BY_KIND, AnyEvent, BotLevel, Notice, Stage, Takeover, Turn
from vabank.table.tournament_link import Destination, FieldSummary, Play


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Do(Strict):
    """Answered by `Done` or `Refused`. Sent again with the same id, it acts once."""

    type: Literal["do"]
    id: str = Field(min_length=1, max_length=40)
    command: Annotated[PlayerCommand | HostCommand, BY_KIND]


class Draft(Strict):
    """Stores a layout and asks what it would make. A timeout plays the latest draft where it is sound."""

    type: Literal["draft"]
    prompt: int | None
    """None for cards that are held before their turn."""
    layout: Layout
    keep: bool = True
    """False only asks, so that one device does not put back what another has changed."""


class Attention(Strict):
    """Whether the person is looking at this socket's table, as they are taken to be at first."""

    type: Literal["attention"]
    looking: bool


class Ping(Strict):
    type: Literal["ping"]


Digits: TypeAlias = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Pledge(Strict):
    """The hash of this socket's seed for the next deal; None takes it back."""

    type: Literal["pledge"]
    pledge: Digits | None


class Seed(Strict):
    """Answers a lock that holds its pledge."""

    type: Literal["seed"]
    seed: Digits


ForTable: TypeAlias = Do | Draft | Attention | Pledge | Seed
Incoming: TypeAlias = Annotated[ForTable | Ping, Field(discriminator="type")]


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerInfo:
    id: int
    name: str
    look: Look
    chair: int | None
    bot: BotLevel | None
    program: bool
    host: bool
    online: bool
    away: bool
    invited: bool
    """Has yet to answer a challenge."""
    muted: bool
    removed: bool
    owes_blind: bool
    waits_for_blind: bool
    stack: int
    """As of the last hand's end. During a hand, its view has the current one."""
    bought: int
    buying: int
    """Chips that wait for the hand's end: a rebuy, and the host's corrections."""
    hands: int
    place: int | None
    fantasylands: dict[str, int]
    """The cards owed, by game."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StakesInfo:
    """A game's stakes at one level. Those that it lacks are 0."""

    small_blind: int = 0
    big_blind: int = 0
    small_bet: int = 0
    big_bet: int = 0
    ante: int = 0
    bring_in: int = 0
    point: int = 0
    stake: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Rise:
    """The next level, and when it comes."""

    stakes: StakesInfo
    hands: int | None
    at: float | None
    seconds_left: float | None
    """Set while the countdown stands still, when `at` does not hold."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AtTournament:
    id: str
    table: int
    play: Play
    standing: FieldSummary
    ranks: dict[int, int]
    """By stack in the whole tournament, for this table's players by id."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TableInfo:
    settings: Settings
    next_settings: Settings | None
    risen_settings: Settings | None
    """With the amounts of the present level; None at the first."""
    stage: Stage
    paused: bool
    in_hand: bool
    can_deal: bool
    players: list[PlayerInfo]
    waiting: list[str] = field(default_factory=list)
    """The names on the waiting list, in order."""
    house: int
    leg: Leg | None
    """The game being played, or about to be; None until a dealer has chosen."""
    leg_hands_left: int | None
    """In a mix, after the hand in play."""
    next_leg: Leg | None
    stakes: StakesInfo
    level: int
    rise: Rise | None
    hands_played: int
    hands_left: int | None
    last_hand_called: bool
    bomb_pot_due: bool
    club: str | None
    host_online: bool
    takeover: Takeover | None
    next_table: str | None
    """Where the same people play again."""
    tournament: AtTournament | None


@dataclass(frozen=True, slots=True, kw_only=True)
class HandInfo:
    number: int
    players: list[int]
    """By seat."""
    chairs: list[int]
    button: int | None
    terms: dict[str, object] | None = None
    """The keywords of `vabank.deal`, for a bot that plays the hand again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class RequestInfo:
    id: int
    what: Literal["seat", "rebuy", "claim"]
    name: str
    amount: int
    replaces: int | None
    """The bot whose chair it would take."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Me:
    player: int | None
    host: bool
    """True also for an admin of the table's club."""
    name: str | None
    """At a club's table, the only one that I can sit under."""
    straddles: bool
    hints: bool
    asked: RequestInfo | None
    """My own request, while it waits."""
    refused: RequestInfo | None
    """My latest request, if the host turned it down."""
    requests: list[RequestInfo]
    """Everyone's, for the host."""
    moved: Destination | None
    """Where the tournament has sent me from this table."""
    waits: int | None = None
    """My place on the waiting list, from 1."""


@dataclass(frozen=True, slots=True)
class Asked:
    id: int
    prompt: Annotated[Prompt, BY_KIND]


@dataclass(frozen=True, slots=True)
class SavedDraft:
    """My latest layout of the cards that I hold."""

    layout: Layout
    confirmed: bool
    """Whether it will be set when my turn comes."""


@dataclass(frozen=True, slots=True)
class Frame:
    """Events that are shown together, and the view after them."""

    events: list[AnyEvent]
    view: View
    made: list[tuple[Made | None, ...]]
    """By seat, what the cards make for each half of the pot, where the viewer knows them all."""
    second_made: list[tuple[Made | None, ...]]
    """The same on the second board; empty unless there is one."""
    rows: list[tuple[RowScore, ...]]
    """By seat, what each row makes."""
    all_in: Chances | None
    """The question of odds to ask, while hands are on their backs with cards to come."""
    seconds: float
    """How long to show it before the next."""


@dataclass(frozen=True, slots=True)
class Fair:
    """News of the checkable deal."""

    lock: Lock | None
    """Of the coming hand, which waits for its seeds."""
    proof: Proof | None
    """Comes with `hand`, if that was sealed."""
    salts: dict[int, str]
    """Of the cards that this update shows, by their place in the order of dealing."""


@dataclass(slots=True, kw_only=True)
class Update:
    """`table`, `hand`, `me` and `draft` are None where they have not changed."""

    type: Literal["update"] = "update"
    seq: int
    now: float
    fresh: bool
    """Whether this replaces all that was sent before."""
    table: TableInfo | None
    hand: HandInfo | None
    me: Me | None
    turns: list[Turn]
    asked: Asked | None
    notices: list[Notice]
    timeouts: list[int]
    """The moves that the room made because a clock ran out, by their place among the hand's events."""
    fair: Fair | None = None
    draft: SavedDraft | None = None
    frames: list[Frame]


@dataclass(frozen=True, slots=True)
class Done:
    id: str
    type: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class Fault:
    message: str
    code: str = ""
    details: dict[str, int | str] = field(default_factory=dict)

    @classmethod
    def of(cls, error: VabankError) -> "Fault":
        return cls(str(error), error.code, error.details)


@dataclass(frozen=True, slots=True)
class Refused:
    id: str | None
    fault: Fault
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Previewed:
    prompt: int | None
    layout: Layout
    preview: Preview
    cards: Cards
    """Those in hand, of which `place` must be set."""
    place: int
    type: Literal["preview"] = "preview"


@dataclass(frozen=True, slots=True)
class Trouble:
    """Nothing can be stored, so play stands still. A fresh `Update` follows when it can go on."""

    fault: Fault
    type: Literal["trouble"] = "trouble"


@dataclass(frozen=True, slots=True)
class Pong:
    now: float
    type: Literal["pong"] = "pong"


Reply: TypeAlias = Annotated[Done | Refused | Previewed | Trouble | Pong, Field(discriminator="type")]
Outgoing: TypeAlias = Update | Reply
