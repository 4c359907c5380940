"""A real broker cannot be made to lose one chosen message."""

from types import SimpleNamespace

import pytest

from tests.room import run_async
from vabank.server.cluster import relay as lines
from vabank.server.cluster.relay import Packet
from vabank.server.cluster.relay_client import RelayClient, RemoteTable
from vabank.server.updates.messages import Pledge
from vabank.server.updates.viewers import Viewer


@pytest.fixture
def far():
    sent = []
    broker = SimpleNamespace(largest=200, send=lambda _, data: sent.append(Packet.read(data).kind))
    relay, viewer = RelayClient(broker, "here", "there"), Viewer("A")
    table = RemoteTable(relay, "t")
    run_async(table.join(viewer))
    return SimpleNamespace(relay=relay, table=table, viewer=viewer, sent=sent, broker=broker)


def told(viewer):
    return [viewer.outbox.get_nowait() for _ in range(viewer.outbox.qsize())]


def test_a_gap_drops_the_sockets_before_they_hear_what_follows_it(far):
    for number in 0, 2, 3:
        far.relay.hear(Packet(far.relay.name, number, "tell", 1, b"%d" % number))
    assert told(far.viewer) == [b"0", None]
    assert far.sent == ["open", "join", "end"]


def test_a_silence_drops_them_too(far, monkeypatch):
    far.relay.beat()
    monkeypatch.setattr(lines, "_SILENCE_SECONDS", -1)
    far.relay.beat()
    assert told(far.viewer) == [None]
    assert far.sent == ["open", "join", "beat", "end"]


def test_a_message_too_large_for_the_broker_drops_its_own_socket_alone(far):
    far.broker.largest = 60
    run_async(far.table.receive(far.viewer, Pledge(type="pledge", pledge="0" * 64)))
    assert (told(far.viewer), far.relay.ended) == ([None], False)
