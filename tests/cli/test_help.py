"""Every `--help` has an example, and it works."""

import signal
import subprocess
import sys

import httpx
import pytest

from tests.examples import enter_a_users_folder, output_of, words_of
from tests.room import PATIENCE, Guest, RoomProcess, heed_ctrl_c
from tests.surface.record import commands

NEED_A_ROOM = "vabank serve", "vabank bot"


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    enter_a_users_folder(tmp_path, monkeypatch)


def example_of(name):
    """It is the last line on a terminal of 80 columns, so that it can be copied whole."""
    last = [line.strip() for line in output_of([*words_of(name), "--help"]) if line][-1]
    assert last.startswith(f"Example: {name}")
    return words_of(last)


@pytest.mark.parametrize("name", [name for name, _ in commands() if name not in NEED_A_ROOM])
def test_the_example_runs(name):
    assert output_of(example_of(name))


def test_the_examples_that_need_a_room(tmp_path):
    # A test lets no other computer in.
    flags = [word.replace("0.0.0.0", "127.0.0.1") for word in example_of("vabank serve")[1:]]
    with RoomProcess(tmp_path / "room.db", *flags) as room:
        assert httpx.get(room.url, timeout=PATIENCE, trust_env=False).is_success
        host = Guest(room)
        table = host.open_table(host="Ann")
        words = [f"{room.url}/t/{table}" if "://" in word else word for word in example_of("vabank bot")]
        command = [sys.executable, "-m", "vabank", *words]
        with host.join(table) as ann, subprocess.Popen(command, preexec_fn=heed_ctrl_c) as bot:
            try:
                ann.until(lambda: any(player["name"] == "MyBot" for player in ann.table["players"]))
                bot.send_signal(signal.SIGINT)
                bot.wait(PATIENCE)
            finally:
                bot.kill()
