"""Turns the table's values into the stored types, and back. Fields go by name, unless `_RENAMED` says."""

from dataclasses import fields
from typing import Any, NamedTuple

from vabank.fair.sealing import Sealed
from vabank.store import records
from vabank.store.codecs import stored_types as stored
from vabank.table import commands, identity, state, table

_PAIRS: dict[type, type] = {
    state.State: stored.Checkpoint,
    state.Player: stored.Player,
    state.Fantasyland: stored.Fantasyland,
    state.Request: stored.Request,
    state.HandRecord: stored.Hand,
    state.DealtIn: stored.DealtIn,
    state.Blinds: stored.Blinds,
    state.Takeover: stored.Takeover,
    state.Total: stored.Total,
    identity.Identity: stored.Identity,
    identity.Look: stored.Look,
    commands.Connect: stored.Connect,
    Sealed: stored.Sealed,
    commands.Order: stored.Order,
    commands.Seal: stored.Seal,
    commands.Deal: stored.Deal,
    commands.Move: stored.Move,
    commands.Wake: stored.Wake,
    commands.Void: stored.Void,
    commands.Deliver: stored.Deliver,
    table.Outcome: stored.Outcome,
    records.Listing: stored.Listing,
    records.HandSummary: stored.Summary,
    records.TournamentListing: stored.TournamentListing,
}
_PLAIN = {int, float, str, bool, type(None)}
_RENAMED: dict[tuple[type, str], str] = {(stored.Player, "strikes"): "timeouts"}
"""The table's name for a stored field."""


class _Plan(NamedTuple):
    target: type
    names: list[tuple[str, str]]
    """Each field's name in the source, and in the target."""


def _names(kind: type) -> list[tuple[str, str]]:
    return [(_RENAMED.get((kind, field.name), field.name), field.name) for field in fields(kind)]


_TO_STORED = {own: _Plan(kind, _names(kind)) for own, kind in _PAIRS.items()}
_FROM_STORED = {kind: _Plan(own, [(b, a) for a, b in _names(kind)]) for own, kind in _PAIRS.items()}


def to_stored(value: object) -> object:
    return _converted(value, _TO_STORED)


def from_stored(value: object) -> object:
    return _converted(value, _FROM_STORED)


def _converted(value: Any, plans: dict[type, _Plan]) -> object:  # noqa: ANN401
    """A collection holds one kind of thing, so one whose first item needs no converting is left as it is."""
    kind = type(value)
    if plan := plans.get(kind):
        return plan.target(
            **{
                to: part if type(part := getattr(value, name)) in _PLAIN else _converted(part, plans)
                for name, to in plan.names
            }
        )
    if (kind is list or kind is tuple) and value and type(value[0]) in plans:
        return kind(_converted(item, plans) for item in value)
    if kind is dict and type(next(iter(value.values()), None)) in plans:
        return {key: _converted(item, plans) for key, item in value.items()}
    return value
