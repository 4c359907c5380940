"""A real broker cannot be made to lose one chosen message."""

from types import SimpleNamespace

import pytest

from tests.room import run_async
from vabank.server.cluster import line as lines
from vabank.server.cluster.line import Packet
from vabank.server.cluster.outward import FarTable, Outward
from vabank.server.messages import Pledge
from vabank.server.viewers import Viewer


@pytest.fixture
def far():
    sent = []
    broker = SimpleNamespace(largest=200, send=lambda _, data: sent.append(Packet.read(data).kind))
    line, viewer = Outward(broker, "here", "there"), Viewer("A")
    table = FarTable(line, "t")
    run_async(table.join(viewer))
    return SimpleNamespace(line=line, table=table, viewer=viewer, sent=sent, broker=broker)


def told(viewer):
    return [viewer.outbox.get_nowait() for _ in range(viewer.outbox.qsize())]


def test_a_gap_drops_the_sockets_before_they_hear_what_follows_it(far):
    for number in 0, 2, 3:
        far.line.hear(Packet(far.line.name, number, "tell", 1, b"%d" % number))
    assert told(far.viewer) == [b"0", None]
    assert far.sent == ["open", "join", "end"]


def test_a_silence_drops_them_too(far, monkeypatch):
    far.line.beat()
    monkeypatch.setattr(lines, "_SILENCE_SECONDS", -1)
    far.line.beat()
    assert told(far.viewer) == [None]
    assert far.sent == ["open", "join", "beat", "end"]


def test_a_message_too_large_for_the_broker_drops_its_own_socket_alone(far):
    far.broker.largest = 60
    run_async(far.table.contribute(far.viewer, Pledge(type="pledge", pledge="0" * 64)))
    assert (told(far.viewer), far.line.ended) == ([None], False)
