"""The dealer's side of a sealed deal. All of it follows from the secret, the lock and the seeds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vabank.cards import Card
from vabank.fair.proof import Excuse, Lock, Pledged, Proof, Salts, Setting
from vabank.fair.seals import SealedDeck, cut, deck_hash, hashed
from vabank.fair.shuffle import KeyedDealer


@dataclass(frozen=True, slots=True)
class Sealed:
    secret: str
    """Gives both decks away, so it never leaves the room."""
    lock: Lock
    seeds: tuple[str | None, ...] = ()
    excuse: Excuse | None = None


def seal(secret: str, table: str, setting: Setting, pledges: tuple[Pledged, ...]) -> Sealed:
    first, second = (deck_hash(deck.seals()) for deck in _decks(secret, table, setting))
    lock = Lock(table=table, setting=setting, decks=(first, second), pledges=pledges, scheme=setting.scheme)
    return Sealed(secret, lock)


def _decks(secret: str, table: str, setting: Setting) -> list[SealedDeck]:
    return [SealedDeck(table, setting, number, hashed("key", secret, number)) for number in (0, 1)]


class Cut:
    """A sealed deal once the time for seeds is over."""

    def __init__(self, sealed: Sealed) -> None:
        self.sealed = sealed
        self._decks = _decks(sealed.secret, sealed.lock.table, sealed.lock.setting)
        self._picked, self._order = cut(sealed.lock, sealed.seeds)

    def cards(self) -> list[Card]:
        """In the order of dealing."""
        cards = self._decks[self._picked].cards
        return [cards[position] for position in self._order]

    def salts(self, places: Iterable[int]) -> Salts:
        """A place past the deck's end comes from a reshuffle, and has none."""
        deck, covered = self._decks[self._picked], 0 if self.sealed.excuse else len(self._order)
        return {place: deck.salt(self._order[place]) for place in places if place < covered}

    def proof(self) -> Proof:
        """An unchecked hand opens both decks, so that an excuse cannot hide a rigged one.

        A void hand opens neither: cards were dealt from one, and some of them folded.
        """
        sealed = self.sealed
        shut = {None: [self._picked], "void": [0, 1]}.get(sealed.excuse, [])
        first, second = (None if number in shut else deck.key for number, deck in enumerate(self._decks))
        seals = () if sealed.excuse else self._decks[self._picked].seals()
        return Proof(
            lock=sealed.lock, seeds=sealed.seeds, excuse=sealed.excuse, opened=(first, second), seals=seals
        )


class SealedDealer:
    """Deals the cut deck, and leaves reshuffles to another dealer."""

    def __init__(self, sealed: Sealed, rest: KeyedDealer) -> None:
        self._first, self._rest = Cut(sealed).cards(), rest

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        first, self._first = self._first, []
        return first or self._rest.shuffle(cards)
