"""What a phone fetches on its first visit, and what it needs to put the room on its home screen."""

import struct

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tests.room import Guest, wait_for

MOST_BYTES = 200_000


def bytes_to_show(visitor, path, sign):
    """As they crossed the wire: headers, scripts, styles, fonts, icons, data, and the socket's messages."""
    session, sizes, frames = visitor.context.new_cdp_session(visitor.page), {}, []
    session.on("Network.requestWillBeSent", lambda sent: sizes.setdefault(sent["requestId"], None))
    session.on(
        "Network.loadingFinished", lambda end: sizes.update({end["requestId"]: end["encodedDataLength"]})
    )
    session.on("Network.webSocketFrameReceived", lambda got: frames.append(got["response"]["payloadData"]))
    session.send("Network.enable")
    visitor.go(path).button(sign).wait_for()
    fonts = visitor.page.evaluate(
        "async () => [...await document.fonts.ready].filter(({ status }) => status === 'loaded').length"
    )
    assert fonts >= 2, "Latin and Cyrillic"
    wait_for(lambda: visitor.page.evaluate("true") and None not in sizes.values(), "the last response")
    return sum(sizes.values()) + len("".join(frames).encode())


@pytest.mark.parametrize("page", ["front", "table"])
def test_the_first_load_is_under_200_kb(browser, room, page):
    table = Guest(room).open_table("8-game", host="Хозяин", bots=["easy"] * 4, start=True)
    path, sign = ("/", "new-table") if page == "front" else (f"/t/{table}", "just-watch")
    newcomer = Visitor(browser, room, language="ru")
    with newcomer.context:
        size = bytes_to_show(newcomer, path, sign)
    print(f"{page}: {size:,} bytes")
    assert MOST_BYTES / 4 < size < MOST_BYTES


def test_the_room_can_be_put_on_a_home_screen(chromium, playwright, room, tmp_path):
    # Chromium installs nothing from a private window, which is what every other test has.
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium) as profile:
        page = profile.new_page()
        session = profile.new_cdp_session(page)
        page.goto(room.url)
        manifest = session.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{room.url}/")
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        apple = page.locator("[rel=apple-touch-icon]").get_attribute("href")
        colour = page.locator("[name=theme-color]").get_attribute("content")
        page.goto(f"http://lan.test:{room.port}")
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert "not-from-secure-origin" in [error["errorId"] for error in errors]

    served = Guest(room).get("/manifest.webmanifest")
    assert served.headers["content-type"].startswith("application/manifest+json")
    assert served.json()["theme_color"] == colour
    assert "maskable" in [icon.get("purpose") for icon in served.json()["icons"]]
    icons = {icon["src"]: icon["sizes"] for icon in served.json()["icons"] if icon["type"] == "image/png"}
    for path, sizes in (icons | {apple: "180x180"}).items():
        picture = Guest(room).get(path)
        assert picture.headers["content-type"] == "image/png"
        assert "{}x{}".format(*struct.unpack(">II", picture.content[16:24])) == sizes


@pytest.mark.exhaustive
def test_on_the_home_screen_a_link_can_be_pasted_and_the_notch_is_kept_clear(visit, room):
    table = Guest(room).open_table("razz", host="Ann")
    phone = visit()
    expect(phone.button("new-table")).to_be_visible()
    expect(phone.field("paste-link")).to_have_count(0)
    # Chromium cannot be told to pretend this one.
    phone.page.add_init_script(
        "const real = matchMedia; window.matchMedia = (query) => real(query.replace('standalone', 'browser'))"
    )
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 50, "bottom": 30}})
    phone.go("/").field("paste-link").fill(f"Come and play: http://192.168.1.5:8000/t/{table} ")
    assert phone.button("other-language").bounding_box()["y"] >= 50
    phone.tap("follow-link").field("your-name").wait_for()
    assert phone.button("close").bounding_box()["y"] >= 50
    assert phone.tap("close").button("menu").bounding_box()["y"] >= 50


def test_the_licences_of_what_the_page_carries_go_with_it(room):
    licences = Guest(room).get("/licenses.txt").text
    for carried in "svelte", "@fluent/bundle", "@noble/hashes", "SIL Open Font License":
        assert carried in licences
