"""Three people at two tables, from the form to the results. Each page is checked on the way."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.page_faults import faults_on, readers
from tests.browser.tour import NAMES, TABLE
from tests.browser.visitor import DESKTOP, PHONE, play_until
from tests.tournaments import Tournament


def shows(visitor, key):
    """A message with a figure in it is found by its start."""
    return visitor.page.get_by_text(visitor.words(key).partition("{")[0].strip()).first


def plan_one(organiser):
    page = organiser.go("/new-tournament").page
    organiser.field("tournament-name").fill(TABLE)
    page.get_by_role("combobox", name=organiser.words("setting-seats")).select_option("3")
    organiser.tap(*(page.locator("summary", has_text=organiser.words(key)) for key in ("levels", "prizes")))
    page.locator(".places input").first.fill("60")
    organiser.tap("create-tournament").page.locator(".go [role=alert]").wait_for()
    yield "tournament-form"
    page.locator(".places input").first.fill("50")
    page.locator(".levels input").nth(4).fill("120")
    organiser.button("create-tournament").dblclick()
    organiser.button("start-now").wait_for()


def an_evening(visit, organiser):
    yield from plan_one(organiser)
    tournament = Tournament.made(organiser.as_guest(), organiser.page.url.rpartition("/")[2])
    settings = tournament.info()["settings"]
    assert (settings["prizes"], [level["bet"] for level in settings["levels"][:2]]) == (
        [50, 30, 20],
        [100, 120],
    )
    levels = [{"bet": 100, "seconds": 2, "break_seconds": 7}, {"bet": 200, "seconds": 600}]
    tournament.do("change", settings=settings | {"levels": levels, "late_levels": 0, "pace": 0.05})
    how = {"size": organiser.size, "language": organiser.language}
    people = [organiser, *(visit(f"/m/{tournament.id}", **how) for _ in range(2))]
    for person, name in zip(people, NAMES, strict=True):
        person.field("your-name").fill(name)
        person.tap("enter").button("withdraw").wait_for()
    absent = [tournament.enter(name) for name in ("Late", "Later")]
    yield "tournament-registering"

    organiser.tap("start-now").button("cancel").wait_for()
    organiser.tap("start")
    for person in people:
        expect(person.page).to_have_url(re.compile("/t/"))
    assert (
        len(
            {tournament.table_of(person.as_guest()) for person in people}
            | set(map(tournament.table_of, absent))
        )
        == 2
    )
    play_until(people, lambda: tournament.info()["phase"] == "break")
    expect(organiser.page.locator("[data-waiting]")).to_contain_text(organiser.words("news-break"))
    organiser.shoot("tournament-break")
    assert organiser.misfits() == []
    watcher = visit(f"/m/{tournament.id}", **how | {"size": DESKTOP})
    watcher.page.get_by_role("timer").wait_for()
    yield "tournament-wall", watcher

    tournament.do("withdraw", absent[0])
    for person in people:
        expect(person.page.locator("header").get_by_text(person.words("hand-for-hand"))).to_be_visible()
    organiser.tap(organiser.page.locator("header li button")).page.get_by_role("timer").wait_for()
    yield "tournament-sheet"
    organiser.tap("close")
    before = [person.page.url for person in people]
    tournament.do("withdraw", absent[1])
    told = set()

    def all_are_told():
        told.update(person for person in people if shows(person, "moved-final").count())
        return len(told) == 3

    play_until(people, all_are_told)
    assert len({person.page.url for person in people} - set(before)) == 1
    play_until(people, lambda: organiser.page.locator("[data-hand='2']").count())
    for person in people[1:]:
        tournament.do("deal", person.as_guest())
    organiser.tap(
        "menu", "sheet-tournament", organiser.page.locator("dialog summary"), organiser.field("deal-agree")
    )
    yield "tournament-deal"
    organiser.tap("close")
    play_until(people, lambda: tournament.info()["ending"])
    info = tournament.results()
    people[1].page.locator("dialog .winner[data-stage=over]").wait_for()
    expect(people[1].page.locator("dialog tr.mine")).to_contain_text("+")
    expect(watcher.page.locator(".winner")).to_contain_text(info["entries"][0]["name"])
    organiser.go(f"/m/{tournament.id}").button("share-results").wait_for()
    yield "tournament-results"
    with watcher.page.expect_download() as download:
        watcher.tap("share-results")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    expect(organiser.tap("run-again").field("tournament-name")).to_have_value(TABLE)


@readers(("ru", PHONE))
def test_an_evening_with_a_break_the_bubble_a_move_and_a_deal(visit, language, size):
    assert faults_on(partial(an_evening, visit), visit(size=size, language=language)) == {}


@pytest.mark.exhaustive
def test_one_who_goes_out_re_enters_from_the_table_and_the_organiser_changes_a_level(visit):
    player = visit()
    levels = [{"bet": 20, "seconds": 600}] * 2
    tournament = Tournament(
        player.as_guest(), bots=2, levels=levels, stack=10**6, late_levels=1, re_entries=1
    )
    table = tournament.do("enter", name="Ann").do("start").table_of(player.as_guest())
    player.go(f"/t/{table}").tap("menu", "sheet-tournament", "give-up").button("cancel").wait_for()
    player.tap("give-up").page.locator("dialog").get_by_text(player.words("you-are-out")).wait_for()
    tournament.until(lambda info: not info["me"]["entry"]["stack"])
    player.tap("close").button("re-enter").wait_for()
    tournament.do("pause", on=True)
    player.page.reload()
    player.button("re-enter").wait_for()
    player.shoot("tournament-out")
    assert player.misfits() == []
    tournament.do("pause", on=False)
    player.tap("re-enter").page.locator("[data-armed=true]").wait_for()
    player.go(f"/m/{tournament.id}").tap("organise", "change-levels").page.get_by_label("Level 2: Bet").fill(
        "1.5k"
    )
    player.tap("save")
    tournament.until(lambda info: info["settings"]["levels"][1]["bet"] == 1500)
