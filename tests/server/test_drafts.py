"""Where a draft goes, and what a timeout makes of it. Sitting out ends a turn at once, as its clock would."""

from tests.clubs import second_device
from tests.room import Guest
from tests.server.seats import act, heads_up, whose_turn
from tests.slow_matches import move, slow_match


def send_draft(socket, layout):
    socket.send({"type": "draft", "prompt": socket.asked["id"], "layout": layout})
    return socket.next_of("preview")["preview"]


def time_out(socket):
    socket.do("sit-out", on=True).until(lambda: any(event["kind"] == "placed" for event in socket.events))
    return next(event["rows"] for event in socket.events if event["kind"] == "placed")


def test_four_of_five_cards_stay_where_they_were_put(ann, bob):
    socket = whose_turn(*heads_up(ann, bob, "ofc-pineapple")[1:])[0]
    cards = socket.asked["prompt"]["cards"]
    send_draft(socket, [[], [], cards[:1]])
    send_draft(socket, draft := [cards[:2], cards[2:4], []])
    rows = time_out(socket)
    assert [[card for card in row if card != cards[4]] for row in rows] == draft
    assert sum(map(len, rows)) == 5


def test_a_draft_that_was_taken_back_is_forgotten(ann, bob):
    socket = whose_turn(*heads_up(ann, bob, "ofc-pineapple")[1:])[0]
    prompt = socket.asked["prompt"]
    send_draft(socket, [prompt["cards"][:3], prompt["cards"][3:], []])
    send_draft(socket, [[], [], []])
    assert time_out(socket) == prompt["safe"]


def test_a_pai_gow_front_alone_is_finished(ann):
    socket = ann.join(ann.open_table("pai-gow-casino", host="Ann", start=True))
    act(socket)
    cards, safe = socket.asked["prompt"]["cards"], socket.asked["prompt"]["safe"]
    fronts = ({one, other} for at, one in enumerate(cards) for other in cards[:at])
    front = next(
        two for two in fronts if two != set(safe[0]) and not send_draft(socket, [[*two], []])["foul"]
    )
    assert list(map(set, time_out(socket))) == [front, set(cards) - front]


def cards_of(socket):
    return socket.view["seats"][socket.view["seat"]]["down"]


def test_a_draft_made_before_the_turn_follows_its_person_and_nobody_else(ann, bob):
    table, first, second = slow_match(ann, bob)
    phone, laptop, opponent = second.join(table), second_device(second).join(table), first.join(table)
    cards = cards_of(phone)
    phone.send({"type": "draft", "prompt": None, "layout": (layout := [cards[:1], cards[1:2], []])})
    preview = phone.next_of("preview")
    assert (preview["cards"], preview["place"], preview["preview"]["complete"]) == (cards, 5, False)
    saved = {"layout": layout, "confirmed": False}
    laptop.until(lambda: laptop.messages[-1]["draft"] == saved)
    laptop.send({"type": "draft", "prompt": None, "layout": [[], [], cards[:1]], "keep": False})
    laptop.next_of("preview")
    assert second.join(table).messages[0]["draft"] == saved

    whole = [cards[:1], cards[1:3], cards[3:]]
    phone.do("set-ahead", layout=whole)
    laptop.until(lambda: laptop.messages[-1].get("draft") == {"layout": whole, "confirmed": True})
    phone.do("set-ahead", layout=None)
    laptop.until(lambda: laptop.messages[-1].get("draft") == {"layout": whole, "confirmed": False})
    opponent.until(lambda: opponent.seq == phone.seq)
    for stranger in opponent, first.join(table), Guest(ann.room).join(table):
        assert not any(f'"{card}"' in text for card in cards for text in stranger.texts)


def test_a_draft_of_an_earlier_turn_is_not_offered(ann, bob):
    table, first, second = slow_match(ann, bob)
    with first.join(table) as socket:
        safe = socket.asked["prompt"]["safe"]
        send_draft(socket, [[card for row in safe[1:] for card in row][:1], [], []])
    move(first, table), move(second, table)
    assert first.join(table).messages[0]["draft"] is None
