"""The manual's load balancers lead past a node that has lost NATS or died."""

import re
from contextlib import suppress
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from tests.cluster.nodes import health, until_well
from tests.proxies import documented, run_caddy, run_nginx
from tests.room import Guest, RoomProcess, wait_for
from tests.server.seats import heads_up, play_out
from tests.services import Nats, free_port

pytestmark = pytest.mark.exhaustive


def on_loopback(site, nodes):
    for name, node in zip(("10.0.0.11:8000", "10.0.0.12:8000"), nodes, strict=True):
        site = site.replace(name, f"127.0.0.1:{node.port}")
    return site


def caddy(folder, port, nodes):
    site = documented("caddyfile")[1].replace("poker.example.org {", f"http://:{port} {{\nbind 127.0.0.1")
    return run_caddy(folder, port, on_loopback(site, nodes))


def nginx(folder, port, nodes):
    server, upstream, passing = documented("nginx")
    server = re.sub(r"ssl_cert.*", "", server).replace("443 ssl", f"127.0.0.1:{port}")
    return run_nginx(folder, port, on_loopback(upstream, nodes) + re.sub(r"proxy_pass .*", passing, server))


def joins(guest, table):
    with suppress(InvalidStatus):
        guest.join(table).close()
        return True
    return False


@pytest.mark.parametrize("balancer", [caddy, nginx])
def test_players_are_led_past_a_node_that_has_failed(balancer, postgres, tmp_path):
    flags, port = ("--db", postgres.new_database(), "--trusted-proxy=127.0.0.1", "--nats"), free_port()
    front = SimpleNamespace(url=f"http://127.0.0.1:{port}")
    with (
        Nats() as lost,
        Nats() as kept,
        RoomProcess(tmp_path / "failing.db", *flags, lost.url) as failing,
        RoomProcess(tmp_path / "sound.db", *flags, kept.url) as sound,
        balancer(tmp_path, port, (failing, sound)),
    ):
        ann, bob = Guest(front), Guest(front)
        lost.kill()
        wait_for(lambda: health(failing).status_code == 503)
        if balancer is caddy:
            # Its next look at /healthz is up to 2 seconds away.
            spare = ann.open_table()
            wait_for(lambda: all(joins(ann, spare) for _ in range(20)), "Caddy to notice")
        table, *sockets = heads_up(ann, bob, hands=1)
        assert all(joins(ann, table) for _ in range(20))
        play_out(*sockets)

        lost.start()
        until_well(failing)
        sound.stop()
        wait_for(lambda: joins(ann, table), "the mended node to be used again")
        assert all(joins(ann, table) for _ in range(10))
    assert "Traceback" not in failing.log
