"""The page knows a format only by what the server says of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import ROOT
from tests.room import RoomProcess


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = RoomProcess(tmp_path_factory.mktemp("room") / "room.db")
    room.program = "-m", "tests.browser.new_format"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        room.start()
    yield room
    room.stop()
    assert "Traceback" not in room.log


@pytest.mark.exhaustive
def test_it_is_offered_for_its_games_and_played_by_its_policy(visit):
    host = visit("/new")
    page, duel = host.page, host.page.get_by_role("radio", name="duel")
    host.field("your-name").fill("Ann")
    expect(duel).to_have_count(0)
    host.field("setting-game").select_option("razz")
    duel.check()
    expect(host.field("setting-max_stack")).to_have_count(0)
    host.tap("open-table", "add-bot", "start")
    page.locator(".fan.mine").wait_for()

    expect(host.tap("rules").page.locator("[data-rule=format] dd")).to_have_text("duel")
    expect(host.tap("close", "menu").button("sheet-leave")).to_be_visible()
    expect(host.button("rebuy")).to_have_count(0)
    expect(host.tap("sheet-leave").page.locator("dialog[open]")).to_contain_text(host.words("leave-for-good"))

    latecomer = visit(page.url)
    expect(latecomer.page.locator(".plate")).to_have_count(2)
    expect(latecomer.button("take-a-seat")).to_have_count(0)
