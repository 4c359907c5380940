"""Plays sealed hands without a network, and keeps every update that each viewer is sent."""

import json
from datetime import UTC, datetime

from pydantic import TypeAdapter

from tests.table.evening import Evening, passive
from vabank.fair.check import Seating, check_hand
from vabank.fair.proof import Evidence, Pledged
from vabank.fair.seals import hashed, pledge_of, table_name
from vabank.history.night import write_night
from vabank.play.actions import Choose, Discard, Fold, Show
from vabank.server.jobs.exports import empty_night, seen_hand
from vabank.server.updates.viewers import NOTHING, Audience, Viewer
from vabank.store.codecs import HAND
from vabank.store.queries import StoredHand
from vabank.table import commands as c
from vabank.table import deal_commitment, rotation

TABLE = "table-for-tests"
SPECTATOR = "spectator"
EVIDENCE = TypeAdapter(Evidence)


def seed_of(person, number):
    """The browser's tests draw the same ones."""
    return hashed("test-seed", person, number)


def stay_and_draw(prompt):
    match prompt.kind:
        case "discard":
            return Discard(prompt.cards[: prompt.most])
        case "show":
            return Show()
        case "choose" if prompt.options:
            return Choose(prompt.options[-1])
    return passive(prompt)


class SealedEvening(Evening):
    def __init__(self, game="holdem", people="ABC", **settings):
        self.audience, self.hands = Audience(), {}
        self.updates = {person: [] for person in [*people, SPECTATOR]}
        self.seeds_used = dict.fromkeys(people, 0)
        super().__init__(game, people, seats=len(people), **{"stack": 100_000} | settings)
        self.audience.viewers = [Viewer(person) for person in self.updates]
        self.reconnect()

    def do(self, person, command, order_id=""):
        outcome = super().do(person, command, order_id)
        self._tell(outcome, ())
        if self.state.hand and not self.state.in_hand:
            self.hands[self.state.hand.number] = HAND.encode(self.state.hand)
        return outcome

    def reconnect(self):
        self._tell(NOTHING, self.audience.viewers)

    def seal(self):
        """Everyone who is dealt in pledges."""
        self.now, secret = max(self.now, self.table.deal_due()), self.random.randbytes(32).hex()
        self.seeds, pledges = {}, []
        for player in deal_commitment.coming_setting(
            self.state, rotation.coming_leg(self.state), secret
        ).players:
            person = self.state.players[player].person
            self.seeds[person] = seed_of(person, self.seeds_used[person])
            self.seeds_used[person] += 1
            pledges.append(Pledged(player, pledge_of(self.seeds[person])))
        self.do(None, c.Seal(secret, table_name(TABLE), tuple(pledges)))
        return self

    def cut(self, late=""):
        seeds = tuple(seed for person, seed in self.seeds.items() if person not in late)
        self.do(None, c.Deal(self.random.randbytes(32).hex(), seeds))
        return self

    def deal(self):
        return self.seal().cut()

    def at_random(self, prompt):
        if prompt.kind == "wager" and prompt.call and not prompt.bring_in and self.random.random() < 0.15:
            return Fold()
        if prompt.kind == "discard":
            return Discard(self.random.sample(prompt.cards, self.random.randint(prompt.least, prompt.most)))
        return self.random.choice([prompt.default, Show()]) if prompt.kind == "show" else passive(prompt)

    def verdicts(self, person):
        """Of Python's checker, on what this viewer's socket carried."""
        hands = {}
        for update in self.updates[person]:
            fair = update["fair"] or {}
            if update["hand"]:
                hand = hands[update["hand"]["number"]] = {"salts": {}, "events": [], **update["hand"]}
                hand["proof"] = fair["proof"]
            if hands:
                hand["salts"] |= fair.get("salts", {})
                hand["events"] += [event for frame in update["frames"] for event in frame["events"]]
        return [verdict_of(hand) for hand in hands.values()]

    def export(self, person):
        night, ended = empty_night(TABLE, self.state, person), datetime(2030, 1, 1, tzinfo=UTC).timestamp()
        for record in self.hands.values():
            night.hands.append(seen_hand(StoredHand(HAND.decode(record), ended), person))
        return write_night(night)

    def _tell(self, outcome, fresh):
        self.audience.tell(self.table, 0, self.now, outcome, fresh)
        for viewer in self.audience.viewers:
            self.updates[viewer.person].append(json.loads(viewer.outbox.get_nowait()))


def verdict_of(hand):
    evidence = EVIDENCE.validate_python({"scheme": 1, "proof": hand["proof"], "salts": hand["salts"]})
    return check_hand(
        evidence, Seating(hand["number"], tuple(hand["players"]), hand["button"]), hand["events"]
    )
