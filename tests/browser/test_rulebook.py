import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from tests.browser.visitor import DESKTOP
from vabank.games import GAMES
from vabank.games.betting import HOLDEM, flop
from vabank.games.mixes import MIXES
from vabank.ranking import DEUCE_TO_SEVEN, Award
from vabank.server.rulebook import RuleBook, rule_book, write_book

LANGUAGES = ("en", "ru")
# Follows every link from the contents, in the page, since a round trip for each would be slow.
READ_EVERY_PAGE = """async () => {
  const pages = {}, topics = new Set([""]);
  for (const topic of topics) {
    history.pushState(null, "", `/rules/${topic}`);
    dispatchEvent(new PopStateEvent("popstate"));
    // Svelte draws in a microtask. Waiting for no more than that spares painting every page.
    await new Promise(queueMicrotask);
    if (!document.querySelector(`article[data-topic="${topic}"]`)) throw new Error(`no page for ${topic}`);
    const spills = (one) => one.getBoundingClientRect().right > 360
      || (one.matches("p, li, a, h1, h3, dt, figcaption, .example") && one.scrollWidth > one.clientWidth + 1);
    pages[topic] = {
      text: document.querySelector("main").innerText,
      cards: document.querySelectorAll("[data-card]").length,
      wide: [...document.querySelectorAll("main *")].filter(spills).map((one) => one.textContent),
    };
    for (const link of document.querySelectorAll("article a")) topics.add(link.pathname.split("/")[2]);
  }
  return pages;
}"""


def article(visitor, topic):
    return visitor.page.locator(f"article[data-topic='{topic}']")


def house_rules(visitor):
    expect(visitor.page.locator("[data-rule=clock]")).to_be_visible()
    lines = visitor.page.locator("[data-rule]").evaluate_all(
        "all => all.map(one => [one.dataset.rule, one.lastElementChild.textContent])"
    )
    return {rule: value.replace("\xa0", " ").replace("\u2060", "") for rule, value in lines}


def at_table(visit, game, language="en", **settings):
    return visit(language=language).open_table(game, host="Ann", **settings).tap("rules")


@pytest.mark.exhaustive
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_whole_and_fits_a_phone(visit, language):
    reader = visit("/rules", language=language)
    expect(article(reader, "")).to_be_visible()
    pages = reader.page.evaluate(READ_EVERY_PAGE)
    pictured = {*GAMES, *(f"hands-{ranking.id}" for ranking in rule_book().rankings), "pots", "house-way"}
    assert set(pages) >= {*pictured, *MIXES, "royalties", "open-face-tips", "betting", "our-choices"}
    assert {topic for topic, page in pages.items() if page["cards"]} == pictured
    assert {topic: page["wide"] for topic, page in pages.items() if page["wide"]} == {}
    for topic, page in pages.items():
        assert not re.search(r"[{}_$]|undefined|NaN", page["text"]), topic
        assert reader.words("no-such-page") not in page["text"], topic
        assert len(page["text"]) > 300, topic


def test_pages_say_what_the_catalogue_holds_with_russian_plurals(visit):
    reader = visit("/rules/constructor", language="ru", size=DESKTOP)
    expect(article(reader, "constructor")).to_contain_text(reader.words("no-such-page"))
    for topic, phrases in {
        "courchevel": ["получает 5 карт взакрытую", "выходит 1 общая карта", "выходят 2 общие карты"],
        "razz": ["2 карты взакрытую и 1 в открытую", "с самой старшей открытой", "2–8 игроков"],
        "ofc-27": ["2–3 игрока", "лоу до десятки или лучше", "пара королей или старше — 14 карт"],
        "ofc-jokers": ["52 карты и 2 джокера", "Вверху сет — 17 карт", "не больше 3 фантазий"],
    }.items():
        reader.tap(reader.page.locator(f"a[href='/rules/{topic}']"))
        for phrase in phrases:
            expect(article(reader, topic)).to_contain_text(phrase)
        reader.tap("back")
    reader.tap(reader.page.locator("a[href='/rules/royalties']"))
    expect(reader.page.get_by_role("row").filter(has_text="Каре").first).to_have_text(re.compile(r"20\s*10$"))


