from tests.store.stored import Stored
from tests.table.evening import HOST
from vabank.store import my_tables, queries, recovery


def numbers(hands):
    return [hand.record.number for hand in hands]


def test_a_long_history_comes_in_pages_and_holds_no_connection_between_them(database, monkeypatch):
    monkeypatch.setattr(queries, "_PAGE", 2)
    night = Stored(database, "t", "holdem", "AB")
    for _ in range(5):
        night.play()
    hands = queries.stored_hands(database, "t")
    assert next(hands).record.number == 1
    assert database.engine.pool.checkedout() == 0
    assert numbers(hands) == [2, 3, 4, 5]
    assert numbers(queries.hands_before(database, "t", 5, "holdem")) == [4, 3, 2, 1]
    assert [(one.id, one.active_at) for one in my_tables.tables_of(database, HOST)] == [
        ("t", night.state.now)
    ]


def test_whatever_an_address_holds_finds_nothing_and_breaks_nothing(database):
    Stored(database).play()
    for text in "t\0", "\0", "t' OR '1'='1", "%s", "T":
        assert recovery.take_over(database, text) is recovery.restore(database, text) is None
        assert queries.summaries(database, text) == list(queries.stored_hands(database, text)) == []
        assert numbers(queries.hands_before(database, "t", 9, text)) == []
    for number in 2**31, 10**30:
        assert numbers(queries.hands_before(database, "t", number, None)) == [1]
        assert numbers(queries.hands_before(database, "t", -number, None)) == []
        assert numbers(queries.stored_hands(database, "t", number)) == []
