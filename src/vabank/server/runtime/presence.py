"""Whether time passes at a table: while a person is there, or always if its format says so."""

import time
from collections.abc import Sequence

from vabank.server.updates.viewers import Viewer
from vabank.table.formats import format_of
from vabank.table.table import Table


class Presence:
    def __init__(self) -> None:
        self.awake = False
        """The clock, the deals and the bots run only while this is true."""

    def update(self, table: Table, viewers: Sequence[Viewer]) -> bool:
        """True if the table has stood still until now, so that its open turns need fresh time."""
        state, was_awake = table.state, self.awake
        unattended = format_of(state.settings).runs_unattended(state.settings)
        self.awake = unattended or any(table.is_person(viewer.person) for viewer in viewers)
        return self.awake and not (was_awake or unattended) and state.stage == "playing"

    def now(self, table: Table) -> float:
        return time.time() if self.awake else table.state.now
