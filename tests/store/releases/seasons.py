"""A second room of each release since 0.2.0, with all that outlasts a table, and what its routes answered."""

import json
import lzma
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.clubs import Club, ok
from tests.extras import stay_in
from tests.history.sites import STARS
from tests.room import Guest, RoomProcess, wait_for
from tests.store.releases.facts import token_of
from tests.tournaments import Tournament

FOLDER = Path(__file__).with_name("season-rooms")


def live_a_season(room):
    ann, boris = (Guest(room, token_of(name)) for name in ("Ann", "Boris"))
    ok(ann.request("PATCH", "/api/me", json={"name": "Ann", "look": {"face": 3, "colour": 4}}))
    club = Club(room, "Ann", founder=ann)
    ok(club.join("Борис", boris))
    night, _ = club.play("Ann", "Борис", hands=3, policy=stay_in, double_board="always", bounty=50)
    played = Tournament(ann, bots=4, club=club.id, seats=3, turn_seconds=1, time_bank=0, buy_in=100)
    played.enter("Ann", ann), played.do("start").results()
    ok(ann.post(f"{club.path}/seasons/1/close", json={}))

    paused = Tournament(ann, "horse", bots=5, club=club.id, seats=4, stack=100_000)
    paused.enter("Борис", boris), paused.do("start").do("pause", on=True)
    match = club.open_table("Ann", "ofc-pineapple", format="points", slow=True, turn_seconds=None)
    with ann.join(match) as own, boris.join(match).do("sit", name="Борис"):
        own.do("start").until(lambda: own.turns)

    wait_for(lambda: not ok(ann.post("/api/me/hands"))["left"])
    (brought,) = ok(ann.post("/api/me/nights?name=stars.txt", content=STARS.encode()))["nights"]
    review = f"/api/me/nights/{brought}/review"
    wait_for(lambda: (found := ann.post(review)).is_success and found.json()["night"]["reviewed"])
    paths = [
        f"{club.path}/standings?season=1",
        f"{club.path}/nights?season=1",
        f"{club.path}/members/1?season=1",
    ]
    paths += [played.path, f"/api/me/nights/{brought}", f"/api/me/nights/{night}/hands", "/api/me/stats"]
    paths += [f"/api/tables/{night}/{part}" for part in ("ledger", "hands", "hands/2")]
    return {
        "words": ok(ann.post("/api/me/recovery", json={}))["code"],
        "paused": paused.id,
        "match": match,
        "night": ann.get(f"/api/tables/{night}/export?format=json").text,
        "answers": {path: ok(ann.get(path)) for path in paths},
    }


def make(release):
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        with RoomProcess(Path(folder, "room.db")) as room:
            facts = live_a_season(room)
        (FOLDER / f"{release}.db.xz").write_bytes(lzma.compress(room.db_path.read_bytes()))
    (FOLDER / f"{release}.json.xz").write_bytes(lzma.compress(json.dumps(facts, ensure_ascii=False).encode()))
