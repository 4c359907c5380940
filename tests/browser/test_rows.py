"""Whole hands of open-face and Pai Gow, and how they are scored."""

import re

import pytest
from playwright.sync_api import expect

import vabank
from tests.browser import rows as r
from tests.browser.rigged import NAMES, Rigged, trips_in_every_row
from tests.browser.visitor import DESKTOP, PHONE, play_until


def number(text):
    return int(re.sub(r"[^\d-]", "", text.replace("−", "-")))


def boards(visitor):
    """Each player's rows as text, with the visitor's last."""
    return [
        " / ".join("".join(visitor.cards_in(line)) for line in board.locator("[data-row]").all())
        for board in visitor.page.locator(".boards .board").all()
    ]


def is_scored(visitor):
    return visitor.page.get_by_role("button", name=visitor.words("score"), exact=True).count()


def test_three_finish_a_pineapple_hand_and_one_enters_and_sets_a_fantasyland_of_17(visit):
    anna, *others = everyone = [visit(), visit(language="ru"), visit()]
    for visitor in everyone:
        visitor.page.emulate_media(reduced_motion="reduce")
    table = Rigged(everyone, "ofc-progressive", point=2)
    plan = table.deal(trips_in_every_row)
    table.open()
    thrown = []
    for street in range(5):
        play_until(others, anna.asked)
        cards = r.tray(anna)
        thrown += [card for card in cards if card not in plan]
        for name in ("top", "middle", "bottom"):
            if chosen := [card for card in cards if plan.get(card) == name]:
                r.put(anna, chosen, name)
        if street == 4:
            expect(r.status(anna)).to_have_text("Makes Fantasyland: 17 cards")
            expect(r.row(anna, "top").locator(".row-name")).to_have_text(re.compile(r"Three .*\+\d\d"))
            assert anna.cards_in(anna.page.get_by_role("group", name="Thrown")) == thrown[:3]
            assert not set(thrown) & set(others[0].cards_in(others[0].page))
            assert anna.misfits() == []
            anna.shoot("rows-last-turn")
            # The banner is brief, so the page itself keeps watch for it.
            others[1].page.evaluate(
                """new MutationObserver(() => {
                    window.told ??= document.querySelector(".fantasyland-banner")?.innerText
                }).observe(document.body, { childList: true, subtree: true })"""
            )
        r.confirm(anna)
    second_hand = anna.page.locator(".table-screen[data-hand='2']")
    play_until(others, lambda: any(map(is_scored, everyone)))
    expect(second_hand).to_be_visible()
    assert "Anna: 17 cards" in others[1].page.wait_for_function("() => window.told").json_value()

    duels = r.score_sheet(r.turn(anna))
    expect(duels).to_have_count(3)
    expect(duels.first).to_contain_text("Fantasyland, 17 cards")
    chips = [number(duels.nth(at).locator(".item b").last.inner_text()) for at in (0, 1)]
    assert number(anna.page.locator(".bar .plate b").inner_text()) == 2000 + sum(chips)
    anna.tap("close")

    assert len(r.tray(anna)) == 17
    anna.lay_out()
    assert ([len(cards) for cards in r.rows(anna)], len(r.tray(anna))) == ([3, 5, 5], 4)
    r.confirm(anna)
    hidden = others[0].page.get_by_role("region", name="Anna").locator("[data-card='??']:not(.dim)")
    expect(hidden).to_have_count(13)
    others[0].shoot("rows-against-fantasyland")


