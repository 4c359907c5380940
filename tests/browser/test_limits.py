"""The page explains a limit, waits, and loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.room import RoomProcess


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    flags = "--max-message-rate=2", "--max-sockets=1", "--max-message-bytes=4096"
    with RoomProcess(tmp_path_factory.mktemp("room") / "room.db", *flags) as room:
        yield room


SAY_ALL = """async (field, lines) => {
  for (const line of lines) {
    field.value = line;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    field.form.requestSubmit();
    await Promise.resolve();
  }
}"""


@pytest.mark.exhaustive
def test_what_is_said_too_fast_arrives_once_and_what_is_too_large_is_given_up(visit):
    host, sockets = visit(size=DESKTOP), []
    host.page.on("websocket", lambda socket: sockets.append(socket))
    host.open_table("holdem", host="Ann")
    lines, chat = [f"line {number}" for number in range(13)], host.page.locator("aside bdi")
    host.field("chat-message").evaluate(SAY_ALL, lines)
    expect(host.page.get_by_text(host.words("error-too-fast"))).to_be_visible()
    expect(chat).to_have_count(len(lines))
    assert (sorted(chat.all_inner_texts()), len(sockets)) == (sorted(lines), 1)

    host.field("chat-message").evaluate(SAY_ALL, ["я" * 3000])
    expect(host.page.get_by_text(host.words("error-message-too-large"))).to_be_visible()
    host.field("chat-message").evaluate(SAY_ALL, ["back"])
    expect(chat.last).to_have_text("back")
    # The second is turned away if the room has not yet let go of the first.
    assert len(sockets) in (2, 3)


@pytest.mark.exhaustive
def test_a_tab_too_many_says_so_and_gets_in_when_another_closes(visit):
    late, sockets = visit(language="ru"), []
    late.page.on("websocket", lambda socket: sockets.append(socket))
    table = late.as_guest().open_table(host="Ann")
    with late.as_guest().join(table):
        late.go(f"/t/{table}")
        expect(late.page.get_by_text(late.words("error-too-many-sockets"))).to_be_visible()
        late.shoot("too-many-sockets")
    expect(late.page.locator(".plate .name")).to_contain_text("Ann")
    assert len(sockets) <= 3


@pytest.mark.exhaustive
def test_a_request_that_is_told_to_wait_is_made_again(visit):
    guest = visit()
    guest.as_guest().open_table(name="Friday night")
    fault = {"code": "too-fast", "message": "", "details": {"seconds": 1}}
    guest.page.route(
        "**/api/lobby",
        lambda route: route.fulfill(status=429, headers={"Retry-After": "1"}, json=fault),
        times=1,
    )
    expect(guest.go("/").page.get_by_text("Friday night")).to_be_visible()
