"""What each viewer is told of a sealed deal, step by step."""

from vabank.fair.proof import Lock, Proof
from vabank.fair.sealing import Cut
from vabank.server.messages import Fair
from vabank.table.evidence import WITH_CARDS, places_seen
from vabank.table.state import HandRecord, State
from vabank.table.table import Outcome


class Proofs:
    def __init__(self) -> None:
        self._record: HandRecord | None = None
        self._cut: Cut | None = None
        self._lock: Lock | None = None
        self._proof: Proof | None = None
        self._new_lock = self._new_hand = False
        self._since: int | None = None
        """The step's first event, if the step shows cards."""

    def follow(self, state: State, outcome: Outcome) -> None:
        """Takes in a stored step."""
        record, lock = state.hand, state.sealed.lock if state.sealed and not state.sealed.excuse else None
        self._new_lock, self._new_hand = lock is not self._lock, record is not self._record
        self._lock, self._record = lock, record
        if self._new_hand:
            self._cut = Cut(record.sealed) if record and record.sealed else None
            self._proof = self._cut.proof() if self._cut else None
        with_cards = self._cut and any(event.kind in WITH_CARDS for event in outcome.events)
        self._since = len(record.events) - len(outcome.events) if record and with_cards else None

    def news(self, seat: int | None, whole: bool) -> Fair | None:
        lock = self._lock if whole or self._new_lock else None
        proof = self._proof if whole or self._new_hand else None
        since = 0 if whole else self._since
        salts = {}
        if self._cut and self._record and since is not None:
            salts = self._cut.salts(places_seen(self._record.events, seat, since))
        return Fair(lock, proof, salts) if lock or proof or salts else None
