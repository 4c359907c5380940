import pytest
from playwright.sync_api import expect

from tests.browser.company import Company
from tests.browser.visitor import DESKTOP
from tests.extras import catch_up, drive
from tests.room import Guest

CALL = {"kind": "call"}


@pytest.fixture
def heads_up(visit, room):
    """A person on the page and a rival on a socket, on the flop, with the rival to act first."""
    sockets = []

    def deal(**how):
        player = visit(**how).open_table("holdem", host="Host", seats=2)
        rival = Guest(room).join(player.table_id).do("sit", name="Rival")
        own = player.as_guest().join(player.table_id).do("start")
        sockets.extend((own, rival))
        drive(sockets, lambda: rival.asked and rival.view["street"] == "flop" and rival.view["seat"] == 0)
        expect(player.button("ahead-check-fold")).to_be_visible()
        expect(player.page.locator(".board [data-card]")).to_have_count(3)
        return player, rival

    yield deal
    for socket in sockets:
        socket.close()


def act(socket, action):
    socket.do("act", prompt=socket.until(lambda: socket.asked).asked["id"], action=action)


def next_move(rival):
    seen = len(rival.events)

    def moves():
        return [
            e
            for e in rival.events[seen:]
            if e.get("seat") == 1 and e["kind"] in ("called", "raised", "folded")
        ]

    rival.until(moves)
    return moves()[0]


@pytest.mark.parametrize(("size", "amount"), [("size-least", 80), ("size-half", 100), ("size-pot", 160)])
def test_a_size_is_one_tap(heads_up, size, amount):
    player, rival = heads_up()
    act(rival, {"kind": "raise", "amount": 40})
    player.move("R").wait_for()
    player.tap(size, player.move("R"))
    assert next_move(rival) == {"kind": "raised", "seat": 1, "to": amount, "how": "raise"}


def test_a_typed_amount_is_asked_for_at_the_top_and_held_to_the_limits(heads_up):
    player, rival = heads_up()
    act(rival, CALL)
    player.tap(player.move("T"))
    field = player.page.locator("dialog[open] input")
    assert field.bounding_box()["y"] < 200
    field.fill("5")
    field.press("Enter")
    assert field.evaluate("field => field.validationMessage").startswith("Give a whole number from 20 to ")
    field.fill("1.2k")
    field.press("Enter")
    assert next_move(rival)["to"] == 1200


def test_hotkeys_play_but_not_while_typing(heads_up):
    player, rival = heads_up(size=DESKTOP)
    act(rival, CALL)
    player.move("R").wait_for()
    player.field("chat-message").press_sequentially("rrc")
    player.field("chat-message").blur()
    player.page.keyboard.press("4")
    player.page.keyboard.press("r")
    assert next_move(rival)["to"] == 40


def test_a_press_that_began_before_the_price_changed_does_nothing(heads_up):
    player, rival = heads_up(size=DESKTOP)
    player.button("do-check").hover()
    player.page.mouse.down()
    act(rival, {"kind": "raise", "amount": 500})
    player.move("C").wait_for()
    player.page.mouse.up()
    player.tap(player.move("R"))
    assert next_move(rival)["kind"] == "raised"


def test_a_tap_as_the_buttons_appear_does_nothing(heads_up):
    player, rival = heads_up()
    player.page.evaluate(
        """new MutationObserver((_, self) => {
            const call = document.querySelector("[aria-keyshortcuts=C]");
            if (call) { call.click(); self.disconnect(); }
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    act(rival, {"kind": "raise", "amount": 500})
    player.tap(player.move("R"))
    assert next_move(rival)["kind"] == "raised"


@pytest.mark.parametrize(
    ("tick", "action", "expected"),
    [
        ("ahead-check-fold", CALL, {"kind": "called", "seat": 1, "amount": 0}),
        ("ahead-check-fold", {"kind": "raise", "amount": 60}, {"kind": "folded", "seat": 1}),
        ("ahead-call-any", {"kind": "raise", "amount": 60}, {"kind": "called", "seat": 1, "amount": 60}),
    ],
)
def test_an_action_ticked_ahead_is_played(heads_up, tick, action, expected):
    player, rival = heads_up()
    player.tap(tick)
    act(rival, action)
    assert next_move(rival) == expected


def test_a_check_ticked_ahead_is_cleared_by_a_bet(heads_up):
    player, rival = heads_up()
    player.tap("do-check")
    act(rival, {"kind": "raise", "amount": 60})
    expect(player.move("C")).to_contain_text("60")
    expect(player.page).to_have_title("● Your turn · Hold’em · vabank")
    assert catch_up(rival).view["seats"][1]["bet"] == 0


def test_one_card_can_be_shown_after_the_hand(heads_up):
    player, rival = heads_up()
    rival.do("stand")
    card = player.page.locator(".fan.mine button").first
    player.tap(card)
    shown = player.cards_in(card)
    player.tap(player.page.get_by_role("button", name="Show this card"))
    rival.until(lambda: rival.view["seats"][1]["shown"])
    assert sorted(rival.view["seats"][1]["down"]) == sorted([*shown, "??"])


def test_the_first_full_bet_in_stud_is_called_completing(visit):
    player = visit()
    with Company(player, "stud", 2, limit="no", bet=20, hands=1) as table:
        table.own.do("start")
        table.until_my_turn()
        table.shown()
        expect(player.move("R")).to_contain_text(f"{player.words('do-complete')} 20")
        player.page.get_by_role("slider").fill("30")
        expect(player.move("R")).not_to_contain_text(player.words("do-complete"))
