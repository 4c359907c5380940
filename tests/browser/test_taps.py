"""A hurried player: taps twice, goes Back, and is called away in mid-sentence."""

from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.company import Company, answer
from tests.extras import catch_up
from tests.room import Guest

# So that a slow machine cannot stretch the gap between two taps. The cards' short pauses still pass.
_STOP_THE_CLOCK = """() => {
    const [now, usual] = [performance.now(), setTimeout];
    performance.now = () => now;
    window.setTimeout = (run, ms) => usual(run, ms > 300 ? 1e7 : ms);
}"""


@pytest.fixture
def visit(visit):
    """A tap may land while things move."""
    return partial(visit, still=False)


def tap_twice(visitor, button, until):
    """The second tap comes on the same spot, as soon as `until` has happened."""
    expect(button).to_be_enabled()
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    visitor.page.evaluate(_STOP_THE_CLOCK)
    visitor.page.touchscreen.tap(*spot)
    until()
    visitor.page.touchscreen.tap(*spot)


def test_a_second_tap_on_raise_ticks_nothing(visit):
    player = visit()
    with Company(player, "holdem", 2) as table:
        table.own.do("start")
        table.until_my_turn()
        buttons = player.move("R").bounding_box()
        tap_twice(player, player.move("R"), player.button("ahead-call-any").wait_for)
        ticks = player.button("ahead-call-any").bounding_box()
        assert ticks["y"] + ticks["height"] < buttons["y"]
        expect(player.page.locator(".control-panel [aria-pressed=true]")).to_have_count(0)


def test_a_second_tap_does_not_answer_the_next_turn(visit):
    player = visit()
    with Company(player, "holdem", 2) as table:
        table.own.do("start")
        while (table.until_my_turn(), table.own.view["seat"], table.own.view["street"])[1:] != (0, "preflop"):
            answer(table.own)
        table.shown()
        flop_turn = player.page.locator(".table-screen:has(.board [data-card]) [data-armed=true]")
        tap_twice(player, player.move("C"), flop_turn.wait_for)
        player.page.wait_for_timeout(100)
        assert catch_up(table.own).view["street"] == "flop"
        expect(flop_turn).to_have_count(1)
        assert catch_up(table.own).asked


def test_a_second_tap_on_allow_does_not_grant_the_next_request(visit, room):
    host = visit().open_table("holdem", host="Host", approve_seats=True)
    with ExitStack() as stack:
        guests = [stack.enter_context(Guest(room).join(host.table_id)).do("sit", name=name) for name in "AB"]
        tap_twice(host, host.button("allow"), host.page.get_by_text("B asks for a seat").wait_for)
        host.page.wait_for_timeout(100)
        assert [catch_up(guest).me["asked"] is None for guest in guests] == [True, False]


def test_a_second_tap_on_the_menu_does_not_close_it(visit):
    host = visit().open_table("holdem", host="Host")
    tap_twice(host, host.button("menu"), host.page.locator("dialog[open]").wait_for)
    expect(host.button("sheet-players")).to_be_visible()


def test_ending_the_game_asks_first(visit):
    host = visit()
    with Company(host, "holdem", 2) as table:
        table.own.do("start").until(lambda: table.own.hand)
        table.rivals[0].do("stand")
        while table.own.until(lambda: table.own.asked or table.own.table["hands_played"]).asked:
            answer(table.own)
        host.tap("menu", "sheet-settings", host.page.get_by_text(host.words("settings-stakes")))
        host.field("setting-hands").fill("1")
        host.tap("save")
        expect(host.page.get_by_text("With this number the game ends")).to_be_visible()
        host.tap("cancel", "close", "menu", "end-now")
        expect(host.page.get_by_text("End the game now?")).to_be_visible()
        assert catch_up(table.own).table["stage"] == "playing"
        host.tap("end-now")
        table.own.until(lambda: table.own.table["stage"] == "over")


def test_back_closes_a_sheet_and_then_leaves_the_table(visit):
    host = visit()
    table_id = host.as_guest().open_table("holdem", host="Host")
    host.go(f"/t/{table_id}").tap("menu", "sheet-players", "close", "chat")
    host.page.go_back()
    expect(host.page.locator("dialog[open]")).to_have_count(0)
    assert host.page.url.endswith(table_id)
    host.tap("menu", "front-page")
    expect(host.button("play-bots")).to_be_visible()
    host.page.go_back()
    host.tap("chat")
    host.page.reload()
    host.page.wait_for_function("() => document.querySelector('.table-screen') && !history.state")
    host.page.go_back()
    expect(host.button("play-bots")).to_be_visible()


@pytest.mark.parametrize("reload", [False, True])
def test_a_half_typed_message_outlives_a_turn(visit, reload):
    player = visit(language="ru")
    with Company(player, "holdem", 2) as table:
        player.tap("chat").field("chat-message").fill("Сейчас верну")
        table.own.do("start")
        table.until_my_turn()
        player.tap("back-to-turn")
        if reload:
            player.page.reload()
        expect(player.tap("chat").field("chat-message")).to_have_value("Сейчас верну")


def test_settings_being_edited_outlive_a_turn_but_not_closing(visit):
    host = visit()
    with Company(host, "holdem", 2) as table:
        host.tap("menu", "sheet-settings").field("setting-big-blind").fill("50")
        table.own.do("start")
        table.until_my_turn()
        expect(host.tap("back-to-turn", "menu", "sheet-settings").field("setting-big-blind")).to_have_value(
            "50"
        )
        expect(host.tap("close", "menu", "sheet-settings").field("setting-big-blind")).to_have_value("20")


def test_the_results_do_not_open_over_a_sheet(visit):
    host = visit()
    with Company(host, "holdem", 2, hands=1) as table:
        host.page.clock.install()
        host.tap("chat")
        table.own.do("start")
        while table.until_my_turn():
            answer(table.own)
        expect(host.page.get_by_text(host.words("news-over")).first).to_be_attached()
        host.page.clock.run_for(5000)
        expect(host.field("chat-message")).to_be_visible()


def test_the_length_of_the_open_face_preset_goes_with_it(visit):
    host = visit("/new").tap("preset-open-face")
    host.field("setting-game").select_option("holdem")
    host.field("your-name").fill("Host")
    host.tap("open-table").page.wait_for_url("**/t/*")
    with host.as_guest().join(host.page.url.rsplit("/")[-1]) as own:
        assert (own.table["settings"]["hands"], own.table["settings"]["max_stack"]) == (None, 2000)
