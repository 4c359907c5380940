"""Tournaments through the routes and the sockets."""

import json
import time

import pytest

import vabank
from tests.clubs import Club, closing_of, ok, refused, shove
from tests.extras import drive, give_up
from tests.room import Guest, RoomProcess, wait_for
from tests.tournaments import Tournament

SLOW_LEVELS = [{"bet": 20, "seconds": 600}]


def test_bots_play_to_the_end_with_nobody_connected_and_the_hands_are_a_tournaments(ann):
    tournament = Tournament(ann, bots=7, seats=3, start=True, buy_in=7, prizes=[70, 30])
    first = tournament.info()
    assert (first["chips"], first["pool"], first["me"]["entry"]) == (700, 49, None)
    info = tournament.results()
    assert (info["chips"], info["tables"], len(info["closed_tables"])) == (700, [], 4)
    final = f"/api/tables/{info['closed_tables'][-1]['id']}/export?format="
    night = json.loads(ann.get(final + "json").text)
    assert {hand.status for hand in vabank.replay(ann.get(final + "phh").text)} == {"finished"}
    assert f"level = {night['hands'][0]['level']}\n" in ann.get(final + "phh").text
    assert f"Table '{night['table']['tournament']} 4' 3-max" in ann.get(final + "pokerstars").text
    lobby = ok(ann.get("/api/lobby"))
    assert ([one["id"] for one in lobby["tournaments"]], lobby["mine"]) == ([tournament.id], [])


def test_it_starts_by_itself_at_its_time(ann):
    tournament = Tournament(ann, "razz", bots=2, start=(due := time.time() + 1), levels=SLOW_LEVELS, pace=3)
    assert tournament.info()["stage"] == "registering"
    assert due <= tournament.until(lambda info: info["stage"] == "playing")["starts_at"]


def test_what_cannot_work_is_refused_and_makes_nothing(ann):
    for wanted, code in [
        ({"settings": {"game": "holdem", "prizes": [60, 30]}}, "prizes-sum"),
        ({"settings": {"game": "holdem"}, "start": time.time() - 60}, "start-passed"),
        ({"settings": {"game": "holdem"}, "start": True}, "too-few"),
        ({"settings": {"game": "holdem", "levels": [{"bet": 20}]}}, "malformed"),
    ]:
        assert refused(ann.post("/api/tournaments", json=wanted)) == (422, code)
    assert (
        refused(ann.post("/api/tables", json={"settings": {"game": "razz", "format": "tournament"}}))[1]
        == "malformed"
    )
    assert ok(ann.get("/api/lobby"))["tournaments"] == []


def test_a_player_is_told_where_they_were_moved_and_the_standings_in_a_few_figures(ann):
    tournament = Tournament(ann, seats=2, levels=SLOW_LEVELS, stack=1000, prizes=[100])
    guests = [tournament.enter(name) for name in "ABCD"]
    tournament.do("pause", on=True).do("start").do("pause", on=True)
    sockets = [guest.join(tournament.table_of(guest)) for guest in guests]
    assert sockets[0].refusal("stand") == "directed"
    sockets[0].until(lambda: sockets[0].table["paused"])
    assert sockets[0].table["tournament"]["standing"]["left"] == 4
    assert len(sockets[0].table["tournament"]["ranks"]) == 2
    tournament.do("pause", on=False)
    for number in 1, 2:
        pair = [one for one in sockets if one.table["tournament"]["table"] == number]
        drive(pair, lambda pair=pair: not pair[0].table["can_deal"], shove)
    for guest, socket in zip(guests, sockets, strict=True):
        socket.until(lambda socket=socket: socket.table["stage"] == "over")
        table = tournament.table_of(guest)
        assert socket.me["moved"] == (table and {"table": table, "number": 3, "why": "final"})
    assert sorted(entry["stack"] > 0 for entry in tournament.info()["entries"]) == [False, False, True, True]


def test_a_clubs_tournament_is_for_members_and_goes_to_its_season(room):
    club = Club(room, "Anna", "Bob", "Cid")
    tournament = Tournament(club.owner, club=club.id, bots=1, levels=SLOW_LEVELS, stack=10**6)
    tournament.do("enter", club["Bob"], name="Anna").do("add-member", member=3).do("enter", name="").do(
        "start"
    )
    assert {entry["name"] for entry in tournament.info()["entries"]} == {"Anna", "Bob", "Cid", "Bot 1"}
    table = tournament.table_of(club["Bob"])
    for path in tournament.path, f"/api/tables/{table}/ledger":
        assert refused(Guest(room).get(path)) == (403, "not-member")
    assert refused(club.owner.request("DELETE", f"/api/tables/{table}")) == (403, "directed")
    assert (club.info()["tables"], club.info()["tournaments"][0]["id"]) == ([], tournament.id)
    ok(club.change("Cid", status="banned"))
    tournament.until(lambda info: info["standing"]["left"] == 3)
    tournament.do("withdraw", club["Bob"]).do("remove", entry=1).results()
    places = {name: (line["place"], line["events"]) for name, line in club.standings().items()}
    assert places == {"Anna": (1, 1), "Bob": (2, 1), "Cid": (3, 1)}
    watching = club.owner.join(table)
    ok(club.owner.request("DELETE", tournament.path))
    assert closing_of(watching) == (4000, "no-such-table")
    assert (refused(club.owner.get(tournament.path))[0], len(club.standings())) == (404, 3)


@pytest.mark.slow
def test_a_restart_is_a_pause_for_the_level_and_for_the_turn(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        tournament = Tournament(Guest(room), levels=SLOW_LEVELS, stack=1000)
        guests = [tournament.enter(name) for name in "AB"]
        table = tournament.do("start").table_of(guests[0])
        sockets = [guest.join(table) for guest in guests]
        drive(
            sockets,
            lambda: (
                sockets[0].table["in_hand"] and not any(one["away"] for one in sockets[0].table["players"])
            ),
            give_up,
        )
        before, killed_at = tournament.info(), time.time()
        room.kill()
        time.sleep(2)
        started_at = time.time()
        room.start()
        after = tournament.until(lambda info: info["ends_at"] != before["ends_at"])
        assert started_at - killed_at <= after["ends_at"] - before["ends_at"] <= time.time() - killed_at + 3
        back = guests[0].join(table)
        assert wait_for(lambda: back.turns or (back.receive() and None))[0]["deadline"] > started_at + 29
