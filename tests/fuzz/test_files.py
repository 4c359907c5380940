"""A damaged hand history gets a verdict for each hand: never a crash, and never chips from nowhere."""

import io
import json
from contextlib import suppress
from functools import cache
from io import StringIO
from random import Random

from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

from tests.fair.nights import SealedEvening
from tests.fuzz.mutants import changed, fuzz, mistyped
from tests.history.nights import night_of, random_hand, random_terms, seen
from vabank.cli.hand_report import account
from vabank.errors import Impossible, VabankError
from vabank.games import GAMES
from vabank.history.deal_audit import audit
from vabank.history.export import export
from vabank.history.files import hands_in
from vabank.history.json_report import json_line
from vabank.history.replay import Replayed
from vabank.server.jobs.replays import replay_file

BETTING = [game for game in GAMES if hasattr(GAMES[game], "limit")]


@cache
def exported(game, form):
    for seed in range(100):
        random = Random(f"{game} {seed}")
        terms = random_terms(GAMES[game], random, GAMES[game].seats[0] + (game in BETTING))
        with suppress(Impossible):
            return export(night_of(seen(random_hand(GAMES[game], terms, random, 0), terms, 0)), form).text
    raise AssertionError(f"no hand of {game} can be written as {form}")


def check(data):
    hands = [found.play() for found in hands_in(io.BytesIO(data), "file")]
    assert hands
    for hand in hands:
        line = json.loads(json_line("file", hand))
        assert ("error" in line) == (hand.status in ("illegal", "unreadable")) or hand.status == "mismatch"
        assert account("file", hand, Console(file=StringIO())).plain
        if isinstance(hand, Replayed) and hand.stacks:
            assert sum(hand.stacks) == sum(hand.record.stacks)
            assert min(hand.stacks) >= 0


@fuzz(100)
@given(st.sampled_from(BETTING).flatmap(lambda game: mistyped(exported(game, "phh"))))
def test_phh(text):
    check(text.encode())
    with suppress(VabankError):
        assert replay_file(text.encode(), 1, None).replay.frames


@fuzz(25)
@given(
    st.sampled_from(["utf-8-sig", "utf-16", "utf-16-be", "utf-32"]),
    st.integers(0, 999),
    st.binary(max_size=6),
)
def test_bytes_in_any_encoding(encoding, at, noise):
    for form in "phh", "json":
        data = exported("holdem", form).encode(encoding)
        check(data[:at] + noise + data[at:])
        check(data[:at] + noise)


@fuzz(100)
@given(st.sampled_from(list(GAMES)).flatmap(lambda game: changed(json.loads(exported(game, "json")))))
def test_our_json(night):
    check(json.dumps(night).encode())


@cache
def sealed_night():
    evening = SealedEvening("holdem", "AB")
    evening.deal()
    while evening.state.turns:
        evening.act()
    return json.loads(evening.export("A"))


@fuzz(25)
@given(st.deferred(lambda: changed(sealed_night())))
def test_the_proofs_in_our_json(night):
    with suppress(VabankError):
        for audited in audit(json.dumps(night)):
            assert isinstance(audited.verdict, VabankError) or audited.verdict.status
