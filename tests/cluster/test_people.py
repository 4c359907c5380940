"""People and clubs, across the nodes of a cluster on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.clubs import Club, closing_of, device_by, ok, shove
from tests.room import Guest, wait_for


def test_a_change_on_one_node_closes_the_sockets_on_another(cluster):
    one, other = cluster.nodes
    club = Club(one, "Anna", "Bob")
    table = club.open_table("Anna")
    anna = club.owner.join(table)
    phone = device_by(other, ok(club.owner.post("/api/me/recovery", json={}))["code"])
    lost, bob = phone.join(table), Guest(other, club["Bob"].token).join(table).do("sit", name="")
    assert (lost.me["host"], bob.table["players"][1]["name"]) == (True, "Bob")
    device = next(found for found in ok(phone.get("/api/me"))["devices"] if found["this"])
    ok(club.owner.request("DELETE", f"/api/me/devices/{device['id']}"))
    assert closing_of(lost) == (4000, "signed-out")
    ok(Guest(other, club.owner.token).request("PATCH", club.member_path("Bob"), json={"status": "banned"}))
    assert closing_of(bob) == (4000, "not-member")
    anna.until(lambda: [one["chair"] for one in anna.table["players"][1:]] == [None])
    ok(Guest(other, club.owner.token).request("DELETE", f"/api/tables/{table}"))
    assert closing_of(anna) == (4000, "no-such-table")


def test_of_many_who_want_one_name_at_once_one_gets_it(cluster):
    club = Club(cluster.nodes[0], "Anna")
    with ThreadPoolExecutor(8) as threads:
        answers = threads.map(lambda node: club.join("Bob", Guest(node)), cluster.nodes * 4)
    assert sorted(answer.status_code for answer in answers) == [201] + [422] * 7


@pytest.mark.exhaustive
def test_a_season_is_played_closed_and_read_and_a_person_leaves(cluster):
    club = Club(cluster.nodes[0], "Anna", "Bob")
    club.guests["Bob"] = Guest(cluster.nodes[1], club["Bob"].token)
    table, ledger = club.play("Anna", "Bob", format="freezeout", stack=40, policy=shove)
    lines = club.standings()
    assert {name: line["place"] for name, line in lines.items()} == {
        name: ledger[name]["place"] for name in ledger
    }
    ok(club.owner.post(f"{club.path}/seasons/1/close"))
    assert (club.standings(), club.standings("?season=1")) == ({}, lines)
    again = ok(club.owner.post(f"/api/tables/{table}/again"))["id"]
    watching = club["Bob"].join(table)
    watching.until(lambda: watching.table["next_table"] == again)
    ok(club["Bob"].request("DELETE", "/api/me"))
    wait_for(lambda: "Bob" not in ok(club.owner.get(f"/api/tables/{table}/hands/1"))["names"])
