"""A slow match and its push messages, on two nodes."""

import pytest

from tests.clubs import ok, second_device
from tests.cluster.nodes import Cluster
from tests.push_service import Phone, PushService
from tests.room import Guest, wait_for
from tests.services import Nats
from tests.slow_matches import listed, move, slow_match


@pytest.mark.exhaustive
def test_two_nodes_send_each_message_once_and_know_who_is_looking(tmp_path, postgres):
    with (
        Nats() as nats,
        PushService() as service,
        Cluster(tmp_path, postgres, nats, flags=("--push-service", service.url)) as cluster,
    ):
        ann, bob = cluster.guests()
        assert ok(ann.get("/api/push"))["key"] == ok(bob.get("/api/push"))["key"]
        table, first, second = slow_match(ann, bob, format="points")
        phones = [Phone(service).subscribe(second_device(second)) for _ in range(30)]
        marker = Phone(service).subscribe(first)
        (far,) = (node for node in cluster.nodes if node is not cluster.owner_of(table))
        with Guest(far, second.token).join(table) as socket:
            cards = socket.view["seats"][socket.view["seat"]]["down"]
            socket.send({"type": "draft", "prompt": None, "layout": [cards[:1], [], []]})
            socket.next_of("preview")
            move(first, table)
            with second.join(table) as other:
                assert other.messages[0]["draft"]["layout"] == [cards[:1], [], []]
            socket.send({"type": "attention", "looking": False})
            socket.do("say", text="later")
            for count in 1, 2, 3:
                move(second, table)
                marker.gets(count)
                assert {len(phone.requests) for phone in phones} == {count - 1}
                move(first, table)
                assert {phone.gets(count)["kind"] for phone in phones} == {"turn"}

        table, first, second = slow_match(ann, bob, turn_seconds=1)
        wait_for(lambda: listed(first, table)["waits_for"] == "overdue")
        assert [notice["what"] for notice in second.join(table).notices].count("missed") == 2
    assert not any("Traceback" in node.log for node in cluster.nodes)
