"""A number field never leaves an old value to be used while its text says another."""

from playwright.sync_api import expect

from tests.browser import rows as r


def test_an_amount_over_the_most_is_refused_and_no_smaller_one_is_offered(visit):
    player = visit().open_table("pai-gow-casino", host="Anna", start=True, stack=2000)
    r.turn(player, "choose")
    player.tap(player.move("T"))
    sheet = player.page.locator("dialog[open]")
    field, confirm = sheet.locator("input"), sheet.locator("button.primary")
    expect(field).to_be_focused()
    field.press_sequentially("500")
    expect(confirm).to_contain_text("500")
    field.press("0")
    expect(sheet.get_by_role("alert")).to_contain_text("to 2,000")
    expect(confirm).to_be_disabled()
    expect(confirm).not_to_contain_text("500")
    player.shoot("amount-refused")
    field.press("Enter")
    field.press("Backspace")
    expect(sheet.get_by_role("alert")).to_have_count(0)
    field.press("Enter")
    expect(player.page.locator(".board.mine .stake")).to_contain_text("500")


def test_a_wrong_setting_stays_as_typed_and_stops_the_form(visit):
    host = visit("/new")
    host.field("your-name").fill("Anna")
    host.tap(host.page.get_by_text(host.words("settings-stakes"), exact=True))
    small, big = host.field("setting-small_blind"), host.field("setting-big-blind")
    big.fill("20")
    small.press_sequentially("150")
    big.fill("40")
    host.tap("open-table")
    expect(small).to_be_focused()
    expect(small).to_have_value("150")
    expect(small).to_have_attribute("aria-invalid", "true")
    host.shoot("setting-refused")
    big.fill("300")
    with host.page.expect_request(lambda sent: sent.method == "POST") as asked:
        host.tap("open-table")
    assert asked.value.post_data_json["settings"]["small_blind"] == 150
