"""Web Push, against a service on loopback that decrypts what it gets."""

import re
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.clubs import Club, ok, refused, second_device
from tests.push_service import Phone, PushService, decoded, decrypt, encoded, signed_claims
from tests.room import Guest, RoomProcess, wait_for
from tests.server.seats import sql
from tests.slow_matches import DAY, challenge, listed, move, slow_match
from tests.tournaments import Tournament
from vabank.errors import Malformed
from vabank.server.push.services import PushServices, read_services


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def other_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def room(tmp_path_factory, service, other_service):
    flags = "--push-service", service.url, "--push-service", other_service.url
    with RoomProcess(tmp_path_factory.mktemp("push") / "room.db", *flags) as room:
        yield room
    assert "Traceback" not in room.log
    assert not any(path in room.log for path in service.phones)


def until_all_are_sent(room, service):
    """Messages go in the order of their making, so none that was made before this one is still to come."""
    table, first, second = slow_match(Guest(room), Guest(room))
    marker = Phone(service).subscribe(second)
    move(first, table)
    marker.gets()


def test_the_stand_in_decrypts_the_example_of_rfc_8291():
    secret = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    text = decrypt(body, ec.derive_private_key(secret, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg"))
    assert text == b"When I grow up, I want to be a watermelon"


def test_a_turn_reaches_each_device_in_its_language_as_the_rfcs_say(room, service, ann, bob):
    table, first, second = slow_match(ann, bob, name="<b>Автобус</b>")
    english, russian = Phone(service).subscribe(second), Phone(service)
    russian.subscribe(second_device(second), language="ru")
    move(first, table)
    name, url = "Ann" if first is ann else "Bob", f"/t/{table}"
    body = f"<b>Автобус</b> · {name} · "
    assert english.gets() == {"kind": "turn", "title": "Your turn", "body": body + "24 h left", "url": url}
    assert russian.gets() == {"kind": "turn", "title": "Ваш ход", "body": body + "Осталось 24 ч", "url": url}

    ((sent_at, headers),) = english.requests
    assert (headers["Content-Encoding"], headers["Urgency"]) == ("aes128gcm", "high")
    assert DAY - 600 < int(headers["TTL"]) <= DAY + 1
    assert re.fullmatch(r"[\w-]{32}", headers["Topic"])
    assert table not in str(headers)
    key, claims = signed_claims(headers["Authorization"])
    assert key == ok(second.get("/api/push"))["key"]
    assert (claims["aud"], claims["sub"]) == (service.url, room.url.replace("http", "https"))
    assert sent_at + 3600 < claims["exp"] < sent_at + DAY


def test_one_who_is_looking_at_that_table_gets_nothing(room, service, ann, bob):
    table, first, second = slow_match(ann, bob)
    phone, looking = Phone(service).subscribe(second), second_device(second).join(table)
    elsewhere = second.join(second.open_table())
    move(first, table)
    until_all_are_sent(room, service)
    assert phone.messages == []
    looking.send({"type": "attention", "looking": False})
    looking.do("say", text="back later")
    with elsewhere:
        move(second, table), move(first, table)
        assert phone.gets()["kind"] == "turn"


@pytest.mark.parametrize("kinds", [["turn", "reminder"], ["reminder"]])
def test_a_reminder_comes_before_the_deadline_and_each_kind_can_be_off(room, service, ann, bob, kinds):
    phones = {guest: Phone(service).subscribe(guest, kinds=kinds) for guest in (ann, bob)}
    table = ann.open_table("ofc-pineapple", host="Ann", bots=["easy"], start=True, slow=True, turn_seconds=5)
    deadline = wait_for(lambda: listed(ann, table)["deadline"])
    assert phones[ann].gets(len(kinds))["title"] == "Your time is running out"
    assert phones[ann].kinds[: len(kinds)] == kinds
    assert phones[ann].requests[len(kinds) - 1][0] > deadline - 5 / 4
    assert (ok(ann.get("/api/push"))["kinds"], phones[bob].messages) == (kinds, [])


def test_a_challenge_is_told(room, service):
    club = Club(room, "Ann", "Bob")
    own, phone = (Phone(service).subscribe(club[name]) for name in ("Ann", "Bob"))
    table = ok(challenge(club["Ann"], 2, club=club.id))["id"]
    title = "You are challenged to a match"
    assert phone.gets() == {"kind": "challenge", "title": title, "body": "Ann", "url": f"/t/{table}"}
    assert own.messages == []


def test_entrants_are_told_once_of_a_tournaments_start(room, service, ann, bob):
    early, late = (Phone(service).subscribe(guest, kinds=["tournament"]) for guest in (ann, bob))
    tournament = Tournament(ann, bots=2, start=time.time() + DAY, name="Thursday")
    tournament.enter("Ann", ann)
    settings = {"game": "holdem", "name": "Thursday"}
    tournament.do("change", settings=settings, start=time.time() + 240)
    title = "The tournament starts in 4 min"
    assert early.gets() == {
        "kind": "tournament",
        "title": title,
        "body": "Thursday",
        "url": f"/m/{tournament.id}",
    }
    tournament.enter("Bob", bob)
    tournament.do("start")
    assert late.gets()["title"] == "The tournament has started"
    until_all_are_sent(room, service)
    assert (len(early.messages), len(late.messages)) == (1, 1)
    tournament.do("end")


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(room, service, ann, bob, status):
    table, first, second = slow_match(ann, bob)
    Phone(service).subscribe(second).answers.append((status, {}))
    move(first, table)
    wait_for(lambda: ok(second.get("/api/push"))["kinds"] is None)


def test_a_busy_service_is_asked_again_when_it_says(room, service, ann, bob):
    table, first, second = slow_match(ann, bob)
    phone = Phone(service).subscribe(second)
    phone.answers.append((429, {"Retry-After": "3"}))
    move(first, table)
    phone.gets()
    (first_try, _), (second_try, _) = phone.requests
    assert second_try - first_try >= 3


def test_a_message_that_waits_is_dropped_once_the_move_is_made(room, service, ann, bob):
    table, first, second = slow_match(ann, bob)
    phone, waiting = Phone(service).subscribe(second), f"FROM pushes WHERE subject = '{table}'"
    phone.answers.append((503, {"Retry-After": "9999"}))
    move(first, table)
    wait_for(lambda: sql(room, f"SELECT attempts {waiting}") == [(1,)])
    move(second, table)
    sql(room, f"UPDATE pushes SET send_at = 0 WHERE subject = '{table}'")
    until_all_are_sent(room, service)
    assert (sql(room, f"SELECT 1 {waiting}"), len(phone.requests)) == ([], 1)


def test_a_redirect_is_not_followed(room, service, ann, bob):
    table, first, second = slow_match(ann, bob)
    phone, target = Phone(service).subscribe(second), Phone(service)
    phone.answers.append((307, {"Location": target.subscription["endpoint"]}))
    move(first, table)
    wait_for(lambda: "status 307" in room.log)
    assert (len(phone.requests), target.requests) == (1, [])


def test_a_service_that_hangs_holds_up_no_table_and_no_other_service(room, service, other_service, ann, bob):
    table, first, second = slow_match(ann, bob)
    stuck = [Phone(other_service).subscribe(second_device(second)) for _ in range(25)]
    for phone in stuck:
        phone.answering.clear()
    phone = Phone(service).subscribe(first)
    move(first, table)
    wait_for(lambda: sum(len(one.requests) for one in stuck) >= 20)
    with second.join(table) as socket:
        assert socket.asked
    until_all_are_sent(room, service)
    assert [one.messages for one in stuck] == [[]] * 25
    for one in stuck:
        one.answering.set()
    assert [one.gets()["kind"] for one in stuck] == ["turn"] * 25
    move(second, table)
    assert phone.gets()["kind"] == "turn"


def test_signing_out_and_deleting_ones_data_end_the_messages(room, service, ann):
    lost, count = second_device(ann), f"SELECT count(*) FROM push_subscriptions WHERE person = '{ann.person}'"
    for guest in ann, lost:
        Phone(service).subscribe(guest)
    device = next(one for one in ok(lost.get("/api/me"))["devices"] if one["this"])
    ok(ann.request("DELETE", f"/api/me/devices/{device['id']}"))
    assert sql(room, count) == [(1,)]
    ok(ann.request("DELETE", "/api/me"))
    assert sql(room, count) == [(0,)]


def test_a_browser_that_becomes_another_person_leaves_the_first(service, ann, bob):
    phone = Phone(service).subscribe(ann, kinds=["turn"])
    assert ok(Phone(service).subscribe(ann) and ann.get("/api/push"))["kinds"] == ["turn"]
    phone.subscribe(ann), phone.subscribe(bob)
    assert ok(ann.get("/api/push"))["kinds"] is None


def test_a_subscription_with_an_unlisted_service_or_false_keys_is_refused(service, ann):
    def attempt(phone, **changes):
        return refused(ann.request("PUT", "/api/push", json=phone.subscription | changes))[1]

    with PushService() as unlisted:
        assert attempt(Phone(unlisted)) == "unknown-push-service"
    phone = Phone(service)
    for keys in {"auth": "short"}, {"p256dh": encoded(b"\4" + b"\1" * 64)}, {"p256dh": encoded(b"\0" * 65)}:
        assert attempt(phone, keys=phone.subscription["keys"] | keys) == "malformed"


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:B-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAA=", True),
        ("https://web.push.apple.com:443/QA", True),
        ("https://wns2-am3p.notify.windows.com/w/?token=BQ%2b", True),
        ("http://fcm.googleapis.com/fcm/send/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com:99999/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://web.push.apple.com/a\r\nHost: example.org", False),
    ],
)
def test_which_endpoints_are_the_browsers_own(endpoint, known):
    assert bool(PushServices().service_of(endpoint)) == known


