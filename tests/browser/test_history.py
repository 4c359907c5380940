import json

from playwright.sync_api import expect

from tests.browser.tour import HAND
from tests.browser.visitor import DESKTOP
from tests.extras import catch_up, drive, give_up
from tests.history import sites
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
    # A pot in three shares or more is a table, and otherwise a list.
    expect(page.get_by_label(host.words("results"))).to_contain_text("Банк")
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
    expect(reader.page.get_by_role("list", name=reader.words("results"))).to_contain_text("Second200")


def test_a_download_says_what_it_lacks_or_why_it_failed_and_old_names_stay(visit, room):
    legs = [{"game": game} for game in ("holdem", "pineapple", "crazy-pineapple")]
    host = visit(language="ru").open_table("mix", legs=legs, hands_per_game=1, host="Хозяин", seats=2)
    page, own = host.page, host.as_guest().join(host.table_id)
    other = Guest(room).join(host.table_id).do("sit", name="Bob")
    own.do("start")
    drive([own, other], lambda: own.table["hands_played"] == 3, give_up)
    own.do("pause", on=True)
    other.do("stand").do("sit", name="Robert")
    assert catch_up(own).table["players"][1]["name"] == "Robert"

    host.tap("menu", "sheet-hands")
    sheet = page.locator("dialog[open]")
    expect(sheet).to_contain_text("Bob")
    expect(sheet).not_to_contain_text("Robert")
    host.tap(page.get_by_text(host.words("download-night")))
    with page.expect_download():
        host.tap("export-pokerstars")
    note = sheet.get_by_role("alert")
    expect(note).to_contain_text("В файл PokerStars не вошли 2 раздачи")
    expect(note).to_contain_text(f"{host.words('left-out-game')}: 2")
    expect(note).to_contain_text(host.words("left-out-kept"))
    expect(note).to_be_in_viewport(ratio=1)
    host.shoot("left-out")

    page.on("download", lambda _: host.errors.append("a failure was saved as a file"))
    for fail, said in [
        (lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"), "ошибка 502"),
        (lambda route: route.fulfill(status=503, json={"code": 503}), "ошибка 503"),
        (lambda route: route.fulfill(status=200, body="<h1>Log in</h1>"), host.words("error-offline")),
        (lambda route: route.fulfill(status=429, body=""), host.words("error-too-fast")),
        (lambda route: route.abort(), host.words("error-offline")),
    ]:
        page.route("**/export?*", fail, times=1)
        host.tap("export-phh")
        expect(note).to_contain_text(said)

    host.tap(page.get_by_role("link", name="Раздача 1"))
    expect(page.locator("main").last).to_contain_text("Bob")
    expect(page.locator("main").last).not_to_contain_text("Robert")
    for socket in own, other:
        socket.close()


def test_a_file_in_a_code_page_lets_its_reader_choose_which(visit):
    reader = visit(language="ru").go("/replay")
    page, content = reader.page, HAND.replace("First", "Ян").encode("cp1251")
    page.locator("input[type=file]").set_input_files({"name": "a.phh", "mimeType": "", "buffer": content})
    for encoding, name in ("cp1252", "ßí"), ("cp1251", "Ян"):
        reader.field("encoding").select_option(encoding)
        expect(page.locator("main")).to_contain_text(name)
    reader.shoot("replay-encoding")


def test_a_log_of_another_site_is_replayed_and_one_that_is_not_read_is_named(visit):
    reader = visit(language="ru")
    winamax = "Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit"
    for content, says in (sites.log(), "Три"), (winamax, "Это файл Winamax"):
        picker = reader.go("/replay").page.locator("input[type=file]")
        picker.set_input_files({"name": "hands.txt", "mimeType": "", "buffer": content.encode()})
        expect(reader.page.locator("main")).to_contain_text(says)
        reader.shoot("replay-unread" if content == winamax else "replay-site")
