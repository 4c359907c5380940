"""A person outlasts a browser."""

import io
import json
import zipfile

import pytest

from tests.clubs import Club, closing_of, device_by, ok, refused, second_device, shove
from tests.extras import catch_up, drive, give_up
from tests.room import Guest, RoomProcess, wait_for
from vabank.errors import Malformed
from vabank.server.http import recovery_words

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.4 Mobile/15E148 Safari/604.1"
)


def me(guest):
    return ok(guest.get("/api/me"))


def this_device(guest):
    return next(one["id"] for one in me(guest)["devices"] if one["this"])


def test_the_first_name_given_stays_until_it_is_changed(ann, bob):
    assert me(ann)["name"] is None
    table = ann.open_table(host="Аня")
    ann.open_table(host="A joke")
    with bob.join(table) as socket:
        socket.do("sit", name="Bob")
    assert (me(ann)["name"], me(bob)["name"]) == ("Аня", "Bob")
    ok(ann.request("PATCH", "/api/me", json={"name": " Анна ", "look": {"face": 3, "colour": 7}}))
    assert (me(ann)["name"], me(ann)["look"]) == ("Анна", {"face": 3, "colour": 7})
    assert ann.join(table).table["players"][0]["look"] == {"face": 3, "colour": 7}
    assert refused(ann.request("PATCH", "/api/me", json={"name": " "})) == (422, "empty-name")


@pytest.mark.parametrize("lost", ["first", "second"])
def test_a_signed_out_device_is_a_stranger_and_its_sockets_close(ann, lost):
    table = ann.open_table(host="Ann")
    phone = second_device(ann)
    ok(phone.get("/api/me", headers={"user-agent": IPHONE}))
    assert [(one["this"], one["browser"], one["system"]) for one in me(ann)["devices"]][1:] == [
        (False, "Mobile Safari", "iOS")
    ]
    gone, kept = (ann, phone) if lost == "first" else (phone, ann)
    link = ok(gone.post("/api/device-links"))["code"]
    sockets = gone.join(table), kept.join(table)
    ok(kept.request("DELETE", f"/api/me/devices/{this_device(gone)}"))
    assert closing_of(sockets[0]) == (4000, "signed-out")
    assert catch_up(sockets[1]).me["host"]
    assert (me(gone)["name"], len(me(gone)["devices"]), len(me(kept)["devices"])) == (None, 1, 1)
    assert not gone.join(table).me["host"]
    assert refused(gone.post("/api/devices", json={"code": link})) == (422, "link-spent")
    assert refused(gone.request("DELETE", f"/api/me/devices/{this_device(kept)}")) == (404, "no-such-device")


def test_recovery_words_work_again_and_again_until_there_are_new_ones(room, ann):
    table = ann.open_table(host="Ann")
    words = ok(ann.post("/api/me/recovery", json={}))["code"]
    assert len(words.split()) == 5
    assert me(ann)["has_recovery"]
    for typed in words, f" {words.title().replace(' ', ', ')}.\n":
        assert device_by(room, typed).join(table).me["host"]
    assert len(me(ann)["devices"]) == 3
    russian = ok(ann.post("/api/me/recovery", json={"language": "ru"}))["code"]
    assert refused(Guest(room).post("/api/devices", json={"code": words})) == (422, "wrong-words")
    assert me(device_by(room, russian.upper()))["name"] == "Ann"
    stored = b"".join(file.read_bytes() for file in room.db_path.parent.glob("room.db*"))
    assert russian.encode() not in stored


@pytest.mark.parametrize(
    "typed",
    [
        "Abandon Arrive  boil\ncereal craft",
        "1. abandon 2. arrive 3. boil 4. cereal 5. craft",
        "aban-arri-boil-cere-craf",
        "абзац болото вина гарнизон дефект",
    ],
)
def test_words_read_the_same_however_they_are_typed(typed):
    assert recovery_words.looks_like_words(typed)
    assert recovery_words.hash_of(typed) == recovery_words.hash_of("abandon arrive boil cereal craft")


def test_no_two_words_are_taken_for_each_other():
    assert len(recovery_words._positions()) == 2 * 2048


@pytest.mark.parametrize(
    ("typed", "code"), [("abandon arrive boil cereal", "word-count"), ("abandon xyzzy boil", "unknown-word")]
)
def test_a_slip_in_the_words_is_named(typed, code):
    with pytest.raises(Malformed) as error:
        recovery_words.hash_of(typed)
    assert error.value.code == code


