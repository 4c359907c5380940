"""What the host chooses for a table."""

from dataclasses import dataclass
from typing import Literal

from vabank.games.mixes import MIXES, Leg
from vabank.play.events import Limit

OWN_MIX = "mix"
DEALERS_CHOICE = "dealers-choice"
MOST_SEATS = 10
MOST_CHIPS = 1_000_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    game: str
    """The id of a game or a mix; or `mix` or `dealers-choice`, which take their games from `legs`."""
    limit: Limit | None = None
    legs: tuple[Leg, ...] = ()
    hands_per_game: int | None = None
    """In a mix; None for one orbit."""
    name: str = ""
    seats: int | None = None
    """None for as many as the game allows."""

    format: str = "cash"
    """The name of one in `vabank.table.formats`."""
    hands: int | None = None
    """The match ends after this many."""
    stack: int = 2000
    max_stack: int | None = None
    """The most that a rebuy may bring a stack to."""

    bet: int = 20
    """The big blind, the small bet or the least stake. A mix's big-bet games play half of it."""
    small_blind: int | None = None
    bring_in: int | None = None
    ante_by: Literal["usual", "none", "each", "button", "big-blind"] = "usual"
    ante: int | None = None
    point: int | None = None
    """The chips that an open-face point is worth; None for one `bet`."""
    rise_every: int | None = None
    rise_unit: Literal["hands", "minutes"] = "hands"

    cap: Literal[4, 5] | None = 4
    straddles: bool = False
    run_it_twice: bool = False
    bomb_pot_every: int | None = None
    bomb_pot_blinds: int = 2
    """Each player's ante in a bomb pot, in big blinds."""
    double_board: Literal["never", "bomb-pots", "always"] = "never"
    rabbit_hunt: bool = False
    bounty: int | None = None
    """The chips that each other player pays to one who wins with 7-2, in hold'em for cash."""
    middle_stay: bool | None = None
    button_stays: bool = False
    """In open-face, while anyone is in Fantasyland."""

    slow: bool = False
    """A match over days: `turn_seconds` is all that a move gets, and passes with nobody connected."""
    turn_seconds: int | None = 30
    time_bank: int = 60
    pace: float = 1.0
    """Stretches or shortens every pause."""
    approve_seats: bool = False
    approve_rebuys: bool = False
    public: bool = False

    @property
    def is_mix(self) -> bool:
        return self.game in (OWN_MIX, DEALERS_CHOICE) or self.game in MIXES

    @property
    def rotation(self) -> tuple[Leg, ...]:
        if self.game in MIXES:
            return MIXES[self.game].legs
        return self.legs if self.is_mix else (Leg(self.game, self.limit),)

    @property
    def chairs(self) -> int:
        return self.seats or MOST_SEATS


def option_of(leg: Leg) -> str:
    return f"{leg.game}/{leg.limit}" if leg.limit else leg.game