def test_17_cards_fit_a_phone_and_sort_and_the_score_says_what_the_jokers_became(visit):
    anna = visit()
    table = Rigged([anna], "ofc-jokers", absent=2, fantasyland=17)
    table.deal(lambda turns: next(turns).count("Jk") == 2)
    table.open()
    cards = r.tray(r.turn(anna))
    assert cards[:2] == ["Jk", "Jk"]
    assert cards[2:] == sorted(cards[2:], key=lambda card: "AKQJT98765432".index(card[0]))
    assert anna.misfits() == []
    lefts = anna.page.locator(".tray [data-held]").evaluate_all("all => all.map(one => one.offsetLeft)")
    assert lefts[1] - lefts[0] >= 36
    anna.tap("sort-by-suit")
    assert r.tray(anna)[2:] == sorted(cards[2:], key=lambda card: "shcd".index(card[1]))
    anna.shoot("rows-fantasyland")

    anna.lay_out()
    expect(anna.move("C")).to_be_enabled()
    anna.shoot("rows-fantasyland-set")
    r.confirm(anna)
    mine = r.score_sheet(anna).first
    expect(mine).to_contain_text(re.compile(r"Jokers as \w+\W+ \w+\W"))
    assert "Jk" not in r.rows(anna)[2]
    expect(r.row(anna, "bottom").get_by_role("img", name="joker")).to_have_count(2)
    anna.shoot("rows-jokers-sheet")


@pytest.mark.exhaustive
def test_a_certain_foul_is_warned_of_and_allowed_and_each_row_is_scored(visit):
    anna = visit(language="ru")
    anna.page.emulate_media(reduced_motion="reduce")
    table = Rigged([anna], "ofc-27", absent=2, point=3, stack=1000)
    table.deal(lambda turns: any(card[0] == "K" for card in next(turns)))
    table.open()
    cards = r.tray(r.turn(anna))
    king = next(card for card in cards if card[0] == "K")
    r.put(anna, [card for card in cards if card != king], "bottom")
    r.put(anna, [king], "top")
    expect(anna.move("C")).to_be_enabled()
    expect(r.status(anna)).not_to_contain_text("фол")
    r.put(anna, [king], "middle")
    expect(r.status(anna)).to_have_text("Неизбежный фол: середина не проходит как лоу")
    assert r.blamed(anna) == ["middle"]
    expect(anna.move("C")).to_contain_text(anna.words("confirm-foul"))
    anna.shoot("rows-foul")
    r.confirm(anna)

    play_until([anna], lambda: is_scored(anna))
    expect(r.status(anna)).to_contain_text(re.compile("Фол: .*середина не проходит как лоу"))
    expect(r.row(anna, "middle").locator(".foul")).to_have_text("Фол: не лоу")
    *theirs, mine = boards(anna)
    for name, other in zip(NAMES[1:], theirs, strict=False):
        score = vabank.score_ofc("ofc-27", [mine, other])
        rows, scoop = ("·", "·") if score.fouled[1] else ("−1", "−3")
        cells = anna.page.get_by_role("row", name=name).get_by_role("cell").all_inner_texts()
        assert cells[:4] == [rows, rows, rows, scoop]
        assert [number(cell) for cell in cells[5:]] == [score.points[0], 3 * score.points[0]]
    expect(anna.page.locator(".fantasyland-banner")).to_have_count(0)
    anna.shoot("rows-scored")
    anna.page.reload()
    duels = r.score_sheet(anna)
    expect(duels).to_have_count(3)
    expect(duels.first.get_by_role("group", name="Середина")).to_contain_text("Фол: середина не проходит")
    anna.shoot("rows-foul-sheet")


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_foul_is_marked_on_the_rows_that_make_it_in_the_replay_too(visit, size):
    anna = visit(size=size)
    table = Rigged([anna], "ofc-pineapple", absent=2, fantasyland=14)
    top, middle, bottom = table.deal(a_pair_in_each_row)
    table.open()
    for cards, name in (top, "top"), (middle, "middle"), (bottom, "bottom"):
        r.put(r.turn(anna), cards, name)
    why = "the top beats the middle, the middle beats the bottom"
    expect(r.status(anna)).to_have_text(f"Certain foul: {why}")
    assert (r.blamed(anna), anna.misfits()) == (["top", "middle"], [])
    anna.shoot("rows-two-fouls")
    r.confirm(anna)
    expect(r.status(anna)).to_have_text(f"Foul: {why}")
    assert (r.blamed(anna), anna.misfits()) == (["top", "middle"], [])
    expect(r.row(anna, "top").locator(".foul")).to_contain_text("beats the middle")
    anna.shoot("rows-two-fouls-scored")

    anna.go(f"/t/{table.id}/hands/1").page.locator(".board.mine").wait_for()
    anna.page.keyboard.press("End")
    expect(r.score_sheet(anna).first.locator(".why")).to_contain_text(why.split(", "))
    assert r.blamed(anna) == ["top", "middle"]
    anna.shoot("rows-two-fouls-replay")


