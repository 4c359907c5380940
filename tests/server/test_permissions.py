"""Who may do what: every route and every command, against every role."""

import json
import re
from typing import get_args

import pytest
from websockets.exceptions import ConnectionClosed

from tests.clubs import Club, closing_of, ok, second_device
from tests.room import FAST, Guest, RoomProcess
from tests.surface.record import routes
from tests.tournaments import Tournament
from vabank.table import commands as c
from vabank.tournament.commands import TournamentCommand

INSIDE = {"member", "host", "admin", "founder"}
ADMINS = {"admin", "founder"}
OUTSIDE = {"stranger", "removed", "waiting", "signed-out", "owner"}
PEOPLE = INSIDE | OUTSIDE
ROLES = PEOPLE | {"banned", "no-token"}
CLUB, TABLE = "/api/clubs/{club}", "/api/tables/{table}"
TARGET = CLUB + "/members/{target}"
SETTINGS = {"game": "holdem", **FAST}
ONCE = "changes the world"
TOURNAMENT = "/api/tournaments/{tournament}"
ENTRANT_COMMANDS = {
    "enter": {},
    "withdraw": {},
    "add-on": {},
    "deal": {},
    "claim": {"entry": 9},
    "say": {"text": "hi"},
}
ORGANISER_COMMANDS = {
    "start": {},
    "pause": {"on": False},
    "add-bots": {"levels": []},
    "add-member": {"member": 2},
    "remove": {"entry": 99},
    "answer": {"request": 9, "yes": True},
    "change": {"settings": SETTINGS},
    "change-levels": {"levels": []},
    "change-prizes": {"prizes": []},
    "end": {},
}

