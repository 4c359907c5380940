"""Reading our own JSON back, when it has been edited, damaged or made up."""

import json
from io import StringIO
from random import Random

import pytest
from rich.console import Console
from typer.testing import CliRunner

from tests.history.helpers import read_night, rerun_text
from tests.history.nights import night_of, played, random_hand, random_terms, seen
from vabank import Call, Choose, RaiseTo
from vabank.cli import app
from vabank.cli.hand_report import account
from vabank.errors import Malformed
from vabank.games import GAMES
from vabank.history.night import write_night

TWICE = played(
    "holdem",
    [RaiseTo(100), Call(), Choose("twice"), Choose("twice")],
    "AsAh KsKh 2c7d9h Jc 3s Kd4c5c 8d 8h",
    stacks=[100, 100],
    run_it_twice=True,
)
CASINO = played("pai-gow-casino", [Choose(40)], "AsAhKsKhQs9d2c 3c4d6h8sTcJd7c", stacks=[100])
NIGHT = write_night(night_of(seen(*TWICE, 0, 1), seen(*CASINO, None, 2)))


def edited(edit):
    night = json.loads(NIGHT)
    edit(night["hands"][0], night["hands"][1])
    return json.dumps(night)


def event(hand, kind):
    return next(event for event in hand["events"] if event["kind"] == kind)


def replay(text, *words):
    result = CliRunner().invoke(app, ["replay", "-", *words], input=text, catch_exceptions=False)
    return result.exit_code, result.stdout


def test_the_command_tells_each_hand():
    code, told = replay(NIGHT)
    assert code == 0
    assert "Bob wins 100 (second board) with a full house, kings full of eights" in told
    assert "Ann sets 7 cards face down" in told
    assert "Ann beats the house: +38, after a commission of 2" in told
    assert json.loads(replay(NIGHT, "--json", "--hand", "2")[1])["stacks"] == [138]


def test_open_face_is_told_from_the_viewers_seat():
    deck = "AsAhAdAcKsKhKdKcQsQhQd2c3c4d"
    hand, terms = played("ofc-pineapple", [], deck, players=2, fantasyland=[14, 0])
    code, told = replay(write_night(night_of(seen(hand, terms, 1))))
    assert code == 0
    assert "Ann is in Fantasyland, with 14 cards\n" in told
    assert "Ann sets 13 cards face down\n  Ann throws ??\n" in told
    assert f"Bob against Ann: {hand.result.net[1]:+} points" in told


def test_a_folder_is_searched_for_nights_alone(tmp_path):
    (tmp_path / "vabank-2026-07-03-1.json").write_text(NIGHT)
    (tmp_path / "package.json").write_text("{}")
    result = CliRunner().invoke(app, ["replay", str(tmp_path), "--summary"])
    assert (result.exit_code, result.stdout) == (0, "2 hands: 2 finished\n")


@pytest.mark.parametrize(
    "data",
    [
        NIGHT.replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(json.loads(NIGHT), indent=2, sort_keys=True).encode("utf-16"),
        json.dumps(json.loads(NIGHT, parse_int=float)),
        f"```json\n{NIGHT}```\n",
        edited(lambda hand, _: hand.update(a_later_field=1)),
    ],
    ids=["windows", "utf-16", "points", "fenced", "later field"],
)
def test_files_as_people_save_them(data):
    assert replay(data, "--json") == replay(NIGHT, "--json")


def test_the_deal_is_passed_through():
    deal = {"seals": ["ab", None], "late": False, "deck": 1}
    night = read_night(edited(lambda hand, _: hand.update(deal=deal)))
    assert json.loads(write_night(night))["hands"][0]["deal"] == deal


@pytest.mark.parametrize(
    ("edit", "status", "error"),
    [
        (
            lambda hand, _: event(hand, "result").update(net=[5, -5]),
            "mismatch",
            "the file has Result(net=(5,",
        ),
        (lambda hand, _: event(hand, "awarded")["shares"][0].update(seat=1), "mismatch", "pots of [0, 200]"),
        (lambda hand, _: event(hand, "called").update(amount=9), "mismatch", "amount=98"),
        (lambda hand, _: event(hand, "raised").update(to=101), "illegal", "event 7, 'raised'"),
        (lambda hand, _: event(hand, "board").update(cards=["As", "2d", "3d"]), "illegal", "As has already"),
        (lambda hand, _: event(hand, "board").update(cards=[]), "illegal", "dealt 0 cards, and is due 3"),
        (lambda hand, _: event(hand, "board").update(cards=["Zz"]), "unreadable", "holdem has no card 'Zz'"),
        (lambda hand, _: event(hand, "called").update(seat=2), "unreadable", "there is no seat 2"),
        (lambda hand, _: hand["terms"].update(stake=5), "unreadable", "holdem has no use for 'stake'"),
        (lambda hand, _: hand["events"].pop(), "unreadable", "no 'result'"),
        (lambda hand, _: hand.pop("seats"), "unreadable", "seats: Field required"),
        (lambda _, casino: event(casino, "settled").update(chips=40), "mismatch", "chips=38"),
        (lambda _, casino: event(casino, "rows-shown")["rows"].reverse(), "mismatch", "the house's ranks"),
        (lambda _, casino: event(casino, "posted").update(amount=101), "illegal", "'posted'"),
        (
            lambda _, casino: event(casino, "dealt").update(down=["??"] * 47),
            "unreadable",
            "it deals 54 cards, and the deck has 53",
        ),
    ],
)
def test_a_bad_hand_is_reported_and_the_other_is_played(edit, status, error):
    text = edited(edit)
    (bad,) = [hand for hand in rerun_text(text) if hand.status != "finished"]
    assert bad.status == status
    assert error in bad.error
    assert replay(text)[0] == (2 if status == "unreadable" else 1)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (NIGHT[:-40], "not valid JSON"),
        ('{"hands": []}', "not a night that vabank exported"),
        (NIGHT.replace('"version":1', '"version":2'), "version 2, and this vabank reads version 1"),
        ('{"a":' * 100_000, "nested too deeply"),
    ],
    ids=["cut", "foreign", "newer", "deep"],
)
def test_a_file_that_is_no_night(text, error):
    with pytest.raises(Malformed, match=error):
        read_night(text)
    code, told = replay(text)
    assert code == 2
    assert error in told


def damage(value, random):
    """Changes, drops or repeats one part, at any depth."""
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value[key], dict | list) and value[key] and random.random() < 0.8:
        damage(value[key], random)
    elif random.random() < 0.2:
        del value[key]
    elif isinstance(value, list) and random.random() < 0.5:
        value.insert(random.randrange(len(value)), value[key])
    else:
        value[key] = random.choice(
            [None, -1, 0, 1, 3, 10**30, True, "", "??", "As", "Jk", [], [[]], ["??"], {}]
        )


@pytest.mark.parametrize("count", [6, pytest.param(400, marks=pytest.mark.exhaustive)])
def test_no_damage_crashes_the_replay(count):
    random, out, statuses = Random(count), Console(file=StringIO()), set()
    for game in GAMES.values():
        terms = random_terms(game, random)
        text = write_night(night_of(seen(random_hand(game, terms, random), terms, 0)))
        for _ in range(count):
            night = json.loads(text)
            (hand,) = night["hands"]
            damage(random.choice([hand, hand["terms"] or hand, *[hand["events"]] * 6]), random)
            (again,) = rerun_text(json.dumps(night))
            assert again.status in account("night.json", again, out).plain
            statuses.add(again.status)
    assert statuses == {"finished", "mismatch", "illegal", "unreadable"}
