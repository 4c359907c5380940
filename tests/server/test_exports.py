"""Downloads from a real room, and the hands of whole random matches in each format."""

import csv
import io
import tomllib
from datetime import timedelta

import pytest

from tests.extras import drive, give_up
from tests.history.helpers import read_night, rerun_text
from tests.history.test_round_trip import cards_in
from tests.room import Guest
from tests.server.seats import catch_up, heads_up, play_out, whose_turn
from tests.table.random_match import match_of
from vabank.errors import Impossible
from vabank.history.export import export
from vabank.server.jobs.exports import empty_night, seen_hand
from vabank.store.codecs import HAND
from vabank.store.queries import StoredHand

FORMATS = ("phh", "pokerstars", "json")


def download(guest, table, form, **query):
    return guest.get(f"/api/tables/{table}/export", params={"format": form, **query})


def own_cards(socket):
    return set(socket.view["seats"][socket.view["seat"]]["down"])


def fold(*sockets):
    asked = whose_turn(*sockets)[0]
    asked.do("act", prompt=asked.asked["id"], action={"kind": "fold"})


def test_each_gets_their_own_cards_and_a_seats_next_owner_gets_none(room, ann, bob):
    table, host, lost = heads_up(ann, bob, hands=1)
    cards = {ann: own_cards(host), bob: own_cards(lost), Guest(room): set(), (heir := Guest(room)): set()}
    assert download(ann, table, "json").json()["details"] == {"format": "json", "reason": "no-hands"}
    found = heir.join(table).do("claim", player=1)
    catch_up(host, found)
    host.do("answer", request=host.me["requests"][0]["id"], yes=True)
    catch_up(host, found, lost)
    assert found.me["player"] == 1
    if host.asked:
        fold(host)
    host.until(lambda: host.view["result"])
    for guest, own in cards.items():
        for form in ("phh", "pokerstars"):
            assert cards_in(download(guest, table, form).text) == own
        (hand,) = read_night(download(guest, table, "json").text).hands
        assert cards_in(repr(hand.events)) == own


def test_a_night_and_one_hand_of_it(ann, bob):
    table, *sockets = heads_up(ann, bob, hands=2, name='"Friday" #1')
    first = play_out(*sockets)
    for socket in sockets:
        socket.until(lambda socket=socket: socket.hand["number"] == 2 and socket.turns)
    assert download(ann, table, "json", hand=2).json()["code"] == "no-such-hand"
    fold(*sockets)
    for form, suffixes in zip(FORMATS, (("phhs", "phh"), ("txt", "txt"), ("json", "json")), strict=True):
        night, one = download(bob, table, form), download(bob, table, form, hand=2)
        assert night.headers["content-disposition"].endswith(f'.{suffixes[0]}"')
        assert one.headers["content-disposition"].endswith(f'-hand-2.{suffixes[1]}"')
        assert night.headers["cache-control"] == "no-store"
        assert len(one.text) < len(night.text)
    hands = tomllib.loads(download(bob, table, "phh").text)
    assert hands["1"]["finishing_stacks"] == [2000 + net for net in first["net"]]
    assert (hands["2"]["event"], sorted(hands["2"]["players"])) == ('"Friday" #1', ["Ann", "Bob"])
    assert all(table not in download(bob, table, form).text for form in ("phh", "pokerstars"))
    assert [hand.status for hand in rerun_text(download(bob, table, "json").text)] == ["finished"] * 2


def test_a_freezeout_is_a_tournament_and_hands_left_out_are_counted_by_reason(ann, bob):
    legs = [{"game": game} for game in ("holdem", "pineapple")]
    table, *sockets = heads_up(ann, bob, "mix", legs=legs, hands_per_game=1, hands=2, format="freezeout")
    drive(sockets, lambda: sockets[0].table["hands_played"] == 2, give_up)
    stars, phh = download(ann, table, "pokerstars"), download(ann, table, "phh")
    assert ", Freeroll  Hold'em No Limit - Level I (5/10) - " in stars.text
    assert (stars.headers["vabank-left-out"], stars.headers["vabank-left-out-reasons"]) == ("1", "game=1")
    assert (phh.headers["vabank-left-out"], phh.headers.get("vabank-left-out-reasons")) == ("0", None)
    for hand in read_night(download(ann, table, "json").text).hands:
        assert timedelta(0) <= hand.ended_at - hand.started_at < timedelta(minutes=5)


@pytest.mark.parametrize(("separator", "after_a_comma"), [(",", "b,=3"), (";", "b,'=3"), ("\t", "b,'=3")])
def test_the_ledger_takes_a_separator_and_names_stay_text(room, ann, separator, after_a_comma):
    table, cells = ann.open_table(), {"=1": "'=1", "a;=2": "a;'=2", "b,=3": after_a_comma, "c\t=4": "c =4"}
    for name in cells:
        with Guest(room).join(table) as socket:
            socket.do("sit", name=name)
    address = f"/api/tables/{table}/ledger.csv"
    text = ann.get(address, params={"separator": separator}).content.decode("utf-8-sig")
    heads, *rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    assert heads[:2] == ["Place", "Player"]
    assert rows == [["", cell, "0", "2000", "2000", "0"] for cell in cells.values()]
    assert ann.get(address, params={"separator": "="}).json()["code"] == "malformed"


def test_refusals(ann, bob):
    table, *sockets = heads_up(ann, bob, "pai-gow", hands=1)
    play_out(*sockets)
    refused = download(ann, table, "phh")
    assert (refused.status_code, refused.json()["code"]) == (422, "cannot-export")
    assert refused.json()["details"] == {"format": "phh", "reason": "game"}
    assert download(ann, table, "json").status_code == 200
    assert download(ann, "nowhere", "json").status_code == 404
    for query in ({"form": "csv"}, {"form": "json", "hand": 0}, {"form": "json", "hand": 10**30}):
        assert download(ann, table, **query).json()["code"] == "malformed"


@pytest.mark.parametrize(
    ("how", "plan", "seed"),
    [
        ("cash", "8-game", 0),
        ("cash", "mix", 0),
        *(
            pytest.param(how, plan, seed, marks=pytest.mark.exhaustive)
            for how in ("cash", "freezeout", "points")
            for plan in ("any one game", "mix")
            for seed in range(1, 9)
        ),
    ],
)
def test_the_hands_of_a_random_match_are_played_back(how, plan, seed):
    stored = {}

    def keep(table, outcome):
        if outcome.events and not table.state.in_hand:
            stored[table.state.hand.number] = HAND.encode(table.state.hand)

    match = match_of(how, plan, seed, keep)
    match.run(12)
    hands = [StoredHand(HAND.decode(record), 1e9) for record in stored.values()]
    for person in ("A", "B", "nobody"):
        night = empty_night("table", match.state, person)
        night.hands.extend(seen_hand(hand, person) for hand in hands)
        replayed = list(rerun_text(export(night, "json").text))
        assert [(hand.status, hand.error) for hand in replayed] == [("finished", None)] * len(hands)
        for form in ("phh", "pokerstars"):
            try:
                reasons = {why.code for why in export(night, form).left_out.values()}
            except Impossible as refusal:
                reasons = {refusal.details["reason"]}
            assert "other" not in reasons
