import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitor import Visitor
from tests.room import RoomProcess

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FLAGS = [
    # 127.0.0.1 counts as secure, which would hide what breaks on a home network's plain HTTP.
    "--host-resolver-rules=MAP lan.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@pytest.fixture(scope="session")
def chromium():
    """How to launch the whole browser."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("needs Chromium on PATH (Debian: apt install chromium), or its path in $CHROMIUM")
    return {"executable_path": path, "args": _FLAGS}


# Not for the whole run: while Playwright is open, `asyncio.run` fails in other tests.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(chromium, playwright):
    # The shell draws pages alike, for a third less work.
    shell = "CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(**chromium | {"executable_path": shell or chromium["executable_path"]})


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room") / "room.db") as room:
        yield room


@pytest.fixture
def visit(browser, room):
    """Opens a browser of its own for each person. A page that logs an error fails the test."""
    visitors = []

    def open_browser(path="/", **how):
        visitors.append(Visitor(browser, room, **how))
        return visitors[-1].go(path)

    yield open_browser
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
