"""Checks the deals of an exported night, and sets them against a browser's own record."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace

from pydantic import TypeAdapter, ValidationError

from vabank.errors import Impossible, Malformed
from vabank.fair.check import Seating, Verdict, check_hand
from vabank.fair.proof import Evidence, Proof
from vabank.fair.transcript import Transcript
from vabank.games import GAMES
from vabank.history.night import SeenHand, salvage_night

_EVIDENCE: TypeAdapter[Evidence | None] = TypeAdapter(Evidence | None)
_TRANSCRIPT = TypeAdapter(Transcript)
_MOST_IN_A_PLAN = 100
"""Following a plan takes its players times its size."""
_EXCUSES = {
    "unsealed": "no player's browser pledged a seed",
    "changed": "the seats or the game changed after the lock",
    "void": "it was called off and dealt again",
}


@dataclass(frozen=True, slots=True)
class Audited:
    hand: str
    verdict: Verdict | Malformed
    own_seed: bool = False
    """Whether the transcript shows that its browser helped to mix the deck."""


def read_transcript(text: str) -> Transcript:
    try:
        return _TRANSCRIPT.validate_json(text)
    except ValidationError as error:
        raise Malformed(f"this is not a record that the table's page saved: {_fault(error)}") from None


def audit(night: str, transcript: Transcript | None = None) -> Iterator[Audited]:
    """Goes on past a hand that cannot be read."""
    if not (hands := salvage_night(night)[1]):
        raise Malformed("the file holds no hand")
    read = [(name, _with_evidence(hand)) for name, hand in hands]
    tables = {one[1].proof.lock.table for _, one in read if isinstance(one, tuple) and one[1]}
    if transcript and tables and transcript.table not in tables:
        raise Impossible("the transcript is of another table")
    entries = {entry.hand: entry for entry in transcript.hands} if transcript else {}
    for name, one in read:
        if isinstance(one, Malformed):
            yield Audited(name, one)
            continue
        hand, evidence = one
        verdict, proof = _check(hand, evidence), evidence.proof if evidence else None
        entry = entries.get(hand.number)
        if entry and verdict.status != "failed":
            verdict = entry.dispute(proof) or verdict
        yield Audited(name, verdict, bool(entry and proof and set(entry.seeds) & set(proof.seeds)))
    # An export may be of one hand, or older than the transcript, but it has no gaps.
    numbers, names = [hand.number for _, hand in hands if isinstance(hand, SeenHand)], dict(hands)
    first, last = min(numbers, default=0), max(numbers, default=0)
    for number, entry in entries.items():
        if first < number < last and str(number) not in names and (missing := entry.dispute(None)):
            yield Audited(str(number), missing)


def _with_evidence(hand: SeenHand | Malformed) -> tuple[SeenHand, Evidence | None] | Malformed:
    if isinstance(hand, Malformed):
        return hand
    try:
        evidence = _EVIDENCE.validate_python(hand.deal)
    except ValidationError as error:
        return Malformed(f"hand {hand.number}: its deal cannot be read: {_fault(error)}")
    setting = evidence.proof.lock.setting if evidence else None
    if setting and max(len(setting.players), len(setting.plan)) > _MOST_IN_A_PLAN:
        return Malformed(f"hand {hand.number}: its deal has over {_MOST_IN_A_PLAN} players or rounds")
    return hand, evidence


def _check(hand: SeenHand, evidence: Evidence | None) -> Verdict:
    if evidence is None:
        return Verdict("unchecked", "unsealed", _EXCUSES["unsealed"])
    seating = Seating(hand.number, tuple(seat.player for seat in hand.seats), hand.button)
    verdict = check_hand(evidence, seating, map(asdict, hand.events))
    if verdict.status == "unchecked":
        return replace(verdict, message=_EXCUSES.get(verdict.why) or _late(hand, evidence.proof))
    setting = evidence.proof.lock.setting
    if verdict.status == "checked" and setting.game in GAMES and setting.deck != GAMES[setting.game].deck:
        return Verdict("failed", "deck", "the locked deck is not this game's")
    return verdict


def _late(hand: SeenHand, proof: Proof) -> str:
    names = {seat.player: seat.name for seat in hand.seats}
    late = ", ".join(names.get(player, f"player {player}") for player in proof.late) or "nobody named"
    return f"the room says that a seed came too late, from {late}"


def _fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return ": ".join(filter(None, (".".join(map(str, fault["loc"]))[:200], fault["msg"][:300])))
