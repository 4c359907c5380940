import pytest
from websockets.exceptions import ConnectionClosed

from tests.room import Guest, Socket, wait_for
from tests.server.seats import act, catch_up, heads_up, passive, play_out, sql, whose_turn


def test_a_person_and_bots_play_hand_after_hand(ann):
    socket = ann.join(
        ann.open_table("8-game", host="Ann", bots=["easy"] * 2, start=True, hands=3, hands_per_game=1)
    )
    while socket.until(lambda: socket.asked or socket.table["stage"] == "over").asked:
        act(socket)
    assert [notice["text"] for notice in socket.notices if notice["what"] == "game"][-1] == "omaha-hilo/fixed"
    assert sum(player["stack"] - player["bought"] for player in socket.table["players"]) == 0


def test_a_reload_or_a_second_tab_gets_the_same_seat_cards_and_turn(ann, bob):
    table, one, other = heads_up(ann, bob, "stud")
    act(one, other)
    again = ann.join(table)
    assert (again.me, again.view, again.asked, again.events) == (one.me, one.view, one.asked, one.events)
    one.close()
    play_out(again, other)


def test_a_retried_id_acts_once_and_a_late_prompt_is_refused(ann, bob):
    table, *sockets = heads_up(ann, bob)
    first, second = whose_turn(*sockets)
    call = passive(first)
    first.do("act", order_id="call", **call)
    catch_up(first, second)
    second.do("act", order_id="call", prompt=second.asked["id"], action={"kind": "raise", "amount": 500})
    first.do("act", order_id="call", **call)
    assert first.refusal("act", **call) == "turn-passed"
    assert (first.seq, first.view["pot"]) == (second.seq, 520)
    for _ in range(2):
        bob.join(table).do("rebuy", order_id="rebuy", amount=7)
    assert [notice["what"] for notice in ann.join(table).notices].count("bought") == 1


def test_a_socket_acts_only_for_its_own_seat(room, ann, bob):
    table, *sockets = heads_up(ann, bob)
    asked, other = whose_turn(*sockets)
    spectator = Guest(room).join(table)
    assert (
        other.refusal("act", **passive(asked)) == spectator.refusal("act", **passive(asked)) == "turn-passed"
    )
    assert other.refusal("act", **passive(asked), person="Ann") == "malformed"
    assert sockets[1].refusal("pause", on=True) == spectator.refusal("last-hand") == "not-host"
    for kind, fields in [("deal", {"key": "00"}), ("move", {"prompt": asked.asked["id"]}), ("void", {})]:
        assert sockets[0].refusal(kind, **fields) == "malformed"
    assert ann.join(table).seq == spectator.seq


def command(**fields):
    return {"type": "do", "id": "x", "command": fields}


MALFORMED = [
    ("", "the message"),
    ("{not json", "the message"),
    (b"\xff\xfe", "the message"),
    ('{"type": "do", "id": "x", "command": {"kind": "say", "text": "\\ud800"}}', "the message"),
    ([], "the message"),
    ({"type": "shout"}, "the message"),
    ({"type": "do", "command": {"kind": "stand"}}, "do.id"),
    ({"type": "draft", "prompt": 1, "layout": "As"}, "draft.layout"),
    (command(kind="dance"), "do.command"),
    (command(kind="rebuy", amount="5"), "do.command.rebuy.amount"),
    (command(kind="rebuy", amount=1.5), "do.command.rebuy.amount"),
    (command(kind="rebuy", amount=True), "do.command.rebuy.amount"),
    (command(kind="act", prompt=1, action={"kind": "raise"}), "do.command.act.action.raise.amount"),
    (command(kind="act", prompt=1, action={"kind": "discard"}), "do.command.act.action.discard.cards"),
    (command(kind="change", settings={"game": "razz", "bett": 5}), "do.command.change.settings.bett"),
]


def test_a_malformed_message_is_refused_with_its_place_and_changes_nothing(ann, bob):
    table, host, _ = heads_up(ann, bob)
    for message, place in MALFORMED:
        host.send(message)
        answer = host.next_of("refused", "done", "trouble")
        assert (answer["fault"]["code"], answer["fault"]["details"]) == ("malformed", {"place": place}), (
            message
        )
        assert answer["id"] == (message.get("id") if isinstance(message, dict) else None)
    assert ann.join(table).seq == host.seq


