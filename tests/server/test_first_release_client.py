"""The `vabank bot` of release 0.1.0, from the git history, plays in today's room."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.first_release import released_module
from tests.room import PATIENCE


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("holdem", {}),
        ("omaha", {"double_board": "always"}),
        ("8-game", {"hands_per_game": 1}),
        ("ofc-27", {}),
    ],
)
def test_the_first_releases_client_plays_a_match_to_its_end(room, ann, game, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    client, heard = released_module("vabank.server.client"), []
    bot = released_module("vabank.bots").make_bot("easy", seed=1)
    table_id = ann.open_table(game, hands=8, stack=10**6, bots=["easy"], **settings)
    seat = client.LiveSeat(bot, "Old", secrets.token_urlsafe(32), heard.append)
    with ann.join(table_id) as host, ThreadPoolExecutor(1) as thread:
        playing = thread.submit(seat.play, client.socket_address(f"{room.url}/t/{table_id}"))
        host.until(lambda: len(host.table["players"]) == 2).do("start")
        host.do("say", text="😂")
        host.until(lambda: host.table["stage"] == "over")
        playing.result(PATIENCE)
    assert heard[-1] == "The game is over."
    assert not [line for line in heard if "refused" in line]
    assert host.table["players"][1]["hands"] >= 8
