import json

from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser.visitor import ROOT, Visitor, play_until
from tests.extras import drive
from tests.room import Guest, RoomProcess
from vabank.cli import app


def mark(visitor):
    return visitor.page.locator("[data-fair]")


def sheet(visitor):
    return visitor.page.locator("dialog[open]")


def test_the_mark_over_plain_http_outlasts_a_reload_and_agrees_with_the_export(visit, room, tmp_path):
    ann = visit().open_table("holdem", host="Ann", hands=1)
    assert ann.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    expect(mark(ann)).to_have_attribute("data-fair", "none")
    watcher = visit(f"/t/{ann.table_id}", language="ru")
    with (
        Guest(room).join(ann.table_id).do("sit", name="Bob") as bob,
        ann.as_guest().join(ann.table_id) as own,
    ):
        own.do("start")
        expect(mark(ann)).to_have_attribute("data-fair", "checked")
        expect(mark(watcher)).to_have_attribute("data-fair", "watched")
        ann.page.reload()
        expect(mark(ann)).to_have_attribute("data-fair", "checked")
        ann.shoot("fair-mark")
        ann.tap("fair-checked")
        expect(sheet(ann)).to_contain_text("All 2 sealed cards")
        ann.shoot("fair-checked")
        with ann.page.expect_download() as download:
            ann.tap("fair-save")
        watcher.tap("close", "fair-watched").shoot("fair-watched")
        drive([own, bob], lambda: own.table["hands_played"])

    night = tmp_path / "night.json"
    night.write_bytes(ann.as_guest().get(f"/api/tables/{ann.table_id}/export?format=json").content)
    ran = CliRunner().invoke(
        app, ["verify", str(night), "--transcript", str(download.value.path()), "--json"]
    )
    assert ran.exit_code == 0, ran.output
    assert json.loads(ran.stdout) == {
        "hand": "1",
        "status": "checked",
        "covered": 9,
        "uncovered": 0,
        "own_seed": True,
    }


def test_a_room_that_swaps_a_card_sets_off_the_warning(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    room = RoomProcess(tmp_path / "room.db")
    room.program = ["-m", "tests.fair.cheats", "swap_the_flop"]
    with room:
        ann = Visitor(browser, room).go("/").open_table("holdem", host="Ann")
        bob = Visitor(browser, room, language="ru").go(f"/t/{ann.table_id}").sit("Борис")
        ann.as_guest().join(ann.table_id).do("start").close()
        expect(mark(ann)).to_have_attribute("data-fair", "checked")
        play_until([ann, bob], lambda: mark(ann).get_attribute("data-fair") == "failed")
        ann.page.reload()
        for visitor in ann, bob:
            warning = visitor.page.locator("header [role=alert]")
            expect(warning).to_contain_text(visitor.words("fair-warning").replace("{ $hand }", "1"))
            visitor.shoot("fair-warning")
            visitor.tap("fair-details")
            expect(sheet(visitor)).to_contain_text(visitor.words("fair-fault-card"))
            visitor.shoot("fair-failed")
            visitor.tap("close")
            expect(warning).to_have_count(0)
            expect(mark(visitor)).to_have_attribute("data-fair", "failed")
            assert visitor.errors == []
            visitor.context.close()
