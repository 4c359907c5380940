"""Brings stored JSON up by one version. A value is upgraded as it is read, and never rewritten."""

from collections.abc import Callable
from typing import Any

from vabank.store.codecs import stored_types as stored
from vabank.table.retries import id_hash


def _hash_the_ids(checkpoint: dict[str, Any]) -> None:
    answered = checkpoint["answered"]
    checkpoint["answered"] = {person: "".join(map(id_hash, ids)) for person, ids in answered.items()}


UPGRADES: dict[tuple[type, int], Callable[[dict[str, Any]], None]] = {(stored.Checkpoint, 1): _hash_the_ids}
"""By stored type and the version that the step starts from. Each changes the JSON that it is given."""
