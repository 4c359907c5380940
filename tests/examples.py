"""Runs the commands that the help and the docs give as examples."""

import json
import re
import shlex
import sys
from contextlib import closing
from itertools import takewhile
from pathlib import Path

from typer.main import get_command
from typer.testing import CliRunner

from tests.fair.test_verify import evening, transcript_of
from tests.history.helpers import UNKNOWN, phh
from tests.history.sites import NOW, ONE, THREE, TWO, log
from vabank.cli import app
from vabank.store.database import Database

ROOT = Path(__file__).parent.parent


def enter_a_users_folder(folder, monkeypatch):
    """It has the files that the examples name."""
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setenv("VABANK_DB", "room.db")
    night, bots = evening(), (ROOT / "docs" / "bots.md").read_text("utf-8")
    Path("night.json").write_text(night.export("A").replace('"name":"B"', '"name":"Bob"'), "utf-8")
    Path("transcript.json").write_text(json.dumps(transcript_of(night)))
    Path("night.phhs").write_text("".join(f"[{n}]\n{phh(f'{UNKNOWN}, p2 f')}" for n in (11, 12)))
    walk = [*NOW[:5], f"{ONE} folds", f"{TWO} folds", f"{THREE} collected 1.00 from pot"]
    # The cards that are shown tell whose log it is.
    walk += [f"{THREE} shows a 10♠, 10♥.", NOW[-1]]
    Path("poker_now_log.csv").write_text(log(walk), "utf-8")
    Path("mybot.py").write_text(re.search(r"```python\n(import vabank\n+class MyBot.*?)```", bots, re.S)[1])
    with closing(Database("room.db")):
        pass


def words_of(line):
    """What a shell would hand to `vabank`."""
    words = shlex.split(line, comments=True)
    return list(takewhile(lambda word: word not in ("|", ">", "&", "&&"), words[words.index("vabank") + 1 :]))


def check_syntax(words):
    """For a command that would need a server, would be one, or would reach outside its folder."""
    get_command(app).commands[words[0]].make_context(words[0], words[1:])


def output_of(words):
    ran = CliRunner().invoke(app, words, catch_exceptions=False, env={"COLUMNS": "80", "TERM": "dumb"})
    assert ran.exit_code == 0, ran.output
    return [line.rstrip() for line in ran.stdout.splitlines()]
