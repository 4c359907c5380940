"""What the table says is so, and each result is explained."""

import re

import pytest
from playwright.sync_api import expect

import vabank
from tests.browser.company import Company, answer
from tests.browser.rigged import Rigged
from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE
from tests.extras import catch_up, stay_in
from tests.room import Guest

SHORT = ["Anna", "Boris", "Vera", "Gleb", "Dina", "Egor"]


def shove(socket):
    prompt = socket.asked["prompt"]
    if prompt.get("raise_to"):
        return {"kind": "raise", "amount": prompt["raise_to"][1]}
    return {"kind": "choose", "option": "twice"} if prompt["kind"] == "choose" else stay_in(socket)


def played_out(table, policy=stay_in):
    """Plays the hand that is dealt next, and pauses on its result."""
    hands = table.own.table["hands_played"]
    sockets = [table.own, *table.rivals]
    while catch_up(table.own).table["hands_played"] == hands:
        for socket in sockets:
            if catch_up(socket).asked:
                answer(socket, policy)
    return table.own.view


@pytest.mark.parametrize(("size", "language"), [(PHONE, "ru"), (LANDSCAPE, "en"), (DESKTOP, "en")])
def test_every_share_of_a_long_result_is_in_sight(visit, size, language):
    player = visit(size=size, language=language)
    with Company(player, "omaha-hilo", 3, names=SHORT, stack=60, run_it_twice=True, hands=1) as table:
        table.own.do("correct", player=1, by=40).do("correct", player=2, by=40).do("start")
        view = played_out(table, shove)
        table.shown()
        shares = [share for award in view["awards"] for share in award["shares"]]
        grid = player.page.locator(".control-panel [role=region]")
        expect(grid.locator("p")).to_have_text(
            [f"{SHORT[table.own.hand['players'][one['seat']]]} {one['amount']}" for one in shares]
        )
        assert grid.evaluate("grid => grid.scrollHeight <= grid.clientHeight")
        assert player.misfits() == []
        player.shoot("long-result")
        player.page.locator("dialog[open]").wait_for()
        player.tap("close", "sheet-result")
        expect(player.page.locator("dialog .shares li")).to_have_count(len(shares))
        player.shoot("long-result-sheet")


def test_the_last_result_is_one_tap_away_in_the_next_hand_and_after_a_reload(visit):
    player = visit()
    with Company(player, "holdem", 2, names=SHORT) as table:
        table.own.do("start")
        net = played_out(table)["result"]["net"]
        table.until_my_turn()
        player.page.reload()
        player.tap("sheet-result")
        signed = [f"{chips:+}".replace("-", "−") if chips else "0" for chips in net]
        expect(player.page.locator("dialog .nets li > b")).to_have_text(signed)


def dealt_so_that(visitor, suits):
    """Heads-up hold'em against an absentee, who checks it down from the big blind."""
    table = Rigged([visitor], "holdem", absent=1)
    table.find(
        lambda hands, board, seat: seat == 1 and suits(*vabank.showdown("holdem", hands, board).hands[0])
    )
    table.open()
    for _ in range(4):
        visitor.answer_with(visitor.move("C"))
    return visitor.page


def test_a_loss_on_a_kicker_names_both_kickers_though_the_hand_is_mucked(visit):
    made = []

    def lost_on_a_kicker(theirs, mine):
        made[:] = theirs, mine
        same_pair = mine.category == theirs.category == "pair" and mine.ranks[0] == theirs.ranks[0] == "J"
        return same_pair and (theirs.ranks[2], mine.ranks[2]) == ("A", "K")

    player = visit()
    page = dealt_so_that(player, lost_on_a_kicker)
    expect(page.locator(".control-panel li")).to_contain_text("Pair of jacks, A kicker")
    expect(page.locator(".own .made")).to_have_text("Pair of jacks, K kicker")
    assert player.misfits() == []
    player.shoot("kicker")


def test_a_chopped_pot_is_not_shown_as_a_gain(visit):
    player = visit()
    page = dealt_so_that(player, lambda theirs, mine: theirs.strength == mine.strength)
    expect(page.locator(".control-panel li .who")).to_have_text([re.compile(r"[^+]20$")] * 2)
    expect(page.locator(".control-panel .good, .stage .good, .stage .won")).to_have_count(0)


def test_a_bot_that_lost_its_stack_shows_none_until_the_next_deal(visit, room):
    player = visit()
    table = Rigged([player], "holdem", bots=1, stack=10, pace=1)
    table.find(lambda hands, board, seat: vabank.showdown("holdem", hands, board).winners == [[seat]])
    table.open()
    expect(player.page.locator(".plate", has_text="Bot Bolt")).to_have_text(
        re.compile(r"Bot Bolt\s*0\s*Rebuys")
    )


def test_a_pause_is_nobodys_turn_and_stops_the_countdown(visit):
    player = visit()
    with Company(player, "holdem", 2, rise_every=5, rise_unit="minutes") as table:
        table.own.do("start")
        table.until_my_turn()
        expect(player.page.locator(".turn-light")).to_be_visible()
        player.shoot("turn-light")
        player.page.clock.install()
        table.own.do("pause", on=True)
        expect(player.page).to_have_title("Hold’em · vabank")
        expect(player.page.locator(".turn-light")).to_have_count(0)
        player.page.clock.set_system_time(player.page.evaluate("Date.now()") / 1000 + 150)
        player.page.clock.run_for(500)
        expect(player.page.locator("header li")).to_contain_text("In 5 min")
        expect(player.tap("menu").button("back-to-turn")).to_have_count(0)


