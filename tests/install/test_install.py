"""Each way to install the latest commit gives a working room, in a new environment outside the checkout."""

import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

from tests.room import PATIENCE, Guest, RoomProcess
from tests.tournaments import Tournament

pytestmark = [pytest.mark.install, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=ROOT / ".uv" / "bin") or shutil.which("uv")
JUNK = "room.db", "night.phhs", ".env", ".venv/x.py", "screenshots/x.png", "src/vabank/__pycache__/x.pyc"
IN_THE_SDIST = {".gitignore", "LICENSE", "Makefile", "PKG-INFO", "README.md", "hatch_build.py", "uv.lock"}
IN_THE_SDIST |= {"pyproject.toml", "benchmarks", "docs", "examples", "src", "tests", "training", "web"}


def run(*words, cwd):
    done = subprocess.run(words, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A build writes the page into its source, so it gets a copy. One that was worked in is never clean."""
    if not (UV and (ROOT / ".git").exists()):
        pytest.skip("needs uv, and a git checkout")
    clone = tmp_path_factory.mktemp("clone")
    run("git", "clone", ROOT, ".", cwd=clone)
    for name in JUNK:
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).touch()
    return clone


@pytest.fixture(scope="module")
def wheel(clone):
    run(UV, "build", "--wheel", "--python", sys.executable, cwd=clone)
    return next(clone.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def sdist(clone, wheel):
    """Made after the wheel, which leaves node_modules and the page behind."""
    run(UV, "build", "--sdist", "--python", sys.executable, cwd=clone)
    return next(clone.glob("dist/*.tar.gz"))


def tracked(clone, folder):
    return set(run("git", "ls-files", folder, cwd=clone).splitlines())


def test_the_wheel_holds_all_of_the_package_with_its_page_and_licence(clone, wheel):
    with ZipFile(wheel) as archive:
        names = {f"src/{name}" for name in archive.namelist()}
        borrowed = archive.read("vabank/server/static/licenses.txt").decode()
    assert "svelte" in borrowed
    assert "SIL Open Font License" in borrowed
    about = {name for name in names if ".dist-info/" in name}
    page = {name for name in names if name.startswith("src/vabank/server/static/")}
    assert names - about - page == tracked(clone, "src")
    assert {"py.typed", "house_hands.npz", "ofc-27.npz", "index.html", "LICENSE"} <= {
        Path(n).name for n in names
    }


def test_the_sdist_holds_the_source_and_no_junk(clone, sdist):
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names - tracked(clone, ".") == {"PKG-INFO"}
    assert {name.partition("/")[0] for name in names} == IN_THE_SDIST


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_an_install_gives_a_working_room(source, clone, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    python, command = tmp_path / "new/bin/python", tmp_path / "new/bin/vabank"
    run(UV, "venv", "new", "--python", sys.executable, *["--seed"] * (source == "git"), cwd=tmp_path)
    if source == "git":
        run(python, "-m", "pip", "install", "--no-compile", f"git+{clone.as_uri()}", cwd=tmp_path)
    else:
        run(UV, "pip", "install", "--python", python, request.getfixturevalue(source), cwd=tmp_path)

    installed = run(UV, "pip", "freeze", "--python", python, cwd=tmp_path)
    assert "vabank" in installed
    assert not re.search("psycopg|nats|pettingzoo", installed)

    class Installed(RoomProcess):
        program = "-c", f"import os, sys; os.execv({str(command)!r}, ['vabank', *sys.argv[1:]])"

    with Installed(tmp_path / "room.db") as room:
        check_the_page(room)
        play_a_hand(room)
        assert len(Tournament(Guest(room), bots=7, seats=4, start=True).results()["entries"]) == 7


def check_the_page(room):
    with httpx.Client(base_url=room.url, timeout=PATIENCE, trust_env=False) as browser:
        assets = re.findall(r'(?:src|href)="(/[^"]+)"', browser.get("/").raise_for_status().text)
        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        assert all(browser.get(asset).raise_for_status().content for asset in assets)


def play_a_hand(room):
    host = Guest(room)
    with host.join(host.open_table(host="Ann", bots=["easy"], start=True)) as ann:
        while not ann.until(lambda: ann.asked or (ann.view and ann.view["result"])).view["result"]:
            action = "call" if ann.asked["prompt"]["kind"] == "wager" else "muck"
            ann.attempt("act", prompt=ann.asked["id"], action={"kind": action})
        assert sum(ann.view["result"]["net"]) == 0
