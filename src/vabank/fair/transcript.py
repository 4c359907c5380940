"""A browser's own record of a table's deals. The room writes an export, so only this shows it to be true."""

from dataclasses import dataclass
from typing import Literal

from vabank.fair.check import Verdict
from vabank.fair.proof import Proof
from vabank.fair.seals import lock_hash


@dataclass(frozen=True, slots=True)
class Entry:
    hand: int
    status: Literal["locked", "checked", "watched", "unchecked", "failed"]
    seeds: tuple[str, ...]
    """Those that the browser told."""
    lock: str | None = None
    """The hash of the lock, as the browser first saw it."""
    why: str | None = None

    def dispute(self, proof: Proof | None) -> Verdict | None:
        """Where the browser saw otherwise than the export says."""
        if self.status == "failed":
            return Verdict("failed", self.why or "", f"your browser found a fault ({self.why}) during play")
        if self.lock and (proof is None or lock_hash(proof.lock) != self.lock):
            return Verdict("failed", "lock", "the file lacks the deal that your browser saw locked")
        if self.status == "checked" and proof and proof.excuse not in (None, "void"):
            return Verdict("failed", "lock", "the file calls unchecked a deal that your browser checked")
        return None


@dataclass(frozen=True, slots=True)
class Transcript:
    format: Literal["vabank-transcript"]
    version: Literal[1]
    table: str
    hands: tuple[Entry, ...]
