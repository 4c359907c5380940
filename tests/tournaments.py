"""A tournament in a real room."""

from tests.clubs import ok
from tests.room import Guest, wait_for

QUICK = {"pace": 0.01, "stack": 100, "levels": [{"bet": 20, "seconds": 1}]}


class Tournament:
    def __init__(self, organiser, game="holdem", *, bots=0, start=False, club=None, **settings):
        wanted = {
            "settings": {"game": game, **QUICK, **settings},
            "bots": ["easy"] * bots,
            "start": start,
            "club": club,
        }
        self.organiser, self.id = organiser, ok(organiser.post("/api/tournaments", json=wanted))["id"]
        self.path = f"/api/tournaments/{self.id}"

    @classmethod
    def made(cls, organiser, tournament_id):
        """One that was made on the page."""
        found = cls.__new__(cls)
        found.organiser, found.id, found.path = organiser, tournament_id, f"/api/tournaments/{tournament_id}"
        return found

    def info(self, guest=None):
        found = ok((guest or self.organiser).get(self.path))
        assert sum(entry["stack"] for entry in found["entries"]) == found["chips"]
        return found

    def attempt(self, kind, by=None, **fields):
        return (by or self.organiser).post(
            f"{self.path}/commands", json={"command": {"kind": kind, **fields}}
        )

    def do(self, kind, by=None, **fields):
        ok(self.attempt(kind, by, **fields))
        return self

    def enter(self, name, guest=None):
        self.do("enter", guest := guest or Guest(self.organiser.room), name=name)
        return guest

    def until(self, condition):
        return wait_for(lambda: condition(info := self.info()) and info, "the tournament to get there")

    def results(self):
        """Waits for the end, and checks that every place and the whole pool were given."""
        info = self.until(lambda info: info["stage"] == "over")
        places = sorted(entry["place"] for entry in info["entries"])
        assert all(place in (at, places[at - 2]) for at, place in enumerate(places, 1))
        assert sum(entry["prize"] for entry in info["entries"]) == info["pool"]
        return info

    def table_of(self, guest):
        return self.info(guest)["me"]["entry"]["table"]
