"""Six-card Omaha, added as docs/new-game.md says and in no other way."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.tour import pick
from tests.browser.visitor import DESKTOP, ROOT, play_until
from tests.extras import catch_up, drive
from tests.room import Guest, RoomProcess
from vabank.cards import DECK
from vabank.ranking import HIGH


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = RoomProcess(tmp_path_factory.mktemp("room") / "room.db")
    room.program = "-m", "tests.browser.new_game"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT)
        room.start()
    yield room
    room.stop()
    assert "Traceback" not in room.log


def first_hands_share(hands, board):
    """On the turn, by trying two of six and three of five on every river."""

    def best(hand, board):
        return max(
            HIGH.strength(two + three) for two in combinations(hand, 2) for three in combinations(board, 3)
        )

    rivers = [card for card in DECK if card not in (*hands[0], *hands[1], *board)]
    ends = [[best(hand, [*board, river]) for hand in hands] for river in rivers]
    return sum((first > second) + (first == second) / 2 for first, second in ends) / len(ends)


def test_it_has_a_name_and_a_page_of_rules(visit):
    reader = visit()
    reader.tap(reader.page.get_by_role("link", name="Six-card Omaha hi/lo"))
    for phrase in "2–7 players", "gets 6 cards face down", "exactly 2 of your own", "Low, eight or better":
        expect(reader.page.locator("article")).to_contain_text(phrase)
    reader = visit("/rules/omaha6", language="ru")
    expect(reader.page).to_have_title("Six-card Omaha · vabank")
    expect(reader.page.locator("article")).to_contain_text("получает 6 карт взакрытую")


def test_the_calculator_counts_it(visit):
    user = visit("/odds")
    user.field("setting-game").select_option(label="Six-card Omaha")
    hands, board = ["As Ad 7c 7d 3h 2h", "Kh Qh Js Ts 9d 4c"], "Ah Th 8c 5s"
    pick(user, " ".join([*hands, board]))
    share = first_hands_share([hand.split() for hand in hands], board.split())
    expect(user.page.locator(".share")).to_have_text([f"{share:.1%}", f"{1 - share:.1%}"])
    user.shoot("new-game-odds")


@pytest.mark.exhaustive
def test_it_is_played_at_a_full_table_of_bots_and_replayed(visit):
    bots = ["strong", "middle", "easy"] * 2
    player = visit().open_table("omaha6", host="Ann", bots=bots, start=True)
    expect(player.page.locator("h1")).to_have_text("Six-card Omaha")
    expect(player.page.locator(".fan.mine [data-card]")).to_have_count(6)
    expect(player.move("C")).to_be_visible()
    player.shoot("new-game")
    # A hint is the strong bot's move, from the worker, with no simple bot to stand in.
    expect(player.tap("sheet-hint").page.locator("dialog[open]")).to_contain_text(player.words("hint-equity"))
    player.tap("close")
    with player.as_guest().join(player.table_id) as socket:
        socket.do("last-hand", on=True)
        play_until([player], lambda: catch_up(socket).table["stage"] == "over")
        assert sum(catch_up(socket).view["result"]["net"]) == 0
    player.go(f"/t/{player.table_id}/hands/1").button("step-on").wait_for()
    player.page.keyboard.press("End")
    expect(player.page.get_by_label(player.words("results"))).to_contain_text(re.compile(r"\d"))
    assert "P:omaha6" in player.as_guest().get(f"/api/tables/{player.table_id}/export?format=phh").text


def test_an_all_in_shows_its_odds(visit, room):
    table = {"host": "Ann", "limit": "no", "run_it_twice": True, "hands": 1}
    ann = visit(size=DESKTOP).open_table("omaha6", **table)
    sockets = [ann.as_guest().join(ann.table_id), Guest(room).join(ann.table_id).do("sit", name="Bob")]

    def all_in_on_the_turn(socket):
        raise_to = socket.asked["prompt"].get("raise_to")
        shove = raise_to and len(socket.view["boards"][0]) == 4
        return {"kind": "raise", "amount": raise_to[1]} if shove else {"kind": "call"}

    sockets[0].do("start")
    drive(
        sockets,
        lambda: any(one.asked and one.asked["prompt"]["kind"] == "choose" for one in sockets),
        all_in_on_the_turn,
    )
    view = catch_up(sockets[0].do("pause", on=True)).view
    share = first_hands_share([seat["shown"] for seat in view["seats"]], view["boards"][0])
    shown = ann.page.get_by_title(ann.words("share-of-pot"))
    expect(shown).to_have_count(2)
    figures = sorted(int(re.sub(r"\D", "", text)) for text in shown.all_inner_texts())
    assert figures == pytest.approx(sorted([100 * share, 100 - 100 * share]), abs=0.51)
    for socket in sockets:
        socket.close()
