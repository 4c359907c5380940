import os
import signal
from pathlib import Path

import pytest

import vabank
from tests.room import Guest, RoomProcess, wait_for


def counted(guest, path, question):
    """Asks until the worker is ready."""

    def answer():
        response = guest.post(path, json=question)
        return response if response.status_code != 503 else None

    return wait_for(answer, "the worker")


def test_odds_are_the_librarys(ann):
    found = counted(ann, "/api/odds", {"game": "holdem", "hands": ["AhKh", "Q♠ Q♦"]}).json()
    assert found["exact"]
    assert found["shares"] == vabank.equity("holdem", ["AhKh", "QsQd"]).shares


def test_a_question_too_large_to_count_is_sampled(ann):
    found = counted(ann, "/api/odds", {"game": "stud-hilo", "hands": ["As2d3c", *[""] * 6]}).json()
    assert not found["exact"]
    assert sum(found["shares"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("path", "question", "code"),
    [
        ("odds", {"game": "holdem", "hands": ["AhKh", "AhQd"]}, "card-twice"),
        ("odds", {"game": "holdem", "hands": ["AhKh", "QQ"], "trials": 10**12}, "malformed"),
        ("odds", {"game": "ofc-classic", "hands": ["AhKh", "QsQd"]}, "no-odds"),
        ("open-face/turn", {"game": "ofc-pineapple", "rows": ["", "", ""], "cards": "AsKs"}, "turn-cards"),
        ("open-face/fantasyland", {"game": "ofc-pineapple", "cards": "AsKs"}, "fantasyland-size"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(ann, path, question, code):
    response = counted(ann, f"/api/{path}", question)
    assert (response.status_code, response.json()["code"]) == (422, code)


def test_a_last_turn_is_ranked(ann):
    rows = ["QsQd", "KsKd2c3c", "AsAd9h9c4d"]
    ways = counted(
        ann, "/api/open-face/turn", {"game": "ofc-pineapple", "rows": rows, "cards": "Qh7d8d"}
    ).json()
    assert "Qh" not in ways[0]["rows"][0]
    assert (ways[0]["foul"], ways[0]["fantasyland"], ways[-1]["foul"]) == (0, 1, 1)


def test_a_hint_is_legal_and_only_for_one_who_is_alone_with_bots(ann, bob):
    table_id = ann.open_table(host="Ann", bots=["easy"], seats=3, start=True)
    with ann.join(table_id) as socket:
        socket.until(lambda: socket.asked)
        path, question = f"/api/tables/{table_id}/hint", {"prompt": socket.asked["id"]}
        hint = counted(ann, path, question).json()
        assert 0 <= hint["chances"]["equity"] <= 1
        assert bob.post(path, json=question).json()["code"] == "no-hints"
        socket.do("act", prompt=question["prompt"], action=hint["action"])
        assert ann.post(path, json=question).json()["code"] == "turn-passed"
        with bob.join(table_id) as other:
            other.do("sit", name="Bob")
            socket.until(lambda: not socket.me["hints"])
            assert ann.post(path, json=question).json()["code"] == "no-hints"


def workers_of(room):
    children = "".join(file.read_text() for file in Path(f"/proc/{room.process.pid}/task").glob("*/children"))
    return [
        int(pid) for pid in children.split() if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]


def has_ended(pid):
    stat = Path(f"/proc/{pid}/stat")
    return not stat.exists() or stat.read_text().rpartition(") ")[2].startswith("Z")


@pytest.mark.exhaustive
@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="needs Linux, to find the room's workers")
def test_bots_play_on_while_their_worker_is_frozen_or_dead_and_it_ends_with_the_room(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        host = Guest(room)
        counted(host, "/api/odds", {"game": "holdem", "hands": ["AhKh", "QsQd"]})
        workers = set(workers_of(room))
        for worker in workers:
            os.kill(worker, signal.SIGSTOP)
        with host.join(host.open_table(bots=["strong"] * 2, start=True)) as socket:
            socket.until(
                lambda: any(event["kind"] in ("folded", "called", "raised") for event in socket.events)
            )
            for worker in workers:
                os.kill(worker, signal.SIGKILL)
            socket.until(lambda: socket.table["hands_played"] > 3)
        (another,) = wait_for(lambda: set(workers_of(room)) - workers, "a new worker")
        room.kill()
        wait_for(lambda: has_ended(another), "the worker's end")
