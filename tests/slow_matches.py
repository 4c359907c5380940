"""Slow matches in a real room."""

from tests.clubs import ok
from tests.room import wait_for

DAY = 24 * 3600
SLOW = {"game": "ofc-pineapple", "format": "points", "slow": True, "turn_seconds": DAY, "pace": 0.01}


def listed(guest, table):
    return next(one for one in ok(guest.get("/api/lobby"))["mine"] if one["id"] == table)


def slow_match(ann, bob, game="ofc-pineapple", **settings):
    """Returns its id, and then the one who is first to move and the other. Nobody looks at the deal."""
    table = ann.open_table(game, host="Ann", **{"slow": True, "turn_seconds": DAY, **settings})
    with bob.join(table) as guest:
        guest.do("sit", name="Bob")
    with ann.join(table) as host:
        host.until(lambda: not host.table["players"][1]["online"])
        host.send({"type": "attention", "looking": False})
        host.do("start")
    wait_for(lambda: listed(ann, table)["waits_for"], "the deal")
    return table, *((ann, bob) if listed(ann, table)["your_turn"] else (bob, ann))


def move(guest, table):
    """Comes, sets the safe layout, and goes."""
    with guest.join(table) as socket:
        socket.until(lambda: socket.asked).send({"type": "attention", "looking": False})
        layout = socket.asked["prompt"]["safe"]
        socket.do("act", prompt=socket.asked["id"], action={"kind": "arrange", "layout": layout})


def challenge(guest, *opponents, name="Ann", club=None, **settings):
    wanted = {"settings": SLOW | settings, "name": name, "club": club, "challenge": opponents}
    return guest.post("/api/tables", json=wanted)
