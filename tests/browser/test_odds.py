from playwright.sync_api import expect

from tests.browser.visitor import play_until


def pick(visitor, cards):
    deck = visitor.page.get_by_role("group", name=visitor.words("deck"))
    visitor.tap(*[deck.locator(f"button:enabled:has([data-card='{card}'])").first for card in cards.split()])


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


def test_one_who_plays_alone_can_ask_for_a_hint_and_follow_it(visit):
    player = visit(language="ru").open_table("badugi", host="Хозяин", bots=["easy"], start=True)
    play_until([player], lambda: player.asked() == "discard")
    controls = player.page.locator("[data-armed=true]").element_handle()
    player.tap("sheet-hint")
    expect(player.page.locator("dialog[open]")).to_contain_text(player.words("hint-equity"))
    player.shoot("hint")
    player.tap("hint-follow")
    player.page.wait_for_function("controls => !controls.isConnected", arg=controls)
