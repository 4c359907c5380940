import csv
import io

import pytest

from tests.room import Guest
from tests.server.seats import heads_up, play_out, sql


def listed(guest):
    lobby = guest.get("/api/lobby").json()
    return [{table["id"]: table["table"] for table in lobby[shelf]} for shelf in ("mine", "public")]


def test_the_lobby_lists_my_tables_and_the_public_ones_that_are_not_over(ann, bob):
    private, public = (
        ann.open_table(host="Ann", name="Friday"),
        ann.open_table(public=True, bots=["easy"] * 2),
    )
    mine, others = listed(ann)
    assert (list(mine), mine[private]["name"], public in others) == ([public, private], "Friday", False)
    mine, others = listed(bob)
    assert (mine, public in others, private in others) == ({}, True, False)
    bob.join(private).do("sit", name="Bob")
    assert listed(bob)[0][private]["players"] == ["Ann", "Bob"]
    host = ann.join(public).do("start").do("last-hand")
    host.until(lambda: host.table["stage"] == "over")
    assert public not in listed(bob)[1]


@pytest.mark.parametrize(
    ("wanted", "code", "named"),
    [
        ({}, "malformed", "settings"),
        ({"settings": {"game": "holdem", "bet": "20"}}, "malformed", "settings.bet"),
        ({"settings": {"game": "holdem", "blind": 20}}, "malformed", "settings.blind"),
        (
            {"settings": {"game": "mix", "legs": [{"game": "razz", "limit": "spread"}]}},
            "malformed",
            "legs.0.limit",
        ),
        ({"settings": {"game": "holdum"}}, "no-such-game", "did you mean holdem"),
        ({"settings": {"game": "draw", "seats": 8}}, "setting-range", "seats must be from 2 to 7"),
        ({"settings": {"game": "holdem", "seats": 2}, "bots": ["easy"] * 3}, "table-full", "full"),
        ({"settings": {"game": "holdem"}, "name": "Ann", "start": True}, "too-few", "too few"),
        ({"settings": {"game": "holdem"}, "name": " "}, "empty-name", "name"),
    ],
)
def test_an_impossible_table_is_refused_with_the_cause_and_not_made(ann, wanted, code, named):
    response = ann.post("/api/tables", json=wanted)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert named in response.json()["message"]
    assert listed(ann)[0] == {}


def test_every_refusal_has_one_shape(room, ann):
    for response, status, code in [
        (ann.post("/api/tables", content=b"\xff{"), 422, "malformed"),
        (Guest(room, "short").get("/api/lobby"), 403, "no-identity"),
        (ann.post("/api/device-links", headers={"Origin": "http://another.example"}), 403, "wrong-origin"),
        (ann.get("/api/tables/nothing/ledger"), 404, "no-such-table"),
        (ann.get(f"/api/tables/{ann.open_table()}/ledger.csv?language=xx"), 422, "malformed"),
        (ann.get("/api/nothing"), 404, "no-such-route"),
        (ann.request("DELETE", "/api/lobby"), 405, "no-such-route"),
    ]:
        assert (response.status_code, response.json()["code"]) == (status, code)


def test_a_device_link_works_once_and_no_secret_is_stored(room, ann, bob):
    table, _, phone = heads_up(ann, bob)
    code = bob.post("/api/device-links").json()["code"]
    response = Guest(room).post("/api/devices", json={"code": code})
    assert response.status_code == 204
    assert "httponly" in response.headers["set-cookie"].lower()
    laptop = Guest(room, response.cookies["vabank"])
    laptop.headers = {"Cookie": f"vabank={laptop.token}"}
    socket = laptop.join(table)
    assert (socket.me, socket.view) == (phone.me, phone.view)
    assert table in listed(laptop)[0]
    assert Guest(room).post("/api/devices", json={"code": code}).json()["code"] == "link-spent"

    unused = ann.post("/api/device-links").json()["code"]
    names = [name for (name,) in sql(room, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = "".join(str(sql(room, f"SELECT * FROM {name}")) for name in names) + room.log
    assert table in stored
    assert not any(secret in stored for secret in (ann.token, bob.token, laptop.token, code, unused))
    (person,) = sql(
        room, f"SELECT json_extract(state, '$.host') FROM checkpoints WHERE table_id = '{table}'"
    )[0]
    assert not Guest(room, person).join(table).me["host"]


def test_the_ledger_sums_to_zero_and_its_graph_ends_at_the_score(ann, bob):
    table, host, guest = heads_up(ann, bob, "pai-gow-casino", hands=1)
    play_out(host, guest)
    ledger = ann.get(f"/api/tables/{table}/ledger").json()
    nets = {line["player"]: line["net"] for line in ledger["lines"]}
    assert (sum(nets.values()), ledger["hands"]) == (0, [0, 1])
    assert {curve["player"]: curve["net"] for curve in ledger["curves"]} == {0: [0, nets[0]], 1: [0, nets[1]]}


CELLS = {
    "<b>x</b>": "<b>x</b>",
    "=1+1": "'=1+1",
    "+7 900": "'+7 900",
    "\t-2": "'-2",
    "@SUM(A1)": "'@SUM(A1)",
    "a;=2+2": "a;'=2+2",
    'say "hi", O\'Neil': 'say "hi", O\'Neil',
    "two\r\nlines": "two lines",
    "\u202e\u200f=שלום": "'\u200f=שלום",
    "Ёж 👩\u200d🚀": "Ёж 👩\u200d🚀",
}


def test_names_stay_text_in_the_csv(room, ann):
    table = ann.open_table()
    for name in CELLS:
        with Guest(room).join(table) as socket:
            socket.do("sit", name=name)
    response = ann.get(f"/api/tables/{table}/ledger.csv?language=ru")
    assert response.content.startswith("\ufeffМесто,Игрок".encode())
    _, *rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig"), newline=""))
    assert rows == [["", cell, "0", "2000", "2000", "0"] for cell in CELLS.values()]


@pytest.mark.parametrize("text", ["http://192.168.1.5:8000/t/abc", "🂡" * 75, "<script>"])
def test_any_short_text_makes_a_qr_code(ann, text):
    response = ann.post("/api/qr", content=text)
    assert (response.status_code, response.headers["content-type"]) == (200, "image/svg+xml")
    assert "script" not in response.text
