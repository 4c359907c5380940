"""Makes this release's room, which every later release must open: `python -m tests.store.releases.make`.

Beside it go the facts of each table, the orders that play it on, and the facts after those.
"""

import json
import lzma
import sys
from contextlib import closing
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.store.releases import seasons
from tests.store.releases.facts import table_facts, token_of
from tests.store.stored import Stored
from tests.table.evening import all_in, passive
from vabank.fair.proof import Pledged
from vabank.fair.seals import hashed, pledge_of, table_name
from vabank.games import GAMES
from vabank.games.mixes import Leg
from vabank.play.actions import Choose, Discard, RaiseTo
from vabank.store import people
from vabank.store.codecs import ORDER
from vabank.store.database import Database
from vabank.table import commands as c
from vabank.table import deal_commitment, rotation
from vabank.table.state import Fantasyland

LEGS = (Leg("holdem"), Leg("ofc-pineapple"), Leg("pai-gow"))


def lively(prompt):
    if prompt.kind == "discard":
        return Discard(prompt.cards[: max(prompt.least, min(2, prompt.most))])
    if prompt.kind == "wager" and prompt.raise_to and not prompt.price:
        return RaiseTo(prompt.raise_to[0])
    return passive(prompt)


def all_in_twice(prompt):
    return Choose(prompt.options[-1]) if prompt.kind == "choose" else all_in(prompt)


class Kept(Stored):
    """Its players have tokens, and its deals are sealed."""

    def __init__(self, database, table_id, game, **settings):
        self.orders = []
        super().__init__(database, table_id, game, "", start=False, seed=table_id, **settings)
        self.ann, self.boris = (people.person_of(database, token_of(name)) for name in ("Ann", "Борис"))
        self.state.host = self.ann
        for person, name in (self.ann, "Ann"), (self.boris, "Борис"):
            self.do(person, c.Sit(name), f"{name} sits")
        self.do(self.ann, c.Start())

    def write_of(self, person, command, order_id=""):
        self.orders.append(json.loads(ORDER.encode(c.Order(command, self.now, person, order_id))))
        return super().write_of(person, command, order_id)

    def lock(self):
        secret = self.random.randbytes(32).hex()
        players = deal_commitment.coming_setting(self.state, rotation.coming_leg(self.state), secret).players
        self.seeds = tuple(hashed(secret, player) for player in players)
        pledges = sorted(map(Pledged, players, map(pledge_of, self.seeds)), key=lambda one: one.pledge)
        self.do(None, c.Seal(secret, table_name(self.id), tuple(pledges)))
        return self

    def deal(self):
        if not rotation.coming_leg(self.state):
            return super().deal()
        if not self.state.sealed:
            self.lock()
        self.now = max(self.now, self.table.deal_due())
        self.do(None, c.Deal(self.random.randbytes(32).hex(), self.seeds))
        return self

    def half_way(self):
        self.deal()
        for _ in range({"pai-gow": 1, "pai-gow-casino": 3}.get(self.state.hand.leg.game, 4)):
            self.act(lively)
        assert self.state.in_hand, self.id
        return self

    def owe_fantasyland(self):
        """No way of playing is sure to earn one."""
        self.state.players[0].fantasylands[self.state.settings.game] = Fantasyland(14, 0)
        self.do(self.ann, c.Say("A Fantasyland!"))
        return self


def tables(database):
    for game in GAMES:
        yield Kept(database, game, game).play(lively).half_way()
    yield Kept(database, "horse", "horse", hands_per_game=1).play(lively).play(lively).half_way()
    yield Kept(database, "own-mix", "mix", legs=LEGS, hands_per_game=1).play(lively).half_way()
    yield Kept(database, "choosing", "dealers-choice", legs=LEGS).deal()
    yield Kept(database, "fantasyland-owed", "ofc-pineapple", format="points").play().owe_fantasyland()
    yield Kept(database, "fantasyland", "ofc-ultimate").owe_fantasyland().half_way()
    yield Kept(database, "locked", "stud").play(lively).lock()
    yield Kept(database, "bomb-pot", "omaha", bomb_pot_every=1).play().half_way()

    house = Kept(
        database, "house-games", "holdem", double_board="always", rabbit_hunt=True, bounty=50, seats=2
    )
    house.play().do(house.ann, c.HuntRabbit(1))
    house.do(people.person_of(database, token_of("Cy")), c.Sit("Cy", wait=True))
    yield house.half_way()

    over = Kept(database, "over", "holdem", format="freezeout", run_it_twice=True)
    while over.state.stage != "over":
        over.play(all_in_twice)
    yield over

    busy = Kept(database, "paused", "holdem", public=True, name="Финал").play()
    busy.do(busy.ann, c.Reveal(1))
    busy.do(busy.ann, c.AddBot("strong"))
    busy.do(busy.ann, c.Change(replace(busy.state.settings, approve_seats=True)))
    busy.deal().act(lively)
    busy.do(busy.boris, c.Rebuy(500), "rebuy")
    busy.do(busy.boris, c.Say("Минуту 🂡"))
    busy.do(people.person_of(database, token_of("Cy")), c.Sit("Cy"))
    busy.do(busy.ann, c.Pause(True))
    yield busy


def play_on(table):
    table.orders = []
    if table.state.paused:
        table.do(table.ann, c.Pause(False))
    if table.state.stage != "over" and not table.state.in_hand:
        table.finish(lively).deal()
    table.finish(lively)
    return {"orders": table.orders, "after": table_facts(table.database, table.id, table.table)}


def main():
    room, facts = (Path(__file__).with_name(f"{version('vabank')}.{kind}.xz") for kind in ("db", "json"))
    if room.exists():
        sys.exit(f"{room} exists, and a release's room is never made again")
    with TemporaryDirectory() as folder, closing(Database(Path(folder, "room.db"))) as database:
        kept = list(tables(database))
        people.offer_link(database, kept[0].ann, "used", expires_at=2000)
        people.use_link(database, "used", token_of("Ann's phone"), now=1000)
        people.offer_link(database, kept[0].boris, "open", expires_at=2000)
        before = {one.id: table_facts(database, one.id, one.table) for one in kept}
        # Closing it moves the log into the file.
        database.close()
        room.write_bytes(lzma.compress(Path(database.name).read_bytes()))
        told = {one.id: {"before": before[one.id], **play_on(one)} for one in kept}
    facts.write_bytes(lzma.compress(json.dumps(told, ensure_ascii=False).encode()))
    seasons.make(version("vabank"))


if __name__ == "__main__":
    main()