@pytest.mark.slow
def test_guessing_is_throttled_even_with_the_limits_lifted(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        words = ok(Guest(room).post("/api/me/recovery", json={}))["code"]
        for _ in range(12):
            device_by(room, words)
        guesses = [Guest(room).post("/api/devices", json={"code": "zoo zoo zoo zoo zoo"}) for _ in range(11)]
        assert [refused(one) for one in guesses] == [(422, "wrong-words")] * 10 + [(429, "too-many-guesses")]
        assert refused(Guest(room).post("/api/devices", json={"code": words}))[0] == 429


def test_a_seat_in_a_freezeout_is_asked_back(room, ann, bob):
    table = ann.open_table(host="Ann", format="freezeout")
    host, safari = ann.join(table), Guest(room).join(table)
    bob.join(table).do("sit", name="Bob")
    host.do("start")
    safari.do("claim", player=1)
    host.do("answer", request=catch_up(host).me["requests"][0]["id"], yes=True)
    assert catch_up(safari).me["player"] == 1


def test_nobody_takes_over_from_a_host_who_is_there(ann, bob):
    table = ann.open_table(host="Ann")
    host, guest = ann.join(table), bob.join(table).do("sit", name="Bob")
    assert guest.refusal("take-over") == "host-is-here"
    host.close()
    guest.until(lambda: not guest.table["host_online"]).do("take-over")
    assert guest.table["takeover"]["player"] == 1
    assert guest.refusal("take-over") == "too-soon"
    ann.join(table)
    assert catch_up(guest).table["takeover"] is None


def test_play_again_has_the_same_company_and_a_second_tap_makes_no_other(ann, bob):
    table = ann.open_table(host="Ann", bots=["easy"], format="freezeout", stack=40, name="Friday")
    sockets = [ann.join(table), bob.join(table).do("sit", name="Bob")]
    assert refused(ann.post(f"/api/tables/{table}/again")) == (422, "not-over")
    sockets[0].do("start")
    drive(sockets, lambda: sockets[0].table["stage"] == "over", shove)
    first, second = (ok(ann.post(f"/api/tables/{table}/again"))["id"] for _ in range(2))
    assert first == second == sockets[1].until(lambda: sockets[1].table["next_table"]).table["next_table"]
    again = bob.join(first)
    assert (again.table["stage"], again.table["settings"]) == ("playing", sockets[0].table["settings"])
    assert again.table["players"][again.me["player"]]["name"] == "Bob"
    assert sorted((one["name"], one["bot"], one["bought"]) for one in again.table["players"]) == [
        ("Ann", None, 40),
        ("Bob", None, 40),
        ("Bot 1", "easy", 40),
    ]


def test_a_person_takes_their_data_and_deletes_it_and_the_others_keep_their_hands(room):
    club = Club(room, "Аполлинария", "Bob", "Cy")
    ann, bob, phone = club.owner, club["Bob"], second_device(club.owner)
    table, ledger = club.play("Аполлинария", "Bob", hands=2, policy=give_up)
    ann.join(table).do("say", text="my secret words")
    with zipfile.ZipFile(io.BytesIO(ann.get("/api/me/data").content)) as data:
        person, night = (json.loads(data.read(name)) for name in data.namelist() if name.endswith(".json"))
    assert (person["name"], len(person["devices"]), len(night["hands"])) == ("Аполлинария", 2, 2)
    assert person["clubs"][0]["results"][0]["result"]["net"] == ledger["Аполлинария"]["net"]
    hands = lambda: bob.get(f"/api/tables/{table}/export?format=json").text  # noqa: E731
    before = hands()
    assert all(
        "??" in one["down"]
        for hand in night["hands"]
        for one in hand["events"]
        if one["kind"] == "dealt" and one["seat"] != hand["seat"]
    )

    ok(phone.request("DELETE", "/api/me"))
    wait_for(lambda: "Аполлинария" not in hands(), "the name to go")
    assert hands() == before.replace("Аполлинария", "#1")
    socket = bob.join(table)
    assert "Аполлинария" not in "".join(socket.texts)
    assert "secret" not in "".join(socket.texts)
    assert [(me(one)["name"], ok(one.get("/api/lobby"))["mine"]) for one in (ann, phone)] == [(None, [])] * 2
    club.owner = bob
    assert [(one["name"], one["role"]) for one in club.info()["members"]][:2] == [
        ("#1", "member"),
        ("Bob", "owner"),
    ]
    assert club.standings()["Bob"]["net"] == ledger["Bob"]["net"]
