"""Turns the table's values into the stored types, and back. Fields go by name, unless `_RENAMED` says."""

from dataclasses import fields
from typing import Any, NamedTuple, get_args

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
    commands.Remind: stored.Remind,
    commands.Wake: stored.Wake,
    commands.Void: stored.Void,
    commands.Deliver: stored.Deliver,
    table.Outcome: stored.Outcome,
    records.Listing: stored.Listing,
    records.HandSummary: stored.Summary,
    records.TournamentListing: stored.TournamentListing,
}
_RENAMED: dict[tuple[type, str], str] = {(stored.Player, "strikes"): "timeouts"}
"""The table's name for a stored field."""


class _Plan(NamedTuple):
    target: type
    names: list[tuple[str, str]]
    """Each field's name in the source, and in the target."""
    nested: list[str]
    """The target's fields that may hold a value which needs converting too."""


def _names(kind: type) -> list[tuple[str, str]]:
    return [(_RENAMED.get((kind, field.name), field.name), field.name) for field in fields(kind)]


def _holds_stored_type(annotation: object) -> bool:
    return annotation in _PAIRS.values() or any(map(_holds_stored_type, get_args(annotation)))


def _nested(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if _holds_stored_type(field.type)]


_TO_STORED = {own: _Plan(kind, _names(kind), _nested(kind)) for own, kind in _PAIRS.items()}
_FROM_STORED = {
    kind: _Plan(
        own, [(b, a) for a, b in _names(kind)], [_RENAMED.get((kind, name), name) for name in _nested(kind)]
    )
    for own, kind in _PAIRS.items()
}


def to_stored(value: object) -> object:
    return _converted(value, _TO_STORED)


def from_stored(value: object) -> object:
    return _converted(value, _FROM_STORED)


def _converted(value: Any, plans: dict[type, _Plan]) -> object:  # noqa: ANN401
    """A collection holds one kind of thing, so one whose first item needs no converting is left as it is."""
    kind = type(value)
    if plan := plans.get(kind):
        parts = {to: getattr(value, name) for name, to in plan.names}
        for name in plan.nested:
            parts[name] = _converted(parts[name], plans)
        return plan.target(**parts)
    if (kind is list or kind is tuple) and value and type(value[0]) in plans:
        return kind(_converted(item, plans) for item in value)
    if kind is dict and type(next(iter(value.values()), None)) in plans:
        return {key: _converted(item, plans) for key, item in value.items()}
    return value
