import os
import select
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.room import PATIENCE, heed_ctrl_c
from tests.services import free_port
from vabank import Impossible
from vabank.client.live_seat import LiveSeat, socket_address

BOTS = """
import vabank

class Caller:
    def act(self, view, prompt):
        assert view.cards and "??" not in view.cards and view.events[0].kind == "started"
        return vabank.Call() if prompt.kind == "wager" else prompt.default

class Diary(Caller):
    def begin_hand(self, lineup):
        self.players = lineup.players

    def end_hand(self, view):
        print("ended", self.players[view.seat], view.result.kind)

class Wrong:
    def act(self, view, prompt):
        return vabank.RaiseTo(-1)

class Fouling:
    def act(self, view, prompt):
        if prompt.kind != "arrange":
            return prompt.default
        ranks = [card[0] for card in prompt.cards]
        cards = sorted(prompt.cards, key=lambda card: (ranks.count(card[0]), "23456789TJQKA".find(card[0])))
        return vabank.Arrange([cards[-2:], cards[:-2]])
"""


@pytest.fixture
def run_bot(room, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    started = []

    def run(which, table_id):
        command = [sys.executable, "-m", "vabank", "bot", which, f"{room.url}/t/{table_id}"]
        where = os.environ | {"XDG_DATA_HOME": str(tmp_path), "no_proxy": "*"}
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        started.append(subprocess.Popen(command, cwd=tmp_path, env=where, preexec_fn=heed_ctrl_c, **output))
        return started[-1]

    yield run
    for process in started:
        process.kill()
        process.communicate()


@pytest.mark.parametrize(("which", "said"), [("mine:Caller", "razz: "), ("mine:Wrong", "move is refused")])
def test_a_bot_of_ones_own_plays_a_live_match_marked_as_a_bot(ann, run_bot, which, said):
    legs = [{"game": "razz"}, {"game": "ofc-pineapple"}, {"game": "badugi"}]
    table_id = ann.open_table("mix", legs=legs, hands_per_game=1, hands=3, stack=10**6, bots=["easy"])
    with ann.join(table_id) as host:
        bot = run_bot(which, table_id)
        host.until(lambda: len(host.table["players"]) == 2).do("start")
        host.until(lambda: host.table["stage"] == "over")
    output = bot.communicate(timeout=PATIENCE)[0]
    player = host.table["players"][1]
    assert (player["name"], player["program"], player["away"]) == (which[5:], True, False)
    assert player["hands"] >= 3
    assert (bot.returncode, said in output, output.splitlines()[-1]) == (0, True, "The game is over.")


def test_a_live_bot_hears_once_of_each_hand(ann, run_bot):
    table_id = ann.open_table(hands=3, stack=10**6, format="freezeout", bots=["easy"])
    with ann.join(table_id) as host:
        bot = run_bot("mine:Diary", table_id)
        host.until(lambda: len(host.table["players"]) == 2).do("start")
        host.until(lambda: host.table["stage"] == "over")
    assert bot.communicate(timeout=PATIENCE)[0].count("ended 1 result") == 3


def test_a_bot_whose_move_only_the_room_can_refuse_takes_the_default(ann, run_bot):
    table_id = ann.open_table("pai-gow-casino", hands=12, stack=10**6)
    with ann.join(table_id) as host:
        bot = run_bot("mine:Fouling", table_id)
        host.until(lambda: host.table["players"]).do("start")
        host.until(lambda: host.table["stage"] == "over")
    assert "move is refused" in bot.communicate(timeout=PATIENCE)[0]


def test_ctrl_c_gives_up_the_seat_and_the_next_run_takes_the_same_chips(ann, run_bot):
    table_id = ann.open_table()
    with ann.join(table_id) as host:
        bot = run_bot("easy", table_id)
        host.until(lambda: host.table["players"])
        bot.send_signal(signal.SIGINT)
        host.until(lambda: host.table["players"][0]["chair"] is None)
        assert "Traceback" not in bot.communicate(timeout=PATIENCE)[0]
        run_bot("easy", table_id)
        host.until(lambda: host.table["players"][0]["chair"] is not None)
        assert len(host.table["players"]) == 1


READER = """
import sys
from vabank.client.reading import read_message
try:
    print(flush=True)
    while True:
        read_message(sys.argv[1])
except KeyboardInterrupt:
    print("heard")
"""


def test_ctrl_c_is_heard_while_a_message_is_read(ann):
    with ann.join(ann.open_table("stud", host="Ann", bots=["easy"] * 5, start=True)) as host:
        longest = max(host.until(lambda: host.turns).texts, key=len)
    command = [sys.executable, "-c", READER, longest]
    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, stdout=subprocess.PIPE) as reader:
        try:
            reader.stdout.readline()
            time.sleep(0.1)
            reader.send_signal(signal.SIGINT)
            assert reader.communicate(timeout=PATIENCE)[0].split() == [b"heard"]
        finally:
            reader.kill()


def test_a_table_that_is_not_there_is_named(run_bot):
    bot = run_bot("easy", "nowhere")
    assert "no-such-table" in bot.communicate(timeout=PATIENCE)[0]
    assert bot.returncode == 2


def relay_one_as_socks5(listener, room):
    with listener.accept()[0] as bot, socket.create_connection(("127.0.0.1", room.port)) as onward:
        for answer in b"\5\0", b"\5\0\0\1" + bytes(6):
            bot.recv(512)
            bot.sendall(answer)
        while data := (ready := select.select([bot, onward], [], [], PATIENCE)[0][0]).recv(65536):
            (onward if ready is bot else bot).sendall(data)


def refusal_under(proxy, room, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("ws_proxy", proxy)
    with pytest.raises(Impossible) as refused:
        LiveSeat(None, "Bot", "t" * 32, print).play(socket_address(f"{room.url}/t/nowhere"))
    return str(refused.value)


def test_a_bot_reaches_the_room_through_a_socks_proxy(room, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        listener.settimeout(PATIENCE)
        relayed = thread.submit(relay_one_as_socks5, listener, room)
        proxy = f"socks5://127.0.0.1:{listener.getsockname()[1]}"
        assert "no-such-table" in refusal_under(proxy, room, monkeypatch)
    assert not isinstance(relayed.exception(), TimeoutError)


@pytest.mark.parametrize(
    "proxy", ["socks5://{}", "socks4://{}", "http://{}", "socks://{}", "http://{}/path", "socks5://{}x", "{}"]
)
def test_a_proxy_that_is_down_or_mistyped_is_blamed_and_its_password_is_not_shown(room, monkeypatch, proxy):
    said = refusal_under(proxy.format(f"me:hush@127.0.0.1:{free_port()}"), room, monkeypatch)
    assert "add 127.0.0.1 to no_proxy" in said
    assert "hush" not in said


def test_links():
    assert socket_address(" https://club.test/t/Ab_1/ ") == "wss://club.test/api/tables/Ab_1/socket"
    assert socket_address("192.168.1.5:8000/t/x?from=chat") == "ws://192.168.1.5:8000/api/tables/x/socket"
    for link in "http://club.test/", "ftp://club.test/t/x", "http://club.test:port/t/x", "":
        with pytest.raises(Impossible, match="not a table's link"):
            socket_address(link)
