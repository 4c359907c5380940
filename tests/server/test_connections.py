"""What other people's clients and proxies expect of a connection."""

import json
import re
import socket
import time
from http.client import HTTPResponse

import httpx
import pytest

from tests.room import PATIENCE, Guest, RoomProcess, wait_for
from tests.server.guarded import head, read_to_the_end, stranger, wire
from vabank.server.http import protocol_guards

TABLE = json.dumps({"settings": {"game": "holdem"}}).encode()
H2C = {
    "Connection": "Upgrade, HTTP2-Settings",
    "Upgrade": "h2c",
    "HTTP2_Settings": "AAMAAABkAAQCAAAAAAIAAAAA",
}


def status_of(connection, *parts):
    for part in parts:
        connection.sendall(part)
        time.sleep(0.01)
    with HTTPResponse(connection) as response:
        response.begin()
        response.read()
        return response.status


@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_that_offers_another_protocol_keeps_its_body_and_its_connection(room, ann, chunked):
    size = {"Transfer_Encoding": "chunked"} if chunked else {"Content_Length": len(TABLE)}
    body = b"%x\r\n%s\r\n0\r\n\r\n" % (len(TABLE), TABLE) if chunked else TABLE
    post = head(ann, "POST /api/tables", **H2C, **size) + body
    with wire(room) as connection:
        for cut in 0, 30, len(post) - len(body), len(post) - 3:
            assert status_of(connection, post[:cut], post[cut:]) == 201
        assert status_of(connection, head(ann, "GET /api/lobby", **H2C)) == 200
        connection.sendall(post * 2 + post.replace(b"Connection: ", b"Connection: close, "))
        assert re.findall(rb"HTTP/1.1 (\d+)", read_to_the_end(connection)) == [b"201"] * 3


def test_an_idle_connection_outlasts_caddys_two_minutes():
    assert protocol_guards.IDLE_SECONDS > 120


@pytest.mark.exhaustive
def test_a_proxys_idle_connections_are_kept_whether_used_or_not(guarded):
    request = head(guest := stranger(guarded), "GET /healthz")
    with wire(guarded) as used, wire(guarded) as unused, wire(guarded) as refused_early:
        assert status_of(used, request) == 200
        assert status_of(refused_early, head(guest, "POST /healthz", Content_Length=1)) == 405
        refused_early.sendall(b"x")
        time.sleep(11)
        assert [status_of(one, request) for one in (used, unused, refused_early)] == [200] * 3


@pytest.fixture(scope="module")
def on_both(tmp_path_factory):
    if not socket.has_dualstack_ipv6():
        pytest.skip("needs IPv6")
    flags = "--host=::", "--trusted-proxy=127.0.0.1", "--max-sockets=1"
    room = RoomProcess(tmp_path_factory.mktemp("both") / "room.db", *flags)
    room._address = lambda: re.search(r"is at http://\[::1\]:(\d+)\s", room.log)
    with room:
        yield room


@pytest.mark.slow
def test_a_room_on_ipv6_takes_ipv4_too_and_knows_its_proxy_there(on_both):
    assert httpx.get(f"http://[::1]:{on_both.port}/healthz", timeout=PATIENCE, trust_env=False).is_success
    forwarded = {"X-Forwarded-For": "192.0.2.7", "Origin": "http://another.test"}
    assert Guest(on_both).get("/api/lobby", headers=forwarded).status_code == 403
    wait_for(lambda: '"address": "192.0.2.7"' in on_both.log)


def test_idle_connections_give_way_to_new_ones_from_their_address(on_both):
    held = []
    for _ in range(8):
        held.append(wire(on_both, "127.0.0.2"))
        assert status_of(held[-1], head(Guest(on_both), "GET /healthz")) == 200

    def is_closed(connection):
        connection.settimeout(0.05)
        try:
            return connection.recv(1) == b""
        except TimeoutError:
            return False

    wait_for(lambda: sum(map(is_closed, held)) == 3, "three of them to be closed")
    for connection in held:
        connection.close()
