"""Whether time passes at a table: while a person is there, or always in a tournament or a slow match."""

import time
from collections.abc import Sequence

from vabank.errors import IllegalAction
from vabank.server.updates.viewers import Viewer
from vabank.table import due
from vabank.table.commands import Command, TakeOver
from vabank.table.formats import format_of
from vabank.table.table import Table


class Presence:
    def __init__(self) -> None:
        self.awake = False
        """The clock, the deals and the bots run only while this is true."""

    def update(self, table: Table, viewers: Sequence[Viewer]) -> bool:
        """True if the table has stood still until now, so that its open turns need fresh time."""
        state, was_awake = table.state, self.awake
        unattended = due.is_unattended(state)
        self.awake = unattended or any(table.is_person(viewer.person) for viewer in viewers)
        stood_still = self.holds_open(table) if unattended else state.stage == "playing"
        return self.awake and not was_awake and stood_still

    def holds_open(self, table: Table) -> bool:
        """A tournament's hand stays in memory, so one that is loaded has been through a restart."""
        return format_of(table.state.settings).directed and table.state.in_hand and not table.state.paused

    def now(self, table: Table) -> float:
        return time.time() if self.awake else table.state.now

    def check_host_is_away(self, table: Table, command: Command, viewers: Sequence[Viewer]) -> None:
        """Only the room knows who is connected, so the table cannot refuse this itself."""
        wanted = isinstance(command, TakeOver) and command.on
        if wanted and any(viewer.person == table.state.host for viewer in viewers):
            raise IllegalAction("the host is here", "host-is-here")
