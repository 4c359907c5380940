"""The stored format changes only on purpose."""

import json
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

from tests.store.stored import Stored, sql
from tests.table.evening import all_in, passive
from vabank.fair.proof import Pledged
from vabank.fair.seals import pledge_of, table_name
from vabank.store import codecs, queries
from vabank.store.codecs import mapping
from vabank.store.database import Database, StoreError
from vabank.table import commands as c

RECORDED = Path(__file__).with_name("stored_fields.json")
CODECS = codecs.STATE, codecs.ORDER, codecs.OUTCOME, codecs.HAND, codecs.LISTING, codecs.SUMMARY
CODECS += codecs.TOURNAMENT, codecs.TOURNAMENT_LISTING, codecs.AWAITED, codecs.OWN_HAND, codecs.GRADES


def stored_fields():
    """Of each type that is stored, the fields that it must have and those that have a default."""
    found = {}
    for codec in CODECS:
        schema = codec.adapter.json_schema()
        for shape in schema, *schema.get("$defs", {}).values():
            if "properties" in shape:
                needed = shape.get("required", [])
                kind = shape["properties"].get("kind", {}).get("const", "")
                found[f"{shape['title']} {kind}".strip()] = [
                    sorted(needed),
                    sorted(shape["properties"].keys() - needed),
                ]
    return found


def test_no_stored_field_is_gone_or_newly_required():
    """A change that fails here needs a new version, an upgrade step, and then a new record."""
    recorded, now = json.loads(RECORDED.read_text()), stored_fields()
    assert recorded.pop("version") == codecs.VERSION
    for name, (needed, optional) in recorded.items():
        assert set(now[name][0]) <= set(needed), name
        assert {*needed, *optional} <= {*now[name][0], *now[name][1]}, name


def test_every_field_of_the_table_is_stored():
    passing = {"State": {"outbox"}, "Outcome": {"notices", "mail", "alerts"}}
    for kind, plan in mapping._TO_STORED.items():
        unstored = {field.name for field in fields(kind)} - {name for name, _ in plan.names}
        assert unstored == passing.get(kind.__name__, set())


@pytest.mark.parametrize("game", ["holdem", "omaha-hilo", "stud-hilo", "triple-draw-27"])
def test_a_sealed_hand_of_six_takes_under_5_kb_of_the_file_and_reads_back_whole(tmp_path, game):
    random, hands, played = Random(0), 20, []
    with closing(Database(tmp_path / "room.db")) as database:
        people = [random.randbytes(32).hex() for _ in range(5)]
        night = Stored(database, "t", game, "A", start=False, stack=10**6)
        for number, person in enumerate(people):
            night.do(person, c.Sit(f"Player {number}"))
        night.do("A", c.Start())
        sizes = []
        for _ in range(hands + 1):
            seeds = tuple(random.randbytes(32).hex() for _ in range(6))
            pledges = tuple(Pledged(player, pledge_of(seed)) for player, seed in enumerate(seeds))
            night.do(None, c.Seal(random.randbytes(32).hex(), table_name("t"), pledges))
            night.do(None, c.Deal(random.randbytes(32).hex(), seeds))
            played.append(night.finish(passive).state.hand)
            sizes.append(sql(database, "PRAGMA page_count")[0][0] * sql(database, "PRAGMA page_size")[0][0])
        assert [hand.record for hand in queries.stored_hands(database, "t")] == played
    assert (sizes[-1] - sizes[0]) / hands < 5000


def test_a_damaged_hand_is_refused_without_quoting_it(database):
    Stored(database).play(all_in)
    sql(database, "UPDATE hands SET compressed = substr(compressed, 1, 20)")
    with pytest.raises(StoreError, match=r"^this table's hand cannot be read$"):
        list(queries.stored_hands(database, "t"))
