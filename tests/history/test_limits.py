"""Files that would take time or memory out of all proportion. A reader that is not linear hangs on them."""

import json

import pytest

from tests.fuzz.test_files import exported, sealed_night
from tests.history.helpers import DEALT, phh
from vabank import replay
from vabank.history.deal_audit import audit

DOTS = "a." * 40 + "a"
LONG = 300_000


@pytest.mark.parametrize(
    "line",
    [
        "a." * 16_000 + "a=1",
        f"{DOTS} = 1",
        f"{DOTS.replace('.', ' . ')} = 1",
        "\"a#\".'b\\'.\t" * 20 + "c = 1",
        '"\\"".' * 20 + "c = 1",
        f"x = {{ y = '#', {DOTS} = 1 }}",
        f'x = [{{ y = """"#"""", {DOTS} = 1 }}]',
        f"x = {{ y = '''a'''', {DOTS} = 1 }}",
        f"[{DOTS}]",
        f"[[ {DOTS} ]]",
        "[" + "'a' . " * 20 + "b]",
    ],
    ids=lambda line: line[:20],
)
def test_a_key_of_many_parts_is_refused(line):
    (hand,) = replay(f"# it's a note\n{line}\n")
    assert hand.error == "a key or a header has over 16 parts between dots (at line 2)"


def test_such_a_key_spoils_only_its_own_hand():
    hands = list(replay(f"[1]\n{phh(DEALT)}[2]\n{DOTS} = 1\n[3]\n{phh(DEALT)}"))
    assert [hand.status for hand in hands] == ["unfinished", "unreadable", "unfinished"]
    assert hands[1].error.endswith("(at line 12)")


@pytest.mark.parametrize(
    "line",
    [
        f"# {DOTS} = 1",
        f'_note = "\\"{DOTS}"',
        f"_note = '{DOTS}' # \\",
        f'_note = """\n""{DOTS} = 1\n[{DOTS}]\\"""\n"""',
        f"_note = '''it's\n{DOTS} = 1'''",
        f'"{DOTS}" = 1',
        "_a" + ".a" * 15 + " = 1",
        f"_times = [{'1.5, 07:32:00.5,' * 40}]",
        f"_note = '{'a' * 5000}' # {'1' * 5000}",
    ],
    ids=lambda line: line[:12],
)
def test_dots_and_long_words_are_free_in_values_and_comments(line):
    assert [hand.status for hand in replay(f"{line}\n{phh(DEALT)}")] == ["unfinished"]


def night_with(game, events):
    night = json.loads(exported(game, "json"))
    night["hands"][0]["events"][3:3] = events
    return json.dumps(night)


FILES = {
    "a comment before JSON": (lambda: "//" + " " * LONG + "x", "not valid TOML"),
    "an amount": (lambda: phh(f"{DEALT}, p2 cbr {'1' * LONG}x"), "over 1,000 characters long"),
    "accents": (lambda: phh("d dh p1 a" + "\u0301\u0316" * LONG), "over 1,000 characters long"),
    "a hex name": (lambda: phh(DEALT, players=f"[0x{'f' * 4000}, 1]"), "over 1,000 characters long"),
    "a hex variant": (lambda: phh(DEALT).replace("'NT'", "0x" + "f" * 4000), "over 1,000 characters long"),
    "a variant": (lambda: phh(DEALT, variant="N" * LONG), "is not known"),
    "a list for a number": (lambda: phh(DEALT, min_bet=[1] * 1000), "must be a number"),
    "deals": (
        lambda: night_with("ofc-pineapple", [{"kind": "dealt", "seat": 0, "down": ["??"], "up": []}] * 1500),
        "over 1,000 events",
    ),
    "cards": (
        lambda: night_with("holdem", [{"kind": "shown", "seat": 0, "cards": ["??"] * 3000}]),
        "over 2,000 cards",
    ),
}


@pytest.mark.parametrize(("make", "why"), FILES.values(), ids=FILES)
def test_an_outsized_part_gets_a_short_error(make, why):
    (hand,) = replay(make())
    assert hand.status == "unreadable"
    assert why in hand.error
    assert len(hand.error) < 400


def test_an_actions_comment_may_be_long():
    (hand,) = replay(phh(f"{DEALT}, p2 f # {'so ' * 1000}"))
    assert hand.stacks == (105, 95)


def test_an_outsized_plan_is_not_followed():
    night = json.loads(json.dumps(sealed_night()))
    night["hands"][0]["deal"]["proof"]["lock"]["setting"]["players"] = list(range(101))
    assert "over 100 players or rounds" in str(next(audit(json.dumps(night))).verdict)
