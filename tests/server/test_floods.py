"""A slow or flooding client harms only itself: it is cut off or slowed, while others play on."""

import asyncio
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from types import SimpleNamespace

import psutil
import pytest

from tests.history.helpers import CHECKED_DOWN, DEALT, phh
from tests.room import PATIENCE, Guest, run_async
from tests.server.guarded import bare_socket, client_of, frame, head, metric, read_to_the_end, stranger, wire
from tests.server.seats import heads_up, play_out
from vabank.server.http.quotas import Quota
from vabank.server.http.request_jobs import RequestJobs
from vabank.server.jobs.job_pool import JobPool
from vabank.server.limits import Limits, TooMuch
from vabank.store.database import Database

TEXT, PING, FIRST_PART, NEXT_PART = 0x81, 0x89, 0x01, 0x00


def text(**message):
    return frame(TEXT, json.dumps(message).encode())


FLOODS = {
    "pings": lambda _: text(type="ping"),
    "drafts": lambda _: text(type="draft", prompt=1, layout=[["As"]]),
    "chat": lambda number: text(type="do", id=str(number), command={"kind": "say", "text": "spam"}),
    "pledges": lambda _: text(type="pledge", pledge=None),
    "deep JSON": lambda _: frame(TEXT, b"[" * 100),
    "the wire's own pings": lambda _: frame(PING, b"x" * 100),
    "a message without end": lambda number: frame(NEXT_PART if number else FIRST_PART),
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_is_cut_off_while_its_own_table_plays_on(guarded, flood):
    table, *players = heads_up(stranger(guarded), stranger(guarded), hands=1)
    flooder = stranger(guarded)
    flooder.join(table).do("sit", name="Flood").close()
    connection = bare_socket(flooder, table)
    with suppress(ConnectionError):
        connection.sendall(b"".join(map(FLOODS[flood], range(5000))))
    play_out(*players)
    read_to_the_end(connection)
    assert players[0].seq < 200
    assert not [one for player in players for one in player.messages if one["type"] == "trouble"]


def test_one_who_floods_again_and_again_is_soon_refused_at_the_door(guarded):
    flooder = stranger(guarded)
    table = flooder.open_table()

    def refused_at_once():
        connection = bare_socket(flooder, table)
        with suppress(ConnectionError):
            connection.sendall(frame(PING) * 1000)
        return b'"update"' not in read_to_the_end(connection) and flooder.get("/api/games").status_code == 429

    assert any(refused_at_once() for _ in range(30))


def test_a_flood_of_joins_is_slowed_and_the_table_hears_little_of_it(guarded):
    table, *players = heads_up(stranger(guarded), stranger(guarded), hands=1)
    flooder, before = stranger(guarded), metric(guarded, 'refusals_total{code="too-fast"}')
    held = [bare_socket(flooder, table) for _ in range(150)]
    play_out(*players)
    assert metric(guarded, 'refusals_total{code="too-fast"}') > before
    stranger(guarded).join(table).close()
    for connection in held:
        connection.close()


@pytest.mark.exhaustive
def test_those_who_stall_are_cut_off_and_hold_up_nobody(room, ann, bob):
    """All at once, since each is given ten seconds."""
    table, host, guest = heads_up(ann, bob, hands=1)
    sleeper = Guest(room)
    sleeper.join(table).do("sit", name="Sleeper").close()
    deaf = bare_socket(sleeper, table)
    host.until(lambda: host.table["players"][2:] and host.table["players"][2]["online"])
    silent, half_a_head, bodies = wire(room), wire(room), [wire(room) for _ in range(60)]
    half_a_head.sendall(b"GET / HTTP/1.1\r\nHost: loc")
    for body in bodies:
        body.sendall(head(sleeper, "POST /api/replays", Content_Length=1000, Connection="close") + b"var")
    # Each answer is 100 bytes or more, and the system's own buffers take a few million.
    with suppress(ConnectionError):
        deaf.sendall(frame(PING, b"x" * 125) * 60_000 + text(type="ping") * 300)
    play_out(host, guest)
    assert ann.get(f"/api/tables/{table}/ledger").status_code == 200

    with ann.join(table) as watcher:
        watcher.until(lambda: not watcher.table["players"][2]["online"])
    assert '"code": "too-slow"' in room.log
    assert not any(
        one.raddr and one.raddr.port == deaf.getsockname()[1]
        for one in psutil.Process(room.process.pid).net_connections()
    )
    assert read_to_the_end(silent) == read_to_the_end(half_a_head) == b""
    assert {read_to_the_end(body)[:12] for body in bodies} == {b"HTTP/1.1 408"}
    deaf.close()


def test_a_head_or_a_pipeline_without_end_is_cut_off(guarded):
    request = head(stranger(guarded), "GET /api/nothing")
    for endless in b"GET / HTTP/1.1\r\nCookie: " + b"x" * 5_000_000, request * 5000:
        connection = wire(guarded)
        with suppress(ConnectionError):
            connection.sendall(endless)
        assert read_to_the_end(connection).count(b"HTTP/1.1 404") < 100


def test_a_message_that_is_not_utf8_closes_its_socket_without_a_traceback(guarded):
    ann = stranger(guarded)
    connection = bare_socket(ann, ann.open_table())
    connection.sendall(frame(TEXT, b"\xff\xfe"))
    assert read_to_the_end(connection).endswith((1007).to_bytes(2))
    assert "Traceback" not in guarded.log


def test_a_heap_of_uploads_is_read_outside_the_room_and_its_excess_refused(guarded):
    table, *players = heads_up(ann := stranger(guarded), stranger(guarded), hands=1)
    file = "".join(f"[{number}]\n{phh(f'{DEALT}, {CHECKED_DOWN}')}" for number in range(20))
    with client_of(stranger(guarded)) as hog, ThreadPoolExecutor(30) as threads:
        uploads = [threads.submit(hog.post, "/api/replays", content=file) for _ in range(30)]
        play_out(*players)
        assert ann.get(f"/api/tables/{table}/export?format=json").status_code == 200
        assert {upload.result(PATIENCE).status_code for upload in uploads} == {200, 429}


@pytest.fixture
def job_pool(tmp_path):
    with closing(Database(tmp_path / "room.db")) as database, closing(JobPool(database)) as job_pool:
        yield job_pool


def jobs_of(job_pool, quota, token, answer=None):
    room = SimpleNamespace(compute_pool=SimpleNamespace(answer=answer), database=None)
    app = SimpleNamespace(state=SimpleNamespace(job_pool=job_pool, room=room))
    return RequestJobs(
        SimpleNamespace(app=app, scope={"quota": quota}, headers={}, cookies={"vabank": token * 32})
    )


def test_many_questions_from_one_caller_stand_as_one_in_the_queue(job_pool):
    async def crowd():
        answered, worker = [], asyncio.Lock()

        async def answer(question, _):
            async with worker:
                await asyncio.sleep(0)
                answered.append(question)

        party, elsewhere = Quota("party", Limits()), Quota("elsewhere", Limits())
        asking = [(party, "hog")] * 20 + [(party, "neighbour"), (elsewhere, "other")]
        jobs = [jobs_of(job_pool, quota, name, answer).count(name) for quota, name in asking]
        return answered, await asyncio.gather(*jobs, return_exceptions=True)

    answered, results = run_async(crowd())
    assert answered == ["hog", "other", "neighbour", *["hog"] * 7]
    assert Counter(map(type, results))[TooMuch] == 12


def test_work_in_the_room_s_own_process_is_paid_for_from_the_caller_s_quota(job_pool):
    async def again_and_again():
        jobs = jobs_of(job_pool, Quota("one", Limits(request_rate=1)), "hog")
        for _ in range(1000):
            await jobs.short(lambda _: sum(range(1_000_000)))

    with pytest.raises(TooMuch):
        run_async(again_and_again())
