"""What a format decides. A new one overrides only where it differs from these answers."""

from collections.abc import Mapping
from typing import Literal

from vabank.table.settings import Settings
from vabank.table.state import MailBody, Player, State


class Format:
    name: str
    chips: bool = True
    """Without them, a stack counts points."""
    rebuys: bool = False
    knockout: bool = False
    """Whether the players are those seated at the start, and one who leaves is out for good."""
    directed: bool = False
    """Whether a tournament opens and runs the table, which then has no host and seats nobody itself."""
    posts_missed_blinds: bool = False
    families: tuple[str, ...] = ()
    """Of the games that it can be played in; empty for all."""
    fewest_players: int = 1
    standing: Literal["places", "chips", "points"] | None = None
    """What a club's standings take from it, if anything."""

    def check_settings(self, settings: Settings) -> None:
        """Raises for what this format cannot be played with."""

    def runs_unattended(self, settings: Settings) -> bool:
        """Whether deals, clocks and bots go on with nobody connected."""
        return settings.slow

    def may_deal(self, state: State) -> bool:
        """Asked once there are players enough."""
        return True

    def is_dealt_in(self, player: Player) -> bool:
        return not player.away and (player.stack > 0 or not self.chips)

    def awaits(self, state: State, player: Player) -> bool:
        """Whether `welcome` has something to do when this player connects."""
        return False

    def welcome(self, state: State, player: Player) -> None:
        """Called when a player connects, if that is stored."""

    def between_hands(self, state: State, began_with: Mapping[int, int]) -> None:
        """Called after each order there. At a hand's end, `began_with` has its players' starting stacks."""

    def receive(self, state: State, sender: str, body: MailBody) -> None:
        """Takes a message for this format, in mid-hand too. It cannot be refused."""
        raise NotImplementedError(f"a table of the format {self.name} takes no mail")

    def is_decided(self, state: State) -> bool:
        """Whether the match is over, however many hands were to be played."""
        return False

    def at_the_end(self, state: State) -> None:
        """Called once the match is over."""

    def took_part(self, player: Player) -> bool:
        """Whether they get a place."""
        return player.hands > 0

    def score(self, player: Player) -> int:
        """What the places go by, of those who have none when the match ends."""
        return player.net
