"""Deleting, on both databases."""

import lzma
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.releases.facts import token_of
from tests.store.stored import Stored, sql
from tests.table.evening import HOST
from vabank.store import access, deletion, journal, mailbox, people, queries, recovery, room_settings
from vabank.store.cleanup import clean_up
from vabank.store.database import Database
from vabank.store.room_settings import Policy
from vabank.table import commands as c

YEAR = 365 * 24 * 3600


def tables(database):
    return sorted(row[0] for row in sql(database, "SELECT id FROM tables"))


def release(tmp_path):
    packed = Path(__file__).with_name("releases") / "0.1.0.db.xz"
    (file := tmp_path / "old.db").write_bytes(lzma.decompress(packed.read_bytes()))
    return file


def test_nothing_expires_unless_asked_and_never_a_table_in_play(database):
    Stored(database, "over", hands=1).play()
    Stored(database, "never began", start=False)
    Stored(database, "between hands").play()
    Stored(database, "paused").deal().do(HOST, c.Pause(True))
    recent = Stored(database, "recent", hands=1)
    recent.now = YEAR - 29 * 24 * 3600
    recent.play()
    list(clean_up(database, YEAR))
    assert len(tables(database)) == 5
    room_settings.set_policy(database, Policy(expire_days=30))
    list(clean_up(database, YEAR))
    assert tables(database) == ["between hands", "paused", "recent"]
    assert sql(database, "SELECT DISTINCT table_id FROM hands ORDER BY 1") == [
        ("between hands",),
        ("recent",),
    ]
    assert sql(database, "SELECT * FROM cleanups") == []


def test_a_deleted_table_takes_no_more_steps(database):
    night = Stored(database).play().deal()
    deletion.delete_table(database, "t")
    assert journal.commit(database, [night.write_of(HOST, c.Say("hello"))]) == [False]
    list(clean_up(database, 0))
    for table in "hands", "steps", "checkpoints", "members":
        assert sql(database, f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("made_by", ["this release", "0.1.0"])
def test_the_file_shrinks(tmp_path, made_by):
    file = release(tmp_path) if made_by == "0.1.0" else tmp_path / "room.db"
    with closing(Database(file)) as database:
        Stored(database, "big").play()
        numbers = "WITH RECURSIVE n(x) AS (SELECT 2 UNION ALL SELECT x + 1 FROM n WHERE x < 3000)"
        row = "'big', x, 2, 0, 'holdem', '', '', randomblob(2000)"
        sql(database, f"{numbers} INSERT INTO hands SELECT {row} FROM n")
        full = database.size()
        deletion.delete_table(database, "big")
        list(clean_up(database, 0))
        assert file.stat().st_size < full - 6_000_000


def test_a_person_of_release_0_1_0_has_a_name_and_devices_and_can_be_forgotten(tmp_path):
    with closing(Database(release(tmp_path))) as database:
        ann, boris = (access.look_up(database, token_of(name)).person for name in ("Ann's phone", "Борис"))
        profile = people.profile_of(database, ann)
        assert (profile.name, len(profile.devices)) == ("Ann", 2)
        assert access.look_up(database, token_of("Ann"), "paused").host == ann
        hands = {
            one: [hand.record.events for hand in queries.stored_hands(database, one)]
            for one in tables(database)
        }
        deletion.delete_person(database, boris)
        for table_id in tables(database):
            restored = recovery.take_over(database, table_id)
            for delivery in mailbox.waiting_for(database, table_id):
                order = c.Order(delivery, restored.table.state.now)
                write = restored.journal.next_write(restored.table.state, order, restored.table.apply(order))
                assert journal.commit(database, [write]) == [True]
        list(clean_up(database, 0))
        for table_id, events in hands.items():
            records = [hand.record for hand in queries.stored_hands(database, table_id)]
            assert [record.events for record in records] == events
            assert "Борис" not in repr((records, recovery.restore(database, table_id).state))
        assert access.look_up(database, token_of("Борис")).person != boris
