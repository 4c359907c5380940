"""Runs the page's own checker in Node, on the updates that viewers were sent."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.fair.nights import TABLE

WEB = Path(__file__).parents[2] / "web"


def reports(folder, viewers):
    """For each `(person, updates)`, the browser's last report of each hand, and its transcript."""
    if not (shutil.which("node") and (WEB / "node_modules").is_dir()):
        pytest.skip("needs Node 20.19 or later on PATH")
    program, given = folder / "verify_updates.mjs", folder / "updates.json"
    given.write_text(
        json.dumps([{"table": TABLE, "person": one, "updates": updates} for one, updates in viewers])
    )
    node = os.fspath(shutil.which("node"))
    bundler = WEB / "node_modules/rolldown/bin/cli.mjs"
    _run(
        node, bundler, Path(__file__).with_name("verify_updates.mjs"), "--platform", "node", "--file", program
    )
    return json.loads(_run(node, program, given))


def _run(*command):
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
