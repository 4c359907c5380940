"""Finds and moves things on the table of the games that are set in rows."""

from playwright.sync_api import expect

from tests.browser.visitor import ARMED


def turn(visitor, kind="arrange"):
    expect(visitor.page.locator(f"[data-prompt={kind}]{ARMED}")).to_be_visible()
    return visitor


def tray(visitor):
    return visitor.cards_in(visitor.page.locator(".tray"))


def row(visitor, name):
    return visitor.page.locator(f".board.mine [data-row={name}]")


def rows(visitor):
    return [visitor.cards_in(line) for line in visitor.page.locator(".board.mine [data-row]").all()]


def blamed(visitor):
    """The visitor's rows that have the tag of a foul."""
    tagged = visitor.page.locator(".board.mine [data-row]:has(.foul)")
    return tagged.evaluate_all("all => all.map(one => one.dataset.row)")


def held(visitor, card):
    return visitor.page.locator(f"[data-held]:has([data-card='{card}'])").first


def put(visitor, cards, name):
    """Taps each card, and then the row."""
    visitor.tap(*(held(visitor, card) for card in cards))
    visitor.tap_row(row(visitor, name).locator("[data-zone]"))


def confirm(visitor):
    visitor.answer_with(visitor.move("C"))


def status(visitor):
    return visitor.page.locator(".side > .status p")


def at_rest(visitor):
    visitor.page.wait_for_function("() => !document.getAnimations().length")


def drag(visitor, card, onto):
    """With a finger on a phone, and else with the mouse."""
    at_rest(visitor)
    boxes = held(visitor, card).bounding_box(), onto.bounding_box()
    (x, y), (to_x, to_y) = ((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes)
    path = [{"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4} for step in range(5)]
    if not visitor.touch:
        visitor.page.mouse.move(x, y)
        visitor.page.mouse.down()
        visitor.page.mouse.move(to_x, to_y, steps=4)
        visitor.page.mouse.up()
    else:
        screen = visitor.context.new_cdp_session(visitor.page)
        touches = [
            ("touchStart", path[:1]),
            *(("touchMove", [point]) for point in path[1:]),
            ("touchEnd", []),
        ]
        for kind, points in touches:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        screen.detach()
    expect(visitor.page.locator("[data-held].drag")).to_have_count(0)


def score_sheet(visitor):
    visitor.tap("score")
    return visitor.page.locator("dialog[open] section")
