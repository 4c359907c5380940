import json
import re

import pytest

import vabank
from tests.extras import catch_up, drive, give_up
from tests.history.nights import played
from tests.room import Guest, wait_for
from tests.server.seats import heads_up
from vabank.games.mixes import Leg
from vabank.server.jobs.hand_search import past_hand
from vabank.store.queries import StoredHand
from vabank.table.state import DealtIn, HandRecord

HAND = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.5, 1]
min_bet = 1
starting_stacks = [100, 100]
players = ["<b>", "Second"]
actions = ["d dh p1 AcAd", "d dh p2 KcKd", "p2 cbr 100", "p1 cc", "d db 2c7d9h", "d db Js", "d db 3s"]
"""


def cards_in(text):
    return set(re.findall(r"[2-9TJQKA][cdhs]", "".join(re.findall(r'"((?:[2-9TJQKA][cdhs])+)"', text))))


def cards_sent(socket):
    """By hand number, since a Fantasyland that is owed adds a hand."""
    hands, number = {}, None
    for update in socket.messages:
        if update.get("hand"):
            number = update["hand"]["number"]
        for frame in update.get("frames", ()):
            hands.setdefault(number, set()).update(cards_in(json.dumps(frame["events"])))
    return hands


def play(ann, bob, game, policy, **settings):
    table_id = ann.open_table(game, host="Ann", seats=2, **settings)
    with ann.join(table_id) as one, bob.join(table_id).do("sit", name="Bob") as other:
        one.do("start")
        drive([one, other], lambda: one.table["stage"] == "over", policy)
        return f"/api/tables/{table_id}", catch_up(one), catch_up(other)


@pytest.mark.parametrize(
    "game", ["omaha", "stud", "badugi", "crazy-pineapple", "ofc-pineapple", "pai-gow-casino"]
)
def test_a_replay_holds_just_the_cards_that_its_viewer_was_sent(room, ann, bob, game):
    def fold_late(socket):
        prompt = socket.asked["prompt"]
        if prompt["kind"] == "wager" and socket.view["street"] in ("river", "seventh", "third-draw"):
            return {"kind": "fold"} if prompt["call"] else {"kind": "raise", "amount": prompt["raise_to"][0]}
        return {"kind": "call"} if prompt["kind"] == "wager" else give_up(socket)

    table, *sockets = play(ann, bob, game, fold_late, hands=1)
    one, other = map(cards_sent, sockets)
    public = {number: one[number] & other[number] for number in one}
    for guest, seen in (ann, one), (bob, other), (Guest(room), public):
        replays = {number: guest.get(f"{table}/hands/{number}") for number in seen}
        assert {number: cards_in(replay.text) for number, replay in replays.items()} == seen
        assert replays[max(seen)].json()["frames"][-1]["view"]["result"] == sockets[0].view["result"]
        for hand in guest.get(f"{table}/hands").json()["hands"]:
            assert cards_in(json.dumps(hand)) <= seen[hand["number"]]


def test_the_list_is_paged_and_filtered_and_the_figures_add_up(ann, bob):
    def fold_but_in_hand_two(socket):
        prompt = socket.asked["prompt"]
        if socket.hand["number"] != 2 or prompt["kind"] != "wager":
            return give_up(socket)
        return {"kind": "call"} if prompt["price"] > 20 else {"kind": "raise", "amount": 100}

    table, socket, _ = play(ann, bob, "holdem", fold_but_in_hand_two, hands=32)

    def numbers(**query):
        return [hand["number"] for hand in ann.get(f"{table}/hands", params=query).json()["hands"]]

    assert numbers() == list(range(32, 2, -1))
    assert numbers(before=ann.get(f"{table}/hands").json()["before"]) == [2, 1]
    assert (numbers(big=True), numbers(game="razz")) == ([2], [])
    assert 2 in numbers(mine=True)
    assert len(numbers(mine=True)) in (16, 17)

    player = socket.table["players"][0]
    figures = bob.get(f"{table}/players/0/results").json()["games"]["holdem"]
    assert (figures["hands"], figures["voluntary"], figures["showdowns"]) == (32, 1, 1)
    assert figures["net"] == player["stack"] - player["bought"]
    for path in "hands/33", "hands/0", f"hands/{10**30}", "players/7/results":
        assert ann.get(f"{table}/{path}").json()["code"] in ("no-such-hand", "no-such-player")


def test_all_in_luck_is_what_was_won_less_what_the_odds_were_worth(ann, bob):
    def shove(socket):
        most = socket.asked["prompt"]["raise_to"]
        return {"kind": "raise", "amount": most[1]} if most else {"kind": "call"}

    table, socket, _ = play(ann, bob, "holdem", shove, hands=1)
    seats, own = socket.view["seats"], socket.view["seat"]
    share = vabank.equity("holdem", [seat["down"] for seat in seats]).shares[own]
    found = wait_for(
        lambda: (one := ann.get(f"{table}/players/0/results").json())["luck"] is not None and one
    )
    assert found["all_ins"] == 1
    assert found["luck"] == pytest.approx(seats[own]["won"] - 4000 * share, abs=1)
    chances = [one for one in ann.get(f"{table}/hands/1").json()["chances"] if one]
    assert chances[0]["hands"] == ["".join(seat["down"]) for seat in seats]


def test_a_file_is_replayed_with_all_its_cards(ann):
    found = ann.post("/api/replays", content=HAND.encode("utf-16")).json()
    assert (found["names"], found["hands"], found["scale"], found["error"]) == (
        ["<b>", "Second"],
        1,
        10,
        None,
    )
    end = found["replay"]["frames"][-1]["view"]
    assert [(seat["down"], seat["stack"]) for seat in end["seats"]] == [
        (["Ac", "Ad"], 2000),
        (["Kc", "Kd"], 0),
    ]


def test_a_bad_file_says_what_is_wrong(ann):
    two = f"[1]{HAND.replace('cbr 100', 'cbr 101')}[2]{HAND.replace('NT', 'XX')}"
    assert "action 3" in ann.post("/api/replays", content=two).json()["error"]
    assert "variant 'XX'" in ann.post("/api/replays?number=2", content=two).json()["message"]
    assert ann.post("/api/replays?number=3", content=two).json()["code"] == "no-such-hand"
    assert ann.post("/api/replays", content=b"\x89PNG\x00\x01").json()["code"] == "unreadable"


def test_a_files_encoding_may_be_given(ann):
    def names(encoding):
        data = HAND.replace("<b>", "Ян").encode("cp1251")
        found = ann.post("/api/replays", params={"encoding": encoding}, content=data).json()
        return found.get("names") or found["message"]

    assert (names("cp1251"), names("cp1252")) == (["Ян", "Second"], ["ßí", "Second"])
    assert "'punycode' is not known" in names("punycode")


def test_past_hands_keep_the_names_that_they_were_played_under(ann, bob):
    table, one, other = heads_up(ann, bob)
    other.do("stand")
    drive([one], lambda: one.table["hands_played"] == 1)
    other.do("sit", name="Robert")
    assert catch_up(one).table["players"][1]["name"] == "Robert"
    replay = ann.get(f"/api/tables/{table}/hands/1").json()
    assert dict(zip(replay["hand"]["players"], replay["names"], strict=True)) == {0: "Ann", 1: "Bob"}


@pytest.mark.parametrize(
    ("deck", "stacks", "paid", "winners"),
    [
        ("2c3d 2d3c AsKsQsJsTs", [50, 50], [("A", 0), ("B", 0)], []),
        ("2c3d 2d3c 7h8h AsAdAhKsKd", [50, 50, 50], [("A", 0), ("B", 0), ("C", 0)], []),
        ("AcKc AdKd 7h2d AsKs9h5c3s", [50, 50, 50], [("A", 25), ("B", 25)], [0, 1]),
        ("AcAd KcKd 7h2d 4s8s9hJc3s", [40, 50, 50], [("A", 80), ("B", -30)], [0]),
    ],
)
def test_the_list_names_everyone_who_won_a_pot(deck, stacks, paid, winners):
    actions = [vabank.RaiseTo(50), vabank.Call(), vabank.Call()][: len(stacks)]
    hand, _ = played("holdem", actions, deck, stacks=stacks)
    seats = tuple(DealtIn(seat, seat, None, "ABC"[seat]) for seat in range(len(stacks)))
    record = HandRecord(number=1, leg=Leg("holdem", "no"), seats=seats, button=0)
    listed = past_hand(StoredHand(record, 0), hand.view(None))
    assert ([(one.name, one.net) for one in listed.paid], listed.winners) == (paid, winners)
