"""The room that each release left behind opens whole, and every hand in it is played on."""

import json
import lzma
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest
from pydantic import TypeAdapter

import vabank
from tests.clubs import device_by, ok
from tests.room import RoomProcess
from tests.store.releases import seasons
from tests.store.releases.facts import table_facts, token_of
from tests.tournaments import Tournament
from vabank.fair.check import Seating, check_hand
from vabank.play.events import seen_by
from vabank.store import journal, my_tables, people, queries, recovery
from vabank.store.backup import back_up
from vabank.store.codecs import ORDER
from vabank.store.database import Database
from vabank.table.evidence import evidence_for
from vabank.table.state import AnyEvent

FOLDER = Path(__file__).with_name("releases")
RELEASES = sorted(file.name.removesuffix(".db.xz") for file in FOLDER.glob("*.db.xz"))
EVENTS = TypeAdapter(list[AnyEvent])


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def database(where, release, tmp_path):
    """The file is opened as it is, or moved into PostgreSQL."""
    (file := tmp_path / "room.db").write_bytes(lzma.decompress((FOLDER / f"{release}.db.xz").read_bytes()))
    if where != str(file):
        back_up(file, where)
    with closing(Database(where)) as database:
        yield database


def verdict(record):
    seating = Seating(record.number, tuple(dealt.player for dealt in record.seats), record.button)
    seen = EVENTS.dump_python([seen_by(event, 0) for event in record.events], mode="json")
    return check_hand(evidence_for(record, 0), seating, seen).status


def test_this_release_has_left_a_room():
    assert version("vabank") in RELEASES


def test_every_table_is_as_it_was_left_and_plays_on_to_the_same_cards(database, release):
    told = json.loads(lzma.decompress((FOLDER / f"{release}.json.xz").read_bytes()))
    for table_id, facts in told.items():
        restored = recovery.take_over(database, table_id)
        table = restored.table
        assert not restored.void, table_id
        assert table_facts(database, table_id, table) == facts["before"]
        for order in (ORDER.decode(json.dumps(order)) for order in facts["orders"]):
            write = restored.journal.next_write(table.state, order, table.apply(order))
            assert journal.commit(database, [write]) == [True]
        assert table_facts(database, table_id, table) == facts["after"]
        assert {verdict(hand.record) for hand in queries.stored_hands(database, table_id)} == {"checked"}
        assert [list(one.net) for one in queries.summaries(database, table_id)] == [
            hand["net"] for hand in facts["after"]["finished"]
        ]

    ann, phone, boris = (people.person_of(database, token_of(one)) for one in ("Ann", "Ann's phone", "Борис"))
    assert phone == ann == recovery.restore(database, "paused").state.host
    assert recovery.restore(database, "paused").has_answered(boris, "rebuy")
    assert people.use_link(database, "open", token_of("a tablet"), now=1000) == boris
    assert {listed.id for listed in my_tables.tables_of(database, phone)} == told.keys()
    assert [listed.table.name for listed in queries.public_tables(database)] == ["Финал"]


def as_before(now, before):
    """What is there now, without the fields that have been added since, and with the time as it was."""
    if isinstance(now, dict) and isinstance(before, dict):
        return {key: before[key] if key == "now" else as_before(now.get(key), before[key]) for key in before}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return list(map(as_before, now, before))
    return now


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(file.name for file in seasons.FOLDER.glob("*.db.xz")))
def test_clubs_tournaments_matches_and_reviews_are_as_they_were_left(name, tmp_path):
    (tmp_path / "room.db").write_bytes(lzma.decompress((seasons.FOLDER / name).read_bytes()))
    facts = json.loads(lzma.decompress((seasons.FOLDER / name.replace(".db.", ".json.")).read_bytes()))
    assert [hand.status for hand in vabank.replay(facts["night"])] == ["finished"] * 3
    with RoomProcess(tmp_path / "room.db") as room:
        ann = device_by(room, facts["words"])
        assert ok(ann.get("/api/me"))["look"] == {"face": 3, "colour": 4}
        for path, before in facts["answers"].items():
            assert as_before(ok(ann.get(path)), before) == before, path
        with ann.join(facts["match"]) as socket:
            assert (len(socket.view["seats"][socket.view["seat"]]["down"]), len(socket.turns)) == (5, 1)
        paused = Tournament.made(ann, facts["paused"])
        assert paused.info()["paused_at"]
        assert len(paused.do("pause", on=False).do("end").results()["entries"]) == 6