# The table is the club's. A row has the roles that are let in, and the body.
ROUTES = {
    "GET /healthz": (ROLES,),
    "GET /": (ROLES,),
    "GET /api/games": (ROLES,),
    "GET /api/formats": (ROLES,),
    "GET /api/rules": (ROLES,),
    "POST /api/qr": (ROLES, "link"),
    "POST /api/devices": (ROLES, {}),
    "GET /api/me": (PEOPLE | {"banned"},),
    "GET /api/me/data": (PEOPLE | {"banned"},),
    "DELETE /api/me/devices/none": (PEOPLE | {"banned"},),
    "DELETE /api/me": (PEOPLE - {"owner"} | {"banned"}, None, ONCE),
    "PATCH /api/me": (PEOPLE, {}),
    "POST /api/me/recovery": (PEOPLE, {"language": "none"}),
    "POST /api/device-links": (PEOPLE,),
    **dict.fromkeys(
        (
            *(f"GET /api/me/{path}" for path in ("nights", "stats", "nights/x", "nights/x/hands", "hands/x")),
            "DELETE /api/me/nights/x",
        ),
        (PEOPLE | {"banned"},),
    ),
    **{
        f"POST /api/me/{path}": (PEOPLE, {})
        for path in ("nights", "hands", "luck", "nights/x/review", "hands/x/review", "hands/x/tries")
    },
    "GET /api/lobby": (PEOPLE,),
    "GET /api/friends": (PEOPLE,),
    "GET /api/push": (PEOPLE | {"banned"},),
    "PUT /api/push": (PEOPLE, {}),
    "DELETE /api/push": (PEOPLE | {"banned"},),
    f"GET {TABLE}/seen": (INSIDE,),
    f"PUT {TABLE}/seen": (INSIDE, {"hand": 0, "notice": 0}),
    "POST /api/odds": (PEOPLE, {}),
    "POST /api/odds/range": (PEOPLE, {}),
    "POST /api/open-face/turn": (PEOPLE, {}),
    "POST /api/open-face/fantasyland": (PEOPLE, {}),
    "POST /api/replays?number=x": (PEOPLE,),
    "POST /api/tables": (INSIDE, {"settings": SETTINGS, "club": "{club}"}),
    "POST /api/clubs": (PEOPLE, {"name": "Other", "member": "Me"}),
    f"GET {TABLE}/ledger": (INSIDE,),
    f"GET {TABLE}/highlights": (INSIDE,),
    f"GET {TOURNAMENT}/highlights": (INSIDE,),
    f"GET {TABLE}/ledger.csv": (INSIDE,),
    f"GET {TABLE}/export?format=json": (INSIDE,),
    f"GET {TABLE}/hands": (INSIDE,),
    f"GET {TABLE}/hands/1": (INSIDE,),
    f"GET {TABLE}/players/0/results": (INSIDE,),
    f"POST {TABLE}/hint": (INSIDE, {"prompt": 1}),
    f"POST {TABLE}/again": (ADMINS | {"host"},),
    f"DELETE {TABLE}": (ADMINS | {"host"}, None, ONCE),
    "POST /api/tournaments": (INSIDE, {"settings": SETTINGS, "club": "{club}"}),
    "POST /api/tournaments/plan": (PEOPLE, {"settings": SETTINGS, "entrants": 9}),
    f"GET {TOURNAMENT}": (INSIDE,),
    f"DELETE {TOURNAMENT}": (ADMINS | {"host"}, None, ONCE),
    **{
        f"POST {TOURNAMENT}/commands?{kind}": (roles, {"command": {"kind": kind, **fields}})
        for roles, commands in ((INSIDE, ENTRANT_COMMANDS), (ADMINS | {"host"}, ORGANISER_COMMANDS))
        for kind, fields in commands.items()
    },
    f"GET {CLUB}": (INSIDE,),
    f"GET {CLUB}/standings": (INSIDE,),
    f"GET {CLUB}/standings.csv": (INSIDE,),
    f"GET {CLUB}/nights": (INSIDE,),
    f"GET {TARGET}": (INSIDE,),
    f"PATCH {CLUB}": (ADMINS, {"name": "Fridays"}),
    f"PATCH {CLUB}/nights/{{table}}": (ADMINS, {"counted": True}),
    f"PATCH {CLUB}/seasons/1": (ADMINS, {"name": "Winter"}),
    f"POST {CLUB}/seasons/1/close": (ADMINS,),
    f"POST {CLUB}/invite": (ADMINS, None, ONCE),
    f"DELETE {CLUB}": ({"founder"}, None, ONCE),
    f"POST {CLUB}/invitation": (PEOPLE, {"code": "{invite}"}),
    f"POST {CLUB}/members": (INSIDE, {"invite": "wrong", "name": "New"}),
    f"POST {CLUB}/restore": (set(), {"code": "wrong"}),
    f"PATCH {TARGET}": (ADMINS, {"name": "Renamed"}),
    f"PATCH {TARGET}?ban": (ADMINS, {"status": "banned"}, ONCE),
    f"PATCH {TARGET}?promote": ({"founder"}, {"role": "admin"}, ONCE),
    f"POST {TARGET}/restore": (ADMINS,),
    f"DELETE {TARGET}/restore": (ADMINS,),
    f"POST {TARGET}/merge": (ADMINS, {"other": 2}, ONCE),
    "POST /api/owner": (PEOPLE, {}),
    "POST /api/invitations": (set(), {"code": "wrong"}),
    "GET /api/owner": ({"owner"},),
    "PATCH /api/owner": ({"owner"}, {"policy": {}}),
    "POST /api/owner/invite": ({"owner"},),
    "GET /api/owner/tables": ({"owner"},),
    "PATCH /api/owner/tables/{table}": ({"owner"}, {"hidden": True}),
    "POST /api/owner/tables/{table}/end": ({"owner"}, None, ONCE),
    "DELETE /api/owner/tables/{table}": ({"owner"}, None, ONCE),
    "POST /api/owner/clubs/{club}/restore": ({"owner"},),
    "DELETE /api/owner/clubs/{club}": ({"owner"}, None, ONCE),
    "PATCH /api/owner/people/nobody": ({"owner"}, {"standing": None}),
}
HOST_COMMANDS = {
    "start": {},
    "pause": {"on": False},
    "change": {"settings": SETTINGS},
    "answer": {"request": 9, "yes": True},
    "add-bot": {"chair": 99},
    "remove": {"player": 9},
    "mute": {"player": 9, "on": True},
    "correct": {"player": 9, "by": 1},
    "bomb-pot": {},
    "last-hand": {},
    "hand-over": {"player": 9},
}
SEATED_COMMANDS = {
    "stand": {},
    "sit-out": {"on": False},
    "wait-for-blind": {"on": False},
    "rebuy": {"amount": 1},
    "straddle": {"on": False},
    "take-over": {"on": False},
    "accept": {},
    "end-match": {},
    "say": {"text": "hello"},
}
OWN_TURN_COMMANDS = {
    "act": {"prompt": 1, "action": {"kind": "fold"}},
    "set-ahead": {"layout": None},
    "reveal": {"hand": 1},
    "rabbit": {"hand": 1},
}
OPEN_COMMANDS = {"sit": {"name": "x", "chair": 99}, "claim": {"player": 9}}


@pytest.fixture(scope="module")
def owner(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("permissions") / "room.db") as room:
        owner = Guest(room)
        ok(owner.post("/api/owner", json={"code": re.search(r"/owner#(\S+)", room.log)[1]}))
        yield owner
    assert "Traceback" not in room.log


