"""The log, the metrics, the health check and the stop."""

import json
import logging
import random
import secrets
import shutil
import signal
import sys
from base64 import urlsafe_b64encode
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.history.sites import STARS
from tests.room import Guest, RoomProcess, wait_for
from tests.server.guarded import bare_socket, head, metric, metrics_of, stranger, wire
from tests.server.seats import heads_up, play_out, sql
from vabank.server.logs import formatter
from vabank.store import recovery
from vabank.store.database import Database


def logged(room):
    return [json.loads(line) for line in room.log.splitlines() if line.startswith("{")]


def line(as_json, text, *, error=None, **extra):
    record = logging.getLogger("vabank.x").makeRecord(
        "vabank.x", logging.ERROR, "", 0, text, (), error, extra=extra
    )
    return formatter(as_json).format(record)


def test_metrics_count_play_and_neither_they_nor_the_log_hold_a_secret(guarded):
    ann, bob = stranger(guarded, "192.0.2.50"), stranger(guarded)
    names = "hands_total", "steps_total", "commit_seconds_count", 'refusals_total{code="wrong-origin"}'
    before = [metric(guarded, name) for name in names]
    table, *sockets = heads_up(ann, bob, hands=1)
    play_out(*sockets)
    code = ann.post("/api/device-links").json()["code"]
    for path in f"/t/{table}", f"/api/tables/{table}/ledger", f"/api/{table}/{code}?token={ann.token}":
        ann.get(path)
    for _ in range(3):
        ann.get(f"/api/tables/{table}/hands", headers={"Origin": f"http://{table}.example"})

    assert all(metric(guarded, name) > was for name, was in zip(names, before, strict=True))
    assert metric(guarded, "sockets") >= 2
    assert metric(guarded, 'requests_total{route="/api/tables/{table_id}/ledger",status="200"}') >= 1
    assert not any(
        secret in guarded.log + metrics_of(guarded) for secret in (table, code, ann.token, bob.token)
    )
    assert "vabank_" not in ann.get("/metrics").text
    refusals = [one for one in logged(guarded) if one.get("address") == "192.0.2.50"]
    # A second line comes only if the minute turned.
    assert [(one["level"], one["code"]) for one in refusals] in (
        [("warning", "wrong-origin")] * n for n in (1, 2)
    )


@pytest.mark.parametrize("as_json", [True, False])
def test_a_secret_that_an_error_quotes_is_hidden_and_no_variable_is_shown(as_json):
    def deal(cards):
        raise KeyError(table)

    table, token, hole = "x9Kq-2mZ_b7TfW0c", secrets.token_urlsafe(32), "As" + "Kd"
    try:
        deal(hole)
    except KeyError:
        urls = (
            "postgresql://ann:p@ss1@db/x nats://sesame@broker nats://me:a/ss3#@b ?password=ss2&x=1 /t/abc-def"
        )
        found = line(as_json, f"cannot use {urls}", error=sys.exc_info(), who=[token])
    assert not any(
        secret in found for secret in (table, token, hole, "ss1", "ss2", "ss3", "sesame", "abc-def")
    )
    assert all(word in found for word in ("KeyError", "in deal", "@db/x", "test_running.py"))


def test_random_table_ids_are_hidden_and_long_words_are_not():
    ids = [urlsafe_b64encode(random.Random(seed).randbytes(12)).decode() for seed in range(2000)]
    assert json.loads(line(True, " ".join(ids)))["event"] == " ".join(["***"] * 2000)
    words = "OperationalError too-many-sockets _join_and_answer ConnectionClosed"
    assert json.loads(line(True, words))["event"] == words


def test_text_stays_text_in_the_log():
    nasty = 'Ёж\n{"level": "error"}\r\x1b[2J\u2028\u202e %s'
    assert json.loads(line(True, nasty, name_typed=nasty))["name_typed"] == nasty
    assert line(True, nasty).isprintable()
    assert line(False, nasty, name_typed=nasty).isprintable()
    _, *traceback = line(False, "failed", error=(ValueError, ValueError(nasty), None)).split("\n")
    assert traceback
    assert all(one.startswith("  ") and one.isprintable() for one in traceback)


@pytest.mark.parametrize("how", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.exhaustive)])
def test_a_stop_keeps_what_was_accepted_and_sends_pages_to_reconnect(tmp_path, how):
    with RoomProcess(tmp_path / "room.db", "--log-format=text") as room:
        ann = Guest(room)
        table, host, guest = heads_up(ann, Guest(room))
        slow, deaf = wire(room), bare_socket(ann, table)
        slow.sendall(head(ann, "POST /api/tables", Content_Length=100) + b"{")
        for number in range(40):
            host.send({"type": "do", "id": str(number), "command": {"kind": "say", "text": str(number)}})
        host.next_of("done")
        assert room.stop(how) == 0
        for socket in host, guest:
            with pytest.raises(ConnectionClosed) as closed:
                socket.until(lambda: False)
            assert closed.value.rcvd.code == 1012
        assert "Traceback" not in room.log
        assert "] the room has stopped" in room.log.splitlines()[-1]
        slow.close(), deaf.close()

        with closing(Database(room.db_path)) as database:
            stored = recovery.restore(database, table).state
        said = [notice.text for notice in stored.notices if notice.what == "said"]
        assert said == [str(number) for number in range(len(said))]
        assert {one["id"] for one in host.messages if one["type"] == "done" and one["id"].isdigit()} <= set(
            said
        )
        assert stored.in_hand


def test_the_file_alone_holds_a_stopped_room_whose_worker_had_it_open(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        ann = Guest(room)
        assert ann.post("/api/me/nights", content=STARS.encode()).json()["added"] == 1
        table = ann.open_table(host="Ann")
    with closing(Database(shutil.copy(room.db_path, tmp_path / "copy.db"), create=False)) as copy:
        assert [player.name for player in recovery.restore(copy, table).state.players] == ["Ann"]


@pytest.mark.exhaustive
def test_health_follows_the_database_and_the_file_limit_is_raised(tmp_path):
    room = RoomProcess(tmp_path / "room.db")
    few_files = "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, 4096))"
    room.program = "-c", f"{few_files}; from vabank.cli import main; main()"
    with room:
        assert psutil.Process(room.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (4096, 4096)
        ann = Guest(room)
        for old, new, status in ("tables", "hidden", 503), ("hidden", "tables", 200):
            sql(room, f"ALTER TABLE {old} RENAME TO {new}")
            wait_for(lambda status=status: ann.request("HEAD", "/healthz").status_code == status)