def test_the_owner_lists_a_service_by_its_address():
    assert read_services(["Push.Example.org/, http://push.test:8080"]).listed == (
        "https://push.example.org",
        "http://push.test:8080",
    )
    with pytest.raises(Malformed, match="--push-service takes an address with no path"):
        read_services(["https://push.example.org/send"])


@pytest.mark.slow
def test_a_restart_keeps_the_key_and_sends_what_waits_and_nothing_twice(tmp_path, service):
    with RoomProcess(tmp_path / "room.db", "--push-service", service.url) as room:
        table, first, second = slow_match(Guest(room), Guest(room))
        key = ok(first.get("/api/push"))["key"]
        unanswered, busy = Phone(service).subscribe(second), Phone(service).subscribe(second_device(second))
        unanswered.answering.clear(), busy.answers.append((503, {"Retry-After": "9999"}))
        move(first, table)
        wait_for(lambda: unanswered.requests and sql(room, "SELECT attempts FROM pushes") == [(1,)])
        room.kill()
        sql(room, "UPDATE pushes SET send_at = 0")
        room.start()
        second.join(table).close()
        until_all_are_sent(room, service)
        assert (len(unanswered.requests), busy.gets()["kind"], len(busy.requests)) == (1, "turn", 2)
        assert ok(first.get("/api/push"))["key"] == key
