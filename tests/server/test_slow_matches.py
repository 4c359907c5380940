"""Slow matches with nobody connected, the front page's view of them, and challenges."""

import time

import pytest

from tests.clubs import Club, ok, refused, second_device
from tests.room import Guest, RoomProcess, wait_for
from tests.server.seats import heads_up, play_out, sql
from tests.slow_matches import DAY, challenge, listed, move, slow_match


def test_deadlines_pass_with_nobody_there_until_the_match_waits(ann, bob):
    table, first, second = slow_match(ann, bob, turn_seconds=1)
    wait_for(lambda: listed(first, table)["waits_for"] == "overdue")
    assert [listed(one, table)["your_turn"] for one in (first, second)] == [True, False]
    with second.join(table) as socket:
        assert [notice["what"] for notice in socket.notices][-3:] == ["missed", "missed", "overdue"]
        assert [sum(map(len, seat["rows"])) for seat in socket.view["seats"]] == [5, 5]
        assert socket.do("end-match").table["stage"] == "over"


def test_bots_move_with_nobody_watching(ann):
    table = ann.open_table("ofc-pineapple", host="Ann", bots=["easy"] * 2, start=True, slow=True)
    for _ in range(2):
        wait_for(lambda: listed(ann, table)["your_turn"])
        move(ann, table)
    wait_for(lambda: listed(ann, table)["your_turn"])
    assert min(sum(map(len, seat["rows"])) for seat in ann.join(table).view["seats"]) == 7


@pytest.mark.slow
def test_a_restart_moves_no_deadline_and_loses_no_draft_or_confirmed_move(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        table, first, second = slow_match(Guest(room), Guest(room), turn_seconds=12)
        deadline, layouts = listed(first, table)["deadline"], []
        for guest in first, second:
            with guest.join(table) as socket:
                cards = socket.view["seats"][socket.view["seat"]]["down"]
                layouts.append([cards[:1], cards[1:3], cards[3:]])
                if guest is first:
                    socket.send({"type": "draft", "prompt": socket.asked["id"], "layout": layouts[0]})
                    socket.next_of("preview")
                else:
                    socket.do("set-ahead", layout=layouts[1])
        room.kill()
        room.start()
        assert listed(first, table)["deadline"] == deadline or time.time() > deadline
        moved = wait_for(lambda: (now := listed(first, table)["deadline"]) != deadline and now)
        assert moved - 12 >= deadline
        assert [seat["rows"] for seat in first.join(table).view["seats"]] == layouts


def test_the_front_page_leads_with_the_nearest_deadline_and_keeps_old_matches(ann, bob):
    def waiting_for_ann(seconds):
        table, first, _ = slow_match(ann, bob, turn_seconds=seconds, format="points")
        if first is bob:
            move(bob, table)
        return table

    later, sooner, theirs = waiting_for_ann(2 * DAY), waiting_for_ann(DAY), waiting_for_ann(DAY)
    move(ann, theirs)
    for _ in range(51):
        ann.open_table()
    mine = ok(ann.get("/api/lobby"))["mine"]
    assert [(one["id"], one["your_turn"]) for one in mine if one["table"]["slow"]] == [
        (sooner, True),
        (later, True),
        (theirs, False),
    ]
    assert (mine[0]["id"], len(mine), mine[0]["my_name"]) == (sooner, 53, "Ann")
    assert mine[0]["deadline"] == pytest.approx(time.time() + DAY, abs=600)


def test_an_ordinary_table_says_whose_turn_it_is_too(ann, bob):
    table, *sockets = heads_up(ann, bob)
    assert [listed(one, table)["your_turn"] for one in (ann, bob)] == [bool(one.asked) for one in sockets]


def test_a_finished_hand_is_new_until_it_is_seen_on_any_device(ann, bob):
    table, first, second = slow_match(ann, bob, format="points", hands=2)
    for guest in [first, second] * 5:
        move(guest, table)
    found, path = listed(ann, table), f"/api/tables/{table}/seen"
    nets = [line["net"] for line in ok(ann.get(f"/api/tables/{table}/ledger"))["lines"]]
    assert (found["unseen_hands"], sorted(found["table"]["scores"])) == (1, sorted(nets))
    ok(second_device(ann).request("PUT", path, json={"hand": 1, "notice": 7}))
    ok(ann.request("PUT", path, json={"hand": 0, "notice": 9}))
    assert ok(ann.get(path)) == {"hand": 1, "notice": 9}
    assert [listed(one, table)["unseen_hands"] for one in (ann, bob)] == [0, 1]
    assert ok(Guest(ann.room).get(path)) is None


def friends_of(guest):
    return {one["name"]: one for one in ok(guest.get("/api/friends"))}


def test_only_those_who_have_played_together_can_challenge_each_other(room, ann, bob):
    table, *sockets = heads_up(ann, bob)
    onlooker = Guest(room)
    onlooker.join(table).do("sit", name="Late").do("stand")
    assert friends_of(ann) == {}
    play_out(*sockets)
    assert [list(friends_of(one)) for one in (ann, bob, onlooker)] == [["Bob"], ["Ann"], []]
    friend = friends_of(ann)["Bob"]["id"]
    for caller, wanted in (onlooker, friend), (ann, bob.person), (ann, 1):
        assert refused(challenge(caller, wanted)) == (404, "no-such-friend")
    assert refused(challenge(ann, friend, slow=False, turn_seconds=30)) == (422, "challenge-needs-slow")

    match = ok(challenge(ann, friend, friend))["id"]
    again = challenge(ann, friend)
    assert (refused(again)[1], again.json()["details"]) == ("already-challenged", {"table": match})
    assert [(listed(one, match)["waits_for"], listed(one, match)["your_turn"]) for one in (ann, bob)] == [
        ("challenge", False),
        ("challenge", True),
    ]
    assert bob.join(match).do("accept").table["stage"] == "playing"
    ok(bob.request("DELETE", "/api/me"))
    assert friends_of(ann) == {}


def test_a_club_member_is_challenged_at_a_table_of_the_club(room):
    club = Club(room, "Ann", "Bob", "Cat", "Dan")
    ok(club.change("Dan", status="left"))
    friends = friends_of(club["Ann"])
    assert {name: one["club"] for name, one in friends.items()} == {"Bob": club.id, "Cat": club.id}
    assert refused(challenge(club["Ann"], 4, club=club.id)) == (404, "no-such-friend")
    table = ok(challenge(club["Ann"], 2, friends["Cat"]["id"], name="Other", club=club.id, hands=1))["id"]
    sockets = [club[name].join(table) for name in ("Ann", "Bob", "Cat")]
    for socket in sockets[1:]:
        socket.do("accept")
    play_out(*(socket.until(lambda socket=socket: socket.turns) for socket in sockets))
    nights = ok(club.owner.get(f"{club.path}/nights"))["nights"]
    assert listed(club["Bob"], table)["my_name"] == "Bob"
    assert sorted(result["member"] for result in nights[0]["results"]) == [1, 2, 3]


def test_drafts_are_deleted_with_their_person_and_with_their_table(room, ann, bob):
    table, *guests = slow_match(ann, bob)
    for guest in guests:
        with guest.join(table) as socket:
            socket.send({"type": "draft", "prompt": None, "layout": [[], [], []]})
            socket.next_of("preview")
    count = f"SELECT count(*) FROM drafts WHERE table_id = '{table}'"
    assert sql(room, count) == [(2,)]
    ok(bob.request("DELETE", "/api/me"))
    assert sql(room, count) == [(1,)]
    ok(ann.request("DELETE", f"/api/tables/{table}"))
    assert sql(room, count) == [(0,)]
