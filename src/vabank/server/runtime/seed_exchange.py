"""Before a sealed deal: gathers the pledges, asks for a lock, and waits a moment for the seeds."""

import secrets
import time
from collections import Counter
from collections.abc import Sequence

from vabank.fair.proof import Lock, Pledged
from vabank.fair.seals import pledge_of, table_name
from vabank.server.updates.messages import Pledge, Seed
from vabank.server.updates.viewers import Viewer
from vabank.table import deal_commitment, rotation
from vabank.table.commands import Deal, Seal
from vabank.table.state import State

MOMENT = 1.5
"""The most seconds that a hand waits for its seeds."""
_DEVICES = 3
"""The most pledges of one player."""
_STRIKES, _HANDS_OFF = 2, 10


def new_key(state: State) -> str:
    """The room's own randomness for the next deal. Tests put a function of the state in its place."""
    return secrets.token_hex(32)


class SeedExchange:
    """Nothing here is stored: after a restart, browsers pledge and tell their seeds again."""

    def __init__(self, table_id: str) -> None:
        self._table = table_name(table_id)
        self._seeds: dict[str, str] = {}
        """By pledge."""
        self._asked: tuple[Lock, float] | None = None
        self._strikes: Counter[int] = Counter()
        """Late seeds in a row, by player."""
        self._back_at: dict[int, int] = {}
        """The hand from which a player who kept being late may pledge again."""

    def hear(self, state: State, viewer: Viewer, message: Pledge | Seed) -> None:
        if isinstance(message, Pledge):
            viewer.pledge = message.pledge
        elif state.sealed:
            pledge = pledge_of(message.seed)
            if any(one.pledge == pledge for one in state.sealed.lock.pledges):
                self._seeds[pledge] = message.seed

    def due(self, state: State, when: float) -> float:
        """When to send `order`, given when the table is ready for a deal."""
        sealed = state.sealed
        if not sealed or sealed.excuse or all(one.pledge in self._seeds for one in sealed.lock.pledges):
            return when
        if not self._asked or self._asked[0] is not sealed.lock:
            self._asked = sealed.lock, time.time()
        return max(when, self._asked[1] + MOMENT)

    def order(self, state: State, viewers: Sequence[Viewer]) -> Seal | Deal:
        key = new_key(state)
        if state.sealed:
            return Deal(key, self._close(state.sealed.lock, viewers))
        self._seeds = {}
        # A phone may freeze a page that is out of sight, and its seed would then come late.
        pledges = self._pledges(
            state, [one for one in viewers if one.looking or not state.settings.slow], key
        )
        return Seal(key, self._table, pledges) if pledges else Deal(key)

    def _pledges(self, state: State, viewers: Sequence[Viewer], secret: str) -> tuple[Pledged, ...]:
        """Only of those who are dealt in, or any onlooker could spoil every hand's check."""
        leg = rotation.coming_leg(state)
        if leg is None or not any(viewer.pledge for viewer in viewers):
            return ()
        setting = deal_commitment.coming_setting(state, leg, secret)
        found: dict[str, int] = {}
        for player in setting.players:
            if self._back_at.get(player, 0) <= setting.hand:
                person = state.players[player].person
                own = [viewer.pledge for viewer in viewers if viewer.pledge and viewer.person == person]
                found = dict.fromkeys(own[-_DEVICES:], player) | found
        return tuple(Pledged(player, pledge) for pledge, player in sorted(found.items()))

    def _close(self, lock: Lock, viewers: Sequence[Viewer]) -> tuple[str, ...]:
        """Uses up the lock's pledges, and rests a player who would spoil the check hand after hand."""
        used = {one.pledge for one in lock.pledges}
        for viewer in viewers:
            if viewer.pledge in used:
                viewer.pledge = None
        late = {one.player for one in lock.pledges if one.pledge not in self._seeds}
        for player in {one.player for one in lock.pledges}:
            self._strikes[player] = self._strikes[player] + 1 if player in late else 0
            if self._strikes[player] >= _STRIKES:
                self._back_at[player] = lock.setting.hand + 1 + _HANDS_OFF
        return tuple(self._seeds.values())
