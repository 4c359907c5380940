"""`vabank verify`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.fair.nights import TABLE, SealedEvening, seed_of, stay_and_draw
from vabank.cli import app
from vabank.errors import VabankError
from vabank.fair.seals import lock_hash, table_name
from vabank.store.codecs import HAND
from vabank.table import commands as c


def evening(seed=0):
    night = SealedEvening(people="AB", seed=seed).play(stay_and_draw).play(stay_and_draw)
    night.seal().cut(late="B").finish()
    night.now = night.table.deal_due()
    night.do(None, c.Deal("00"))
    return night.finish()


def transcript_of(played):
    locks = [lock_hash(HAND.decode(played.hands[number]).sealed.lock) for number in (1, 2)]
    hands = [
        {"hand": at + 1, "status": "checked", "lock": lock, "seeds": [seed_of("A", at)], "at": 0}
        for at, lock in enumerate(locks)
    ]
    return {"format": "vabank-transcript", "version": 1, "table": table_name(TABLE), "hands": hands}


@pytest.fixture
def night(tmp_path, monkeypatch):
    """The export as JSON, with the transcript of its viewer saved beside it."""
    monkeypatch.chdir(tmp_path)
    played = evening()
    Path("mine.json").write_text(json.dumps(transcript_of(played)))
    return json.loads(played.export("A"))


def verify(night, *options, encoding="utf-8"):
    Path("night.json").write_text(night if isinstance(night, str) else json.dumps(night), encoding)
    ran = CliRunner().invoke(app, ["verify", "night.json", *options], catch_exceptions=False)
    return ran.exit_code, ran.stdout


def statuses(night, *options):
    code, output = verify(night, "--json", *options)
    return code, [line.get("why", line["status"]) for line in map(json.loads, output.splitlines())]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_honest_night(night, encoding):
    night["hands"][2]["seats"] = [seat | {"name": "[b]\x1b"} for seat in night["hands"][2]["seats"]]
    assert verify(night, "--transcript", "mine.json", encoding=encoding) == (
        0,
        "Hand 3: unchecked: the room says that a seed came too late, from [b]\\x1b\n"
        "Hand 4: unchecked: no player's browser pledged a seed\n"
        "4 hands: 2 checked, 2 unchecked.\n"
        "Cards that match their seals: 18.\n"
        "Checked hands that your browser's own seed helped to mix: 2.\n",
    )


def test_a_changed_card_is_named(night):
    board = next(event for event in night["hands"][1]["events"] if event["kind"] == "board")
    board["cards"].reverse()
    code, output = verify(night)
    assert code == 1
    assert f"Hand 2: failed: {board['cards'][0]} is not the card that was sealed" in output


def test_a_night_made_up_afterwards_passes_alone_and_fails_against_the_transcript(night):
    made_up = evening(seed=1).export("A")
    assert statuses(made_up) == (0, ["checked", "checked", "late", "unsealed"])
    assert statuses(made_up, "--transcript", "mine.json") == (1, ["lock", "lock", "late", "unsealed"])


def test_a_proof_or_a_hand_that_is_left_out_is_missed(night):
    night["hands"][0]["deal"] = None
    del night["hands"][1]
    assert statuses(night, "--transcript", "mine.json") == (1, ["lock", "late", "unsealed", "lock"])


def test_one_hand_alone_is_enough(night):
    del night["hands"][1:]
    assert statuses(night, "--transcript", "mine.json") == (0, ["checked"])


def leaves(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in list(value)[:8] if isinstance(value, dict) else range(min(2, len(value))):
            yield from leaves(value[key], (*path, key))


@pytest.mark.parametrize("wrong", [-1, 10**12, "Кот\ud800", [], None])
def test_no_damage_to_a_proof_passes_or_crashes(night, wrong):
    hand = night["hands"][0]
    del night["hands"][1:]
    for *parents, last in (path for path in leaves({"deal": hand["deal"]}) if path):
        holder = hand
        for key in parents:
            holder = holder[key]
        true, holder[last] = holder[last], wrong
        assert true == wrong or statuses(night)[1] != ["checked"], (parents, last)
        holder[last] = true


def test_it_goes_on_past_a_hand_that_cannot_be_read(night):
    night["hands"][0]["deal"]["scheme"] = 3
    assert statuses(night) == (2, ["unreadable", "checked", "late", "unsealed"])


def test_a_file_that_is_something_else_is_named(night):
    Path("other.json").write_text(Path("mine.json").read_text().replace(table_name(TABLE), "another"))
    for text, options, cause in [
        ("variant = 'NT'", (), "not valid JSON"),
        (night | {"hands": []}, (), "holds no hand"),
        (night, ("--transcript", "night.json"), "not a record that the table's page saved"),
        (night, ("--transcript", "other.json"), "of another table"),
        (night, ("--transcript", "nowhere.json"), "nowhere.json cannot be opened"),
    ]:
        with pytest.raises(VabankError, match=cause):
            verify(text, *options)
