from itertools import combinations

import pytest
from playwright.sync_api import expect

import vabank
from tests.browser.page_faults import faults_on, readers
from tests.browser.tour import pick, tab_to, through_the_calculators
from tests.browser.visitor import DESKTOP, PHONE, play_until
from vabank.cards import DECK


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


@pytest.mark.exhaustive
@readers(("en", PHONE))
def test_the_calculators_have_no_fault(visit, language, size):
    assert faults_on(through_the_calculators, visit(size=size, language=language)) == {}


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


def ranges(user):
    return user.page.get_by_placeholder(user.words("range-example"))


@pytest.mark.parametrize(
    ("language", "share", "refusal"),
    [("en", "81.9%", "could be an ace or a ten"), ("ru", "81,9", "и тузом, и десяткой")],
)
def test_russian_ranks_are_a_range_and_an_ambiguous_one_is_refused(visit, language, share, refusal):
    user = visit("/odds", language=language)
    ranges(user).first.fill("кк")
    ranges(user).last.fill("ДД")
    expect(user.page.locator(".share").first).to_contain_text(share)
    ranges(user).first.fill("ТТ")
    expect(user.page.get_by_role("status")).to_contain_text(refusal)
    expect(user.page.locator(".share")).to_have_text(["", ""])
    user.shoot("odds-ambiguous")


def test_a_range_outlasts_the_flop_and_the_question_a_reload_and_sharing(visit):
    user = visit().tap("calculator")
    pick(user, "Ah Kh")
    steps = user.page.evaluate("history.length")
    ranges(user).press_sequentially("TT+, AKs")
    pick(user, "Qh 7h 2c")
    expect(user.page.locator(".share")).to_have_text(["48.8%", "51.2%"])
    assert user.page.evaluate("history.length") == steps
    user.page.reload()
    friend = visit(user.page.url, size=DESKTOP)
    for one in user, friend:
        expect(one.page.locator(".share")).to_have_text(["48.8%", "51.2%"])
        expect(ranges(one)).to_have_value("TT+, AKs")
        assert one.cards_in(one.page.get_by_role("group", name=one.words("board"))) == ["Qh", "7h", "2c"]
        one.shoot("odds-shared")
    user.page.go_back()
    expect(user.button("calculator")).to_be_visible()
    user.page.go_forward()
    expect(ranges(user)).to_have_value("TT+, AKs")
    user.tap("clear")
    expect(ranges(user)).to_have_count(2)
    assert user.page.url.endswith("/odds")


def test_draws_dead_cards_and_empty_hands_are_in_the_address_until_the_game_changes(visit):
    path = "/odds/badugi?hand=As2d&hand=&hand=3c&dead=Kh&draws=3"
    user = visit(path)
    expect(user.page.locator(".share")).to_contain_text(["%"] * 3)
    expect(user.page.get_by_role("radio", name="3")).to_be_checked()
    assert user.page.url.endswith(path)
    user.field("setting-game").select_option("razz")
    expect(user.page.locator(".share")).to_have_text(["", ""])
    assert user.page.url.endswith("/odds/razz")


def test_an_address_that_was_typed_keeps_its_plus_and_says_what_it_cannot_use(visit):
    user = visit("/odds/holdem?hand=TT+&board=Qh7&draws=9")
    expect(ranges(user).first).to_have_value("TT+")
    expect(user.page.get_by_text(user.words("address-unreadable"))).to_be_visible()


@pytest.mark.parametrize(
    ("language", "size", "whose"), [("en", DESKTOP, "opponent 2"), ("ru", PHONE, "соперника 2")]
)
def test_an_opponent_is_named_kept_and_removed(visit, language, size, whose):
    turn = "/odds/ofc-pineapple?turn=Qd8h2c&rows=Qs/5d5c/8c8d&other=Kh/2d3d/JcJh"
    user = visit(turn, language=language, size=size).tap("add-opponent")
    user.tap(user.page.get_by_role("group").last.get_by_role("button").first)
    pick(user, "As Ad")
    assert user.page.url.endswith(f"{turn}&other=//AsAd")
    user.page.reload()
    expect(user.page.get_by_role("status")).to_contain_text(whose)
    user.shoot("odds-opponents")
    user.tap(user.page.get_by_role("button", name=whose))
    expect(user.page.locator("ol li")).to_have_count(8)
    assert user.page.url.endswith(turn)
    pick(user, "9s")
    assert "9s" in user.cards_in(user.page.get_by_role("group"))


def test_a_stay_value_may_have_a_comma_and_a_wrong_one_leaves_no_answer(visit):
    user = visit("/odds/ofc-ultimate?mode=fantasyland&cards=AsAhKsKd9s9h9d7s6c5d4s4h3c2d", language="ru")
    field, ways = user.field("stay-value"), user.page.locator("ol li")
    with user.page.expect_request(lambda sent: '"stay_value":7.5' in (sent.post_data or "")):
        field.press_sequentially("7,5")
    expect(ways).to_have_count(1)
    user.page.reload()
    expect(field).to_have_value("7,5")
    for wrong in "abc", "5000", "":
        field.fill(wrong)
        expect(user.page.get_by_role("status")).to_contain_text("Введите число от 0 до 1")
        expect(ways).to_have_count(0)
    field.fill("abc")
    user.shoot("odds-stay-value")
    for mode in "a-turn", "fantasyland":
        user.tap(user.page.get_by_role("radio", name=user.words(mode)))
    expect(ways).to_have_count(1)
    expect(field).to_have_value("7,5")


