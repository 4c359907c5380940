import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.extras import catch_up, drive, give_up
from tests.room import Guest


def test_the_host_corrects_mutes_gives_a_seat_back_removes_and_hands_over(visit, room):
    host = visit(language="ru").open_table("holdem", host="Хозяин", name="Пятница", public=True)
    friend = Guest(room).join(host.table_id).do("sit", name="Friend")
    pest = Guest(room).join(host.table_id).do("sit", name="Pest")
    host.tap("menu", "sheet-players")

    def about(name, key):
        row = host.page.locator("dialog[open] li", has_text=name)
        return row.get_by_role("button", name=host.words(key), exact=True)

    host.tap(about("Friend", "correct"))
    host.page.locator("dialog[open] input[inputmode]").fill("2 500")
    host.page.keyboard.press("Enter")
    friend.until(lambda: friend.table["players"][1]["stack"] == 2500)
    host.tap(about("Pest", "mute"))
    expect(about("Pest", "unmute")).to_be_visible()
    assert pest.refusal("say", text="hello") == "muted"
    host.shoot("players")
    host.tap(about("Pest", "remove"), "remove", "close")
    pest.until(lambda: pest.table["players"][2]["chair"] is None)

    lost = visit()
    expect(lost.page.get_by_role("heading", name=lost.words("public-tables"))).to_be_visible()
    lost.shoot("lobby")
    lost.tap(lost.page.get_by_role("link", name="Пятница"))
    lost.field("your-name").fill("friend")
    lost.tap("sit-down", "claim-seat")
    host.tap("allow")
    expect(lost.page.locator("section.own .plate")).to_have_text("Friend 2,500")

    host.tap("menu", "sheet-players", about("Friend", "hand-over"), "hand-over")
    expect(lost.button("start")).to_be_visible()
    expect(about("Friend", "correct")).to_have_count(0)
    friend.close()
    pest.close()


@pytest.mark.exhaustive
def test_a_freezeout_of_dealers_choice_is_set_up_in_the_form_and_ends_with_places(visit, room):
    host = visit("/new", language="ru", prefs={"name": "Хозяин"})
    host.tap("preset-tournament")
    host.field("setting-game").select_option("dealers-choice")
    host.tap("add-game", host.page.get_by_text(host.words("settings-stakes")))
    host.page.get_by_label("Игра 4").select_option("pai-gow")
    host.field("setting-hands").fill("3")
    host.field("setting-rise_every").fill("2")
    host.page.evaluate("() => scrollTo(0, 0)")
    host.shoot("form")
    host.tap("open-table")
    host.button("start").wait_for()
    table_id = host.page.url.rpartition("/")[2]
    sockets = [host.as_guest().join(table_id), Guest(room).join(table_id).do("sit", name="Second")]
    own = sockets[0]
    own.do("change", settings=own.table["settings"] | {"pace": 0.01, "turn_seconds": None})
    watcher = visit(f"/t/{table_id}", size=DESKTOP).tap("just-watch")

    host.tap("start")

    expect(host.page.locator("[data-armed=true] button")).to_have_count(4)
    host.shoot("dealers-choice")
    host.tap(host.page.get_by_role("button", name="Стад (лимит)"))
    expect(watcher.page.locator("header")).to_contain_text("After 1 more hand ↑ 30/60, ante 6")
    expect(watcher.page.locator("[data-card='??']")).to_have_count(4)
    host.shoot("freezeout")

    drive(sockets, lambda: own.table["stage"] == "over", give_up)
    winners = [player["name"] for player in catch_up(own).table["players"] if player["place"] == 1]
    expect(watcher.page.locator(".winner b")).to_have_text(", ".join(winners))
    for socket in sockets:
        socket.close()