class World:
    def __init__(self, owner):
        room = owner.room
        self.club = club = Club(
            room, "founder", "spare", "target", "admin", "host", "member", "removed", "banned"
        )
        self.table = club.open_table("host", straddles=True)
        self.roles = {name: club[name] for name in ROLES & club.guests.keys()}
        self.roles |= {"owner": owner, "stranger": Guest(room), "no-token": Guest(room, "short")}
        # It was the founder's.
        self.roles["signed-out"] = lost = second_device(club.owner)
        device = next(one for one in ok(lost.get("/api/me"))["devices"] if one["this"])
        ok(club.owner.request("DELETE", f"/api/me/devices/{device['id']}"))
        ok(club.change("admin", role="admin"))
        ok(club.change("removed", status="left"))
        ok(club.owner.request("PATCH", club.path, json={"approve": True}))
        ok(club.join("waiting"))
        self.roles["waiting"] = club["waiting"]
        ok(owner.request("PATCH", f"/api/owner/people/{club['banned'].person}", json={"standing": "banned"}))
        self.names = {"{tournament}": Tournament(club["host"], club=club.id).id}
        self.names |= {"{club}": club.id, "{table}": self.table, "{target}": "3", "{invite}": club.invite}

    def call(self, role, route, body):
        method, path, text = *route.split(), json.dumps(body) if body is not None else ""
        for name, value in self.names.items():
            path, text = path.replace(name, value), text.replace(name, value)
        return self.roles[role].request(method, path, content=text)


@pytest.fixture(scope="module")
def world(owner):
    return World(owner)


def test_the_tables_have_every_route_and_command():
    real = {(method, path.split()[1]) for path, method in routes() if method[0] != "?" and method != "HEAD"}
    listed = {tuple(route.partition("?")[0].split()) for route in ROUTES}
    for method, path in real - {("SOCKET", "/api/tables/*/socket"), ("GET", "/*")}:
        pattern = path.replace("*", "[^/]+")
        assert any(method == one and re.fullmatch(pattern, at) for one, at in listed), (method, path)
    assert HOST_COMMANDS.keys() == {
        command.__dataclass_fields__["kind"].default for command in get_args(c.HostCommand)
    }
    assert {*ENTRANT_COMMANDS, *ORGANISER_COMMANDS} == {
        command.__dataclass_fields__["kind"].default for command in get_args(TournamentCommand)
    }
    others = {*SEATED_COMMANDS, *OWN_TURN_COMMANDS, *OPEN_COMMANDS}
    assert others == {command.__dataclass_fields__["kind"].default for command in get_args(c.PlayerCommand)}


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_lets_in_its_roles_and_no_other(owner, world, route):
    allowed, body, once = (*ROUTES[route], None, None)[:3]
    # The room has only one owner to spare.
    for role in sorted(ROLES - allowed - ({"owner"} if route == "DELETE /api/me" else set())):
        assert world.call(role, route, body).status_code == 403, role
    if route == "DELETE /api/me":
        own_world = World(owner)
    for role in sorted(allowed):
        where = own_world if route == "DELETE /api/me" else World(owner) if once else world
        status = where.call(role, route, body).status_code
        assert status < 300 if once else status not in (403, 500), (role, status)


@pytest.mark.parametrize("role", sorted(ROLES - INSIDE))
def test_only_members_get_a_socket(world, role):
    with pytest.raises(ConnectionClosed) as closed:
        world.roles[role].join(world.table)
    why = {"banned": "banned", "no-token": "no-identity"}.get(role, "not-member")
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4000, why)


@pytest.mark.parametrize("role", sorted(INSIDE))
def test_a_command_is_taken_from_its_roles_and_no_other(owner, role):
    """Only the host has a seat."""
    world = World(owner)
    with world.roles[role].join(world.table) as socket:

        def fault(kind, fields):
            return socket.attempt(kind, **fields).get("fault", {}).get("code")

        for kind, fields in HOST_COMMANDS.items():
            assert (fault(kind, fields) == "not-host") == (role == "member"), kind
        socket.attempt("change", settings=SETTINGS | {"straddles": True})
        for kind, fields in reversed(SEATED_COMMANDS.items()):
            assert (fault(kind, fields) in ("not-seated", "no-straddles")) == (role != "host"), kind
        assert [fault(*one) for one in OWN_TURN_COMMANDS.items()] == [
            "turn-passed",
            "turn-passed",
            "hand-not-over",
            "hand-not-over",
        ]
        assert [fault(*one) for one in OPEN_COMMANDS.items()] == ["chair-taken", "no-such-player"]


def test_an_open_socket_loses_its_rights_with_its_person(owner):
    world = World(owner)
    sockets = {role: world.roles[role].join(world.table) for role in INSIDE}
    ok(world.club.change("admin", role="member"))
    assert closing_of(sockets["admin"])[0] == 1013
    assert world.roles["admin"].join(world.table).refusal("bomb-pot") == "not-host"
    ok(world.club.change("host", status="banned"))
    assert closing_of(sockets["host"]) == (4000, "not-member")
    ok(
        owner.request(
            "PATCH", f"/api/owner/people/{world.roles['member'].person}", json={"standing": "banned"}
        )
    )
    assert closing_of(sockets["member"]) == (4000, "banned")
    founder = sockets["founder"]
    founder.until(lambda: founder.table["players"][0]["chair"] is None)
    ok(owner.request("DELETE", f"/api/owner/tables/{world.table}"))
    assert closing_of(founder) == (4000, "no-such-table")
