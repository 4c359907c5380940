"""What each viewer is told of a sealed deal, step by step."""

from pydantic import TypeAdapter
from pydantic_core import to_json

from vabank.fair.proof import Lock, Proof
from vabank.fair.sealing import Cut
from vabank.table.evidence import Located, Places, places_seen
from vabank.table.state import HandRecord, State

_LOCK, _PROOF = TypeAdapter(Lock), TypeAdapter(Proof)
_NULL = b"null"


class Proofs:
    def __init__(self) -> None:
        self._record: HandRecord | None = None
        self._cut: Cut | None = None
        self._lock: Lock | None = None
        self._lock_json = self._proof_json = _NULL
        self._new_lock = self._new_hand = False
        self._places = Places()
        self._cards: list[Located] = []
        self._new_cards: list[Located] = []

    def follow(self, state: State) -> None:
        """Takes in a stored step."""
        record, lock = state.hand, state.sealed.lock if state.sealed and not state.sealed.excuse else None
        self._new_lock, self._new_hand = lock is not self._lock, record is not self._record
        self._lock, self._record = lock, record
        if self._new_lock:
            self._lock_json = _LOCK.dump_json(lock) if lock else _NULL
        if self._new_hand:
            self._cut = Cut(record.sealed) if record and record.sealed else None
            self._proof_json = _PROOF.dump_json(self._cut.proof()) if self._cut else _NULL
            self._places, self._cards = Places(), []
        self._new_cards = self._places.follow(record.events) if record and self._cut else []
        self._cards += self._new_cards

    def news(self, seat: int | None, whole: bool) -> bytes:
        """A `Fair` as JSON, or null where there is nothing to tell."""
        lock = self._lock_json if whole or self._new_lock else _NULL
        proof = self._proof_json if whole or self._new_hand else _NULL
        cards = self._cards if whole else self._new_cards
        salts = self._cut.salts(places_seen(cards, seat)) if self._cut and cards else {}
        if lock is proof is _NULL and not salts:
            return _NULL
        return b'{"lock":%b,"proof":%b,"salts":%b}' % (lock, proof, to_json(salts))
