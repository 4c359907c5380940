"""Nearly right messages and requests: each is done or refused with a reason, and play goes on."""

import json
from dataclasses import asdict
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from tests.fuzz.mutants import NUMBERS, WORDS, changed, fuzz
from tests.room import Guest, RoomProcess, wait_for
from tests.server.guarded import client_of
from tests.server.seats import heads_up, play_out
from tests.table.evening import Evening
from vabank.errors import VabankError
from vabank.games import GAMES
from vabank.server.updates.messages import Do
from vabank.server.updates.viewers import Audience, Viewer
from vabank.store.codecs import ORDER, STATE
from vabank.table import ledger
from vabank.table.commands import Move, Order
from vabank.table.settings import Settings

SETTINGS = asdict(Settings(game="mix", ante=2, point=5, rise_every=3, seats=3, hands=9, small_blind=5))
SETTINGS["legs"] = [{"game": "razz", "limit": "fixed"}, {"game": "ofc-pineapple", "limit": None}]
COMMANDS = [
    {"kind": "sit", "name": "Cat", "chair": 2, "program": False},
    {"kind": "rebuy", "amount": 100},
    {"kind": "reveal", "hand": 1, "cards": ["As"]},
    {"kind": "say", "text": "hello"},
    {"kind": "answer", "request": 1, "yes": True},
    {"kind": "add-bot", "level": "easy", "chair": 2},
    {"kind": "mute", "player": 1, "on": True},
    {"kind": "correct", "player": 1, "by": -40},
    *({"kind": "change", "settings": SETTINGS | one} for one in ({}, {"game": "holdem", "legs": []})),
    *({"kind": kind, "player": 1} for kind in ("claim", "remove", "hand-over")),
    *({"kind": kind, "on": True} for kind in ("sit-out", "straddle", "last-hand")),
    *({"kind": kind} for kind in ("stand", "start", "bomb-pot")),
]


def fields_changed(command):
    fields = {key: value for key, value in command.items() if key != "kind"}
    changes = changed(fields, least=0).filter(lambda found: isinstance(found, dict))
    return changes.map(lambda found: {**found, "kind": command["kind"]})


def moves(prompt_id, prompt):
    actions = [TypeAdapter(type(prompt.default)).dump_python(prompt.default, mode="json")]
    actions += [
        {"kind": "raise", "amount": 40},
        {"kind": "show", "cards": list(getattr(prompt, "cards", ()))},
    ]
    chosen = st.sampled_from(actions).flatmap(fields_changed)
    return chosen.map(lambda action: {"kind": "act", "prompt": prompt_id, "action": action})


ANY_COMMAND = st.sampled_from(COMMANDS).flatmap(fields_changed)


@fuzz(30)
@given(st.sampled_from(list(GAMES)), st.data())
def test_commands_at_a_table(game, data):
    evening, audience = Evening(game, "AB").deal(), Audience()
    for step in range(8):
        table, state = evening.table, evening.state
        person, commands = data.draw(st.sampled_from("AABC")), ANY_COMMAND
        if turn := table.turn_for(person):
            commands |= moves(turn.prompt, table.prompt_of(turn))
        text, before = (
            json.dumps({"type": "do", "id": "x", "command": data.draw(commands)}),
            STATE.encode(state),
        )
        try:
            order = Order(Do.model_validate_json(text).command, evening.now, person)
            outcome = table.apply(order)
        except (ValidationError, VabankError) as error:
            assert isinstance(error, ValidationError) or error.code  # noqa: PT017
            assert STATE.encode(state) == before
        else:
            assert ORDER.decode(ORDER.encode(order)) == order
            assert STATE.decode(STATE.encode(state)) == state
            assert sum(line.net for line in ledger.lines(state)) == 0
            audience.viewers = [Viewer(one) for one in "ABC"]
            audience.tell(table, step, evening.now, outcome, fresh=audience.viewers)
        for _ in range(data.draw(st.integers(0, 4))):
            if state.turns:
                evening.do(None, Move(state.turns[0].prompt))
            elif table.deal_due() is not None:
                evening.deal()


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room") / "room.db") as room:
        yield room
    assert "Traceback" not in room.log


@pytest.fixture(scope="module")
def client(room):
    with client_of(Guest(room)) as client:
        yield client


