import csv

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.room import Guest

NAMES = ["<b>bold</b>", "=1+1", '"it\'s", {$x}', "\u200fשלום", "🃏👩‍👩‍👧"]


def test_names_and_chat_stay_text_in_the_page_and_the_ledger(visit, room):
    host = visit(size=DESKTOP).open_table("holdem", name="<i>table</i>", seats=6, host="two\nlines")
    sockets = [Guest(room).join(host.table_id).do("sit", name=name) for name in NAMES]
    sockets[0].do("say", text="<img src=x onerror=alert(1)>\nsecond line \u202edesrever")
    host.field("chat-message").fill("<script>alert(2)</script> &amp; =1+1")
    host.field("chat-message").press("Enter")

    chat = host.page.locator("aside bdi")
    expect(chat).to_have_count(2)
    assert chat.all_inner_texts() == [
        "<img src=x onerror=alert(1)>\nsecond line desrever",
        "<script>alert(2)</script> &amp; =1+1",
    ]
    plates = [text.strip("\u2068\u2069") for text in host.page.locator(".plate .name").all_text_contents()]
    assert sorted(plates) == sorted(["two lines", *NAMES])
    assert host.page.title() == "<i>table</i> · vabank"
    assert host.page.locator("body img, body script:not([src]), .name *").count() == 0
    host.shoot("text")

    host.tap("menu", "sheet-ledger")
    with host.page.expect_download() as download:
        host.tap("download-csv")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        names = [row[1] for row in csv.reader(file)]
    assert names == ["Player", "two lines", NAMES[0], "'=1+1", *NAMES[2:]]
    for socket in sockets:
        socket.close()


def test_a_link_to_no_table_says_so(visit):
    lost = visit("/t/no-such-table", language="ru")
    expect(lost.page.locator("main [role=alert]")).to_have_text(lost.words("error-no-such-table"))
