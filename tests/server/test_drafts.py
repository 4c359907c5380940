"""What a timeout makes of a draft. Sitting out ends a turn as its clock would, without the wait."""

from tests.server.seats import act, heads_up, whose_turn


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
