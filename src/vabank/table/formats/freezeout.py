"""No rebuys: a player with no chips is out, and the last one left wins."""

from collections.abc import Mapping

from vabank.table import ledger
from vabank.table.formats.base import Format
from vabank.table.state import Player, State


class Freezeout(Format):
    name = "freezeout"
    knockout = True
    standing = "places"
    fewest_players = 2

    def is_dealt_in(self, player: Player) -> bool:
        """An absentee still pays the blinds."""
        return player.stack > 0

    def between_hands(self, state: State, began_with: Mapping[int, int]) -> None:
        """Of those who go out together, the one who began the hand with more places higher.

        One who leaves with chips places above one who has lost them all.
        """
        unplaced = [player for player in state.players if player.place is None and self.took_part(player)]
        out = [player for player in unplaced if player.chair is None or not player.stack]
        ledger.give_places(out, len(unplaced) - len(out), lambda one: (one.stack, began_with.get(one.id, 0)))
        for player in out:
            player.chair = None
            state.announce("out", player, player.place)

    def is_decided(self, state: State) -> bool:
        return len(state.seated()) < 2

    def took_part(self, player: Player) -> bool:
        """The start takes back the chips of anyone who left before it."""
        return bool(player.hands or player.bought or player.chair is not None)

    def score(self, player: Player) -> int:
        return player.stack


FORMAT = Freezeout()
