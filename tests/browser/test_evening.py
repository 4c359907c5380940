"""A whole game night in short, with a picture of each step in both languages."""

import re
from copy import deepcopy
from dataclasses import asdict, replace
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, grouped, play_until
from tests.extras import catch_up, drive, give_up, offstage, stay_in
from tests.room import Guest
from vabank import Call, Show
from vabank.table.commands import Act, Change, Deal, Move, Order, Wake
from vabank.table.settings import Settings
from vabank.table.state import Fantasyland
from vabank.table.table import Table

LAST_WEEK = Settings(game="holdem", seats=6, straddles=True, run_it_twice=True, turn_seconds=None, pace=0.1)


@pytest.mark.exhaustive
@pytest.mark.timeout(600)
def test_a_game_night(visit, room):
    night = Night(visit, room)
    night.open_the_table()
    night.friends_arrive()
    night.holdem()
    night.eight_game()
    night.latecomer_and_rebuy()
    night.a_phone_locks()
    night.quartered()
    night.pizza()
    night.open_face()
    night.last_hand()


class Night:
    def __init__(self, visit, room):
        self.visit, self.room = visit, room
        self.guests, self.sockets = {}, {}

    def shoot(self, step):
        self.host.shoot(f"evening-{step}")
        self.russian.shoot(f"evening-{step}")

    def connect(self):
        """A socket for each player, to hurry through what is not being looked at."""
        for socket in self.sockets.values():
            socket.close()
        self.sockets = {name: guest.join(self.table_id) for name, guest in self.guests.items()}
        self.seen = self.sockets["Host"]

    def drive(self, until, policy=stay_in, but=""):
        drive([socket for name, socket in self.sockets.items() if name != but], until, policy)

    def until_asked(self, name, also=lambda view: True, policy=stay_in):
        socket = self.sockets[name]
        self.drive(lambda: catch_up(socket).asked and also(socket.view), policy)

    def change(self, **settings):
        table = catch_up(self.seen).table
        self.seen.do("change", settings=(table["next_settings"] or table["settings"]) | settings)

    def open_the_table(self):
        self.host = host = self.visit(prefs={"name": "Host", "lastSettings": asdict(LAST_WEEK)})
        host.tap("new-table")
        expect(host.button("preset-last")).to_have_attribute("aria-pressed", "true")
        host.shoot("evening-1940-form")
        host.tap("open-table", "copy")
        expect(host.page.get_by_text(host.words("copied"))).to_be_visible()
        self.link = host.field("link").input_value()
        self.table_id = self.link.rpartition("/")[2]
        assert self.link == host.page.url

    def friends_arrive(self):
        self.russian = self.visit(self.link, language="ru", still=False)
        expect(self.russian.field("your-name")).to_be_visible()
        self.shoot("2000-link")
        self.russian.sit("Русский гость")
        phone = self.visit(self.link).sit("Laptop")
        phone.tap("menu", "sheet-device")
        personal = phone.page.locator("dialog[open] input").input_value()
        expect(phone.page.get_by_alt_text(phone.words("qr-code"))).to_be_visible()
        phone.shoot("evening-2000-personal-link")
        phone.page.close()
        self.laptop = self.visit(personal, size=DESKTOP)
        expect(self.laptop.button("device-continue")).to_be_visible()
        assert "#" not in self.laptop.page.url
        self.laptop.tap("device-continue")
        expect(self.laptop.page.locator("section.own .name")).to_have_text("Laptop")

        self.guests = {"Host": self.host.as_guest(), "ru": self.russian.as_guest()}
        self.guests |= {
            "Laptop": self.laptop.as_guest(),
            "Fourth": Guest(self.room),
            "Fifth": Guest(self.room),
        }
        self.connect()
        for name in "Fourth", "Fifth":
            self.sockets[name].do("sit", name=name)
        self.host.tap("add-bot")
        expect(self.russian.page.locator(".plate")).to_have_count(6)
        self.shoot("2000-seated")
        self.host.tap("start")

    def holdem(self):
        host, russian = self.host, self.russian
        self.until_asked("Fifth", policy=give_up)
        russian.tap("straddle-next")
        mine = self.sockets["ru"]
        self.drive(lambda: any(event.get("what") == "straddle" for event in mine.events), give_up)
        assert mine.view["seats"][mine.view["seat"]]["bet"] == 40
        self.until_asked("Host", lambda view: view["street"] == "preflop")
        host.move("R").wait_for()
        host.tap("size-pot")
        self.shoot("2010-sizes")
        self.laptop.shoot("evening-2010-sizes")

        def shove(socket):
            prompt = socket.asked["prompt"]
            if socket not in (self.seen, mine):
                return give_up(socket)
            return (
                {"kind": "raise", "amount": prompt["raise_to"][1]}
                if prompt.get("raise_to")
                else stay_in(socket)
            )

        self.seen.do("remove", player=5)
        host.tap("all-in")
        host.answer_with(host.move("R"))
        self.drive(lambda: mine.asked and mine.asked["prompt"]["kind"] == "choose", shove, but="Host")
        russian.move("2").wait_for()
        self.shoot("2010-all-in")
        for visitor in host, russian:
            visitor.tap(visitor.move("2"))
        expect(self.laptop.page.locator("aside")).to_contain_text(self.laptop.words("log-ran-twice"))
        expect(self.laptop.page.locator("aside")).to_contain_text("board 2: ")
        self.seen.do("add-bot", level="easy")
        for socket in self.seen, mine:
            socket.do("rebuy", amount=2000)

    def eight_game(self):
        host = self.host
        host.tap("menu", "sheet-settings")
        host.field("setting-game").select_option("8-game")
        host.tap(host.page.get_by_text(host.words("settings-rules")))
        host.field("setting-hands_per_game").fill("1")
        host.shoot("evening-2040-settings")
        host.tap(host.page.locator("dialog[open] .body .primary"))

        self.until_asked("ru", lambda view: any(seat["drew"] for seat in view["seats"]))
        expect(self.russian.page.locator(".drew").first).to_be_visible()
        self.shoot("2040-draw")
        self.drive(lambda: self.seen.view["game"] == "razz", give_up)
        expect(host.page.locator("header")).to_contain_text("Next hand → Seven-card stud (limit)")
        self.drive(lambda: self.seen.view["game"] == "stud", give_up)
        expect(self.russian.page.locator(".banner b")).to_have_text("Стад")
        self.russian.shoot("evening-2040-change")
        self.until_asked("Host", lambda view: view["street"] == "sixth")
        host.move("C").wait_for()
        expect(host.page.locator("section.own .made")).to_be_visible()
        self.shoot("2040-stud")
        for visitor in host, self.russian:
            visitor.tap("rules")
            expect(visitor.page.locator("dialog[open]")).to_contain_text(visitor.words("game-stud"))
        self.shoot("2040-rules")
        for visitor in host, self.russian:
            visitor.tap("close")

    def latecomer_and_rebuy(self):
        host, russian = self.host, self.russian
        late = self.visit(self.link).sit("Latecomer")
        expect(late.page.get_by_text(late.words("asked-host"))).to_be_visible()
        expect(host.page.get_by_text("Latecomer asks for the seat of Bot Bolt")).to_be_visible()
        host.shoot("evening-2100-request")
        host.tap("allow")
        self.guests["Latecomer"] = late.as_guest()
        self.connect()
        late.page.close()

        before = catch_up(self.seen).table["players"][1]["bought"]
        russian.tap("menu", "rebuy")
        russian.page.locator("dialog[open] input").fill("500")
        russian.shoot("evening-2100-rebuy")
        russian.tap(russian.page.locator("dialog[open] .body .primary"))
        self.seen.until(lambda: self.seen.table["players"][1]["buying"] == 500)
        assert self.seen.table["players"][1]["bought"] == before
        self.until_asked("Latecomer", policy=give_up)
        for visitor in host, russian:
            visitor.tap("menu", "sheet-ledger")
        bought = grouped(before + 500, host.language)
        expect(host.page.get_by_role("row", name="Русский гость")).to_contain_text(bought)
        expect(russian.page.get_by_role("row", name="Latecomer")).to_be_visible()
        self.shoot("2100-ledger")
        for visitor in host, russian:
            visitor.tap("close")

    def a_phone_locks(self):
        russian, mine = self.russian, self.sockets["ru"]
        self.until_asked("ru", lambda view: view["game"] != "triple-draw-27")
        russian.move("C").wait_for()
        cards = russian.own_cards()
        russian.page.goto("about:blank")
        russian.page.go_back()
        expect(russian.page).to_have_title(re.compile("^● Ваш ход"))
        assert russian.own_cards() == cards

        self.change(game="holdem", turn_seconds=2, time_bank=2)
        self.drive(lambda: self.seen.table["settings"]["turn_seconds"], give_up)
        self.drive(lambda: catch_up(mine).asked, but="ru")
        self.shoot("2115-clock")
        self.drive(lambda: self.seen.table["players"][1]["away"], but="ru")
        self.change(turn_seconds=None)
        self.drive(lambda: not self.seen.table["settings"]["turn_seconds"], give_up)
        # Whether a blind is owed depends on where the button stood.
        back = russian.button("come-back").or_(russian.page.get_by_role("button", name="Поставить"))
        expect(back).to_be_visible()
        self.shoot("2115-sat-out")
        russian.tap(back)
        self.seen.until(lambda: not self.seen.table["players"][1]["away"])
        for socket in self.sockets.values():
            socket.do("sit-out", on=False)

    def quartered(self):
        with offstage(self.room, self.table_id) as stage:
            state = stage.state
            stage.finish_hand()
            stage.order(Change(replace(state.settings, game="omaha-hilo", limit="pot", pace=3)), state.host)
            key, moves = next(filter(None, (_quartering(state, f"{n:064x}") for n in count())))
            stage.order(Deal(key))
            for action in moves[:-1]:
                stage.order(_act(state, action), state.players[state.turns[0].player].person)
        self.connect()
        for visitor in self.host, self.russian:
            expect(visitor.page.locator(".board [data-card]")).to_have_count(5)
        self.drive(lambda: self.seen.view["result"])
        for visitor in self.host, self.russian:
            result = visitor.page.get_by_role("region", name=visitor.words("results"))
            expect(result.locator("thead th")).to_have_text(
                [visitor.words("half-high"), visitor.words("half-low")]
            )
            high, low = result.locator("tbody td").all()
            expect(high.locator("b")).to_have_count(1)
            expect(low.locator("b")).to_have_count(2)
        self.shoot("2130-quartered")
        self.change(pace=0.1)

    def pizza(self):
        host, russian = self.host, self.russian
        self.until_asked("Host", lambda view: view["street"] == "flop")
        host.move("C").wait_for()
        host.tap("menu", "pause")
        expect(russian.page.locator(".paused")).to_have_text("Пауза")
        cards = [visitor.cards_in(visitor.page.locator(".stage")) for visitor in (host, russian)]
        self.shoot("2200-paused")
        self.room.stop()
        expect(russian.page.locator(".banner")).to_contain_text(russian.words("reconnecting"))
        self.shoot("2200-restart")
        self.room.start()
        self.connect()
        host.tap("resume")
        expect(russian.page.locator(".banner, .paused")).to_have_count(0)
        host.move("C").wait_for()
        assert [visitor.cards_in(visitor.page.locator(".stage")) for visitor in (host, russian)] == cards

    def open_face(self):
        for name in "Fourth", "Fifth", "Latecomer":
            self.sockets.pop(name).do("stand").close()
            del self.guests[name]
        host = self.host
        host.tap("menu", "sheet-settings")
        host.field("setting-game").select_option("ofc-pineapple")
        host.tap(host.page.locator("dialog[open] .body .primary"))
        self.drive(lambda: self.seen.view["game"] == "ofc-pineapple", give_up)
        people = [host, self.russian, self.laptop]
        play_until(people, lambda: catch_up(self.seen).view["street"] == "round-3")
        self.shoot("2230-open-face")

    def last_hand(self):
        with offstage(self.room, self.table_id) as stage:
            stage.finish_hand()
            stage.state.players[1].fantasylands["ofc-pineapple"] = Fantasyland(cards=16, streak=0)
            stage.order(Change(replace(stage.state.settings, game="holdem", limit="no")), stage.state.host)
            stage.order(Wake())
        self.connect()
        host, russian = self.host, self.russian
        expect(host.page.locator("[data-game=holdem]")).to_be_visible()
        host.tap("menu", "call-last-hand")
        expect(russian.page.locator("header")).to_contain_text("Последняя раздача")
        self.shoot("2330-last-hand")
        self.drive(lambda: self.seen.view["game"] == "ofc-pineapple", give_up)
        expect(russian.page.locator("[data-armed=true][data-prompt=arrange]")).to_be_visible()
        assert len(catch_up(self.sockets["ru"]).asked["prompt"]["cards"]) == 16
        self.shoot("2330-fantasyland")
        self.drive(lambda: self.seen.table["stage"] == "over")
        for visitor in host, russian, self.laptop:
            expect(visitor.page.locator("dialog[open] tfoot td")).to_have_text("0")
            expect(visitor.page.locator("dialog[open] polyline")).to_have_count(7)
            expect(visitor.page.locator("dialog[open] .winner")).to_be_visible()
            visitor.shoot("evening-2330-results")
        for socket in self.sockets.values():
            socket.close()


def _act(state, action):
    return Act(state.turns[0].prompt, action)


def _quartering(state, key):
    """The key and the moves, if checking the hand down splits its low between two players."""
    table, moves = Table(deepcopy(state)), []
    table.apply(Order(Deal(key), state.now))
    while table.state.in_hand:
        turn = table.state.turns[0]
        moves.append(Call() if table.prompt_of(turn).kind == "wager" else Show())
        table.apply(Order(Move(turn.prompt, moves[-1]), state.now))
    winners = [len(event.shares) for event in table.state.hand.events if event.kind == "awarded"]
    return (key, moves) if winners == [1, 2] else None
