"""A hand as another site wrote it down. Each site's reader fills this in, and one function plays it."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from vabank.betting.game import Betting
from vabank.cards import Cards
from vabank.errors import Malformed
from vabank.history.amounts import Amount
from vabank.play.events import Limit

Player: TypeAlias = str
"""Whatever tells the players of one hand apart."""
Post: TypeAlias = Literal["ante", "dead", "small-blind", "big-blind", "straddle", "post"]
Verb: TypeAlias = Literal[
    "fold", "check", "call-to", "call-by", "raise-to", "raise-by", "bring-in", "discard", "muck"
]
"""A verb with `-to` has the player's whole bet in the round, and one with `-by` the chips that they add."""


class Seated(NamedTuple):
    name: str
    chair: int
    stack: Amount


class Move(NamedTuple):
    line: int
    verb: Verb
    player: Player
    amount: Amount = 0
    cards: Cards = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """Where and when a hand was played, as far as its file says."""

    site: str = ""
    table: str = ""
    started_at: datetime | None = None
    currency: str = ""
    hero: int | None = None
    """The seat of the player whose file it is."""
    chairs: tuple[int, ...] = ()
    """By seat, from 1."""
    tournament: bool = False


@dataclass(slots=True)
class SiteHand:
    number: str
    line: int
    site: str
    game: Betting | None = None
    limit: Limit = "no"
    bets: tuple[Amount, Amount] = (0, 0)
    """The least bet, and the big one of fixed limit. With none, it is the largest big blind."""
    cap: Amount = 0
    """The most that a player can lose in the hand."""
    bomb_pot: bool = False
    double_board: bool = False
    table: str = ""
    started_at: datetime | None = None
    currency: str = ""
    tournament: bool = False
    seats: dict[Player, Seated] = field(default_factory=dict)
    """Some may not be dealt in."""
    button: int | None = None
    hero: Player | None = None
    posts: list[tuple[Player, Post, Amount]] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    timeouts: set[int] = field(default_factory=set)
    """The lines of the moves that the site made for a player."""
    away: dict[Player, bool] = field(default_factory=dict)
    """While it is read: those for whom the site moves, and whether for longer than one move."""
    dealt: dict[Player, list[Cards]] = field(default_factory=lambda: defaultdict(list))
    """Each time that a player is seen to get cards."""
    boards: tuple[list[str], list[str]] = field(default_factory=lambda: ([], []))
    """The second has only the cards that were dealt again."""
    shown: dict[Player, Cards] = field(default_factory=dict)
    won: dict[Player, Amount] = field(default_factory=lambda: defaultdict(int))
    rake: Amount | None = None
    cashed_out: dict[Player, Amount] = field(default_factory=dict)
    bounties: dict[Player, Amount] = field(default_factory=lambda: defaultdict(int))
    """Won from the others, or paid to them, beside the pot."""
    is_whole: bool = False
    """Whether its end was read."""
    fault: Malformed | None = None

    def refuse(self, why: str, code: str, line: int | None = None, **details: str) -> None:
        """Only the first fault counts."""
        line = line or self.line
        self.fault = self.fault or Malformed(f"line {line}: {why}", code, line=line, **details)

    def refuse_game(self, game: str) -> None:
        self.refuse(f"vabank does not deal {game:.60}", "unknown-game", game=game[:60])

    def deal_board(self, cards: Cards, second: bool = False) -> None:
        if not (self.moves or self.boards[0]) and len(cards) > 1:
            self.bomb_pot = all(what == "ante" for _, what, _ in self.posts)
        if second and not self.boards[1]:
            self.double_board = len(cards) == len(self.boards[0]) < 5
        self.boards[second].extend(cards)
