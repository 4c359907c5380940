"""What one viewer knows of a hand. It is folded from redacted events, so it cannot hold a secret."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from vabank.cards import UNKNOWN, Card, Cards, face_down, without
from vabank.play import events as e
from vabank.play.pots import Pot
from vabank.play.prompts import Row
from vabank.play.view_key import key_of

Move: TypeAlias = e.Forced | e.Aggression | Literal["fold", "check", "call", "draw", "muck"]


@dataclass(slots=True)
class SeatView:
    stack: int
    bet: int = 0
    """In this round."""
    paid: int = 0
    """In the whole hand, `bet` included."""
    down: list[Card] = field(default_factory=list)
    """Dealt face down, and not yet set in a row: `??` unless they are the viewer's own or were shown."""
    up: list[Card] = field(default_factory=list)
    shown: list[Card] = field(default_factory=list)
    """Those of `down` that everyone has seen."""
    thrown: list[Card] = field(default_factory=list)
    drew: list[int] = field(default_factory=list)
    """How many cards in each draw."""
    out: bool = False
    """Folded or mucked."""
    last: Move | None = None
    """The latest move on this street."""
    won: int = 0
    rows: list[list[Card]] = field(default_factory=list)
    """What is set in each of `View.rows`: `??` where it lies face down."""
    fantasyland: int = 0
    """The cards of this hand's Fantasyland, 0 for none."""
    streak: int = 0
    """The Fantasylands played in a row before this one."""
    score: e.Scored | None = None
    points: int = 0
    """Won in this hand of open-face."""

    @property
    def cards(self) -> Cards:
        return (*self.down, *self.up)


@dataclass(slots=True)
class HouseView:
    down: list[Card] = field(default_factory=list)
    """`??` for each card, until they are shown in `rows`."""
    rows: list[list[Card]] = field(default_factory=list)
    score: e.Scored | None = None


