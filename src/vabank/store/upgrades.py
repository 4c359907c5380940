"""Brings JSON that an earlier release stored up to the present version."""

from pydantic_core import from_json, to_json

from vabank.table.retries import id_hash


def upgraded_state(stored: str, version: int) -> str | bytes:
    if version > 1:
        return stored
    state = from_json(stored)
    state["answered"] = {person: "".join(map(id_hash, ids)) for person, ids in state["answered"].items()}
    return to_json(state)
