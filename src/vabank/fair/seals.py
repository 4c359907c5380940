"""The scheme's hashes, which the dealer and the checker share."""

import json
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256

from vabank.cards import Card
from vabank.fair.proof import Lock, Setting
from vabank.fair.shuffle import KeyedDealer

_SCHEME = "vabank-deal-1"
_SALT_DIGITS = 32
_compact = json.JSONEncoder(separators=(",", ":")).encode


def hashed(*parts: object) -> str:
    """JSON keeps the parts apart, whatever they hold."""
    return sha256(_compact([_SCHEME, *parts]).encode()).hexdigest()


def table_name(table_id: str) -> str:
    return hashed("table", table_id)


def pledge_of(seed: str) -> str:
    return hashed("pledge", seed)


def seal_of(lock: Lock, deck: int, position: int, card: Card, salt: str) -> str:
    return hashed("seal", lock.table, lock.setting.hand, deck, position, card, salt)


def deck_hash(seals: Sequence[str]) -> str:
    return hashed("deck", seals)


def lock_hash(lock: Lock) -> str:
    s = lock.setting
    plan = [[step.to, step.down, step.up] for step in s.plan]
    pledges = [[one.player, one.pledge] for one in lock.pledges]
    return hashed(
        "lock", lock.table, s.hand, s.game, s.players, s.button, s.lowest, s.jokers, plan, lock.decks, pledges
    )


def cut(lock: Lock, seeds: Sequence[str | None]) -> tuple[int, list[int]]:
    """The deck that the seeds pick, and its positions in the order of dealing."""
    dealer = KeyedDealer(bytes.fromhex(hashed("cut", lock_hash(lock), seeds)))
    return dealer.below(2), dealer.shuffle(range(len(lock.setting.deck)))


class SealedDeck:
    """Its cards and salts all follow from its key, so the key alone opens it."""

    def __init__(self, table: str, setting: Setting, number: int, key: str) -> None:
        self.key, self._deck = key, setting.deck
        # `hashed` by hand: encoding these again for each card would be most of a deal's cost.
        self._salting = _compact([_SCHEME, "salt", key])[:-1]
        self._sealing = _compact([_SCHEME, "seal", table, setting.hand, number])[:-1]

    @cached_property
    def cards(self) -> list[Card]:
        return KeyedDealer(bytes.fromhex(hashed("cards", self.key))).shuffle(self._deck)

    def salt(self, position: int) -> str:
        return sha256(f"{self._salting},{position}]".encode()).hexdigest()[:_SALT_DIGITS]

    def seals(self) -> tuple[str, ...]:
        return tuple(
            sha256(f'{self._sealing},{position},"{card}","{self.salt(position)}"]'.encode()).hexdigest()
            for position, card in enumerate(self.cards)
        )
