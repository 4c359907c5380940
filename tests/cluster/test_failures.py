"""A node dies, freezes or stops, and a server restarts, in the middle of a hand."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.crashes.night import Night
from tests.cluster.nodes import Cluster, frozen, health, until_well
from tests.room import Guest, wait_for
from tests.server.seats import act, heads_up, passive, play_out, whose_turn
from tests.services import Nats, Postgres


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with Postgres() as postgres, Nats() as nats, Cluster(folder, postgres, nats) as cluster:
        yield cluster


class Game:
    """Ann is on the node that runs the table, and Bob on the other."""

    def __init__(self, cluster):
        for node in cluster.nodes:
            if not node.process:
                node.start()
        until_well(*cluster.nodes)
        self.cluster, self.guests = cluster, cluster.guests()
        self.owner, self.other = cluster.nodes
        self.table, *self.sockets = heads_up(*self.guests, hands=1)
        act(*self.sockets)

    def steps(self):
        return self.cluster.sql(f"SELECT seq, command FROM steps WHERE table_id = '{self.table}' ORDER BY 1")

    def goes_on_at(self, *nodes):
        """The same hand, from where it was."""
        before = [socket.view for socket in self.sockets]
        self.sockets = [
            Guest(node, one.token).join(self.table) for node, one in zip(nodes, self.guests, strict=True)
        ]
        assert [socket.view for socket in self.sockets] == before


@pytest.fixture
def game(servers):
    yield Game(servers)
    assert not any(word in node.log for node in servers.nodes for word in ("Traceback", "ASGI"))


def is_told_to_reconnect(socket):
    with pytest.raises(ConnectionClosed, match=r"101[23]"):
        socket.until(lambda: False)


def test_a_table_outlives_the_node_that_ran_it(game):
    game.owner.kill()
    is_told_to_reconnect(game.sockets[1])
    game.goes_on_at(game.other, game.other)
    assert sum(play_out(*game.sockets)["net"]) == 0


def test_a_node_that_stops_gives_its_tables_up(game):
    assert game.owner.stop() == 0
    assert len(game.cluster.sql("SELECT id FROM nodes")) == 1
    is_told_to_reconnect(game.sockets[1])
    game.goes_on_at(game.other, game.other)


@pytest.mark.exhaustive
def test_a_frozen_node_writes_nothing_when_it_wakes_and_then_serves_again(game):
    while whose_turn(*game.sockets)[0] is not game.sockets[0]:
        act(*game.sockets)
    stale = game.sockets[0]
    with frozen(game.owner):
        stale.send({"type": "do", "id": "stale", "command": {"kind": "act", **passive(stale)}})
        is_told_to_reconnect(game.sockets[1])
        game.goes_on_at(game.other, game.other)
        steps = game.steps()
    is_told_to_reconnect(stale)
    assert game.steps() == steps
    assert "stale" not in "".join(stale.texts)
    until_well(game.owner)
    game.goes_on_at(game.owner, game.other)
    assert game.cluster.owner_of(game.table) is game.other
    play_out(*game.sockets)


@pytest.mark.exhaustive
@pytest.mark.parametrize("server", ["nats", "postgres"])
def test_play_waits_for_a_server_that_is_down_and_the_log_names_it(game, server):
    service = getattr(game.cluster, server)
    service.kill()
    try:
        for socket in game.sockets:
            is_told_to_reconnect(socket)
        for answer in map(health, game.cluster.nodes):
            assert answer.status_code == 503
            assert {"nats": "its NATS broker", "postgres": "its database"}[server] in answer.text
        # A load balancer tries another node only if the handshake itself fails.
        with pytest.raises(InvalidStatus, match="503"):
            game.guests[0].join(game.table)
        wait_for(
            lambda: all(
                f"127.0.0.1:{service.port}" in node.log.partition("out of the")[2]
                for node in game.cluster.nodes
            )
        )
    finally:
        service.start()
    until_well(*game.cluster.nodes)
    game.goes_on_at(game.other, game.owner)
    play_out(*game.sockets)
    assert not any(game.cluster.postgres.password in node.log for node in game.cluster.nodes)


@pytest.mark.exhaustive
@pytest.mark.parametrize("rounds", [1, 10])
def test_restarts_of_either_server_in_full_play_lose_and_double_nothing(servers, rounds, tmp_path):
    with (
        Cluster(tmp_path, servers.postgres, servers.nats) as cluster,
        Night([node.url for node in cluster.nodes], cluster.database) as night,
    ):
        for service in [servers.nats, servers.postgres] * rounds:
            for end in service.kill, service.stop:
                end()
                service.start()
                night.wait_for_play()
        night.wait_for_hands(1)
        report = night.finish()
    assert report.faults == []
    assert report.counts["retries"] > 0
    assert not any("Traceback" in node.log for node in cluster.nodes)


@pytest.mark.exhaustive
@pytest.mark.parametrize("server", ["nats", "postgres"])
def test_a_server_that_hangs_and_comes_back_loses_and_doubles_nothing(servers, server, tmp_path):
    with (
        Cluster(tmp_path, servers.postgres, servers.nats) as cluster,
        Night([node.url for node in cluster.nodes], cluster.database) as night,
    ):
        with getattr(cluster, server).frozen():
            wait_for(lambda: all("out of the cluster" in node.log for node in cluster.nodes))
        until_well(*cluster.nodes)
        night.wait_for_play()
        assert night.finish().faults == []
    assert not any("Traceback" in node.log for node in cluster.nodes)