@pytest.fixture(scope="module")
def played(room):
    table, *sockets = heads_up(Guest(room), Guest(room), hands=1)
    play_out(*sockets)
    return table


MESSAGES = st.one_of(
    ANY_COMMAND.map(lambda command: {"type": "do", "id": "x", "command": command}),
    changed({"type": "do", "id": "x", "command": COMMANDS[0]}),
    changed({"type": "pledge", "pledge": "a" * 64}),
    changed({"type": "seed", "seed": "a" * 64}),
)


DRAFT = {"type": "draft", "prompt": 7777, "layout": [["@0"], ["@1", "@2"], ["@3", "@4"]]}
"""The prompt and the cards are put in later, since a room's deals cannot be seeded."""


@fuzz(10)
@given(
    st.sampled_from(["holdem", "ofc-jokers", "pai-gow"]),
    st.lists(MESSAGES | changed(DRAFT, least=0), min_size=4, max_size=8),
    st.binary(max_size=20),
)
def test_messages_on_a_socket(room, game, messages, noise):
    ann = Guest(room)
    with ann.join(ann.open_table(game, host="Ann", bots=["easy"], start=True)) as socket:
        asked = socket.until(lambda: socket.asked).asked
        for number, message in enumerate(messages):
            text = json.dumps(message).replace('"id": "x"', f'"id": "x{number}"')
            for at, card in enumerate(asked["prompt"].get("cards", [])):
                text = text.replace(f"@{at}", card)
            socket.send(text.replace("7777", str(asked["id"])))
        socket.send(noise)
        socket.send({"type": "do", "id": "last", "command": {"kind": "say", "text": "still here"}})
        socket.until(
            lambda: socket.messages[-1].get("id") == "last" or socket.messages[-1]["type"] == "trouble"
        )
        faults = {message["fault"]["code"] for message in socket.messages if "fault" in message}
        assert not faults & {"", "internal", "storage"}


def check(response):
    assert response.status_code < 500, response.text
    assert response.is_success or response.json()["code"]


NEW_TABLE = {"settings": SETTINGS, "name": "Ann", "bots": ["easy", "easy"], "start": True}


@fuzz(50)
@given(changed(NEW_TABLE), changed({"code": "c" * 43}))
def test_bodies(client, table, link):
    check(client.post("/api/tables", content=json.dumps(table)))
    check(client.post("/api/devices", content=json.dumps(link)))


ADDRESSES = [
    *(
        "/{}",
        "/assets/{}",
        "/t/{}",
        "/api/tables/{}/ledger",
        "/api/tables/{}/hands/1",
        "/api/tables/ID/hands/{}",
    ),
    *(f"/api/tables/ID/hands?{name}={{}}" for name in ("before", "game")),
    *("/api/tables/ID/export?format=phh&hand={}", "/api/tables/ID/ledger.csv?language={}"),
]


@fuzz(50)
@given(st.sampled_from(ADDRESSES), NUMBERS | WORDS | st.text(max_size=5))
def test_addresses(client, played, address, part):
    check(client.get(address.replace("ID", played).format(quote(str(part), safe="", errors="surrogatepass"))))


QUESTIONS = {
    "odds": {"game": "holdem", "hands": ["AsKs", "TT+"], "board": "2c3d4h", "dead": "9c", "draws": 1},
    "open-face/fantasyland": {
        "game": "ofc-pineapple",
        "cards": "AsKsQsJsTs9h9d9c2c2d3h4h5h7d",
        "stay_value": 9,
    },
    "open-face/turn": {
        "game": "ofc-pineapple",
        "rows": ["Qs5c", "QhQc5d3s", "8c8d8hJs3c"],
        "cards": "Qd2h7s",
        "others": [["As", "KhKd", "9c9d"]],
        "dead": "2c",
    },
}


@pytest.mark.exhaustive
@fuzz(60)
@given(st.sampled_from(list(QUESTIONS)), st.data())
def test_questions(client, route, data):
    body = json.dumps(data.draw(changed(QUESTIONS[route])))

    def answered():
        response = client.post(f"/api/{route}", content=body)
        return b'"warming"' not in response.content and [response]

    check(*wait_for(answered))
