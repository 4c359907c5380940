"""Each limit refuses quickly and clearly, and only the caller who passed it."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from tests.room import PATIENCE, RoomProcess, Socket, wait_for
from tests.server.guarded import GUARDED, client_of, head, stranger, wire
from vabank.bots import make_bot
from vabank.client.live_seat import LiveSeat, socket_address
from vabank.server.http import quotas
from vabank.server.http.bodies import check_shape
from vabank.server.limits import Limits, TooLarge, TooMuch


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    limits = {"message-bytes": 4096, "nesting": 8, "upload-bytes": 5000, "odds-seconds": 0.01}
    limits |= {"message-rate": 1, "request-rate": 1, "sockets": 3}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VABANK_MAX_TABLES", "2")
        flags = [f"--max-{name}={value}" for name, value in limits.items()]
        room = RoomProcess(
            tmp_path_factory.mktemp("tight") / "room.db", *GUARDED, *flags, lifted=False
        ).start()
    yield room
    room.stop()
    assert "Traceback" not in room.log


def refusal(response):
    return response.status_code, response.json()["code"], response.json()["details"]


def closed_with(action):
    with pytest.raises(ConnectionClosed) as closed:
        action()
    return closed.value.rcvd.code, closed.value.rcvd.reason


def test_a_body_too_large_or_too_deep_is_refused(tight):
    post = stranger(tight).post
    assert refusal(post("/api/tables", content=" " * 4097)) == (413, "too-large", {"most": 4096})
    assert refusal(post("/api/tables", content=" " * 4096))[1] == "malformed"
    assert refusal(post("/api/odds", content="[" * 9 + "]" * 9)) == (413, "too-deep", {"most": 8})
    assert refusal(post("/api/odds", json=[1] * 1001)) == (413, "too-many-values", {"most": 1000})
    assert refusal(post("/api/odds", json=["," * 2000]))[1] == "malformed"
    assert refusal(post("/api/replays", content=iter([b"#" * 2600] * 2))) == (
        413,
        "too-large",
        {"most": 5000},
    )


def test_a_huge_upload_is_refused_before_it_is_sent(tight):
    with wire(tight) as connection:
        connection.sendall(head(stranger(tight), "POST /api/replays", Content_Length=10**12))
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_message_too_deep_is_refused_and_one_too_large_closes(tight):
    ann = stranger(tight)
    socket = ann.join(ann.open_table(host="Ann"))
    answer = socket.attempt("say", order_id="deep", text=json.loads("[" * 7 + "]" * 7))
    assert (answer["id"], answer["fault"]["code"]) == ("deep", "too-deep")
    socket.do("say", text='\\"' + "[{" * 40)
    assert closed_with(lambda: socket.do("say", text="x" * 4096))[0] == 1009


def test_a_message_over_the_rate_does_nothing_and_can_be_sent_again(tight):
    ann = stranger(tight)
    socket = ann.join(ann.open_table(host="Ann"))
    answers = (socket.attempt("say", order_id=str(number), text=str(number)) for number in range(100))
    refused = next(answer for answer in answers if answer["type"] == "refused")
    assert (refused["fault"]["code"], refused["fault"]["details"]) == ("too-fast", {"seconds": 1})
    assert int(refused["id"]) >= 5
    wait_for(lambda: socket.attempt("say", order_id=refused["id"], text=refused["id"])["type"] == "done")
    said = [notice["text"] for notice in socket.notices if notice["what"] == "said"]
    assert said == [str(number) for number in range(int(refused["id"]) + 1)]


@pytest.mark.exhaustive
def test_a_bot_that_is_told_to_slow_down_plays_on(tight):
    ann, reports = stranger(tight), []
    table = ann.open_table("pai-gow-casino", hands=3)
    with ann.join(table) as host:
        host.do("add-bot", level="easy").do("change", settings=host.table["settings"] | {"hands": 4})
        seat = LiveSeat(make_bot("easy"), "Robot", ann.token, reports.append)
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(seat.play, socket_address(f"{tight.url}/t/{table}"))
            host.until(lambda: len(host.table["players"]) == 2).do("start")
            playing.result(PATIENCE)
    assert (len(reports), reports[-1]) == (5, "The game is over.")


@pytest.mark.exhaustive
def test_one_who_watches_bots_race_is_sent_away(tight):
    ann = stranger(tight)
    socket = ann.join(ann.open_table("pai-gow", bots=["easy"] * 5, start=True, stack=10**6))
    assert closed_with(lambda: socket.until(lambda: False)) == (4429, "too-fast")
    assert len(socket.messages) >= 300


def test_requests_over_the_rate_are_told_when_to_come_back(tight):
    ann = stranger(tight)
    table = ann.open_table()
    with client_of(ann) as client:
        refused = next(one for _ in range(500) if (one := client.get("/api/nothing")).status_code != 404)
        assert refusal(refused) == (429, "too-fast", {"seconds": 1})
        assert refused.headers["retry-after"] == "1"
        assert client.get("/healthz").status_code == stranger(tight).get("/api/lobby").status_code == 200
        time.sleep(1)
        assert client.get("/api/nothing").status_code == 404
    assert closed_with(lambda: [ann.join(table).close() for _ in range(100)]) == (4429, "too-fast")


def test_tables_are_counted_by_address_and_a_64_is_one_address(tight):
    wanted = {"settings": {"game": "holdem"}}
    home = [stranger(tight, f"2001:db8:0:1::{number}") for number in (1, 2, 3)]
    assert home[0].post("/api/tables", json={"settings": {"game": "holdum"}}).status_code == 422
    *made, refused = [guest.post("/api/tables", json=wanted) for guest in home]
    assert [one.status_code for one in made] == [201, 201]
    assert refusal(refused)[:2] == (429, "too-many-tables")
    assert 1700 < int(refused.headers["retry-after"]) <= 1800
    assert home[2].get("/api/lobby").json()["mine"] == []
    stranger(tight, "2001:db8:0:2::1").open_table()


def test_sockets_are_counted_by_address_until_they_close(tight):
    ann = stranger(tight, "192.0.2.7")
    table = ann.open_table()
    sockets = [ann.join(table) for _ in range(3)]
    same = stranger(tight, "::ffff:192.0.2.7")
    assert closed_with(lambda: same.join(table)) == (4429, "too-many-sockets")
    watcher = stranger(tight).join(table)
    sockets[0].close()
    watcher.receive()
    Socket(tight.url, table, same.headers).next_of("update")


def test_idle_connections_are_counted_by_address(tight):
    held = [wire(tight, "127.0.0.2") for _ in range(15)]
    with wire(tight, "127.0.0.2") as extra, suppress(ConnectionError):
        assert extra.recv(1) == b""
    wait_for(lambda: '"code": "too-many-sockets", "address": "127.0.0.2"' in tight.log)
    assert stranger(tight).get("/healthz").status_code == 200
    for connection in held:
        connection.close()


@pytest.mark.exhaustive
def test_the_work_of_an_odds_question_is_a_setting(tight, guarded):
    def trials(room):
        question = {"game": "omaha-hilo", "hands": [""] * 6}
        return wait_for(lambda: stranger(room).post("/api/odds", json=question).json().get("deals"))

    assert 5 * trials(tight) < trials(guarded)


@pytest.mark.exhaustive
def test_a_party_of_thirty_behind_one_address_meets_no_limit(guarded):
    party = [stranger(guarded, "192.0.2.30") for _ in range(30)]
    table = party[0].open_table()
    with client_of(party[0]) as client:
        assert {client.get("/api/nothing").status_code for _ in range(30 * 15)} == {404}
    sockets = [guest.join(table) for guest in party]
    for socket in sockets:
        assert socket.attempt("sit", name=str(id(socket))).get("fault", {}).get("code") in (
            None,
            "table-full",
        )
    for socket in sockets:
        socket.close()


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(quotas, "monotonic", lambda: now[0])
    return now


def how_many(action):
    for done in range(10_000):
        try:
            action()
        except TooMuch:
            return done
    return None


def test_a_rate_saves_up_only_so_much_and_a_debt_is_waited_out(clock):
    quota = quotas.Quota("one", Limits())
    clock[0] += 10**6
    assert how_many(quota.request) == 1000
    clock[0] += 2
    quota.request(600)
    clock[0] += 10
    assert how_many(quota.request) == 0
    clock[0] += 1
    assert how_many(quota.request) == 50
    assert how_many(quotas.Quota("one", Limits(request_rate=0)).request) is None


def test_many_sockets_share_their_address_s_rate_and_pay_for_their_own_echo(clock):
    with ExitStack() as stack:
        quota = quotas.Quota("one", Limits())
        sockets = cycle([stack.enter_context(quota.socket("table")) for _ in range(40)])
        clock[0] += 60
        assert how_many(lambda: next(sockets).message(10)) == 500
        clock[0] += 60
        assert how_many(lambda: (next(sockets).message(10), next(sockets).broadcast())) == 100
        clock[0] += 60
        assert how_many(lambda: next(sockets).message(49 * 1024)) == 10
        assert how_many(lambda: [next(sockets).hear() for _ in range(40)]) in (5999, 6000)


def test_an_address_is_forgotten_only_when_that_gives_it_nothing(clock):
    known = quotas.Quotas(Limits())
    idle, maker, present = (known.of(f"10.0.0.{number}") for number in range(3))
    idle.request()
    how_many(maker.make_table)
    with present.socket("table"):
        clock[0] += 100
        assert [known.of(one.address) is one for one in (idle, maker, present)] == [False, True, True]


def depth(value):
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)


TRICKY = st.text('[]{}"\\\nя', max_size=5)


@settings(derandomize=True, database=None, deadline=None)
@given(st.recursive(TRICKY, lambda inner: st.lists(inner) | st.dictionaries(TRICKY, inner), max_leaves=12))
def test_nesting_is_measured_exactly_whatever_the_strings_hold(value):
    text = json.dumps([value], ensure_ascii=False).encode()
    check_shape(text, depth([value]))
    with pytest.raises(TooLarge):
        check_shape(text, depth(value))
