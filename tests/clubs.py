"""A club in a real room, and quick nights at its tables."""

from websockets.exceptions import ConnectionClosed

from tests.extras import drive, give_up, stay_in
from tests.room import FAST, Guest


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refused(response):
    assert not response.is_success, response.text
    return response.status_code, response.json()["code"]


def closing_of(socket):
    """The code and the reason with which the room closes it."""
    try:
        socket.until(lambda: False)
    except ConnectionClosed as closed:
        return closed.rcvd.code, closed.rcvd.reason


def second_device(guest, room=None):
    code = ok(guest.post("/api/device-links"))["code"]
    return device_by(room or guest.room, code)


def device_by(room, code):
    response = Guest(room).post("/api/devices", json={"code": code})
    ok(response)
    return Guest(room, response.cookies["vabank"])


def shove(socket):
    most = socket.asked["prompt"].get("raise_to")
    return {"kind": "raise", "amount": most[1]} if most else stay_in(socket)


class Club:
    """Its members are found by name. The first is its owner."""

    def __init__(self, room, *names, founder=None):
        self.room, self.guests = room, {names[0]: founder or Guest(room)}
        self.owner = self.guests[names[0]]
        made = ok(self.owner.post("/api/clubs", json={"name": "Thursdays", "member": names[0]}))
        self.id, self.invite, self.path = made["id"], made["invite"], f"/api/clubs/{made['id']}"
        for name in names[1:]:
            ok(self.join(name))

    @classmethod
    def founded(cls, owner, name):
        """The one club that `owner` has founded already, on the page."""
        club = cls.__new__(cls)
        club.room, club.guests, club.owner = owner.room, {name: owner}, owner
        club.id = ok(owner.get("/api/lobby"))["clubs"][0]["id"]
        club.path = f"/api/clubs/{club.id}"
        club.invite = club.info()["invite"]
        return club

    def __getitem__(self, name):
        return self.guests[name]

    def join(self, name, guest=None):
        guest = guest or Guest(self.room)
        response = guest.post(f"{self.path}/members", json={"invite": self.invite, "name": name})
        if response.is_success:
            self.guests[name] = guest
        return response

    def info(self):
        return ok(self.owner.get(self.path))

    def member_path(self, name):
        return (
            f"{self.path}/members/{next(one['id'] for one in self.info()['members'] if one['name'] == name)}"
        )

    def change(self, name, by=None, **changes):
        return (by or self.owner).request("PATCH", self.member_path(name), json=changes)

    def open_table(self, host, game="holdem", bots=(), counted=True, **settings):
        wanted = {"settings": {"game": game, **FAST, **settings}, "name": "", "club": self.id, "bots": bots}
        return ok(self[host].post("/api/tables", json=wanted | {"counted": counted}))["id"]

    def play(self, *names, policy=give_up, **settings):
        """A match to its end. Returns its table, and its ledger by name."""
        table = self.open_table(names[0], **settings)
        sockets = [self[name].join(table) for name in names]
        for socket in sockets[1:]:
            socket.do("sit", name="anything")
        sockets[0].do("start")
        drive(sockets, lambda: sockets[0].table["stage"] == "over", policy)
        for socket in sockets:
            socket.close()
        return table, {
            line["name"]: line for line in ok(self[names[0]].get(f"/api/tables/{table}/ledger"))["lines"]
        }

    def standings(self, query=""):
        return {line["name"]: line for line in ok(self.owner.get(f"{self.path}/standings{query}"))["lines"]}
