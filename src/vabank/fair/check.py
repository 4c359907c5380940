"""Checks one hand as a viewer saw it. The page's `cardCheck.ts` does the same, on shared test vectors."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from vabank.cards import UNKNOWN, Card
from vabank.fair.plan import Owner, Plan, Unfair
from vabank.fair.proof import Evidence, Proof
from vabank.fair.seals import SealedDeck, cut, deck_hash, pledge_of, seal_of

_MOST_JOKERS = 4


@dataclass(frozen=True, slots=True)
class Seating:
    """The hand as it was played, to set against its lock."""

    number: int
    players: tuple[int, ...]
    button: int | None


@dataclass(frozen=True, slots=True)
class Verdict:
    status: Literal["checked", "unchecked", "failed"]
    why: str = ""
    """The fault's code, or the excuse."""
    message: str = ""
    covered: int = 0
    """The cards seen that match their seals."""
    uncovered: int = 0
    """The cards seen that came from a reshuffle."""


def check_hand(evidence: Evidence, seating: Seating, events: Iterable[Mapping[str, Any]]) -> Verdict:
    """Takes the events as JSON, with `??` for what the viewer did not see."""
    proof = evidence.proof
    try:
        _check_proof(proof, seating)
        if proof.excuse:
            return Verdict("unchecked", proof.excuse)
        cards = _Cards(evidence)
        for event in events:
            cards.watch(event)
    except Unfair as fault:
        return Verdict("failed", fault.code, str(fault))
    covered = sum(place < len(proof.seals) for place in cards.known)
    return Verdict("checked", covered=covered, uncovered=len(cards.known) - covered)


def _check_proof(proof: Proof, seating: Seating) -> None:
    lock, setting = proof.lock, proof.lock.setting
    if setting.hand != seating.number or not 0 <= setting.jokers <= _MOST_JOKERS:
        raise _other_setting()
    if proof.excuse == "void":
        return
    if not lock.pledges or len(proof.seeds) != len(lock.pledges) or (proof.late and not proof.excuse):
        raise Unfair("a pledged seed was left out", "seed")
    for pledged, seed in zip(lock.pledges, proof.seeds, strict=True):
        if seed is not None and pledge_of(seed) != pledged.pledge:
            raise Unfair("a seed is not the one that was pledged", "seed")
    picked = None if proof.excuse else cut(lock, proof.seeds)[0]
    for number, key in enumerate(proof.opened):
        if number == picked:
            seals = proof.seals if key is None else ()
        else:
            seals = SealedDeck(lock.table, setting, number, key).seals() if key else ()
        if len(seals) != len(setting.deck) or deck_hash(seals) != lock.decks[number]:
            raise Unfair("a deck is not the full, true deck that was locked", "deck")
    if not proof.excuse and (setting.players, setting.button) != (seating.players, seating.button):
        raise _other_setting()


def _other_setting() -> Unfair:
    return Unfair("the game, the seats or the button are not those that were locked", "setting")


class _Cards:
    """Follows each place in the deck to its owner."""

    def __init__(self, evidence: Evidence) -> None:
        self._proof, self._salts = evidence.proof, evidence.salts
        self._setting = evidence.proof.lock.setting
        self._deck = self._setting.deck
        self._picked, self._order = cut(evidence.proof.lock, evidence.proof.seeds)
        self._plan = Plan(self._setting)
        self._down: defaultdict[Owner, list[int]] = defaultdict(list)
        """The places that each may still hold face down: which were thrown is not always known."""
        self._held: defaultdict[Owner, int] = defaultdict(int)
        self.known: dict[int, Card] = {}

    def watch(self, event: Mapping[str, Any]) -> None:
        match event["kind"]:
            case "started" if event["game"] != self._setting.game:
                raise _other_setting()
            case "dealt":
                self._deal(event["seat"], event["down"], event["up"])
            case "board" | "rabbit":
                self._deal("second-board" if event["run"] else "board", (), event["cards"])
            case "house-dealt":
                self._deal("house", event["cards"], ())
            case "folded":
                self._plan.fold(event["seat"])
            case "ran-twice" if not event.get("double"):
                self._plan.run_twice()
            case "discarded":
                if event["replaced"]:
                    self._plan.draw(event["seat"], len(event["cards"]))
                self._give_up(event["seat"], event["cards"])
            case "shown":
                self._give_up(event["seat"], event["cards"])
            case "placed" if not event["face_down"]:
                self._give_up(event["seat"], chain(*event["rows"]))
            case "rows-shown":
                self._give_up("house" if event["seat"] is None else event["seat"], chain(*event["rows"]))

    def _deal(self, owner: Owner, down: Sequence[Card], up: Sequence[Card]) -> None:
        places = self._plan.deal(owner, len(down), len(up))
        self._down[owner] += places[: len(down)]
        self._held[owner] += len(down)
        for place, card in zip(places, (*down, *up), strict=True):
            if card != UNKNOWN or place not in self._down[owner]:
                self._learn([place], card)

    def _give_up(self, owner: Owner, cards: Iterable[Card]) -> None:
        """Face-down cards are shown or thrown."""
        for card in cards:
            if card != UNKNOWN:
                self._down[owner].remove(self._learn(self._down[owner], card))
            self._held[owner] -= 1
            if self._held[owner] <= 0:
                self._down[owner].clear()

    def _learn(self, places: list[int], card: Card) -> int:
        """Finds the card among those places, the sealed ones first."""
        place = next((place for place in places if self._fits(place, card)), None)
        if place is not None:
            self.known[place] = card
            copies = sum(other == card and at < len(self._deck) for at, other in self.known.items())
            if card in self._deck and copies <= self._deck.count(card):
                return place
        raise Unfair(f"{card} is not the card that was sealed for its place", "card", card=card)

    def _fits(self, place: int, card: Card) -> bool:
        if place in self.known:
            return self.known[place] == card
        if place >= len(self._deck):
            return True
        position, salt = self._order[place], self._salts.get(place, "")
        return seal_of(self._proof.lock, self._picked, position, card, salt) == self._proof.seals[position]