@pytest.mark.parametrize("game", ["holdem", "badugi", "ofc-jokers", "pai-gow-casino"])
def test_no_well_formed_nonsense_puts_a_table_into_trouble(ann, bob, game):
    _, host, guest = heads_up(ann, bob, game)
    numbers = [-1, 10**30, -(10**400)]
    piles = [["??"], ["zz"], [""], ["As"] * 60, ["AsKs"], ["x" * 5000], ["\x00"]]
    actions = [{"kind": kind, "cards": pile} for kind in ("discard", "show") for pile in piles]
    layouts = [[], *([pile] * rows for pile in piles for rows in (2, 3))]
    actions += [{"kind": "arrange", "layout": layout} for layout in layouts]
    actions += [{"kind": "raise", "amount": number} for number in numbers]
    actions += [{"kind": "choose", "option": option} for option in [*numbers, "", "20"]]
    for _ in range(3):
        asked = whose_turn(host, guest)[0]
        for action in actions:
            assert asked.refusal("act", prompt=asked.asked["id"], action=action) not in ("internal", "")
        for layout in layouts:
            asked.send({"type": "draft", "prompt": asked.asked["id"], "layout": layout})
            answer = asked.next_of("refused", "preview")
            assert answer["fault"]["code"] not in ("internal", "") if "fault" in answer else layout[0] == [""]
        act(host, guest)
    host.do("last-hand")
    for number in numbers:
        assert host.refusal("remove", player=number) == "no-such-player"
        assert host.refusal("correct", player=0, by=number * 10**4) == "amount-range"
        assert host.refusal("add-bot", chair=number) == "chair-taken"
        assert host.refusal("change", settings={"game": game, "stack": number}) == "setting-range"
    play_out(host, guest)
    for pile in piles:
        assert host.refusal("reveal", hand=1, cards=[*pile, "zz"]) not in ("internal", "")
    assert "trouble" not in {message["type"] for message in host.messages}


def test_a_socket_is_closed_with_the_reason(room, ann):
    table = ann.open_table()
    for table_id, headers, reason in [
        ("nothing", ann.headers, "no-such-table"),
        (table, {"Authorization": "Bearer short"}, "no-identity"),
        (table, {**ann.headers, "Origin": "http://another.example"}, "wrong-origin"),
    ]:
        with pytest.raises(ConnectionClosed) as closed:
            Socket(room.url, table_id, headers).receive()
        assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4000, reason)


def test_an_oversized_message_closes_only_its_own_socket(ann, bob):
    _, host, guest = heads_up(ann, bob)
    with pytest.raises(ConnectionClosed):
        guest.attempt("say", text="x" * 70_000)
    host.until(lambda: not host.table["players"][1]["online"]).do("say", text="still here")


def test_nothing_is_told_before_it_is_stored_and_play_resumes(room, ann, bob):
    table, *sockets = heads_up(ann, bob)
    asked, other = whose_turn(*sockets)
    seq, view, call = asked.seq, asked.view, passive(asked)
    refuse = f"WHEN NEW.table_id = '{table}' BEGIN SELECT RAISE(ABORT, 'disk full'); END"
    sql(room, f"CREATE TRIGGER full BEFORE INSERT ON steps {refuse}")
    try:
        asked.send({"type": "do", "id": "call", "command": {"kind": "act", **call}})
        for socket in asked, other:
            assert socket.receive()["fault"]["code"] == "storage"
        assert Socket(room.url, table, ann.headers).receive()["type"] == "trouble"
        assert ann.get(f"/api/tables/{table}/ledger").status_code == 503
    finally:
        sql(room, "DROP TRIGGER full")
    for socket in asked, other:
        assert socket.next_of("update", "done")["fresh"]
        assert '"called"' not in "".join(socket.texts)
    assert (asked.seq, asked.view) == (seq + 1, view)
    asked.do("act", order_id="call", **call)
    play_out(asked, other)


def test_an_owner_with_a_stale_epoch_tells_nothing_and_lets_go(room, ann, bob):
    table, host, _ = heads_up(ann, bob)
    sql(room, f"UPDATE tables SET epoch = epoch + 1 WHERE id = '{table}'")
    with pytest.raises(ConnectionClosed) as closed:
        host.do("say", text="lost")
    assert closed.value.rcvd.code == 1013
    again = ann.join(table)
    assert again.view == host.view
    assert "lost" not in "".join(host.texts + again.texts)


def test_the_clock_checks_or_folds_and_then_sits_out(ann, bob):
    _, host, _ = heads_up(ann, bob, turn_seconds=1, time_bank=0)
    host.until(lambda: any(player["away"] for player in host.table["players"]))
    assert "timed-out" in [notice["what"] for notice in host.notices]