def open_grid(user, hand=1):
    name = f"{user.words('hand-number').replace('{ $number }', str(hand))}: {user.words('grid')}"
    user.tap(user.page.get_by_role("button", name=name))
    return user


def cell(user, name):
    return user.page.get_by_role("toolbar").get_by_role("button", name=name, exact=True)


def middle_of(user, name):
    box = cell(user, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def stroke(user, *names):
    """With a finger, and so quickly that only those cells are reported."""
    session, points = user.context.new_cdp_session(user.page), [middle_of(user, name) for name in names]
    for kind, at in [
        ("touchStart", points[:1]),
        *(("touchMove", [one]) for one in points[1:]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})


def test_a_stroke_that_ends_off_the_middle_skips_no_cell(visit):
    user = open_grid(visit("/odds/holdem?hand=&hand=9s9h", language="ru"))
    start, end = middle_of(user, "AA"), middle_of(user, "77")
    user.page.mouse.move(**start)
    user.page.mouse.down()
    user.page.mouse.move(end["x"] + 1, end["y"] + 1)
    user.page.mouse.up()
    expect(ranges(user)).to_have_value("77+")


def test_a_range_is_painted_by_touch_and_outlasts_a_reload(visit):
    user = open_grid(visit("/odds/holdem?hand=&hand=9s9h", language="ru"))
    half = user.page.get_by_role("radio", name="50")
    stroke(user, "AA", "77")
    place = half.bounding_box()
    stroke(user, "AKs", "A9s")
    stroke(user, "99", "77")
    # A simulated tap so soon after a quick stroke sometimes makes no click.
    half.click()
    user.tap(cell(user, "AKo"), cell(user, "A9s"), cell(user, "A9s"))
    expect(ranges(user)).to_have_value("TT+, ATs+, AKo:0.5")
    expect(user.page.locator("section")).to_contain_text("52 комбинации, 3,9")
    share = vabank.equity("holdem", ["TT+, ATs+, AKo:0.5", "9s9h"]).shares[0]
    expect(user.page.locator(".share").first).to_contain_text(f"{100 * share:.1f}".replace(".", ","))
    assert half.bounding_box() == place
    user.shoot("odds-grid")
    user.page.reload()
    expect(cell(open_grid(user), "AKo")).to_have_attribute("aria-pressed", "mixed")
    user.tap("grid-done")
    expect(user.page.get_by_role("toolbar")).to_have_accessible_name(user.words("deck"))


def test_a_typed_range_is_seen_on_the_grid_and_changed_by_keyboard(visit):
    user = open_grid(visit("/odds/holdem?hand={ QQ+, [50]AKs[/50], AhQh }&hand=15%25", size=DESKTOP))
    expect(cell(user, "AQs")).to_have_attribute("title", "25%")
    keyboard = tab_to(cell(user, "AA"))
    for key in "Space", "ArrowDown", "Enter", "Shift+ArrowDown", "Shift+ArrowDown", "ArrowUp":
        keyboard.press(key)
    expect(ranges(user).first).to_have_value("KK-QQ, AKs:0.5, AJo+, AhQh")
    expect(cell(open_grid(user, 2), "77")).to_have_attribute("aria-pressed", "true")
    user.field("grid-best").fill("30")
    expect(cell(user, "55")).to_have_attribute("aria-pressed", "true")
    expect(ranges(user).last).to_have_value("30%")
    expect(user.page.locator(".share").first).to_contain_text("%")
    user.shoot("odds-grid")
    ranges(user).last.fill("15")
    expect(user.page.get_by_role("status")).to_contain_text("“15” is not a range")
    expect(user.page.get_by_role("toolbar")).to_have_attribute("aria-disabled", "true")
    user.tap("grid-clear", cell(user, "22"))
    expect(ranges(user).last).to_have_value("22")


def test_painting_keeps_a_text_that_the_server_has_not_yet_read(visit):
    user, held = open_grid(visit("/odds/short-deck")), []
    expect(user.page.get_by_role("toolbar").get_by_role("button")).to_have_count(81)
    user.page.route("**/api/odds/range", lambda route: held.append(route))
    ranges(user).first.fill("22+")
    user.tap(cell(user, "AKs"))
    expect(ranges(user).first).to_have_value("22+, AKs")
    user.page.unroute("**/api/odds/range")
    expect(cell(user, "66")).to_have_attribute("aria-pressed", "true")
    user.tap(cell(user, "AA"))
    expect(ranges(user).first).to_have_value("KK-66, AKs")


def test_a_solvers_whole_range_is_counted_and_outlasts_a_reload(visit):
    user = visit("/odds/holdem?hand=&hand=9s9h")
    pasted = ",".join(f"{one}{other}: 0.3125" for one, other in combinations(DECK, 2))
    ranges(user).fill(pasted)
    expect(user.page.locator(".share").first).to_contain_text("%")
    user.page.reload()
    expect(ranges(user)).to_have_value(pasted)
    expect(open_grid(user).page.locator("[aria-pressed=mixed]")).to_have_count(169)
