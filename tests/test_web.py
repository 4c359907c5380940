"""The page's own tests, and what must agree between it and the server."""

import ast
import json
import re
import shutil
import subprocess
from pathlib import Path
from typing import get_args

import pytest

import vabank
from vabank.bots import Reason
from vabank.games.mixes import MIXES
from vabank.ranking import Category
from vabank.server.api.schema import protocol_schema
from vabank.table.formats import FORMATS
from vabank.table.state import News

WEB = Path(__file__).parents[1] / "web"
SOURCE = Path(vabank.__file__).parent


def messages(language):
    """Each message's text, by id."""
    text = "".join(
        file.read_text("utf-8") for file in sorted((WEB / "src/messages" / language).glob("*.ftl"))
    )
    found = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.M)
    assert len(found) == len(dict(found)), "an id is used twice"
    return dict(found)


def page_sources():
    return [file for file in (WEB / "src").rglob("*.*") if file.suffix in (".svelte", ".ts")]


def npm(script, **how):
    if not (shutil.which("npm") and (WEB / "node_modules").is_dir()):
        pytest.skip("needs Node 20.19 or later on PATH")
    done = subprocess.run(
        [shutil.which("npm"), "run", "--silent", script],
        cwd=WEB,
        encoding="utf-8",
        capture_output=True,
        **how,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_pages_unit_tests_pass():
    assert "passed" in npm("test")


def test_the_pages_types_are_those_of_the_server():
    assert npm("schema-to-types", input=json.dumps(protocol_schema())) == (WEB / "src/protocol.ts").read_text(
        "utf-8"
    )


def test_both_languages_have_the_same_messages():
    english, russian = messages("en"), messages("ru")
    assert english.keys() == russian.keys()
    for key, text in english.items():
        assert re.findall(r"^ +(\.\w+) =", text, re.M) == re.findall(r"^ +(\.\w+) =", russian[key], re.M), key


def test_every_message_that_the_page_names_exists():
    files = page_sources()
    named = {key for file in files for key in re.findall(r'\bt\(\s*"([\w-]+)', file.read_text("utf-8"))}
    named |= {f"game-{game}" for game in (*vabank.GAMES, *MIXES)}
    named |= {f"format-{name}" for name in FORMATS}
    for prefix, values in ("news", News), ("hand", Category), ("reason", Reason):
        named |= {f"{prefix}-{value}" for value in get_args(values) if value != "said"}
    assert named - messages("en").keys() == set()


def test_every_message_is_used():
    """By its id, or by the start or the end of an id that the page puts together."""
    code = "".join(file.read_text("utf-8") for file in page_sources())
    starts = tuple(re.findall(r"`([a-z-]+-)\$\{", code))
    ends = tuple(re.findall(r"`\$\{\w+\}(-[a-z-]+)`", code))
    english = messages("en")
    named = set(re.findall(r"[\w-]+", " ".join(re.findall(r"""["'][\w.-]+["']""", code))))
    named |= set(re.findall(r"\{ ([\w-]+) \}", "".join(english.values())))
    assert [
        key for key in english if not (key in named or key.startswith(starts) or key.endswith(ends))
    ] == []


def error_codes(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        match node:
            case ast.Raise(ast.Call(ast.Name(error), [_, ast.Constant(str(code))])) if error[0].isupper():
                yield code


def test_every_error_that_a_player_can_meet_is_translated():
    packages = "play", "table", "server", "paigow", "odds"
    codes = {
        code for name in packages for file in (SOURCE / name).rglob("*.py") for code in error_codes(file)
    }
    arguments_that_no_route_takes = {"bad-rank", "pat-below-keep", "bad-trials", "bad-seed"}
    assert len(codes) > 50
    assert {f"error-{code}" for code in codes - arguments_that_no_route_takes} - messages(
        "en"
    ).keys() == set()
