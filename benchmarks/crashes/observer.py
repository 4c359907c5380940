"""All that one client was told. It notes at once whatever contradicts something told earlier."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


@dataclass
class SeenHand:
    info: Json
    seat: int | None = None
    events: list[Json] = field(default_factory=list)
    proof: Json | None = None
    salts: dict[str, str] = field(default_factory=dict)


@dataclass
class Observer:
    done: dict[str, Json] = field(default_factory=dict)
    """The acknowledged commands, by id."""
    refused: set[str] = field(default_factory=set)
    hands: dict[int, SeenHand] = field(default_factory=dict)
    locks: dict[int, Json] = field(default_factory=dict)
    table: Json = field(default_factory=dict)
    player: int | None = None
    seq: int = 0
    faults: list[str] = field(default_factory=list)
    troubles: list[str] = field(default_factory=list)
    retries: int = 0
    killed_at: float = 0
    """When the table's server was last known to be dead."""
    renewed_turns: int = 0
    _prompts: set[int] = field(default_factory=set)
    _hand: SeenHand | None = None

    def hear(self, update: Json) -> None:
        if update["seq"] < self.seq:
            self.faults.append(f"lost: the table went back from step {self.seq} to {update['seq']}")
        self.seq = update["seq"]
        if any(notice["what"] == "void" for notice in update["notices"]):
            self.faults.append("void: a hand was refunded")
        if update["me"]:
            self.player = update["me"]["player"]
        if table := update["table"]:
            self.table = table
            if total := table["house"] + sum(one["stack"] - one["bought"] for one in table["players"]):
                self.faults.append(f"ledger: it sums to {total} at step {self.seq}")
        self._follow_hand(update)
        self._follow_deal(update["fair"] or {})
        self._follow_turns(update)

    def _follow_hand(self, update: Json) -> None:
        if info := update["hand"]:
            self._hand = self.hands.setdefault(info["number"], SeenHand(info))
        if not (hand := self._hand) or not update["frames"]:
            return
        hand.seat = update["frames"][0]["view"]["seat"]
        events = [event for frame in update["frames"] for event in frame["events"]]
        if not (update["fresh"] or info):
            hand.events += events
        elif events[: len(hand.events)] == hand.events:
            hand.events = events
        else:
            self.faults.append(f"changed: hand {hand.info['number']} came back with other cards or moves")

    def _follow_deal(self, fair: Json) -> None:
        if (lock := fair.get("lock")) and self.locks.setdefault(lock["setting"]["hand"], lock) != lock:
            self.faults.append(f"changed: hand {lock['setting']['hand']} was locked twice")
        if self._hand and fair:
            self._hand.proof = fair["proof"] or self._hand.proof
            self._hand.salts |= fair["salts"]

    def _follow_turns(self, update: Json) -> None:
        if update["fresh"] and update["now"] > self.killed_at > 0:
            for turn in update["turns"]:
                if turn["starts"] < self.killed_at or turn["deadline"] <= turn["starts"]:
                    self.faults.append(f"clock: prompt {turn['prompt']} got no fresh time")
                elif turn["prompt"] in self._prompts and turn["player"] == self.player:
                    self.renewed_turns += 1
        self._prompts = {turn["prompt"] for turn in update["turns"]}
