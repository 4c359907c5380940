"""All that a table remembers, as plain values. Between hands this is the whole table."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from pydantic import Discriminator, JsonValue

from vabank.errors import IllegalAction
from vabank.fair.sealing import Sealed
from vabank.games.mixes import Leg
from vabank.play.events import BoardDealt, Event
from vabank.table.identity import STRANGER, Identity, Look
from vabank.table.identity import Person as Person
from vabank.table.settings import Settings
from vabank.table.tournament_link import TournamentLink

BY_KIND = Discriminator("kind")
"""Tells the members of a union apart in JSON."""
AnyEvent: TypeAlias = Annotated[Event, BY_KIND]
BotLevel: TypeAlias = Literal["easy", "middle", "strong"]
MailBody: TypeAlias = dict[str, JsonValue]
Stage: TypeAlias = Literal["waiting", "playing", "over"]
News: TypeAlias = Literal[
    "said",
    "sat",
    "left",
    "removed",
    "away",
    "back",
    "timed-out",
    "missed",
    "overdue",
    "gave-up-waiting",
    "accepted",
    "declined",
    "bought",
    "rebuy-cut",
    "correcting",
    "corrected",
    "muted",
    "unmuted",
    "host",
    "takeover",
    "takeover-off",
    "seat-returned",
    "started",
    "paused",
    "resumed",
    "settings",
    "level",
    "game",
    "bomb-pot",
    "one-board",
    "last-hand",
    "play-on",
    "extra-hand",
    "out",
    "knocked-out",
    "moved",
    "hand-for-hand",
    "break",
    "void",
    "called-off",
    "over",
]

_NOTICES_KEPT = 80


@dataclass(slots=True)
class Fantasyland:
    cards: int
    streak: int
    """How many were played in a row before this one."""


@dataclass(slots=True, kw_only=True)
class Player:
    """A line of the ledger. It stays when its owner leaves, so that they come back to the same chips."""

    id: int
    name: str
    person: Person | None = None
    bot: BotLevel | None = None
    """Set for the room's own bots, which have no person."""
    program: bool = False
    """Somebody's own bot."""
    member: int | None = None
    """Their number in the table's club."""
    look: Look | None = None
    chair: int | None = None
    stack: int = 0
    """As of the last hand's end; points, in a game of points."""
    bought: int = 0
    buying: int = 0
    """Chips to add, or by a correction to take away, once the player's hand is over."""
    correcting: int = 0
    """The part of `buying` that is the host's correction."""
    away: bool = False
    invited: bool = False
    """Has been challenged, and has not answered yet."""
    last_chair: int | None = None
    """The one that they left."""
    owes_blind: bool = False
    """The big blind passed them by, so they post one to be dealt in again."""
    waits_for_blind: bool = False
    """In place of posting."""
    timeouts: int = 0
    """In a row."""
    bank: float = 0
    muted: bool = False
    straddles: bool = False
    benched: int = 0
    """Hands missed because the game seats too few."""
    hands: int = 0
    place: int | None = None
    fantasylands: dict[str, Fantasyland] = field(default_factory=dict)
    """Those owed, by game."""

    @property
    def net(self) -> int:
        return self.stack - self.bought


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """Something that waits for the host's word."""

    id: int
    what: Literal["seat", "rebuy", "claim"]
    person: Person
    name: str
    chair: int | None = None
    amount: int = 0
    player: int | None = None
    program: bool = False
    identity: Identity = STRANGER


@dataclass(frozen=True, slots=True)
class Notice:
    """A line of the table's log or chat."""

    id: int
    what: News
    player: int | None = None
    amount: int | None = None
    text: str = ""
    name: str = ""
    """The player's, as it was then."""


@dataclass(frozen=True, slots=True)
class Mail:
    """A message to another table, or between a table and its tournament."""

    recipient: str
    body: MailBody


@dataclass(slots=True)
class Turn:
    player: int
    prompt: int
    """An action names the prompt that it answers, so a late one cannot answer the next."""
    starts: float
    """When the cards and chips have stopped moving."""
    deadline: float | None
    bank: float = 0
    """The seconds past the deadline that the player may still use."""
    optional: bool = False
    """A short question that costs nothing to ignore, such as whether to show a beaten hand."""
    reminds_at: float | None = None
    """In a slow match, until the reminder is sent."""
    overdue: bool = False
    """In a slow match, a second deadline in a row has passed, and the match waits."""


@dataclass(frozen=True, slots=True)
class DealtIn:
    player: int
    chair: int
    person: Person | None
    """The only one who may see this seat's cards, whoever has the chair or the player later."""
    name: str = ""
    """As it was then."""
    member: int | None = None
    """Whom the club credits with the hand."""