def test_a_table_with_only_a_program_present_stands_still(room, ann, bob):
    table = ann.open_table(host="Ann", bots=["easy"] * 2)
    program = bob.join(table).do("sit", name="Robot", program=True)
    program.do("sit-out", on=True)
    with ann.join(table) as host:
        host.do("stand").do("start")
        program.until(lambda: program.table["hands_played"])
    program.until(lambda: not program.table["players"][0]["online"])
    seq = program.seq
    # The same bots at another table show how long it would take them to move.
    control = bob.join(bob.open_table(bots=["easy"] * 2, start=True))
    control.until(lambda: control.table["hands_played"] > 2).close()
    assert program.do("say", text="anyone?").seq == seq + 1
    with Guest(room).join(table):
        program.until(lambda: program.seq > seq + 5)


def test_a_program_that_hosts_keeps_its_table_going_until_it_hands_over(ann, bob):
    table = ann.open_table(bots=["easy"] * 2)
    with bob.join(table) as person:
        person.do("sit", name="Bob").do("stand")
    program = ann.join(table).do("sit", name="Robot", program=True).do("sit-out", on=True).do("start")
    program.until(lambda: program.table["hands_played"] and not program.table["players"][2]["online"])
    seq = program.do("hand-over", player=2).seq
    control = bob.join(bob.open_table(bots=["easy"] * 2, start=True))
    control.until(lambda: control.table["hands_played"] > 2).close()
    assert program.do("say", text="anyone?").seq == seq + 1


def test_a_turn_gets_fresh_time_when_somebody_comes_back(room, ann, bob):
    table, host, guest = heads_up(ann, bob, turn_seconds=600)
    host.close()
    guest.close()

    def rejoined():
        with ann.join(table) as socket:
            return socket.turns[0]["deadline"] > host.turns[0]["deadline"] and socket

    assert wait_for(rejoined).turns[0]["prompt"] == host.turns[0]["prompt"]


@pytest.mark.parametrize("draft", ["sound", "incomplete", "fouled"])
def test_a_timeout_finishes_a_draft_unless_it_fouls(ann, draft):
    socket = ann.join(ann.open_table("pai-gow-casino", host="Ann", start=True))
    act(socket)
    prompt, cards = socket.asked["id"], socket.asked["prompt"]["cards"]
    safe = socket.asked["prompt"]["safe"]

    def fouls(layout):
        socket.send({"type": "draft", "prompt": prompt, "layout": layout})
        return socket.next_of("preview")["preview"]["foul"]

    fronts = [[one, other] for at, one in enumerate(cards) for other in cards[:at]]
    layouts = [[front, [card for card in cards if card not in front]] for front in fronts]
    others = [layout for layout in layouts if set(layout[0]) != set(safe[0])]
    sound = next(layout for layout in others if not fouls(layout))
    if draft == "incomplete":
        fouls([sound[0], []])
    if draft == "fouled":
        assert any(map(fouls, others))
    # Sitting out ends the turn as its clock would, without the wait.
    socket.do("sit-out", on=True).until(lambda: socket.view["result"])
    assert set(socket.view["seats"][socket.view["seat"]]["rows"][0]) == set(
        (safe if draft == "fouled" else sound)[0]
    )


def test_the_clock_plays_an_open_face_draft(ann, bob):
    _, *sockets = heads_up(ann, bob, "ofc-pineapple")
    asked = whose_turn(*sockets)[0]
    cards = asked.asked["prompt"]["cards"]
    layout = [cards[:1], cards[1:3], cards[3:]]
    asked.send({"type": "draft", "prompt": asked.asked["id"], "layout": layout})
    assert asked.next_of("preview")["preview"]["complete"]
    asked.do("sit-out", on=True).until(lambda: any(event["kind"] == "placed" for event in asked.events))
    assert next(event["rows"] for event in asked.events if event["kind"] == "placed") == layout


def test_a_seat_given_back_carries_no_earlier_card(room, ann, bob):
    table, host, lost = heads_up(ann, bob)
    cards = lost.view["seats"][lost.view["seat"]]["down"]
    found = (new_browser := Guest(room)).join(table).do("claim", player=1)
    catch_up(host, found)
    host.do("pause", on=True).do("answer", request=host.me["requests"][0]["id"], yes=True)
    catch_up(host, found, lost)
    assert (found.me["player"], lost.me["player"], lost.asked) == (1, None, None)
    texts = found.texts + host.texts + new_browser.join(table).texts
    assert not any(f'"{card}"' in text for card in cards for text in texts)
