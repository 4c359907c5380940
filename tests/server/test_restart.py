import signal
import socket
import subprocess
import sys

from tests.room import PATIENCE, Guest, RoomProcess
from tests.server.seats import act, catch_up, heads_up, passive, play_out, sql, whose_turn

GAMES = ["omaha-hilo", "stud", "badugi", "ofc-pineapple", "pai-gow-casino", "pai-gow"]


def serve(*options):
    command = [sys.executable, "-m", "vabank", "serve", *map(str, options)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)


def owe_fantasyland(room, table):
    """No choice of cards is sure to earn one, so it is written into a table that is not open yet."""
    owed = """'$.players[0].fantasylands', json('{"ofc-pineapple": {"cards": 14, "streak": 0}}')"""
    sql(room, f"UPDATE checkpoints SET state = json_set(state, {owed}) WHERE table_id = '{table}'")


def test_every_family_resumes_its_hand_after_a_kill_and_after_ctrl_c(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        ann, bob = Guest(room), Guest(room)
        tables = {table: sockets for table, *sockets in (heads_up(ann, bob, game) for game in GAMES)}
        for sockets in list(tables.values())[:-1]:
            act(*sockets)
            act(*sockets)

        legs = [{"game": "holdem"}, {"game": "ofc-pineapple"}]
        mix = ann.open_table("mix", host="Ann", legs=legs, hands_per_game=1)
        owe_fantasyland(room, mix)
        tables[mix] = ann.join(mix), bob.join(mix).do("sit", name="Bob")
        tables[mix][0].do("start")
        whose_turn(*tables[mix])

        for how in signal.SIGKILL, signal.SIGINT:
            code = room.stop(how)
            assert "Traceback" not in room.log
            assert code in (-signal.SIGKILL, 0, 130)
            room.start()
            for table, before in tables.items():
                tables[table] = after = ann.join(table), bob.join(table)
                for old, new in zip(before, after, strict=True):
                    assert (new.hand, new.view, new.asked, new.events) == (
                        old.hand,
                        old.view,
                        old.asked,
                        old.events,
                    )
            if how == signal.SIGKILL:
                play_out(*tables[mix])
                whose_turn(*tables[mix])
                assert len(tables[mix][0].asked["prompt"]["cards"]) == 14
                act(*tables[mix])
        for sockets in tables.values():
            result = play_out(*sockets)
            assert sum(result["net"]) + result["house"] == 0


def test_a_kill_in_full_play_loses_nothing_that_was_told_and_a_changed_hand_is_void(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        ann, bob = Guest(room), Guest(room)
        changed, *sockets = heads_up(ann, bob)
        act(*sockets)
        late = passive(whose_turn(*sockets)[0])
        sockets[1].do("rebuy", order_id="rebuy", amount=5)
        busy = ann.open_table(bots=["easy"] * 4, start=True)
        spectator = ann.join(busy)
        spectator.until(lambda: spectator.seq > 40)
        room.kill()
        sql(
            room,
            f"UPDATE steps SET outcome = replace(outcome, 'called', 'returned') WHERE table_id = '{changed}'",
        )
        room.start()

        again = ann.join(busy)
        assert again.seq > spectator.seq
        assert "void" not in [notice["what"] for notice in again.notices]
        again.until(lambda: again.table["hands_played"] > spectator.table["hands_played"]).close()

        host, guest = ann.join(changed), bob.join(changed).do("rebuy", order_id="rebuy", amount=5)
        catch_up(host, guest)
        assert "void" in [notice["what"] for notice in host.notices]
        assert [player["stack"] for player in host.table["players"]] == [2000, 2005]
        assert whose_turn(host, guest)[0].refusal("act", **late) == "turn-passed"


def test_serve_names_a_busy_port_and_makes_no_file(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ended = serve("--port", port, "--db", tmp_path / "room.db")
    assert (ended.returncode, ended.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert f"port {port} is in use" in ended.stderr


def test_serve_names_a_file_that_is_no_database(tmp_path):
    text = "Some notes.\n" * 100
    (notes := tmp_path / "notes.txt").write_text(text)
    ended = serve("--port", 0, "--db", notes)
    assert (ended.returncode, ended.stdout, notes.read_text()) == (2, "", text)
    assert "file is not a database" in " ".join(ended.stderr.split())
    assert "Traceback" not in ended.stderr
