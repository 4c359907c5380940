import json

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser.axe import serious_faults
from tests.browser.visitor import ROOT
from tests.extras import drive
from tests.room import RoomProcess
from vabank.cli import app


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    room = RoomProcess(tmp_path / "room.db")
    room.program = "-m", "tests.fair.cheats", "swap_the_second_flop"
    with room:
        yield room


def expect_mark(look, *visitors):
    for visitor in visitors:
        expect(visitor.page.locator("[data-fair]")).to_have_attribute("data-fair", look)


def test_the_mark_over_plain_http_and_then_the_warning(visit, tmp_path):
    ann = visit().open_table("holdem", host="Ann")
    assert ann.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    bob = visit(f"/t/{ann.table_id}", language="ru").sit("Борис")
    expect_mark("none", ann, bob)
    sockets = [visitor.as_guest().join(ann.table_id) for visitor in (ann, bob)]
    sockets[0].do("start")
    expect_mark("checked", ann, bob)

    # Only the browser's own transcript can say that its seed took part.
    ann.page.reload()
    for visitor in ann, bob:
        expect_mark("checked", visitor)
        visitor.tap("fair-checked")
        expect(visitor.page.locator("dialog[open]")).to_contain_text(visitor.words("fair-checked-text"))
        visitor.shoot("fair-checked")
        visitor.tap("close")

    drive(sockets, lambda: all(socket.hand and socket.hand["number"] == 3 for socket in sockets))
    expect_mark("failed", ann, bob)
    ann.page.reload()
    for visitor in bob, ann:
        warning = visitor.page.locator("header [role=alert]")
        expect(warning).to_contain_text(visitor.words("fair-warning").replace("{ $hand }", "2"))
        visitor.shoot("fair-warning")
        visitor.tap("fair-details")
        expect(visitor.page.locator("dialog[open]")).to_contain_text(visitor.words("fair-fault-card"))
    with ann.page.expect_download() as download:
        ann.tap("fair-save")
    ann.shoot("fair-record")
    ann.tap("close")
    expect(warning).to_have_count(0)
    expect_mark("failed", ann)

    for hand, look in (1, "checked"), (2, "failed"):
        expect_mark(look, ann.go(f"/t/{ann.table_id}/hands/{hand}"))
        expect(ann.button("fair-details")).to_have_count(int(look == "failed"))
    ann.shoot("fair-replay")
    ann.tap("fair-details")
    expect(ann.page.locator("dialog[open]")).to_contain_text(ann.words("fair-fault-card"))
    assert serious_faults(ann.page) == []
    stranger = visit(ann.page.url).tap("fair-unchecked")
    expect(stranger.page.locator("dialog[open]")).to_contain_text(stranger.words("fair-excuse-unseen"))

    record = json.loads(download.value.path().read_text("utf-8"))
    assert [hand["status"] for hand in record["hands"]] == ["checked", "failed", "checked"]
    night = tmp_path / "night.json"
    night.write_bytes(ann.as_guest().get(f"/api/tables/{ann.table_id}/export?format=json").content)
    ran = CliRunner().invoke(
        app, ["verify", str(night), "--transcript", str(download.value.path()), "--json"]
    )
    first, second = map(json.loads, ran.stdout.splitlines())
    assert first == {"hand": "1", "status": "checked", "covered": 9, "uncovered": 0, "own_seed": True}
    assert (ran.exit_code, second["status"], second["why"]) == (1, "failed", "card")
    for socket in sockets:
        socket.close()
