"""Every page and sheet around the table can be seen whole, heard, and worked by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.page_faults import MISFITS, faults_on, readers
from tests.browser.visitor import DESKTOP, PHONE


@readers(("ru", PHONE))
def test_no_page_of_the_room_has_a_fault(visit, language, size):
    assert faults_on(tour.around_the_room, visit(size=size, language=language)) == {}


@readers(("en", DESKTOP))
def test_no_page_of_the_rule_book_has_a_fault(visit, language, size):
    assert faults_on(tour.through_the_book, visit(size=size, language=language)) == {}


@readers(("ru", PHONE))
def test_no_sheet_or_replay_has_a_fault(visit, language, size):
    assert faults_on(tour.around_a_table, visit(size=size, language=language)) == {}


@pytest.mark.exhaustive
def test_a_broken_page_is_noticed(visit):
    page = visit("/new").page
    page.locator("form .primary").evaluate("one => { one.style.width = '20px' }")
    page.locator("h1").evaluate("one => { one.style.translate = '200px' }")
    assert set(page.evaluate(MISFITS, PHONE[0])) >= {
        "<button> Open the table is cut off",
        "<h1> New table leaves the screen",
        "<button> Русский overlaps <h1> New table",
    }


def test_a_table_is_opened_by_keyboard_and_each_sheet_keeps_and_returns_the_focus(visit):
    host = visit(size=DESKTOP)
    page, press, sheet = host.page, host.page.keyboard.press, host.page.locator("dialog[open]")
    tour.tab_to(host.button("new-table")).press("Enter")
    expect(page.get_by_role("heading", name="New table")).to_be_focused()
    tour.tab_to(host.field("your-name")).type("Ann")
    tour.tab_to(host.field("setting-stack")).type("1.5m")
    tour.tab_to(page.locator("summary", has_text="House rules")).press("Space")
    tour.tab_to(host.field("setting-straddles")).press("Space")
    expect(host.field("setting-stack")).to_have_value("1,500,000")
    tour.tab_to(host.button("open-table")).press("Enter")

    menu = page.get_by_role("button", name="Menu")
    tour.tab_to(menu).press("Enter")
    for _ in range(sheet.locator("a, button").count() + 4):
        press("Tab")
        assert page.evaluate("document.activeElement.matches('body, dialog *')")
    tour.tab_to(host.button("sheet-players")).press("Enter")
    correct = sheet.first.get_by_role("button", name=host.words("correct"))
    tour.tab_to(correct).press("Enter")
    expect(sheet.last.get_by_role("textbox")).to_be_focused()
    expect(sheet.last.get_by_role("textbox")).to_have_value("1500000")
    press("Escape")
    expect(correct).to_be_focused()
    tour.tab_to(host.button("close")).press("Enter")
    expect(menu).to_be_focused()

    tour.tab_to(host.button("rules")).press("Enter")
    expect(page.locator("[data-rule=straddles] dd")).to_have_text("no")
    press("End")
    expect(sheet.get_by_role("link").last).to_be_in_viewport()
    press("Escape")
    expect(host.button("rules")).to_be_focused()


@pytest.mark.exhaustive
def test_a_sheet_does_not_hide_that_it_is_my_turn(visit):
    player = visit().open_table("ofc-pineapple", host="Ann", bots=["easy"], start=True)
    player.page.locator("[data-armed=true]").wait_for()
    player.tap("menu", "sheet-ledger", "back-to-turn")
    expect(player.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.exhaustive
def test_the_language_and_the_title_follow_the_switch(visit):
    reader = visit("/rules/razz", size=DESKTOP)
    tour.tab_to(reader.button("other-language")).press("Enter")
    expect(reader.page).to_have_title("Разз · vabank")
    expect(reader.page.locator("html")).to_have_attribute("lang", "ru")
    tour.tab_to(reader.page.get_by_role("link", name="Вскрытие")).press("Enter")
    expect(reader.page.get_by_role("heading", name="Вскрытие", exact=True)).to_be_focused()


@pytest.mark.exhaustive
def test_the_front_page_leads_back_to_a_table_that_is_going_on(visit):
    host = visit().open_table("razz", host="Ann", name="Friday").go("/")
    expect(host.page.get_by_role("link", name="Friday")).to_be_in_viewport()


@pytest.mark.exhaustive
def test_a_page_left_open_across_an_upgrade_loads_afresh(visit):
    reader = visit()
    reader.page.route("**/assets/OddsPage-*.js", lambda route: route.fulfill(status=404), times=1)
    expect(reader.tap("calculator").button("clear")).to_be_visible()
    assert all("dynamically imported" in error for error in reader.errors)
    reader.errors.clear()
