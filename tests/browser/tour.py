"""A walk through every page and sheet around the table, with long names and huge numbers."""

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP
from tests.extras import drive, give_up, stay_in
from tests.room import Guest

NAMES = ["Константин Великий I", "WWWWWWWWWWWWWWWWWWWW", "Wolfgang Amadeus Moz"]
TABLE = "Пятничный турнир имени Достоевского 2026"
HUGE = {"stack": 1_000_000_000, "bet": 20_000_000, "point": 1_000_000}
LEGS = [{"game": "omaha5-hilo"}, {"game": "ofc-progressive"}, {"game": "stud-hilo"}, {"game": "holdem"}]
RULES = ["basics", "omaha-hilo", "razz", "8-game", "ofc-27", "pai-gow-casino", "hands-high", "pots"]
RULES += ["royalties", "house-way"]
HAND = """
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
players = ["First", "Second"]
actions = ["d dh p1 AhKh", "d dh p2 QsQd", "p2 cbr 100", "p1 cc", "d db 2c7d9h", "d db Js", "d db 3s"]
"""


def tab_to(target):
    """Presses Tab until it has the focus, and returns the keyboard."""
    target.wait_for()
    for _ in range(60):
        if target.evaluate("one => one === document.activeElement"):
            return target.page.keyboard
        target.page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


def around_the_room(visitor):
    """Yields each page's name once it is on the screen."""
    page = visitor.page
    Guest(visitor.room).open_table("courchevel-hilo", host=NAMES[1], name=TABLE, public=True, **HUGE)
    expect(visitor.go("/").page.get_by_role("link", name=TABLE).first).to_be_visible()
    yield "front"
    visitor.tap("new-table").button("open-table").wait_for()
    yield "new"
    visitor.tap("preset-tournament").field("setting-game").select_option("dealers-choice")
    visitor.tap("add-game").page.locator("li select").nth(-2).select_option("ofc-progressive")
    visitor.tap(*page.locator("summary").all())
    yield "new-unfolded"
    visitor.go("/device#spent").tap("device-continue").page.locator(".bad").wait_for()
    yield "device"
    visitor.go("/t/nowhere").button("front-page").wait_for()
    yield "not-found"
    picker = visitor.go("/replay").page.locator("[type=file]")
    picker.wait_for(state="attached")
    yield "file"
    picker.set_input_files({"name": f"{TABLE}.phh", "mimeType": "text/plain", "buffer": HAND.encode()})
    visitor.button("step-on").wait_for()
    yield "file-replay"


def through_the_book(visitor):
    page = visitor.go("/rules").page
    page.locator("article").wait_for()
    yield "rules"
    for topic in RULES:
        page.locator(f"a[href='/rules/{topic}']").dispatch_event("click")
        page.locator(f"[data-topic='{topic}']").wait_for()
        yield f"rules-{topic}"
        page.go_back()
        page.locator("[data-topic='']").wait_for()


def pick(visitor, cards):
    deck = visitor.page.get_by_role("toolbar", name=visitor.words("deck"))
    visitor.tap(
        *[deck.locator(f"[aria-disabled=false]:has([data-card='{card}'])").first for card in cards.split()]
    )


def through_the_calculators(visitor):
    page = visitor.go("/odds").page
    page.locator("[data-card]").first.wait_for()
    yield "odds-empty"
    page.get_by_role("textbox").first.fill("15%, T9s-65s:0.5")
    visitor.tap(page.get_by_title(visitor.words("grid")).first)
    expect(page.locator("[aria-pressed=mixed]")).not_to_have_count(0)
    yield "odds-grid"
    visitor.field("setting-game").select_option("stud-hilo")
    visitor.tap("add-hand")
    pick(visitor, "Ah 2h 3h 4h Kd Kc Qs Qd")
    expect(page.locator(".share").first).to_contain_text("%")
    yield "odds"
    visitor.field("setting-game").select_option("ofc-jokers")
    visitor.tap("add-opponent")
    pick(visitor, "Qs Qd 7h 7c Jk")
    expect(page.locator("ol li")).to_have_count(8)
    yield "odds-turn"
    visitor.tap(page.get_by_role("radio", name=visitor.words("fantasyland")))
    pick(visitor, "As Ks Qs Js Ts 9h 9d 9c 9s 2c 3d 3h Jk")
    expect(page.locator("ol li")).to_have_count(1)
    yield "odds-fantasyland"


def around_a_table(visitor):
    page = visitor.page
    settings = {"legs": LEGS, "hands_per_game": 1, "seats": 4, "name": TABLE, "approve_rebuys": True}
    table = visitor.open_table("mix", host=NAMES[0], **settings, **HUGE).table_id
    host = visitor.as_guest().join(table)
    sockets = [host, *(Guest(visitor.room).join(table).do("sit", name=name) for name in NAMES[1:])]
    drive([host.do("start"), *sockets[1:]], lambda: host.table["hands_played"] == 3, stay_in)
    page.locator("[data-hand='4']").wait_for()
    sockets[1].do("say", text="Ш" * 100)

    shown = {"invite": "img", "players": "li", "ledger": "svg[role=img]", "preferences": "input"}
    shown |= {"hands": "li a", "figures": "section", "device": "img", "leave": "p", "settings": "form"}
    visitor.tap("menu")
    yield "menu"
    for sheet, content in shown.items():
        visitor.tap(f"sheet-{sheet}").page.locator(f"dialog[open] {content}").first.wait_for()
        visitor.tap(*page.locator("dialog[open] summary").all())
        yield f"sheet-{sheet}"
        visitor.tap("close", "menu")
    visitor.tap("rebuy").page.locator("dialog[open] input").wait_for()
    yield "sheet-rebuy"
    visitor.tap("close", "rules").page.locator("article").wait_for()
    yield "sheet-rules"
    visitor.tap("close", page.locator("[data-fair]"))
    yield "sheet-fair"
    visitor.tap("close")
    if visitor.size != DESKTOP:
        visitor.tap("chat")
        yield "sheet-chat"

    for hand, name in (1, "replay"), (2, "replay-rows"):
        visitor.go(f"/t/{table}/hands/{hand}").button("step-on").wait_for()
        page.keyboard.press("End")
        yield name
    visitor.tap("share-hand").button("copy").wait_for()
    yield "sheet-share"

    drive([host.do("last-hand", on=True), *sockets[1:]], lambda: host.table["stage"] == "over", give_up)
    visitor.go(f"/t/{table}").page.locator("dialog[open] table").wait_for()
    yield "results"
    for socket in sockets:
        socket.close()

    other = Guest(visitor.room).open_table("courchevel-hilo", host=NAMES[1], name=TABLE, **HUGE)
    visitor.go(f"/t/{other}").field("your-name").fill(NAMES[1])
    visitor.tap("sit-down").page.locator("dialog[open] [role=alert]").wait_for()
    yield "join"