def a_pair_in_each_row(turns):
    """The highest on top, if the first cards are three pairs and odd ones."""
    cards = sorted(next(turns), key=lambda card: "AKQJT98765432".index(card[0]))
    ranks = [card[0] for card in cards]
    pairs = [card for card in cards if ranks.count(card[0]) == 2]
    odd = [card for card in cards if ranks.count(card[0]) == 1]
    return (len(pairs), len(odd)) == (6, 8) and (
        pairs[:2] + odd[:1],
        pairs[2:4] + odd[1:4],
        pairs[4:] + odd[4:7],
    )


@pytest.mark.exhaustive
def test_the_score_opened_as_the_points_appear_is_that_hands_and_fills_in(visit):
    anna = visit()
    table = Rigged([anna], "ofc-pineapple", absent=2, fantasyland=14, pace=0.6)
    table.deal()
    table.open()
    r.turn(anna).lay_out()
    # The page itself taps, in the very frame that has the first pair's points.
    anna.page.evaluate(
        """new MutationObserver((_, watcher) => {
            if (!document.querySelector(".board .gain")) return;
            watcher.disconnect();
            window.lines = document.querySelectorAll(".score-summary tbody tr").length;
            setTimeout(() => document.querySelector(".side .bar > button").click());
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    r.confirm(anna)
    expect(anna.page.get_by_role("dialog", name="The score of hand 1").locator("section")).to_have_count(3)
    assert anna.page.evaluate("window.lines") < 2


def test_a_hand_against_the_house(visit):
    anna = visit()
    table = Rigged([anna], "pai-gow-casino", absent=5, bet=20)
    table.deal(lambda turns: len({card[0] for card in next(turns)}) == 7)
    table.open()
    r.turn(anna, "choose").shoot("casino-stake")
    r.confirm(anna)
    cards = r.tray(r.turn(anna))
    r.put(anna, cards[:2], "front")
    assert r.rows(anna) == [cards[:2], cards[2:]]
    expect(r.status(anna)).to_have_text("The front beats the back")
    assert r.blamed(anna) == ["front"]
    anna.shoot("casino-foul")
    expect(anna.move("C")).to_be_disabled()
    anna.tap("house-way")
    expect(anna.move("C")).to_be_enabled()
    assert sorted(r.rows(anna)[0]) == sorted(cards[1:3])
    assert anna.misfits() == []
    anna.shoot("casino-set")
    r.confirm(anna)

    duels = r.score_sheet(anna)
    expect(duels).to_have_count(6)
    won = duels.first.locator(".won").all_inner_texts().count("✓")
    expect(duels.first.locator(".sum")).to_have_text(["Loss −20", "Push 0", "Win +19"][won])
    assert len(set(anna.cards_in(duels.first)) - {"??"}) == 14
    anna.shoot("casino-sheet")


def test_a_hand_of_pai_gow_for_seven(visit):
    anna = visit()
    table = Rigged([anna], "pai-gow", absent=6)
    table.deal()
    table.open()
    r.confirm(r.turn(anna, "choose"))
    expect(anna.page.get_by_role("list", name="Results")).to_contain_text("140")
    expect(anna.page.locator(".fan [data-card]:not([data-card='??'])")).to_have_count(49)
    anna.shoot("pai-gow-showdown")
