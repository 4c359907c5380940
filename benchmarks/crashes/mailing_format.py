"""A format that uses the scheduler and the mailbox, to test them with. It writes to the table `name`."""

from collections.abc import Mapping

from vabank.table import buying
from vabank.table.formats import FORMATS, Format
from vabank.table.settings import Settings
from vabank.table.state import MailBody, State

PER_HAND = 2


class Mailing(Format):
    name = "mailing"

    def runs_unattended(self, settings: Settings) -> bool:
        return True

    def between_hands(self, state: State, began_with: Mapping[int, int]) -> None:
        if began_with and state.settings.name:
            for number in range(PER_HAND * (state.hands_played - 1), PER_HAND * state.hands_played):
                state.send(state.settings.name, {"number": number})

    def receive(self, state: State, sender: str, body: MailBody) -> None:
        buying.add_chips(state, state.players[0], 1)


FORMAT = Mailing()


def register() -> None:
    FORMATS[FORMAT.name] = FORMAT