@dataclass(slots=True, kw_only=True)
class HandRecord:
    number: int
    leg: Leg
    seats: tuple[DealtIn, ...]
    button: int | None
    """Its chair, which may be empty; None in stud."""
    events: list[AnyEvent] = field(default_factory=list)
    terms: dict[str, object] = field(default_factory=dict)
    """What `start_hand` was given. The events tell what was posted, which a short stack makes less."""
    sealed: Sealed | None = None
    """None where nobody pledged a seed."""
    started_at: float | None = None
    """None in a hand that release 0.1.0 stored."""
    timeouts: list[int] = field(default_factory=list)
    """The places in `events` of the moves that the room made because a clock ran out."""
    absences: list[int] = field(default_factory=list)
    """The same for its moves for a person who was sitting out, or had left."""
    level: int | None = None
    """In a tournament, from 0."""
    undealt: list[BoardDealt] = field(default_factory=list)
    """The rest of the board, kept secret until a player hunts the rabbit."""

    def seat_of(self, player: int) -> int | None:
        return next((seat for seat, dealt in enumerate(self.seats) if dealt.player == player), None)

    def seat_seen_by(self, person: Person) -> int | None:
        return next((seat for seat, dealt in enumerate(self.seats) if dealt.person == person), None)


@dataclass(frozen=True, slots=True)
class Blinds:
    """The chairs of the last hand that had blinds."""

    button: int
    small: int
    big: int
    big_player: int


@dataclass(frozen=True, slots=True)
class Takeover:
    """A player's wish to replace a host who is not there."""

    player: int
    allowed_at: float


@dataclass(frozen=True, slots=True)
class Total:
    """Of the hands that one member of the club was dealt."""

    hands: int = 0
    net: int = 0


@dataclass(slots=True, kw_only=True)
class State:
    settings: Settings
    host: Person
    replaced_host: Person | None = None
    """Is the host again on coming back."""
    takeover: Takeover | None = None
    club: str | None = None
    tournament: TournamentLink | None = None
    totals: dict[int, Total] = field(default_factory=dict)
    """By member."""
    next_table: str | None = None
    """Where the same people play again."""
    next_settings: Settings | None = None
    restart_levels: bool = False
    """Whether `next_settings` start from the first level, even with the same `bet`."""
    stage: Stage = "waiting"
    paused: bool = False
    players: list[Player] = field(default_factory=list)
    requests: list[Request] = field(default_factory=list)
    refused: list[Request] = field(default_factory=list)
    """The latest that the host turned down, kept until their senders ask again."""
    waiting: list[Request] = field(default_factory=list)
    """For a chair at a full table, in the order of asking."""
    removed: list[Person] = field(default_factory=list)
    """They need the host's word to sit again."""
    house: int = 0

    hand: HandRecord | None = None
    """The one in play, or else the last."""
    sealed: Sealed | None = None
    """The next hand's decks, from when they are locked until the deal."""
    hands_played: int = 0
    blinds: Blinds | None = None
    button: int | None = None
    """Its chair in the games that move it without blinds."""
    leg: Leg | None = None
    leg_number: int = -1
    leg_hands_left: int = 0
    chooser: int | None = None
    """The chair that last picked the game in dealer's choice."""
    level: int = 0
    level_hands: int = 0
    level_seconds: float = 0
    bomb_pot_due: bool = False
    bomb_pot_played: bool = False
    """Whether the latest hand was one."""
    last_hand: int | None = None
    """Its number, once it is called."""

    now: float = 0
    ready_at: float = 0
    """When the last thing that happened has been shown, and the next may come."""
    turns: list[Turn] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    last_id: int = 0
    """Of prompts and notices."""
    last_request: int = 0
    answered: dict[Person, str] = field(default_factory=dict)
    """Hashes of the ids of each person's latest commands, so that a retry acts once."""
    said: int = 0
    """Chat messages during the hand in play."""
    outbox: list[Mail] = field(default_factory=list)
    """Leaves with the outcome of the order that filled it."""

    def send(self, recipient: str, body: MailBody) -> None:
        self.outbox.append(Mail(recipient, body))

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def announce(
        self, what: News, player: Player | None = None, amount: int | None = None, text: str = ""
    ) -> None:
        number, name = (player.id, player.name) if player else (None, "")
        self.notices.append(Notice(self.new_id(), what, number, amount, text, name))
        del self.notices[:-_NOTICES_KEPT]

    def seated(self) -> dict[int, Player]:
        """By chair, clockwise."""
        return dict(sorted((player.chair, player) for player in self.players if player.chair is not None))

    def player_of(self, person: Person) -> Player | None:
        return next((player for player in self.players if player.person == person), None)

    def player(self, number: int) -> Player:
        if not 0 <= number < len(self.players):
            raise IllegalAction(f"there is no player {number} at this table", "no-such-player")
        return self.players[number]

    def was_given_on(self, player: Player) -> bool:
        """Whether the hand in play was dealt to somebody who has lost this seat since."""
        seats = self.hand.seats if self.hand and self.in_hand else ()
        return any(dealt.player == player.id and dealt.person != player.person for dealt in seats)

    def turn_of(self, player: int) -> Turn | None:
        return next((turn for turn in self.turns if turn.player == player), None)

    @property
    def in_hand(self) -> bool:
        return self.hand is not None and self.hand.number > self.hands_played

    def is_playing(self, player: Player) -> bool:
        return self.hand is not None and self.in_hand and self.hand.seat_of(player.id) is not None
