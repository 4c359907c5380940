"""What each viewer is told of a sealed deal, step by step."""

from vabank.fair.proof import Lock, Proof
from vabank.fair.sealing import Cut
from vabank.server.messages import Fair
from vabank.table.evidence import Located, Places, places_seen
from vabank.table.state import HandRecord, State


class Proofs:
    def __init__(self) -> None:
        self._record: HandRecord | None = None
        self._cut: Cut | None = None
        self._lock: Lock | None = None
        self._proof: Proof | None = None
        self._new_lock = self._new_hand = False
        self._places = Places()
        self._cards: list[Located] = []
        self._new_cards: list[Located] = []

    def follow(self, state: State) -> None:
        """Takes in a stored step."""
        record, lock = state.hand, state.sealed.lock if state.sealed and not state.sealed.excuse else None
        self._new_lock, self._new_hand = lock is not self._lock, record is not self._record
        self._lock, self._record = lock, record
        if self._new_hand:
            self._cut = Cut(record.sealed) if record and record.sealed else None
            self._proof = self._cut.proof() if self._cut else None
            self._places, self._cards = Places(), []
        self._new_cards = self._places.follow(record.events) if record and self._cut else []
        self._cards += self._new_cards

    def news(self, seat: int | None, whole: bool) -> Fair | None:
        if not (whole or self._new_lock or self._new_hand or self._new_cards):
            return None
        lock = self._lock if whole or self._new_lock else None
        proof = self._proof if whole or self._new_hand else None
        cards = self._cards if whole else self._new_cards
        salts = self._cut.salts(places_seen(cards, seat)) if self._cut and cards else {}
        return Fair(lock, proof, salts) if lock or proof or salts else None
