from playwright.sync_api import expect

from tests.browser.page_faults import faults_on, readers
from tests.browser.tour import pick, tab_to, through_the_calculators
from tests.browser.visitor import DESKTOP, PHONE, play_until


def test_the_calculator_counts_picked_cards_and_ranges(visit):
    user = visit().tap("calculator")
    pick(user, "Ah Kh Qs Qd")
    expect(user.page.locator(".share")).to_have_text(["46.2%", "53.8%"])
    expect(user.page.get_by_role("status")).to_have_text("Exact, over 1,712,304 deals.")
    user.tap("add-hand")
    user.page.get_by_placeholder(user.words("range-example")).fill("TT+, zz")
    expect(user.page.get_by_role("status")).to_contain_text("is not a range")
    user.page.get_by_placeholder(user.words("range-example")).fill("TT+, AKs")
    expect(user.page.locator(".share").last).to_contain_text("%")
    user.shoot("odds")


def test_open_face_turns_and_fantasylands_are_set(visit):
    user = visit("/odds/ofc-jokers", language="ru")
    pick(user, "Qs Qd 7h 7c Jk")
    expect(user.page.locator("ol li")).to_have_count(8)
    user.shoot("odds-turn")
    user.tap(user.page.get_by_role("radio", name=user.words("fantasyland")))
    pick(user, "As Ks Qs Js Ts 9h 9d 9c 9s 2c 3d 3h Jk")
    expect(user.page.locator("ol li")).to_contain_text("Роялти 56")


@readers(("en", PHONE))
def test_the_calculators_have_no_fault(visit, language, size):
    assert faults_on(through_the_calculators, visit(size=size, language=language, still=True)) == {}


def test_the_calculator_is_worked_by_keyboard(visit):
    user = visit("/odds", size=DESKTOP)
    keyboard = tab_to(user.page.get_by_role("button", name="ace of spades"))
    for key in "Enter", "Enter", "ArrowDown", "Enter", "ArrowRight", "Space", "ArrowUp", "Enter":
        keyboard.press(key)
    assert user.cards_in(user.page.locator("ol")) == ["As", "Ah", "Kh", "Ks"]
    expect(user.page.locator(".share")).to_have_text(["82.6%", "17.4%"])
    tab_to(user.page.get_by_role("button", name="Take back king of spades")).press("Enter")
    expect(user.page.locator("ol :focus")).to_have_accessible_name("Add a card")


def test_one_who_plays_alone_can_ask_for_a_hint_and_follow_it(visit):
    player = visit(language="ru").open_table("badugi", host="Хозяин", bots=["easy"], start=True)
    play_until([player], lambda: player.asked() == "discard")
    controls = player.page.locator("[data-armed=true]").element_handle()
    player.tap("sheet-hint")
    expect(player.page.locator("dialog[open]")).to_contain_text(player.words("hint-equity"))
    player.shoot("hint")
    player.tap("hint-follow")
    player.page.wait_for_function("controls => !controls.isConnected", arg=controls)
