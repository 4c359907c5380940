"""What a link shows in a messenger, a night's highlights, and an all-in's outs."""

import html
import re

import httpx

import vabank
from tests.clubs import Club
from tests.extras import drive, stay_in
from tests.room import Guest, wait_for


def preview(room, path):
    page = httpx.get(room.url + path, trust_env=False).text
    return {name: html.unescape(text) for name, text in re.findall(r'"og:(\w+)" content="([^"<>]*)"', page)}


def test_a_link_names_its_table_and_game_and_no_player(room):
    name = 'Пятница "<b>" & co'
    table = Guest(room).open_table("razz", host="Secret", name=name)
    found = preview(room, f"/t/{table}")
    assert (found["title"], "Secret" in str(found)) == (f"{name} · Razz", False)
    assert httpx.get(found["image"], trust_env=False).headers["content-type"] == "image/png"
    made = Guest(room).post("/api/tournaments", json={"settings": {"game": "horse", "name": "Cup"}}).json()
    assert preview(room, f"/m/{made['id']}")["title"] == "Cup · HORSE"


def test_a_clubs_links_say_only_what_kind_they_are(room):
    club = Club(room, "Ann", "Bob")
    wanted = {"settings": {"game": "razz", "name": "Ours"}, "club": club.id}
    for kind, route in ("t", "tables"), ("m", "tournaments"):
        made = club.owner.post(f"/api/{route}", json=wanted).json()["id"]
        assert preview(room, f"/{kind}/{made}") == preview(room, f"/{kind}/no-such-one")
    assert preview(room, f"/c/{club.id}") == preview(room, "/c/none") != preview(room, "/")


def test_highlights_are_the_biggest_pot_and_the_best_hand_that_won(room):
    host = Guest(room)
    table = host.open_table("holdem", host="Ann", hands=6)
    path = f"/api/tables/{table}"
    assert host.get(f"{path}/highlights").json() == {"biggest_pot": None, "best_hand": None}
    with host.join(table) as ann, Guest(room).join(table).do("sit", name="Bob") as bob:
        drive([ann.do("start"), bob], lambda: ann.table["stage"] == "over", stay_in)
    won = [
        (share.made, hand.players[share.seat])
        for hand in vabank.replay(host.get(f"{path}/export?format=json").text)
        for award in hand.events
        if award.kind == "awarded"
        for share in award.shares
    ]
    found = host.get(f"{path}/highlights").json()
    assert found["biggest_pot"]["amount"] == 40
    assert found["best_hand"]["made"]["strength"] == max(made.strength for made, _ in won if made)


def test_outs_are_the_next_cards_that_save_a_hand(room):
    def outs(game, hands, board, **more):
        asked = {"game": game, "hands": hands, "board": board, **more}
        return [" ".join(cards) for cards in advice(room, asked)["outs"]]

    assert outs("holdem", ["9s9d", "AhKh"], "9h5h2c3d", dead="Qh") == ["", "Jh Th 8h 7h 6h 4s 4h 4d 4c"]
    assert outs("holdem", ["AsKs", "AhQd"], "Ad7c2h") == ["", "Qs Qh Qc"]
    assert outs("holdem", ["AsKs", "AhQd"], "") == outs("holdem", ["AsKs", "QQ"], "Ad7c2h") == []


def advice(room, asked):
    def answer():
        response = Guest(room).post("/api/odds", json=asked)
        return response.status_code == 200 and response.json()

    return wait_for(answer, "the odds")
