"""A club's members and its seasons, through the routes."""

from math import sqrt

import pytest

from tests.clubs import Club, closing_of, ok, refused, shove
from tests.extras import catch_up, drive, give_up, stay_in
from tests.room import Guest


@pytest.fixture
def club(room):
    return Club(room, "Anna", "Bob", "Вера")


def nets(lines):
    return {name: line["net"] for name, line in lines.items()}


@pytest.mark.parametrize("name", ["bob", " BOB ", "B\u200bob", "Воb", "Bepa"])
def test_a_name_is_reserved_against_its_look_alikes(club, name):
    assert refused(club.join(name)) == (422, "member-name-taken")


def test_a_member_sits_under_their_own_name(club):
    table = club.open_table("Anna")
    socket = club["Bob"].join(table).do("sit", name="Вера")
    assert ([one["name"] for one in socket.table["players"]], socket.me["name"]) == (["Anna", "Bob"], "Bob")
    assert [one["id"] for one in club.info()["tables"]] == [table]


def test_an_invitation_is_replaced_and_newcomers_can_be_made_to_wait(room, club):
    invite = ok(club.owner.post(f"{club.path}/invite"))["invite"]
    assert refused(club.join("Late")) == (403, "wrong-invite")
    assert ok(club["Bob"].get(club.path))["invite"] is None
    club.invite = invite
    ok(club.owner.request("PATCH", club.path, json={"approve": True}))
    assert ok(club.join("Late"))["status"] == "waiting"
    assert [one["status"] for one in ok(club["Late"].get("/api/lobby"))["clubs"]] == ["waiting"]
    assert "Late" not in club["Bob"].get(club.path).text
    ok(club.change("Late", status="active"))
    assert ok(club["Late"].get(club.path))["me"] == 4


def test_the_removed_can_come_back_and_the_banned_cannot(club):
    table, ledger = club.play("Anna", "Bob", "Вера", hands=1)
    ok(club.change("Bob", status="left"))
    ok(club.change("Вера", status="banned"))
    assert nets(club.standings()) == nets(ledger)
    assert ok(club["Bob"].get("/api/lobby"))["mine"] == []
    assert refused(club.join("Bob")) == (422, "member-name-taken")
    assert refused(club.join("Vera", club["Вера"])) == (403, "club-banned")
    ok(club.join("Bob", club["Bob"]))
    assert [one["id"] for one in ok(club["Bob"].get("/api/lobby"))["mine"]] == [table]
    again = club.owner.join(ok(club.owner.post(f"/api/tables/{table}/again"))["id"])
    assert sorted(one["name"] for one in again.table["players"]) == ["Anna", "Bob"]


def test_an_admin_cannot_touch_an_equal_and_the_owner_cannot_just_leave(club):
    for name in "Bob", "Вера":
        ok(club.change(name, role="admin"))
    for name in "Anna", "Вера":
        assert refused(club.change(name, by=club["Bob"], status="banned")) == (403, "outranked")
        assert refused(club["Bob"].post(f"{club.member_path(name)}/restore")) == (403, "outranked")
    assert refused(club.change("Anna", status="left")) == (422, "owner-stays")
    ok(club.change("Bob", role="owner"))
    assert [one["role"] for one in club.info()["members"]] == ["admin", "owner", "admin"]


def test_a_restored_member_has_their_seat_and_results_and_no_old_card_and_nothing_outside(room, club):
    lost, safari = club["Bob"], Guest(room)
    private = lost.open_table(host="Bob")
    old_table, ledger = club.play("Anna", "Bob", hands=1)
    table = club.open_table("Anna", format="freezeout")
    anna, bob = club.owner.join(table), lost.join(table).do("sit", name="")
    anna.do("start")
    bob.until(lambda: bob.turns)
    cards = [card for one in bob.events if one["kind"] == "dealt" for card in one["down"] if card != "??"]
    assert len(cards) == 2

    code = ok(club.owner.post(f"{club.member_path('Bob')}/restore"))["code"]
    assert ok(lost.get(club.path))["members"][1]["restore_until"]
    assert refused(club["Вера"].post(f"{club.path}/restore", json={"code": code})) == (422, "already-member")
    assert ok(safari.post(f"{club.path}/invitation", json={"code": code}))["member"] == "Bob"
    ok(safari.post(f"{club.path}/restore", json={"code": code}))
    assert refused(Guest(room).post(f"{club.path}/restore", json={"code": code})) == (403, "wrong-invite")

    assert closing_of(bob) == (4000, "not-member")
    assert [one["status"] for one in ok(lost.get("/api/lobby"))["clubs"]] == ["replaced"]
    assert [one["what"] for one in ok(club["Вера"].get(club.path))["news"]][:2] == [
        "restored",
        "restore-offered",
    ]
    back = safari.join(table)
    assert back.table["players"][back.me["player"]]["name"] == "Bob"
    assert not any(f'"{card}"' in text for card in cards for text in back.texts)
    assert ok(safari.get(f"/api/tables/{old_table}/hands/1"))["frames"][-1]["view"]["seat"] is None
    assert not safari.join(private).me["host"]
    assert nets(club.standings()) == nets(ledger)