def test_an_old_notice_does_not_come_back(visit):
    player = visit()
    with Company(player, "holdem", 2, names=SHORT) as table:
        player.page.clock.install()
        table.own.do("start")
        table.until_my_turn()
        answer(table.own, shove)
        table.rivals[0].do("rebuy", amount=5)
        expect(player.page.locator(".latest-notice")).to_have_text("Boris buys 5 chips")
        player.page.clock.set_system_time(player.page.evaluate("Date.now()") / 1000 + 20)
        expect(player.page.locator(".latest-notice")).to_have_count(0)


def test_the_settings_show_the_stakes_as_they_have_risen(visit):
    host = visit()
    with Company(host, "holdem", 2, rise_every=1) as table:
        table.own.do("start")
        for _ in range(2):
            played_out(table)
        table.until_my_turn()
        table.shown()
        expect(host.tap("menu", "sheet-settings").field("setting-big-blind")).to_have_value("40")
        host.tap("save-from-next-hand")
        assert table.own.until(lambda: table.own.table["next_settings"]).table["next_settings"]["bet"] == 20
        expect(host.page.locator("dialog[open]")).to_have_count(0)
        host.tap("menu", "sheet-settings").field("setting-big-blind").fill("20")
        host.tap("save-from-next-hand")
        expect(host.page.locator("dialog[open]")).to_have_count(0)
        played_out(table)
        assert table.own.table["level"] == 0


def test_a_correction_in_mid_hand_is_shown_as_waiting_and_made_once(visit):
    host = visit()
    with Company(host, "holdem", 2, names=SHORT) as table:
        table.own.do("start")
        table.until_my_turn()
        row = host.tap("menu", "sheet-players").page.locator("dialog li", has_text="Boris")
        for _ in range(2):
            host.tap(row.get_by_role("button", name=host.words("correct")))
            host.page.locator("dialog[open] input").last.fill("3000")
            host.page.keyboard.press("Enter")
            expect(row).to_contain_text("+1,000 after this hand")
        host.shoot("correction")
        assert catch_up(table.own).table["players"][1]["buying"] == 1000


def test_a_guest_is_told_what_came_of_each_request(visit, room):
    host = Guest(room)
    table_id = host.open_table("holdem", host="Host", approve_seats=True, approve_rebuys=True, max_stack=2500)
    guest = visit(f"/t/{table_id}").sit("Guest")
    toast = guest.page.locator("[role=alert] p")
    with host.join(table_id) as own:

        def reply(yes):
            own.do("answer", request=own.until(lambda: own.me["requests"]).me["requests"][0]["id"], yes=yes)

        reply(False)
        expect(guest.page.locator(".control-panel")).to_contain_text(guest.words("refused-seat"))
        guest.tap("take-a-seat").sit("Guest")
        reply(True)
        for yes, word in (False, guest.words("refused-rebuy")), (True, "500 added to your stack."):
            guest.tap("menu", "rebuy", guest.page.get_by_role("button", name="Buy 500"))
            reply(yes)
            expect(toast).to_have_text(word)
        expect(guest.tap("menu", "rebuy").page.locator("dialog")).to_contain_text("past 2,500")
        own.do("remove", player=1)
        expect(guest.tap("close", "chat").field("chat-message")).to_have_attribute(
            "placeholder", guest.words("status-removed")
        )


def test_a_timeout_is_logged_as_one_and_stays_so_after_a_reload(visit):
    player = visit(size=DESKTOP)
    with Company(player, "holdem", 2, names=SHORT, turn_seconds=1, time_bank=0, hands=1) as table:
        table.own.do("start")
        for _ in range(2):
            expect(player.page.locator("aside li", has_text="folds")).to_contain_text("folds (out of time)")
            player.page.reload()


def test_one_who_missed_the_blind_chooses_to_post_or_to_wait(visit):
    player = visit(language="ru")
    with Company(player, "holdem", 4, names=SHORT) as table:
        table.own.do("sit-out", on=True).do("start")
        while not table.own.table["players"][0]["owes_blind"]:
            played_out(
                table,
                stay_in,
            )
        table.own.until(lambda: table.own.turns)
        player.page.locator(f".table-screen[data-hand='{table.own.hand['number']}'] .plate.turn").wait_for()
        assert player.misfits() == []
        player.shoot("missed-blind")
        player.tap("wait-for-blind")
        expect(player.page.locator(".control-panel")).to_contain_text(player.words("waiting-for-blind"))
        assert player.misfits() == []
        player.tap(player.page.get_by_role("button", name="Поставить 20 и играть"))
        table.own.until(lambda: not table.own.table["players"][0]["waits_for_blind"])


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_all_ten_games_of_a_dealers_choice_are_in_sight(visit, size):
    player = visit(size=size, language="ru")
    legs = [{"game": game} for game in list(vabank.GAMES)[::3][:10]]
    with Company(player, "dealers-choice", 3, legs=legs) as table:
        table.own.do("start")
        expect(player.page.locator(".games button")).to_have_count(10)
        player.shoot("dealers-choice")
        assert player.page.locator(".games").evaluate("list => list.scrollHeight <= list.clientHeight")
        assert player.misfits() == []


def test_a_wake_lock_that_was_refused_is_asked_for_again_on_a_tap(visit):
    player = visit()
    player.context.add_init_script(
        """window.asked = 0;
        navigator.wakeLock = { request: async () => (asked++ ? new EventTarget() : Promise.reject()) };"""
    )
    player.open_table("holdem", host="Host").tap("menu", "close", "menu")
    assert player.page.evaluate("asked") == 2
