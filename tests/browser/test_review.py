"""A player brings their hands, and goes through the review of a night."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, LANDSCAPE, PHONE
from tests.extras import drive, give_up
from tests.history import sites
from tests.history.nights import night_of, played, seen
from tests.room import Guest
from vabank import Arrange, Call, Discard, Fold, RaiseTo, parse_cards
from vabank.history.night import write_night


def blunders():
    """A night of the nuts folded, a needless foul and a broken seven, from the costliest."""
    heads_up = {"stacks": [1000, 1000], "big_blind": 10}
    theirs = ["2c2d / 5c5d6c /", "2c2d3c / 5c5d6c / 8c", "2c2d3c / 5c5d6c7d / 8c8d"]
    theirs += ["2c2d3c / 5c5d6c7d9c / 8c8dTc", "2c2d3c / 5c5d6c7d9c / 8c8dTcJd4c"]
    mine = ["Qh / 9h9s / KhKs", "Qh3h / 9h9s4h / KhKs", "Qh3h / 9h9s4h6s / KhKs7s"]
    mine += ["Qh3h / 9h9s4h6s2h / KhKs7sJs", "Qh3hQs / 9h9s4h6s2h / KhKs7sJs5s"]
    hands = [
        ("holdem", [Call()] * 6 + [RaiseTo(990), Fold()], "2c3d AsKs QsJsTs 4h 9d", heads_up),
        (
            "ofc-pineapple",
            [Arrange(layout) for pair in zip(theirs, mine, strict=True) for layout in pair],
            "2c2d5c5d6c Qh9h9sKhKs 3c8cAc 3h4hAd 7d8dAh 6s7sAs 9cTcKc 2hJsKd Jd4cQc Qs5sTh",
            {"players": 2},
        ),
        (
            "single-draw-27",
            [RaiseTo(60), Call(), Discard("Ks"), Discard("2s3h4c")],
            "KsKd8c6h2d 7s5d4c3h2s",
            heads_up,
        ),
    ]
    records = [
        seen(*played(game, actions, parse_cards(deck), **terms), 1, number)
        for number, (game, actions, deck, terms) in enumerate(hands, 1)
    ]
    return write_night(night_of(*records))


def add_files(visitor, **texts):
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in texts.items()
    ]
    visitor.page.locator("input[type=file]").set_input_files(files)


@pytest.mark.parametrize(
    ("size", "language"),
    [
        (PHONE, "ru"),
        *(pytest.param(size, "en", marks=pytest.mark.exhaustive) for size in (DESKTOP, LANDSCAPE)),
    ],
)
def test_a_night_is_brought_reviewed_and_its_mistakes_tried_again(visit, size, language):
    player = visit(size=size, language=language).tap("my-hands")
    page, sheet = player.page, player.page.locator("dialog[open]")
    add_files(player, night=blunders())
    expect(page.locator(".tiles li")).to_have_count(1)
    player.shoot("my-hands")
    player.tap("review-this-night")
    mistakes = page.locator("ol a")
    expect(mistakes.first).to_contain_text("101")
    player.shoot("review-night")
    second = mistakes.nth(1).get_attribute("href")

    player.tap(mistakes.first)
    expect(page.locator(".fan.mine [data-card]")).to_have_count(2)
    expect(page.get_by_text(player.words("why-cannot-lose"))).to_have_count(0)
    player.shoot("try-wager")
    page.reload()
    player.tap(page.locator("[aria-keyshortcuts=C]"))
    expect(sheet).to_contain_text(player.words("tried-best"))
    expect(sheet).to_contain_text(player.words("why-cannot-lose"))
    player.shoot("answer-wager")

    player.tap("next-mistake")
    expect(sheet).to_have_count(0)
    assert page.url.endswith(second)
    player.tap("close", mistakes.filter(has=page.locator("[data-card=Th]")))
    tray = page.locator(".tray [data-held]")
    expect(tray).to_have_count(3)
    for card, row in ("Th", "top"), ("5s", "bottom"):
        player.tap(tray.filter(has=page.locator(f"[data-card={card!r}]")))
        player.tap_row(page.locator(f".board.mine [data-row={row}] [data-zone]"))
    player.shoot("try-rows")
    player.tap("confirm-rows")
    expect(sheet).to_contain_text(player.words("tried-best"))
    expect(sheet).to_contain_text(player.words("why-avoid-foul"))
    player.shoot("answer-rows")
    adviser = player.button("in-adviser").get_attribute("href")

    page.go_back()
    expect(sheet).to_have_count(0)
    player.tap("close", mistakes.filter(has=page.locator("[data-card='5d']")).first)
    player.tap(page.locator(".fan.mine button").first)
    player.shoot("try-draw")
    player.tap(page.locator("[aria-keyshortcuts=D]"))
    expect(sheet).to_contain_text(player.words("reason-stand-pat"))
    expect(sheet).to_contain_text(player.words("tried-mistake").partition("{")[0])
    player.tap("watch-hand")
    mistake = page.get_by_role("button", name=re.compile(player.words("verdict-mistake")))
    while not mistake.count():
        player.tap("step-on")
    player.shoot("graded-replay")
    player.tap("close")
    expect(mistakes.first).to_contain_text("✓")

    player.go(adviser)
    expect(page.locator("main [data-card=Qs]").first).to_be_visible()
    expect(page.locator("main [role=alert]")).to_have_count(0)


def test_hands_played_here_and_logs_from_elsewhere_share_the_figures(visit, room):
    host = visit(size=DESKTOP).open_table("holdem", host="Host", seats=2, hands=2)
    page = host.page
    with host.as_guest().join(host.table_id) as own, Guest(room).join(host.table_id) as other:
        other.do("sit", name="Guest")
        own.do("start")
        drive([own, other], lambda: own.table["stage"] == "over", give_up)
    expect(page.locator("dialog[open]")).to_be_visible()
    host.tap("review-night")
    expect(page.locator("dl")).to_contain_text("Hands 2")

    host.tap("back")
    unsigned = sites.log([line for line in sites.NOW if "Your hand" not in line])
    add_files(host, stars=sites.STARS, log=unsigned, other=json.dumps({"hello": 1}), again=sites.STARS)
    expect(page.locator("section[role=status]")).to_have_count(4)
    expect(page.locator("main")).to_contain_text("Already here: 1.")
    host.shoot("imports")
    host.tap(page.get_by_role("button", name="o @ ne"))
    expect(page.locator(".tiles li")).to_have_count(3)
    host.tap("sheet-figures")
    expect(page.locator("main")).to_contain_text(host.words("without-luck"))
    expect(page.locator("svg[role=img]")).to_contain_text("4 hands")
    host.shoot("own-figures")
    host.resize(PHONE)
    host.shoot("own-figures")

    stranger = visit(f"/hands/hand/{host.table_id}~1")
    expect(stranger.page.locator("main [role=alert]")).to_have_text(stranger.words("error-no-such-hand"))