def test_a_link_made_for_a_member_does_not_outlive_their_promotion(room, club):
    code = ok(club.owner.post(f"{club.member_path('Bob')}/restore"))["code"]
    ok(club.change("Bob", role="admin"))
    assert refused(Guest(room).post(f"{club.path}/restore", json={"code": code})) == (403, "wrong-invite")


def test_two_entries_merge_under_the_older_name(club):
    _, first = club.play("Anna", "Bob", hands=1)
    ok(club.join("Bob again"))
    _, second = club.play("Anna", "Bob again", hands=3)
    ok(club.owner.post(f"{club.member_path('Bob again')}/merge", json={"other": 2}))
    lines = club.standings()
    assert (lines["Bob"]["net"], lines["Bob"]["hands"]) == (
        first["Bob"]["net"] + second["Bob again"]["net"],
        4,
    )
    assert lines.keys() == {"Anna", "Bob"}
    assert [club[name].get(club.path).status_code for name in ("Bob", "Bob again")] == [403, 200]


def test_points_cash_and_open_face_are_kept_apart_and_bots_do_not_count(club):
    everyone = "Anna", "Bob", "Вера"
    _, places = club.play(*everyone, format="freezeout", stack=100, bots=["easy"], policy=shove)
    _, cash = club.play("Anna", "Bob", hands=3, bots=["easy"])
    _, rows = club.play("Anna", "Вера", game="ofc-pineapple", format="points", hands=1, policy=stay_in)
    club.play("Anna", "Bob", hands=1, counted=False)
    lines = club.standings()
    assert lines.keys() == set(everyone)
    for name, line in lines.items():
        place = 1 + sum(places[other]["place"] < places[name]["place"] for other in everyone)
        assert line["points"] == pytest.approx(10 * sqrt(3 / place))
        assert line["net"] == cash.get(name, {"net": 0})["net"]
        assert line["open_face"] == rows.get(name, {"net": 0})["net"]
    record = ok(club.owner.get(club.member_path("Anna")))
    assert [sum(one[how] for how in ("ahead", "level", "behind")) for one in record["against"]] == [2, 2]
    assert record["curve"]["net"] == [0, cash["Anna"]["net"], cash["Anna"]["net"]]


def test_deleting_a_table_changes_no_standing_and_leaving_it_out_does(club):
    table, ledger = club.play("Anna", "Bob", hands=1)
    assert refused(club["Bob"].request("DELETE", f"/api/tables/{table}")) == (403, "not-host")
    ok(club.owner.request("DELETE", f"/api/tables/{table}"))
    assert refused(club.owner.get(f"/api/tables/{table}/ledger")) == (404, "no-such-table")
    assert nets(club.standings()) == nets(ledger) != {"Anna": 0, "Bob": 0}
    assert [night["deleted"] for night in ok(club.owner.get(f"{club.path}/nights"))["nights"]] == [True]
    ok(club.owner.request("PATCH", f"{club.path}/nights/{table}", json={"counted": False}))
    assert club.standings() == {}


def test_a_table_that_plays_through_a_seasons_close_gives_each_season_its_own_hands(club):
    table = club.open_table("Anna", hands=5)
    sockets = [club.owner.join(table), club["Bob"].join(table).do("sit", name="")]
    sockets[0].do("start")
    drive(sockets, lambda: sockets[0].table["hands_played"] == 1, give_up)
    first = club.standings()
    for _ in range(2):
        ok(club.owner.post(f"{club.path}/seasons/1/close"))
    assert club.standings() == {}
    drive(sockets, lambda: sockets[0].table["stage"] == "over", stay_in)
    second, total = club.standings(), catch_up(sockets[0]).table["players"][0]
    assert club.standings("?season=1") == first
    assert (first["Anna"]["hands"], second["Anna"]["hands"]) == (1, 4)
    assert first["Anna"]["net"] + second["Anna"]["net"] == total["stack"] - total["bought"]
    assert (
        refused(club.owner.request("PATCH", f"{club.path}/seasons/1", json={"best": 1}))[1] == "season-closed"
    )
    assert refused(club.owner.get(f"{club.path}/standings?season=3")) == (404, "no-such-season")


def test_the_standings_open_in_a_russian_spreadsheet(room):
    club = Club(room, "=1+1", "Вера")
    _, ledger = club.play("=1+1", "Вера", format="freezeout", stack=40, policy=shove)
    winner, loser = ("'=1+1", "Вера")[:: 1 if ledger["=1+1"]["place"] == 1 else -1]
    text = club.owner.get(f"{club.path}/standings.csv?language=ru&separator=;").content.decode("utf-8-sig")
    assert [line.split(";")[:3] for line in text.splitlines()] == [
        ["Место", "Участник", "Очки"],
        ["1", winner, "14,14"],
        ["2", loser, "10,0"],
    ]
