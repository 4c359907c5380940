"""A club's season and the room's owner, as people meet them on the page. Each page is checked on the way."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.page_faults import faults_on, readers
from tests.browser.tour import NAMES, TABLE
from tests.browser.visitor import PHONE, play_until
from tests.clubs import Club, ok, shove
from tests.room import Guest, RoomProcess


@pytest.fixture
def room(tmp_path):
    with RoomProcess(tmp_path / "room.db") as room:
        yield room


def link_on(visitor):
    """Without the room's address, which the browsers here know by another name."""
    return re.sub(r"^\w+://[^/]+", "", visitor.field("link").input_value())


def confirm(visitor, action):
    visitor.tap(action).button("cancel").wait_for()
    visitor.tap(action)


def named(visitor, text):
    return visitor.page.get_by_role("link", name=text).first


def a_season(visit, founder):
    visit = partial(visit, size=founder.size, language=founder.language)
    founder.tap(named(founder, founder.words("new-club"))).field("club-name").fill(TABLE)
    founder.field("your-name").fill("Вера")
    yield "new-club"
    invite = link_on(founder.tap("found-club"))
    yield "club-new"

    club = Club.founded(founder.as_guest(), "Вера")
    for name in NAMES:
        ok(club.join(name))
    member = visit(invite)
    member.field("name-in-club").fill("вера")
    member.tap("join-club").page.get_by_text(member.words("error-member-name-taken")).wait_for()
    yield "club-join", member
    member.field("name-in-club").fill("Глеб")
    member.button("join-club").dblclick()
    words = member.tap("get-words").page.locator("dialog .words").inner_text()
    yield "words", member
    club.guests["Глеб"] = member.tap("words-saved").as_guest()

    club.play("Вера", "Глеб", *NAMES, format="freezeout", policy=shove, name=TABLE)
    club.play("Глеб", "Вера", format="freezeout", policy=shove)
    practice, _ = club.play("Вера", NAMES[1], hands=1, stack=10**9, bet=2 * 10**7, name="Practice")
    club.open_table("Глеб", "razz")
    founder.page.reload()
    founder.page.locator("summary").first.wait_for()
    yield "club"
    founder.tap("tab-standings").page.locator("svg[role=img]").wait_for()
    founder.tap(founder.page.locator("summary", has_text="Practice"))
    yield "standings"
    founder.tap(founder.page.locator("details[open]").get_by_role("switch"))
    expect(founder.page.get_by_role("radio")).to_have_count(0)
    before = club.standings()
    confirm(founder.go(f"/t/{practice}").tap("close", "menu"), "delete-table")
    expect(founder.page.locator("dialog[open]")).to_have_count(0)
    founder.tap("tab-members")
    assert club.standings() == before
    yield "members"

    stranger = visit(f"/c/{club.id}")
    stranger.tap("enter-words").field("five-words").fill(f" {words.upper()} ")
    yield "recover", stranger
    stranger.tap("device-continue", "tab-standings")
    expect(stranger.page.locator("tr.mine")).to_contain_text("Глеб")
    stranger.go("/me").button("sign-out").first.wait_for()
    yield "profile", stranger
    stranger.tap(
        stranger.page.locator("li", has_not_text=stranger.words("this-device")).get_by_role("button")
    )
    stranger.tap("sign-out")
    member.page.get_by_text(member.words("error-not-member")).wait_for()

    founder.tap(named(founder, NAMES[0])).page.get_by_text(founder.words("rival")).wait_for()
    yield "member"
    founder.tap("manage")
    yield "member-manage"
    member.go(link_on(founder.tap("restore-offer"))).button("restore-accept").wait_for()
    yield "restore", member
    member.tap("restore-accept", "tab-standings")
    expect(member.page.locator("tr.mine")).to_contain_text(NAMES[0])

    founder.tap("close", "back", named(founder, NAMES[1]), "manage")
    confirm(founder, "ban-member")
    founder.page.get_by_text(founder.words("member-banned")).wait_for()
    founder.tap("back", "club-settings").field("season-name").wait_for()
    yield "club-settings"
    confirm(founder, "close-season")
    expect(founder.page.locator(".winner")).to_contain_text(next(iter(before)))
    yield "season-closed"
    assert (club.standings("?season=1"), club.standings()) == (before, {})


@readers(("ru", PHONE))
def test_a_club_is_founded_joined_played_in_and_its_season_closed(visit, language, size):
    assert faults_on(partial(a_season, visit), visit(size=size, language=language)) == {}


def owning_a_room(visit, owner):
    room, page = owner.room, owner.page
    Club(room, *NAMES)
    spammer = Guest(room)
    spammer.open_table("holdem", host=NAMES[1], name="FREE CHIPS", public=True)
    owner.go(re.search(r"/owner#\S+", room.log)[0]).button("owner-accept").wait_for()
    yield "owner-link"
    who = page.get_by_role("radiogroup", name=owner.words("who-tables"))
    invite = link_on(owner.tap("owner-accept", who.get_by_role("radio", name=owner.words("may-invited"))))
    yield "owner"

    friend = visit("/new", size=owner.size, language=owner.language)
    friend.page.get_by_text(friend.words("error-may-not-make-tables")).wait_for()
    friend.go(invite).tap("invited-accept")
    expect(named(friend, "FREE CHIPS")).to_be_visible()
    friend.as_guest().open_table("razz")

    owner.tap("tab-tables", page.locator("summary", has_text="FREE CHIPS"))
    yield "owner-tables"
    confirm(owner, "ban")
    owner.button("undo-banned").wait_for()
    friend.go("/").button("new-table").wait_for()
    expect(named(friend, "FREE CHIPS")).to_have_count(0)
    owner.tap("tab-clubs", page.locator("summary", has_text="Thursdays"))
    yield "owner-clubs"
    owner.tap("tab-people").button("undo-invited").wait_for()
    yield "owner-people"


@pytest.mark.exhaustive
@readers(("en", PHONE))
def test_the_owner_limits_tables_to_the_invited_and_bans_a_nuisance(visit, language, size):
    assert faults_on(partial(owning_a_room, visit), visit(size=size, language=language)) == {}


@pytest.mark.exhaustive
def test_one_who_waits_is_let_in_without_a_reload(visit, room):
    admin = visit()
    club = Club(room, "Ann", founder=admin.as_guest())
    ok(club.owner.request("PATCH", club.path, json={"approve": True}))
    newcomer = visit(f"/c/{club.id}#{club.invite}")
    newcomer.field("name-in-club").fill("<b>Bob</b>")
    newcomer.tap("join-club").page.reload()
    newcomer.page.get_by_text(newcomer.words("join-waiting")).wait_for()
    admin.go(f"/c/{club.id}").page.get_by_text("<b>Bob</b> asks to join").wait_for()
    admin.tap("admit-member")
    expect(newcomer.button("new-club-table")).to_be_visible()


@pytest.mark.exhaustive
def test_one_tap_starts_the_next_match_and_every_page_follows(visit):
    host = visit().open_table("holdem", host="Ann", hands=1, bots=["easy"])
    friend = visit(f"/t/{host.table_id}", language="ru").sit("Боб")
    host.tap("start")
    play_until([host, friend], lambda: host.page.locator("[data-stage=over]").count())
    host.button("play-again").dblclick()
    for visitor in host, friend:
        expect(visitor.page).not_to_have_url(re.compile(host.table_id))
        expect(visitor.page.locator(".fan.mine [data-card]")).to_have_count(2)
    assert host.page.url == friend.page.url
    assert len(ok(host.as_guest().get("/api/lobby"))["mine"]) == 2
