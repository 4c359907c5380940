import json

from playwright.sync_api import expect

from tests.browser.tour import HAND
from tests.browser.visitor import DESKTOP
from tests.extras import drive
from tests.room import Guest


def test_past_hands_are_listed_stepped_through_and_downloaded(visit, room):
    legs = [{"game": "omaha-hilo"}, {"game": "ofc-pineapple"}]
    host = visit(language="ru").open_table("mix", legs=legs, hands_per_game=1, host="Хозяин", seats=3)
    sockets = [host.as_guest().join(host.table_id)]
    sockets += [Guest(room).join(host.table_id).do("sit", name=name) for name in ("Second", "Third")]
    sockets[0].do("start")
    drive(sockets, lambda: sockets[0].table["hands_played"] == 2)
    page = host.page

    expect(page.locator("[data-hand='3']")).to_be_visible()
    host.tap("menu", "sheet-figures")
    expect(page.locator("dialog[open] section")).to_have_count(2)
    host.shoot("figures")
    host.tap("close", "menu", "sheet-hands")
    expect(page.locator("dialog[open] li")).to_have_count(2)
    host.shoot("hands")
    host.tap(page.get_by_text(host.words("download-night")))
    with page.expect_download() as download:
        host.tap("export-json")
    assert len(json.loads(download.value.path().read_text("utf-8"))["hands"]) == 2

    host.tap(page.get_by_role("link", name="Раздача 1"))
    expect(page.locator(".fan.mine [data-card]")).to_have_count(4)
    expect(page.locator(".fan:not(.mine) [data-card='??']")).to_have_count(8)
    while not page.locator(".board [data-card]").count():
        host.tap("step-on")
    expect(page.get_by_role("list", name=host.words("share-of-pot")).locator("li")).to_have_count(3)
    host.shoot("replay-flop")
    page.keyboard.press("End")
    expect(page.get_by_role("list", name=host.words("results"))).to_contain_text("Банк")
    host.shoot("replay-end")

    stranger = visit(page.url, size=DESKTOP)
    expect(stranger.page.locator("[data-card='??']")).to_have_count(12)
    stranger.tap("later-hand")
    expect(stranger.page.locator(".rows-table")).to_be_visible()
    stranger.page.keyboard.press("End")
    expect(stranger.button("score")).to_be_visible()
    stranger.shoot("replay-rows")
    for socket in sockets:
        socket.close()


def test_a_dropped_file_opens_in_the_replayer(visit):
    reader = visit(size=DESKTOP)
    reader.button("new-table").wait_for()
    make = (
        "text => { const all = new DataTransfer(); all.items.add(new File([text], 'big.phh')); return all }"
    )
    reader.page.dispatch_event("main", "drop", {"dataTransfer": reader.page.evaluate_handle(make, HAND)})
    shares = reader.page.get_by_role("list", name=reader.words("share-of-pot")).locator("li")
    expect(shares).to_have_text(["First46%", "Second54%"])
    reader.shoot("replay-file")
    reader.page.keyboard.press("End")
    expect(reader.page.get_by_role("list", name=reader.words("results"))).to_contain_text("Second+200")
