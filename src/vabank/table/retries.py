"""Remembers the ids of each person's latest commands, so that one which is sent again acts once."""

from base64 import b64encode
from hashlib import blake2b

from vabank.table.state import Person, State

IDS_KEPT = 256
_ONLOOKERS_KEPT = 100
_HASH_LENGTH = 8


def id_hash(order_id: str) -> str:
    """Every checkpoint holds the ids, and an id may be five times this long."""
    return b64encode(blake2b(order_id.encode(), digest_size=6).digest()).decode()


def has_answered(state: State, person: Person, order_id: str) -> bool:
    return id_hash(order_id) in state.answered.get(person, "")


def remember(state: State, person: Person, order_id: str) -> None:
    """A crowd of strangers cannot push out the ids of a player or of the host."""
    answered = state.answered
    earlier = answered.pop(person, "")
    answered[person] = (earlier + id_hash(order_id))[-IDS_KEPT * _HASH_LENGTH :]
    if not earlier:
        members = {state.host, *(player.person for player in state.players)}
        for onlooker in [one for one in answered if one not in members][:-_ONLOOKERS_KEPT]:
            del answered[onlooker]
