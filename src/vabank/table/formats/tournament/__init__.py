"""One table of a tournament. Its director seats the players, sets the stakes and permits each deal."""

from collections.abc import Mapping

from vabank.table.formats.base import Format
from vabank.table.formats.tournament import orders
from vabank.table.settings import Settings
from vabank.table.state import MailBody, Player, State
from vabank.table.tournament_link import TournamentLink


class TournamentTable(Format):
    name = "tournament"
    directed = True
    knockout = True
    standing = "places"
    fewest_players = 2

    def runs_unattended(self, settings: Settings) -> bool:
        return True

    def may_deal(self, state: State) -> bool:
        return _link(state).asked > _link(state).answered

    def is_dealt_in(self, player: Player) -> bool:
        return player.stack > 0

    def awaits(self, state: State, player: Player) -> bool:
        return player.id in _link(state).awaited

    def welcome(self, state: State, player: Player) -> None:
        orders.welcome(state, _link(state), player)

    def between_hands(self, state: State, began_with: Mapping[int, int]) -> None:
        orders.between_hands(state, _link(state), began_with)

    def receive(self, state: State, sender: str, body: MailBody) -> None:
        orders.receive(state, _link(state), body)

    def at_the_end(self, state: State) -> None:
        link = _link(state)
        link.answered = link.asked
        orders.report(state, link, closed=True)

    def took_part(self, player: Player) -> bool:
        """The places are the tournament's."""
        return False


def _link(state: State) -> TournamentLink:
    assert state.tournament
    return state.tournament


FORMAT = TournamentTable()
