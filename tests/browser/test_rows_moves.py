"""The ways to move cards into rows, and what becomes of a draft."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import rows as r
from tests.browser.rigged import Rigged
from tests.browser.visitor import DESKTOP, PHONE
from tests.room import wait_for


@pytest.fixture
def visit(visit):
    """A tap may land while things move."""
    return partial(visit, still=False)


def first_turn(visitor, **settings):
    """Returns five cards of five ranks, which cannot foul yet."""
    table = Rigged([visitor], "ofc-pineapple", absent=2, **settings)
    table.deal(lambda turns: len({card[0] for card in next(turns)}) == 5)
    table.open()
    return r.tray(r.turn(visitor))


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_cards_are_dragged_into_rows_between_them_and_back(visit, size):
    anna = visit(size=size)
    a, b, c, d, e = first_turn(anna)
    r.drag(anna, a, r.row(anna, "top"))
    r.drag(anna, b, r.row(anna, "bottom"))
    assert r.rows(anna) == [[a], [], [b]]
    r.drag(anna, a, r.row(anna, "middle"))
    r.drag(anna, b, anna.page.locator(".tray"))
    r.drag(anna, c, anna.page.locator("h1"))
    assert (r.rows(anna), r.tray(anna)) == ([[], [a], []], [b, c, d, e])

    r.put(anna, [b, c, d], "top")
    expect(r.row(anna, "top")).to_contain_text("High card")
    r.drag(anna, e, r.held(anna, c))
    assert (r.rows(anna), r.tray(anna)) == ([[b, e, d], [a], []], [c])
    expect(anna.move("C")).to_be_disabled()
    anna.page.reload()
    assert r.rows(r.turn(anna)) == [[b, e, d], [a], []]
    anna.page.emulate_media(reduced_motion="reduce")
    anna.page.evaluate("() => { Element.prototype.animate = () => (window.moved = true) }")
    anna.tap("undo-all")
    assert (r.tray(anna), anna.page.evaluate("window.moved")) == ([a, b, c, d, e], None)


def test_a_turn_by_keyboard_alone(visit):
    anna = visit(size=DESKTOP)
    a, b, c, d, e = first_turn(anna)
    press, focused = anna.page.keyboard.press, anna.page.locator(":focus")

    def tab_to(target, key="Tab"):
        for _ in range(30):
            if target.and_(focused).count():
                break
            press(key)
        press("Enter")

    tab_to(r.held(anna, a))
    expect(focused).to_have_attribute("aria-pressed", "true")
    tab_to(anna.page.get_by_role("button", name="Put in the row: Middle, 5 places free"), "Shift+Tab")
    expect(anna.page.locator(".live-region")).to_contain_text(": Middle")
    for key in ("3", "ArrowRight", "1", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowRight", "0", "2", "3"):
        press(key)
    assert r.rows(anna) == [[d], [a, c], [b, e]]
    expect(anna.move("C")).to_be_enabled()
    press("c")
    expect(anna.page.locator(".tray [data-held]")).to_have_count(3)
    assert r.rows(anna) == [[d], [a, c], [b, e]]

    first, second, third = r.tray(r.turn(anna))
    expect(r.held(anna, first)).to_be_focused()
    for key in "32":
        press(key)
    expect(r.held(anna, third)).to_have_accessible_name(re.compile(r"\w+ of \w+ to be thrown"))
    tab_to(r.held(anna, third))
    press("1")
    assert (r.rows(anna), r.tray(anna)) == ([[d, third], [a, c, second], [b, e]], [first])


@pytest.mark.exhaustive
def test_a_draft_is_sent_again_after_a_restart_and_played_for_one_who_is_away(visit, room):
    anna = visit()
    cards = first_turn(anna)
    r.put(anna, cards[2:], "top")
    r.put(anna, cards[:2], "middle")
    expect(anna.move("C")).to_be_enabled()
    frames = []
    anna.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    room.stop()
    room.start()
    wait_for(lambda: anna.asked() and any('"type":"preview"' in text for text in frames), "a new preview")
    anna.tap("menu", "sit-out")
    expect(anna.button("score")).to_be_visible()
    top, middle, _ = r.rows(anna)
    assert (top, middle[:2]) == (cards[2:], cards[:2])
    anna.tap("come-back")
    expect(anna.page.get_by_text("Waiting for players")).to_be_visible()


def test_cards_are_laid_out_before_the_turn_and_those_who_look_on_can_join(visit):
    anna, boris, guest = visit(), visit(), visit(language="ru")
    table = Rigged([anna, boris], "ofc-pineapple", turn_seconds=600)
    table.deal()
    table.open()
    for visitor in (anna, boris):
        expect(visitor.page.locator(".tray [data-held]")).to_have_count(5)
        expect(visitor.page.locator(".plate.turn")).to_have_count(1)
    first, second = (anna, boris) if anna.page.locator(".bar .plate.turn").count() else (boris, anna)
    expect(second.page.locator(".status")).to_contain_text("Waiting for")
    cards = r.tray(second)
    r.put(second, cards, "bottom")
    second.shoot("rows-ahead")
    r.turn(first).stay_in()
    expect(second.move("C")).to_be_enabled()
    assert r.rows(second) == [[], [], cards]

    guest.go(f"/t/{table.id}").tap("just-watch")
    expect(guest.page.locator(".boards [data-card]")).to_have_count(5)
    guest.tap("take-a-seat").sit("Вера")
    expect(anna.page.locator(".not-dealt-in")).to_have_text("Not in this hand: Вера")
    guest.shoot("rows-waiting")

    with anna.as_guest().join(table.id) as host:
        host.do("pause", on=True)
    anna.tap("resume")
    expect(second.move("C")).to_be_enabled()
    assert r.rows(second) == [[], [], cards]


def test_it_is_nobodys_turn_in_a_pause(visit):
    anna = visit()
    table = Rigged([anna], "ofc-pineapple", absent=1)
    table.deal()
    table.open()
    controls = anna.page.get_by_role("group", name=anna.words("my-controls"))
    expect(controls).to_contain_text("Your turn")
    with anna.as_guest().join(table.id) as host:
        host.do("pause", on=True)
    expect(anna.button("resume")).to_be_visible()
    expect(controls).not_to_contain_text(re.compile("Your turn|Set 5|Waiting for"))
    anna.shoot("rows-paused")
    anna.tap("resume")
    expect(controls).to_contain_text("Your turn")
