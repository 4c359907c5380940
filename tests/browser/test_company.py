"""Pictures, chat at the seats, the waiting list, the house games, and one's own choices."""

import struct

from playwright.sync_api import expect

import vabank
from tests.browser.axe import serious_faults
from tests.browser.company import Company, answer
from tests.browser.rigged import Rigged
from tests.browser.visitor import DESKTOP
from tests.extras import catch_up, drive, give_up
from tests.room import Guest, wait_for

NAMES = ["Anna", "Борис", "Clara", "Dima", "Eve", "Fred"]


def test_a_guest_picks_a_face_waits_for_a_seat_and_is_heard_at_it(visit, room):
    anna = visit(size=DESKTOP, prefs={"theme": "light", "felt": "blue", "cardBack": "black"})
    with Company(anna, "holdem", 3, names=NAMES, name="Friday at Anna's", turn_seconds=600) as table:
        guest = visit(f"/t/{table.id}", language="ru")
        guest.tap(guest.page.get_by_role("button", name="Сова"))
        guest.field("your-name").fill("Гость")
        guest.shoot("join-full")
        guest.tap("join-the-line")
        expect(guest.page.get_by_text("Ваш номер в очереди: 1")).to_be_visible()
        expect(anna.page.get_by_text("Waiting: 1")).to_be_visible()
        guest.page.reload()
        expect(guest.page.get_by_text("Ваш номер в очереди: 1")).to_be_visible()
        table.rivals.pop().do("stand")
        players = lambda: catch_up(table.own).table["players"]  # noqa: E731
        wait_for(lambda: players()[-1]["name"] == "Гость" and not players()[-1]["away"], "the guest's seat")
        assert players()[-1]["look"]["face"] == 12

        table.own.do("start")
        table.rivals[0].do("say", text="<b>Удачи всем!</b>")
        guest.tap("reactions", guest.page.get_by_role("button", name="😎"))
        expect(anna.page.locator("[aria-label=Борис] .bubble")).to_have_text("<b>Удачи всем!</b>")
        expect(anna.page.locator("[aria-label=Гость] .bubble svg")).to_be_visible()
        anna.shoot("bubbles"), guest.shoot("bubbles")
        assert serious_faults(anna.page) == []
        anna.tap("menu", "sheet-preferences", anna.field("pref-bubbles"), anna.field("reactions").last)
        anna.shoot("preferences")
        assert serious_faults(anna.page) == []
        anna.tap("close")
        table.rivals[0].do("say", text="Quietly").do("say", text="🙂")
        expect(anna.page.locator("aside")).to_contain_text("Quietly")
        expect(anna.page.locator(".bubble")).to_have_count(0)


def test_own_sizes_big_blinds_a_rabbit_and_the_nights_picture(visit):
    anna = visit(prefs={"inBigBlinds": True, "betSizes": [["x2.5", "x3", "x3"], ["33%", "66%", "150%"]]})
    settings = {"rabbit_hunt": True, "double_board": "always", "name": "Friday", "hands": 1, "pace": 0.3}
    with Company(anna, "holdem", 6, names=NAMES, turn_seconds=600, **settings) as table:
        table.own.do("start")
        table.until_my_turn()
        table.shown()
        expect(anna.page.locator(".sizes button")).to_have_text(["Min", "×2.5", "×3", "All-in"])
        anna.tap(anna.page.get_by_role("button", name="×2.5"))
        expect(anna.move("R")).to_contain_text("2.5 BB")
        anna.answer_with(anna.move("R"))
        table.until_my_turn()
        table.shown()
        expect(anna.page.locator(".mine .plate")).to_contain_text("97.5 BB")
        expect(anna.page.locator(".sizes button")).to_have_text(["Min", "33%", "66%", "150%", "All-in"])
        assert anna.misfits() == []
        anna.shoot("double-board")
        answer(table.own, lambda _: {"kind": "raise", "amount": 600})
        drive(table.rivals, lambda: catch_up(table.own).table["stage"] == "over", give_up)
        anna.page.locator("dialog[open] table").wait_for()
        anna.shoot("results")
        with anna.page.expect_download() as saved:
            anna.tap("share-results")
        picture = saved.value.path().read_bytes()
        assert struct.unpack(">II", picture[16:24]) == (900, 752)
        anna.tap("close", "hunt-rabbit")
        expect(anna.page.locator(".rabbit [data-card]")).to_have_count(4)
        expect(anna.button("hunt-rabbit")).to_have_count(0)
        assert anna.misfits() == []
        anna.shoot("rabbit")


def test_an_all_in_shows_chances_and_outs_and_seven_deuce_gets_its_bounty(visit, room):
    anna = visit(language="ru")
    wait_for(lambda: Guest(room).post("/api/odds", json={"game": "holdem", "hands": ["", ""]}).is_success)
    table = Rigged([anna], "holdem", bots=1, bounty=100, hands=1, stack=20, pace=1)
    table.table.state.players[1].stack = table.table.state.players[1].bought = 500
    table.find(
        lambda hands, board, seat: (
            sorted(card[0] for card in hands[seat]) == ["2", "7"]
            and [card[0] in "72" for card in board] == [False] * 4 + [True]
            and len({card[0] for card in (*hands[1 - seat], *board)}) == 7
            and vabank.showdown("holdem", hands, board).winners == [[seat]]
        )
    )
    table.open()
    wait_for(lambda: anna.stay_in() or anna.page.locator(".outs").count(), "the outs")
    expect(anna.page.locator(".share")).to_have_count(2)
    expect(anna.page.locator(".outs")).to_contain_text("аутов")
    anna.shoot("outs")
    expect(anna.page.locator(".control-panel")).to_contain_text("Баунти за 7-2: 100")
    anna.shoot("bounty")


def test_in_stud_own_down_cards_are_marked_and_folded_upcards_can_be_looked_up(visit):
    anna = visit()
    with Company(anna, "stud", 4, names=NAMES, turn_seconds=600) as table:
        table.own.do("start")
        wait_for(lambda: catch_up(table.own).turns, "the deal")
        leaver = next(rival for rival in table.rivals if not catch_up(rival).asked)
        leaver.do("stand")
        table.rivals.remove(leaver)
        while table.until_my_turn() and table.own.view["street"] == "third":
            answer(table.own)
        table.shown()
        seats, own = table.own.view["seats"], table.own.view["seat"]
        assert anna.cards_in(anna.page.locator(".fan.mine .slot:has(.secret)")) == seats[own]["down"]
        anna.tap("folded-cards")
        assert anna.cards_in(anna.page.locator("dialog[open]")) == next(
            one["up"] for one in seats if one["out"]
        )
