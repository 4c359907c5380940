"""Any node takes any socket and any request."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.room import Guest
from tests.server.seats import catch_up, heads_up, passive, play_out, whose_turn
from vabank.fair.seals import pledge_of


@pytest.mark.parametrize("game", ["holdem", "badugi", "ofc-pineapple", "pai-gow-casino"])
def test_a_hand_is_played_across_two_nodes_and_read_from_both(cluster, game):
    ann, bob = cluster.guests()
    table, *sockets = heads_up(ann, bob, game, hands=1)
    assert cluster.owner_of(table) is ann.room
    result = play_out(*sockets)
    assert sockets[1].view["result"] == result
    for path in "ledger", "hands", "hands/1", "export?format=json":
        near, far = (Guest(node, bob.token).get(f"/api/tables/{table}/{path}") for node in cluster.nodes)
        assert (near.status_code, far.json()) == (200, near.json())
    assert cluster.owner_of(table) is ann.room


def test_a_far_socket_sees_its_own_cards_and_no_others(cluster):
    ann, bob = cluster.guests()
    table, *sockets = heads_up(ann, bob)
    watcher = Guest(bob.room).join(table)
    own = [socket.view["seats"][socket.view["seat"]]["down"] for socket in sockets]
    for socket, known in (sockets[0], own[0]), (sockets[1], own[1]), (watcher, []):
        heard = "".join(socket.texts)
        assert [card for card in own[0] + own[1] if f'"{card}"' in heard] == known


def test_a_command_that_is_sent_again_through_another_node_acts_once(cluster):
    ann, bob = cluster.guests()
    table, near, far = heads_up(ann, bob)
    far.do("say", order_id="once", text="hello")
    Guest(ann.room, bob.token).join(table).do("say", order_id="once", text="hello")
    near.do("say", text="and hello")
    assert [notice["text"] for notice in near.notices if notice["what"] == "said"] == ["hello", "and hello"]


def test_a_far_socket_has_its_refusals_and_previews(cluster):
    _, near, far = heads_up(*cluster.guests(), "ofc-pineapple")
    assert far.refusal("pause", on=True) == "not-host"
    if whose_turn(near, far)[0] is near:
        near.do("act", **passive(near))
    far.until(lambda: far.asked)
    far.send({"type": "draft", "prompt": far.asked["id"], "layout": far.asked["prompt"]["safe"]})
    assert far.next_of("preview", "refused")["preview"]["complete"]


def test_a_far_socket_takes_part_in_the_sealed_deal(cluster):
    (ann, bob), seed = cluster.guests(), secrets.token_hex(32)
    table = ann.open_table(host="Ann")
    near, far = ann.join(table), bob.join(table, f"?pledge={pledge_of(seed)}").do("sit", name="Bob")
    near.do("start")
    far.until(lambda: (far.messages[-1].get("fair") or {}).get("lock"))
    far.send({"type": "seed", "seed": seed})
    far.until(lambda: far.hand)
    assert far.messages[-1]["fair"]["proof"]["seeds"] == [seed]


def test_a_far_socket_that_closes_is_seen_to_leave(cluster):
    _, near, far = heads_up(*cluster.guests())
    catch_up(near, far)
    assert near.table["players"][1]["online"]
    far.close()
    near.until(lambda: not near.table["players"][1]["online"])


def test_nodes_that_are_asked_at_once_agree_on_one_owner(cluster):
    guests = [Guest(node) for node in cluster.nodes * 3]
    for _ in range(5):
        table = guests[0].open_table()
        with ThreadPoolExecutor(len(guests)) as threads:
            sockets = list(threads.map(Guest.join, guests, [table] * len(guests)))
        for number, socket in enumerate(sockets):
            socket.do("sit", name=f"P{number}")
        assert cluster.sql(f"SELECT epoch, seq FROM tables WHERE id = '{table}'") == [(1, len(guests))]


def test_an_unknown_table_is_refused_for_good(cluster):
    with pytest.raises(ConnectionClosed, match=r"4000.*no-such-table"):
        cluster.guests()[1].join("nothing")
