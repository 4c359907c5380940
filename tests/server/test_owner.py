"""The server's owner."""

import re
import subprocess
import sys

import pytest

from tests.clubs import Club, ok, refused
from tests.room import FAST, Guest, RoomProcess

SETTINGS = {"game": "holdem", **FAST}


def code_in(text):
    return re.search(r"/owner#(\S+)", text)[1]


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("owned") / "room.db") as room:
        owner = Guest(room)
        ok(owner.post("/api/owner", json={"code": code_in(room.log)}))
        yield owner
    assert "Traceback" not in room.log


def set_policy(owner, **policy):
    ok(owner.request("PATCH", "/api/owner", json={"policy": policy}))


def listed(room):
    return [table["id"] for table in ok(Guest(room).get("/api/lobby"))["public"]]


@pytest.mark.slow
def test_the_link_is_printed_once_works_once_and_the_command_line_gives_another(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        first, second, code = Guest(room), Guest(room), code_in(room.log)
        ok(first.post("/api/owner", json={"code": code}))
        assert refused(second.post("/api/owner", json={"code": code})) == (422, "link-spent")
        room.stop()
        assert "owner" not in room.start().log.replace(str(tmp_path), "")
        command = [sys.executable, "-m", "vabank", "owner", "--db", room.db_path]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        ok(second.post("/api/owner", json={"code": code_in(printed)}))
        assert [one.get("/api/owner").status_code for one in (first, second)] == [403, 200]


def test_only_the_invited_make_tables_and_clubs_but_members_play_in_their_club(owner):
    room, friend = owner.room, Guest(owner.room)
    set_policy(owner, tables="invited", clubs="invited")
    assert refused(friend.post("/api/tables", json={"settings": SETTINGS})) == (403, "may-not-make-tables")
    assert refused(friend.post("/api/clubs", json={"name": "x", "member": "y"})) == (
        403,
        "may-not-make-clubs",
    )
    ok(friend.post("/api/invitations", json={"code": ok(owner.get("/api/owner"))["invite"]}))
    friend.open_table()
    club = Club(room, "Friend", "Member", founder=friend)
    club.open_table("Member")
    assert not ok(club["Member"].get("/api/me"))["may_make_tables"]
    set_policy(owner)


def test_a_listing_can_be_hidden_forbidden_and_banned(owner):
    room, spammer = owner.room, Guest(owner.room)
    first, second = (spammer.open_table(host="Spam", public=True, name="FREE CHIPS") for _ in range(2))
    ok(owner.request("PATCH", f"/api/owner/tables/{first}", json={"hidden": True}))
    socket = spammer.join(first).do("change", settings=SETTINGS | {"public": True})
    assert listed(room) == [second]
    set_policy(owner, listing="owner")
    assert listed(room) == []
    assert socket.refusal("change", settings=SETTINGS | {"public": True}) == "may-not-list"
    assert (
        refused(spammer.post("/api/tables", json={"settings": SETTINGS | {"public": True}}))[1]
        == "may-not-list"
    )
    set_policy(owner)
    seen = ok(owner.get("/api/owner/tables?which=listed"))[0]
    assert [(one["name"], one["id"]) for one in seen["people"]] == [("Spam", seen["host"])]
    ok(owner.request("PATCH", f"/api/owner/people/{seen['host']}", json={"standing": "banned"}))
    assert (listed(room), refused(spammer.get("/api/lobby"))) == ([], (403, "banned"))
    assert refused(owner.request("PATCH", f"/api/owner/people/{owner.person}", json={"standing": "banned"}))


def test_ending_a_paused_table_calls_off_its_hand(owner):
    ann = Guest(owner.room)
    table = ann.open_table(host="Ann", bots=["easy"], start=True, game="ofc-pineapple")
    socket = ann.join(table)
    socket.until(lambda: socket.asked).do("pause", on=True)
    ok(owner.post(f"/api/owner/tables/{table}/end"))
    socket.until(lambda: socket.table["stage"] == "over")
    assert (socket.hand, socket.view, socket.asked, socket.table["in_hand"]) == (None, None, None, False)
    assert [one["stack"] for one in socket.table["players"]] == [2000, 2000]
    usage = ok(owner.get("/api/owner"))["usage"]
    assert usage["tables"] > usage["playing"] == 0 < usage["bytes"]