@dataclass(slots=True)
class View:
    seat: int | None
    """The viewer's; None for a spectator."""
    game: str = ""
    limit: e.Limit | None = None
    unit: int = 1
    street: str = ""
    seats: list[SeatView] = field(default_factory=list)
    boards: list[list[Card]] = field(default_factory=lambda: [[]])
    """Two, for a double board or when it is run twice."""
    pot: int = 0
    """All that is in the middle, this round's bets too."""
    pots: tuple[Pot, ...] = ()
    """The main pot and the side pots, as of the last round's end."""
    awards: list[e.Awarded] = field(default_factory=list)
    rows: tuple[Row, ...] = ()
    """The names and sizes of the rows, from the top down, in a game that has them."""
    house: HouseView | None = None
    for_points: bool = False
    middle_stay: bool = False
    new_entries: bool = True
    settled: list[e.Settled] = field(default_factory=list)
    result: e.Result | None = None
    bounty: e.Bounty | None = None
    rabbit: list[e.Rabbit] = field(default_factory=list)
    events: list[e.Event] = field(default_factory=list, repr=False, metadata={"exclude": True})
    """The hand so far, as this viewer saw it. Left out of JSON, where each event is sent once."""
    terms: dict[str, Any] | None = field(default=None, repr=False, compare=False, metadata={"exclude": True})
    """The keywords of `deal` that the hand is played under, if known. No event tells the cap, for one."""

    @classmethod
    def of(
        cls, events: Iterable[e.Event], seat: int | None, terms: Mapping[str, Any] | None = None
    ) -> "View":
        view = cls(seat, terms=None if terms is None else dict(terms))
        for event in events:
            view.watch(event)
        return view

    @property
    def cards(self) -> Cards:
        """The viewer's own."""
        return () if self.seat is None else self.seats[self.seat].cards

    @property
    def board(self) -> Cards:
        return tuple(self.boards[0])

    @property
    def key(self) -> str:
        """The same for two views just when the viewer knows the same: their information set."""
        return key_of(self.seat, self.events)

    def watch(self, event: e.Event) -> e.Event:
        """Takes in as much of an event as this viewer may know, and returns that much."""
        seen = e.seen_by(event, self.seat)
        self.know(seen)
        return seen

    def know(self, event: e.Event) -> None:
        """Takes in an event whole: one that is redacted already, or from a file that hides nothing."""
        self.events.append(event)
        self._fold(event)

    def _fold(self, event: e.Event) -> None:
        match event:
            case e.Called(seat, amount):
                self._put_in(seat, amount, "call" if amount else "check")
            case e.Raised(seat, to, how):
                self._put_in(seat, to - self.seats[seat].bet, how)
            case e.Folded(seat) | e.Mucked(seat):
                self.seats[seat].out = True
                self.seats[seat].last = "fold" if isinstance(event, e.Folded) else "muck"
            case e.Dealt(seat, down, up):
                self.seats[seat].down += down
                self.seats[seat].up += up
            case e.Posted(seat, what, amount):
                self._put_in(seat, amount, what)
            case e.Returned(seat, amount):
                self._put_in(seat, -amount, None)
            case e.StreetBegan(street):
                self.street = street
                for player in self.seats:
                    if not (player.out or player.bet):
                        player.last = None
            case e.BoardDealt(cards, run):
                self.boards[run] += cards
            case e.Gathered(pots):
                self.pots = pots
                for player in self.seats:
                    player.bet = 0
            case e.Discarded():
                self._discard(event)
            case e.Shown(seat, cards):
                self._show(self.seats[seat], cards)
            case e.RanTwice():
                self.boards.append(list(self.boards[0]))
            case e.Awarded():
                self._award(event)
            case e.Started(game, stacks, limit, unit):
                self.game, self.limit, self.unit = game, limit, unit
                self.seats = [SeatView(stack) for stack in stacks]
            case e.Result():
                self.result = event
            case e.Bounty(_, net):
                self.bounty = event
                for player, chips in zip(self.seats, net, strict=False):
                    player.stack += chips
            case e.Rabbit():
                self.rabbit.append(event)
            case e.RowsLaid():
                self._lay_rows(event)
            case e.Placed():
                self._place(event)
            case e.HouseDealt(cards) if self.house:
                self.house.down += cards
            case e.RowsShown(owner, rows):
                holder = self._holder(owner)
                holder.down, holder.rows = [], [list(row) for row in rows]
            case e.Scored(owner):
                self._holder(owner).score = event
            case e.Settled():
                self._settle(event)

    def _put_in(self, seat: int, amount: int, move: Move | None) -> None:
        player = self.seats[seat]
        player.stack -= amount
        player.paid += amount
        self.pot += amount
        if move != "ante":
            # An ante that comes back was never part of the bet.
            player.bet = max(0, player.bet + amount)
            player.last = move or player.last

    def _discard(self, event: e.Discarded) -> None:
        player = self.seats[event.seat]
        # A card that is named but was not known stands for one of the unknown ones.
        unnamed = (UNKNOWN,) * len(without(event.cards, player.down))
        player.down = without(player.down, event.cards + unnamed)
        player.thrown += event.cards
        if event.replaced:
            player.drew.append(len(event.cards))
            player.last = "draw"

    def _show(self, player: SeatView, cards: Cards) -> None:
        player.shown += cards
        for card in without(player.shown, player.down):
            if UNKNOWN in player.down:
                player.down[player.down.index(UNKNOWN)] = card

    def _award(self, event: e.Awarded) -> None:
        self.awards.append(event)
        for share in event.shares:
            self.seats[share.seat].stack += share.amount
            self.seats[share.seat].won += share.amount
            self.pot -= share.amount

    def _lay_rows(self, event: e.RowsLaid) -> None:
        self.rows, self.for_points = event.rows, event.for_points
        self.middle_stay, self.new_entries = event.middle_stay, event.new_entries
        if event.house:
            self.house = HouseView(rows=[[] for _ in event.rows])
        for player in self.seats:
            player.rows = [[] for _ in event.rows]
        for player, cards, streak in zip(self.seats, event.fantasyland, event.streak, strict=False):
            player.fantasyland, player.streak = cards, streak

    def _place(self, event: e.Placed) -> None:
        player = self.seats[event.seat]
        for row, cards in zip(player.rows, event.rows, strict=True):
            row.extend(cards)
            player.down = without(player.down, cards if event.seat == self.seat else face_down(cards))

    def _holder(self, seat: int | None) -> SeatView | HouseView:
        return self.house or HouseView() if seat is None else self.seats[seat]

    def _settle(self, event: e.Settled) -> None:
        self.settled.append(event)
        player = self.seats[event.seat]
        if event.against is None:
            # As from a pot, a winner takes the stake back with the winnings.
            stake, player.bet = player.bet, 0
            self.pot -= stake
            player.stack += stake + event.chips
            player.won += stake + event.chips
            return
        for side, sign in (player, 1), (self.seats[event.against], -1):
            side.points += sign * event.points
            side.stack += sign * event.chips
            side.won += max(0, sign * event.chips)
            side.paid += max(0, -sign * event.chips)
