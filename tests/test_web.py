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
SHARED_MESSAGES = WEB / "src/messages"
MESSAGE_FOLDERS = [SHARED_MESSAGES, *sorted(WEB.glob("src/features/*/messages"))]


def messages(language, folder=SHARED_MESSAGES):
    """Each message's text, by id."""
    text = "".join(file.read_text("utf-8") for file in sorted((folder / language).glob("*.ftl")))
    found = re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", text, re.M)
    assert len(found) == len(dict(found)), "an id is used twice"
    return dict(found)


def page_sources():
    return [file for file in (WEB / "src").rglob("*.*") if file.suffix in (".svelte", ".ts")]


def npm(script, *arguments, exit_code=0, **how):
    if not (shutil.which("npm") and (WEB / "node_modules").is_dir()):
        pytest.skip("needs Node 20.19 or later on PATH")
    done = subprocess.run(
        [shutil.which("npm"), "run", "--silent", script, "--", *arguments],
        cwd=WEB,
        encoding="utf-8",
        capture_output=True,
        **how,
    )
    assert done.returncode == exit_code, done.stdout + done.stderr
    return done.stdout


def test_the_pages_unit_tests_pass():
    assert "passed" in npm("test")


def test_the_pages_types_are_those_of_the_server():
    assert npm("schema-to-types", input=json.dumps(protocol_schema())) == (WEB / "src/protocol.ts").read_text(
        "utf-8"
    )


@pytest.mark.slow
def test_the_lint_refuses_a_cycle_of_components_and_an_import_from_a_higher_layer():
    component = """<script lang="ts">
  import "./Confirm.svelte";
  import "../game/scene";
</script>
"""
    how = "--format", "json", "--stdin", "--stdin-filename", "src/ui/Icon.svelte"
    (report,) = json.loads(npm("eslint", *how, input=component, exit_code=1))
    assert [(fault["line"], fault["ruleId"]) for fault in report["messages"]] == [
        (2, "import-x/no-cycle"),
        (3, "import-x/no-restricted-paths"),
    ]


@pytest.mark.parametrize("folder", MESSAGE_FOLDERS, ids=lambda folder: folder.parent.name)
def test_both_languages_have_the_same_messages(folder):
    english, russian = messages("en", folder), messages("ru", folder)
    assert english.keys() == russian.keys()
    for key, text in english.items():
        ours, theirs = (set(re.findall(r"^ +(\.\w+) =", one, re.M)) for one in (text, russian[key]))
        # Prose in Russian may keep more forms of a noun for its own use.
        assert ours == theirs if folder == SHARED_MESSAGES else ours <= theirs, key


def test_every_message_that_the_page_names_exists():
    files = page_sources()
    named = {key for file in files for key in re.findall(r'\bt\(\s*"([\w-]+)', file.read_text("utf-8"))}
    named |= {f"game-{game}" for game in (*vabank.GAMES, *MIXES)}
    named |= {f"format-{name}" for name in FORMATS}
    for prefix, values in ("news", News), ("hand", Category), ("reason", Reason):
        named |= {f"{prefix}-{value}" for value in get_args(values) if value != "said"}
    assert named - {key for folder in MESSAGE_FOLDERS for key in messages("en", folder)} == set()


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
                # A range's faults all reach the player as one code.
                yield "bad-range" if error == "Unreadable" else code


def test_every_error_that_a_player_can_meet_is_translated():
    packages = "play", "table", "club", "tournament", "store", "server", "paigow", "odds"
    codes = {
        code for name in packages for file in (SOURCE / name).rglob("*.py") for code in error_codes(file)
    }
    arguments_that_no_route_takes = {"bad-rank", "pat-below-keep", "bad-trials", "bad-seed", "no-chips"}
    assert len(codes) > 50
    translated = messages("en") | messages("en", WEB / "src/features/odds/messages")
    assert {f"error-{code}" for code in codes - arguments_that_no_route_takes} - translated.keys() == set()


def test_colours_and_spaces_come_from_the_tokens():
    styles = [file for file in (WEB / "src").rglob("*.*") if file.suffix in (".svelte", ".css")]
    raw = r"#[0-9a-f]{3,8}\b|\b(?:rgb|hsl)a?\("
    raw += r"|^\s*(?:gap|padding|margin)[a-z-]*:[^;]*(?<![-\d.])(?:[2-9]|[1-4]\d)px"
    found = {
        file.name: lines
        for file in styles
        if file.name != "tokens.css"
        and (lines := re.findall(raw, file.read_text("utf-8").split("<style>")[-1], re.M))
    }
    assert found == {}