def test_a_game_added_to_the_catalogue_gets_its_page(visit):
    game = replace(
        HOLDEM, id="new", streets=flop(6, (0, 2, 2, 1)), awards=(Award(DEUCE_TO_SEVEN),), most_seats=7
    )
    reader = visit()
    listed = reader.as_guest().get("/api/games").json()
    book = json.loads(TypeAdapter(RuleBook).dump_json(write_book([*GAMES.values(), game])))
    games = [*listed, listed[0] | {"id": "new", "name": "Newcomer"}]
    reader.page.route("**/api/games", lambda route: route.fulfill(json=games))
    reader.page.route("**/api/rules", lambda route: route.fulfill(json=book))
    reader.go("/rules").tap(reader.page.get_by_role("link", name="Newcomer"))
    for phrase in ("gets 6 cards face down", "2 shared cards are turned up", "The weakest poker hand wins"):
        expect(article(reader, "new")).to_contain_text(phrase)


def test_the_sheet_opens_on_the_game_with_the_tables_rules_and_turns_pages_in_place(visit):
    options = {"straddles": True, "run_it_twice": True, "bomb_pot_every": 7, "bomb_pot_blinds": 3}
    match = {"format": "freezeout", "hands": 40, "rise_every": 10, "turn_seconds": 45, "time_bank": 90}
    ann = at_table(visit, "omaha", limit="fixed", cap=5, bet=40, ante_by="big-blind", **options, **match)
    assert house_rules(ann) == {
        "limit": "fixed limit",
        "blinds": "20 / 40",
        "bets": "40 / 80",
        "ante": "40 from the big blind",
        "rise": "every 10 hands; next 60/120, ante 60",
        "cap": "5 bets a round",
        "straddles": "allowed",
        "twice": "if all in the hand agree",
        "bomb-pots": "every 7 hands, ante 3 big blinds",
        "format": "freezeout, stack 2,000",
        "length": "40 hands",
        "clock": "45 s a turn, time bank 90 s",
    }
    expect(article(ann, "omaha")).to_contain_text("Betting, at the big bet")
    expect(article(ann, "omaha")).to_contain_text("a round stops at 5 bets")
    ann.shoot("rules-sheet")
    address = ann.page.url
    ann.tap(ann.page.get_by_role("link", name="Side pots and split pots"))
    expect(ann.page.get_by_role("heading", name="Side pots and split pots")).to_be_in_viewport()
    ann.tap(ann.page.get_by_role("link", name="Hands", exact=True))
    expect(article(ann, "hands-high")).to_be_visible()
    ann.tap("back")
    expect(article(ann, "pots")).to_be_visible()
    assert ann.page.url == address


def test_a_mix_shows_its_order_and_stud_keeps_its_own_ante(visit):
    legs = [{"game": "razz"}, {"game": "holdem", "limit": "no"}, {"game": "ofc-ultimate"}]
    ann = at_table(visit, "mix", "ru", legs=legs, ante_by="button", hands_per_game=3, cap=None)
    shown = house_rules(ann)
    expect(article(ann, "razz")).to_be_visible()
    assert shown["order"] == "Разз (лимит) → Холдем (безлимит) → «Ананас» Ultimate"
    assert shown["cap"] == "нет"
    assert [shown[rule] for rule in ("ante", "bring-in", "each-game")] == ["4 с каждого", "10", "3 раздачи"]
    ann.shoot("rules-sheet")


def test_the_tables_stay_by_the_middle_changes_the_games_page(visit):
    ann = at_table(visit, "ofc-ultimate", middle_stay=True, format="points", hands=5)
    shown = house_rules(ann)
    assert set(shown) == {"middle-stay", "format", "length", "clock"}
    assert shown["middle-stay"] == "can stay in Fantasyland"
    expect(ann.page.locator("[data-stays] li")).to_have_count(3)
    ann.go("/rules/ofc-ultimate")
    expect(ann.page.locator("[data-stays] li")).to_have_count(2)
