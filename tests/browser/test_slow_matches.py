"""A match over days, as its players meet it on a phone in Russian and on a desktop in English."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import rows as r
from tests.browser.visitor import DESKTOP, PHONE
from tests.clubs import Club, ok
from tests.extras import drive, give_up
from tests.push_service import Phone, PushService
from tests.room import Guest, RoomProcess, wait_for
from tests.slow_matches import listed, move, slow_match

BOTH = pytest.mark.parametrize(("size", "language"), [(PHONE, "ru"), (DESKTOP, "en")])


def come_as(visit, guest, path="/", **how):
    visitor = visit(**how)
    visitor.context.add_cookies([visitor.context.cookies()[0] | {"value": guest.token}])
    return visitor.go(path)


def section(visitor, title):
    heading = visitor.page.get_by_role("heading", name=visitor.words(title), exact=True)
    return visitor.page.locator("section").filter(has=heading)


def play_hand(table, *guests):
    hands = listed(guests[0], table)["table"]["hands"]
    while listed(guests[0], table)["table"]["hands"] == hands:
        for guest in guests:
            if (now := listed(guest, table))["your_turn"] and now["table"]["hands"] == hands:
                move(guest, table)


@BOTH
def test_a_friend_is_challenged_in_two_taps_and_accepts(visit, room, size, language):
    ann, bob = Guest(room), Guest(room)
    table = ann.open_table("razz", host="Аня", hands=1)
    with ann.join(table) as host, bob.join(table) as guest:
        guest.do("sit", name="Борис <b>")
        host.do("start")
        drive([host, guest], lambda: host.table["stage"] == "over", give_up)
    anna = come_as(visit, ann, size=size, language=language)
    friend = anna.tap("challenge-friend").page.get_by_role("button", name="Борис <b>")
    friend.wait_for()
    anna.shoot("slow-challenge")
    friend.dblclick()
    expect(anna.page.locator(".match-bar")).to_contain_text("Борис <b>")
    anna.shoot("slow-challenge-sent")
    assert [one["waits_for"] for one in ok(bob.get("/api/lobby"))["mine"]] == ["challenge", None]

    boris = come_as(visit, bob, size=size, language=language)
    boris.tap(section(boris, "your-turn").get_by_role("link")).button("accept").wait_for()
    boris.shoot("slow-challenged")
    boris.tap("accept")
    for visitor in anna, boris:
        expect(visitor.page.locator(".tray [data-held]")).to_have_count(5)
        assert visitor.misfits() == []
    boris.shoot("slow-started")


def test_a_member_is_challenged_from_the_club_and_declines(visit, room):
    club = Club(room, "Аня", "Борис")
    anna = come_as(visit, club["Аня"], f"/c/{club.id}/members", language="ru")
    challenge = anna.tap(anna.page.get_by_role("link", name="Борис")).page.locator("button.challenge")
    challenge.wait_for()
    anna.shoot("slow-member")
    anna.tap(challenge).page.locator(".match-bar").wait_for()
    anna.page.go_back()
    anna.tap(challenge).page.locator(".match-bar").wait_for()
    (only,) = ok(club["Борис"].get("/api/lobby"))["mine"]
    come_as(visit, club["Борис"], f"/t/{only['id']}").tap("decline")
    expect(anna.page.locator(".match-bar")).to_contain_text(re.compile("Борис.? отклоняет вызов"))
    anna.shoot("slow-declined")


@BOTH
def test_coming_back_shows_the_scoring_first_and_one_tap_leads_to_the_next_match(visit, room, size, language):
    ann = Guest(room)
    tables = []
    for hours in 20, 1, 72:
        bob = Guest(room)
        table, *_ = slow_match(ann, bob, format="points", turn_seconds=3600 * hours)
        if hours == 1:
            play_hand(table, ann, bob)
            wait_for(lambda table=table: listed(ann, table)["waits_for"])
        if listed(ann, table)["your_turn"] == (hours == 72):
            move(ann if hours == 72 else bob, table)
        tables.append(table)
    anna = come_as(visit, ann, size=size, language=language)
    mine = section(anna, "your-turn").get_by_role("link")
    expect(mine).to_have_count(2)
    expect(mine.first).to_contain_text(anna.words("new-result"))
    expect(section(anna, "other-matches").get_by_role("link")).to_have_count(1)
    anna.shoot("slow-front")

    sheet = anna.tap(mine.first).page.get_by_role("dialog", name=anna.words("while-away"))
    expect(sheet.locator("[data-card]:not([data-card='??'])").nth(25)).to_be_attached()
    anna.shoot("slow-back")
    anna.page.reload()
    anna.tap(sheet.get_by_role("button", name=anna.words("to-my-move")))
    wait_for(lambda: not listed(ann, tables[1])["unseen_hands"])
    anna.page.reload()
    r.turn(anna).shoot("slow-turn")
    assert anna.misfits() == []
    r.confirm(anna.lay_out())
    anna.button("to-next-match").wait_for()
    anna.shoot("slow-moved")
    anna.tap("to-next-match")
    expect(anna.page).to_have_url(re.compile(tables[0]))
    r.turn(anna).page.go_back()
    expect(anna.page).to_have_url(re.compile(tables[1]))


def test_a_draft_follows_to_another_device_and_is_confirmed_ahead(visit, room):
    table, first, second = slow_match(Guest(room), Guest(room), format="points")
    phone = come_as(visit, second, f"/t/{table}", language="ru")
    expect(phone.page.locator(".tray [data-held]")).to_have_count(5)
    a, b, *rest = r.tray(phone)
    r.put(phone, [a, b], "middle")
    desktop = come_as(visit, second, f"/t/{table}", size=DESKTOP)
    expect(r.row(desktop, "middle").locator("[data-card]")).to_have_count(2)
    r.put(desktop, rest, "bottom")
    expect(r.row(phone, "bottom").locator("[data-card]")).to_have_count(3)
    phone.shoot("slow-ahead")
    phone.tap("confirm-ahead").button("take-back-ahead").wait_for()
    desktop.button("take-back-ahead").wait_for()
    for visitor in phone, desktop:
        visitor.shoot("slow-confirmed")
        assert visitor.misfits() == []
        visitor.go("/")

    with first.join(table) as other:
        assert not [card for card in (a, b, *rest) if card in json.dumps(other.view)]
    move(first, table)
    with first.join(table) as other:
        other.until(lambda: other.asked)
        assert [sorted(row) for row in other.view["seats"][1]["rows"]] == [[], sorted([a, b]), sorted(rest)]


@pytest.mark.exhaustive
@BOTH
def test_a_match_that_waits_for_an_absent_player_can_be_ended(visit, room, size, language):
    ann = Guest(room)
    table, *_ = slow_match(ann, bob := Guest(room), format="points", turn_seconds=1)
    wait_for(lambda: listed(ann, table)["waits_for"] == "overdue")
    present, absent = (bob, ann) if listed(ann, table)["your_turn"] else (ann, bob)
    visitor = come_as(visit, present, f"/t/{table}", size=size, language=language)
    visitor.button("to-the-table").wait_for()
    visitor.shoot("slow-missed")
    end = visitor.tap("to-the-table").page.locator(".match-bar button.small")
    visitor.shoot("slow-overdue")
    visitor.tap(end).shoot("slow-end")
    visitor.tap(visitor.page.locator("dialog[open] button").last)
    wait_for(lambda: listed(absent, table)["table"]["stage"] == "over")


def test_over_plain_http_the_page_says_once_that_it_cannot_notify(visit, room):
    table, first, _ = slow_match(Guest(room), Guest(room))
    phone = come_as(visit, first, f"/t/{table}", language="ru")
    notice = phone.page.get_by_text(phone.words("push-plain-http"))
    expect(notice).to_be_visible()
    r.turn(phone).shoot("slow-plain-http")
    phone.page.reload()
    r.confirm(r.turn(phone).lay_out())
    expect(notice).to_have_count(0)


@pytest.mark.exhaustive
def test_notifications_are_turned_on_shown_and_turned_off(chromium, playwright, tmp_path):
    with (
        PushService() as service,
        RoomProcess(tmp_path / "room.db", "--push-service", service.url) as room,
        playwright.chromium.launch_persistent_context(tmp_path / "profile", **chromium) as profile,
    ):
        phone = Phone(service)
        profile.grant_permissions(["notifications"], origin=room.url)
        # Chromium would subscribe at its maker's service.
        made = json.dumps(phone.subscription)
        profile.add_init_script(
            f"PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({made}) }})"
        )
        page, registrations = profile.new_page(), []
        session = profile.new_cdp_session(page)
        session.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registrations.extend(news["registrations"]),
        )
        session.send("ServiceWorker.enable")
        page.goto(f"{room.url}/me")
        ann = Guest(room, profile.cookies()[0]["value"])
        page.get_by_role("button", name="Turn on notifications").dblclick()
        page.get_by_text("I am challenged").click()
        wait_for(
            lambda: page.title() and ok(ann.get("/api/push"))["kinds"] == ["turn", "reminder", "tournament"]
        )

        table, first, _ = slow_match(ann, Guest(room))
        if first is not ann:
            move(first, table)
        delivery = {"origin": room.url, "registrationId": registrations[0]["registrationId"]}
        delivery["data"] = json.dumps(phone.gets())
        shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
            .map(({ title, tag }) => [title, tag])"""

        def deliver():
            """DevTools does not say whether a message arrived, and on a busy machine one can be lost."""
            session.send("ServiceWorker.deliverPushMessage", delivery)
            page.wait_for_timeout(1500)
            return page.evaluate(shown)

        assert wait_for(deliver) == [["Your turn", f"/t/{table}"]]

        responses = []
        page.on("response", lambda response: responses.append(response.from_service_worker))
        page.goto(f"{room.url}/t/{table}")
        wait_for(lambda: not page.evaluate(shown), "the notification to go once the table is open")
        assert (set(responses), page.evaluate("caches.keys()")) == ({False}, [])
        page.goto(f"{room.url}/me")
        page.get_by_role("button", name="Turn them all off").click()
        wait_for(lambda: page.title() and ok(ann.get("/api/push"))["kinds"] is None)
