"""What each format says of the hands that are hard to tell, and of awkward names."""

import tomllib
from dataclasses import replace
from datetime import UTC, datetime, time
from random import Random

import pytest

from tests.history.helpers import read_night
from tests.history.nights import AWKWARD, TABLE, night_of, played, random_hand, seen
from tests.history.tracker import check_text
from vabank import BringIn, Call, Choose, Discard, Fold, RaiseTo, Show
from vabank.errors import Impossible
from vabank.games import GAMES
from vabank.history.export import export
from vabank.history.phh_variants import read_variant, write_variant
from vabank.history.replay import replay_text
from vabank.history.text import decode

DECK = "AsAh KsKh 2d3d 2c7d9h Jc 3s 4c 5c 6c"
ALL_IN = [RaiseTo(100), Call(), Call()]


def holdem(actions=(), game="holdem", **terms):
    return played(game, actions, DECK if game == "holdem" else "", **{"stacks": [100] * 3} | terms)


def text_of(form, hand, terms, seat=0):
    return export(night_of(seen(hand, terms, seat)), form).text


def phh_of(hand, terms, seat=0):
    return tomllib.loads(text_of("phh", hand, terms, seat))


def test_standard_codes_stand_only_for_their_own_game_and_limit():
    assert write_variant("short-deck-triton", "no") == "NS"
    assert write_variant("short-deck", "no") == "N:short-deck"
    assert write_variant("holdem", "pot") == "P:holdem"
    for game in GAMES.values():
        for limit in ("no", "pot", "fixed") * hasattr(game, "limit"):
            assert read_variant(write_variant(game.id, limit)) == (game, limit)


@pytest.mark.parametrize(
    ("terms", "blinds", "antes", "trimmed"),
    [
        ({"dead_small_blind": True}, [10, 0, 0], [0, 0, 0], True),
        ({"stacks": [100, 3, 100]}, [5, 10, 0], [0, 0, 0], True),
        ({"straddle": True, "ante": 1}, [5, 10, 20], [1, 1, 1], True),
        ({"stacks": [100, 100], "ante_by": "big-blind"}, [5, 10], [0, 10], False),
    ],
)
def test_phh_has_the_forced_bets_as_they_were_set(terms, blinds, antes, trimmed):
    fields = phh_of(*holdem(big_blind=10, **terms))
    assert (fields["blinds_or_straddles"], fields["antes"]) == (blinds, antes)
    assert fields["ante_trimming_status"] is trimmed


def test_a_part_shown_gives_the_hand_up_and_a_late_show_is_a_comment():
    hand, terms = holdem([Fold(), *[Call()] * 8, Show("Ks")])
    hand.show(2, "3d")
    ending = ["p1 sm AsAh", "p2 sm # shows only Ks", "# p3 shows 3d after the hand"]
    assert phh_of(hand, terms, None)["actions"][-3:] == ending
    ending = "Bob: mucks hand\nAnn collected 4 from pot\nBob: shows [Ks]\nCat: shows [3d]\n*** SUMMARY ***"
    assert ending in text_of("pokerstars", hand, terms, None)


@pytest.mark.parametrize(
    ("form", "game", "actions", "terms", "reason"),
    [
        ("phh", "holdem", [*ALL_IN, *[Choose("twice")] * 3], {"run_it_twice": True}, "run-twice"),
        ("phh", "holdem", [], {"bomb_pot": 4}, "bomb-pot"),
        ("phh", "short-deck-triton", [], {"straddle": True}, "straddle"),
        ("phh", "pai-gow", [], {}, "game"),
        ("pokerstars", "holdem", [], {"bomb_pot": 4}, "bomb-pot"),
        ("pokerstars", "pineapple", [], {}, "game"),
        ("pokerstars", "razz", [], {"limit": "pot"}, "game"),
    ],
)
def test_a_hand_that_cannot_be_told_is_refused_or_noted(form, game, actions, terms, reason):
    unfit = seen(*holdem(actions, game, **terms), 0, number=7)
    with pytest.raises(Impossible, match="hand 7 cannot be written") as refused:
        export(night_of(unfit), form)
    assert (refused.value.code, refused.value.details["reason"]) == ("cannot-export", reason)
    exported = export(night_of(unfit, seen(*holdem(), 0, number=8)), form)
    assert list(exported.left_out) == [7]
    assert f"# Hand 7 is left out: {exported.left_out[7]}.\n" in exported.text
    if form == "phh":
        assert [(hand.name, hand.status) for hand in replay_text(exported.text)] == [("8", "finished")]
    else:
        assert exported.text.startswith("PokerStars Hand #4242000008:")


def test_phh_that_would_play_otherwise_is_never_written():
    hand, terms = holdem(big_blind=10)
    with pytest.raises(Impossible, match="played differently"):
        text_of("phh", hand, terms | {"big_blind": 20})


def test_a_whole_hand_as_pokerstars_writes_it():
    hand, terms = holdem(
        [RaiseTo(30), Call(), RaiseTo(90), Call(), Call()], stacks=[50, 90, 200], big_blind=10
    )
    record = seen(hand, terms, 1)
    chairs = [replace(seated, chair=chair) for seated, chair in zip(record.seats, (4, 0, 2), strict=True)]
    assert export(night_of(replace(record, seats=tuple(chairs))), "pokerstars").text.splitlines() == [
        "PokerStars Hand #4242000001:  Hold'em No Limit (5/10) - 2026/07/03 21:05:09 UTC"
        " [2026/07/03 17:05:09 ET]",
        "Table 'Friday' 10-max (Play Money) Seat #3 is the button",
        *("Seat 1: Bob (90 in chips)", "Seat 3: Cat (200 in chips)", "Seat 5: Ann (50 in chips)"),
        *("Ann: posts small blind 5", "Bob: posts big blind 10", "*** HOLE CARDS ***"),
        *("Dealt to Bob [Ks Kh]", "Cat: raises 20 to 30", "Ann: calls 25"),
        *("Bob: raises 60 to 90 and is all-in", "Cat: calls 60", "Ann: calls 20 and is all-in"),
        *("*** FLOP *** [2c 7d 9h]", "*** TURN *** [2c 7d 9h] [Jc]", "*** RIVER *** [2c 7d 9h Jc] [3s]"),
        *("*** SHOW DOWN ***", "Bob: shows [Ks Kh] (a pair of Kings)"),
        *("Cat: shows [2d 3d] (two pair, Threes and Deuces)", "Ann: shows [As Ah] (a pair of Aces)"),
        *("Cat collected 80 from side pot", "Cat collected 150 from main pot", "*** SUMMARY ***"),
        *("Total pot 230 Main pot 150. Side pot 80. | Rake 0", "Board [2c 7d 9h Jc 3s]"),
        "Seat 1: Bob (big blind) showed [Ks Kh] and lost with a pair of Kings",
        "Seat 3: Cat (button) showed [2d 3d] and won (230) with two pair, Threes and Deuces",
        "Seat 5: Ann (small blind) showed [As Ah] and lost with a pair of Aces",
        *("", "", ""),
    ]


@pytest.mark.parametrize(
    ("game", "deck", "actions", "lines"),
    [
        ("courchevel", "AsAhKsKhQs 2d3d4d5d6d 7c 8c9c", [Call()] * 2, "*** PRE-FLOP *** [7c]\nBob: calls 1"),
        ("courchevel", "AsAhKsKhQs 2d3d4d5d6d 7c 8c9c", [Call()] * 2, "*** FLOP *** [7c 8c 9c]\n"),
        ("stud", "AsAh9c KsKh2c", [BringIn(), RaiseTo(10)], "Bob: brings in for 5\nAnn: raises 5 to 10\n"),
        (
            "stud",
            "AsAh9c KsKh2c",
            [RaiseTo(10)],
            "Dealt to Ann [As Ah 9c]\nDealt to Bob [2c]\nBob: bets 10\n",
        ),
        ("short-deck-triton", "AsAh", [], "(Button Blind 2 - Ante 1 ) - "),
        ("short-deck-triton", "AsAh", [], "Bob: posts the ante 1\nBob: posts button blind 2\n"),
        (
            "single-draw-27",
            "2c3c4c5c7d 8d8hKsQsJs 6h",
            [Call(), Call(), Discard("7d"), Discard()],
            "Ann: checks\nAnn: discards 1 card [7d]\nDealt to Ann [2c 3c 4c 5c] [6h]\nBob: stands pat\n",
        ),
        ("single-draw-27", "2c3c4c5c7d 8d8hKsQsJs", [Call()], "Ann: shows [2c 3c 4c 5c 7d] (Lo: 7,5,4,3,2)"),
        (
            "omaha-hilo",
            "As2sKdKh 9c9dTcTd 3c4d5h Qs Jh",
            [Call()],
            "(HI: a straight, Ace to Five; LO: 5,4,3,2,A)",
        ),
    ],
)
def test_pokerstars_words_for_other_games(game, deck, actions, lines):
    assert lines in text_of("pokerstars", *played(game, actions, deck, stacks=[100, 100]))


@pytest.mark.parametrize("names", [AWKWARD[:10], AWKWARD[-10:]])
def test_awkward_names_leave_every_format_valid(names):
    terms = {"stacks": [50] * 10}
    hand = random_hand(GAMES["holdem"], terms, Random(0))
    night = night_of(*(seen(hand, terms, 0, number, names) for number in (1, 2)))
    night = replace(night, table=replace(TABLE, name=" ".join(AWKWARD)))
    assert read_night(export(night, "json").text) == night
    text = decode(export(night, "phh").text.encode())
    assert [fields["players"] for fields in tomllib.loads(text).values()] == [list(names)] * 2
    assert tomllib.loads(text)["1"]["event"] == night.table.name
    assert [replayed.status for replayed in replay_text(text)] == ["finished"] * 2
    text = export(replace(night, hands=night.hands[:1]), "pokerstars").text
    assert text.splitlines() == text.split("\n")[:-1]
    check_text(text, hand, 0)


def test_a_name_that_a_tracker_takes_for_another_sites_is_changed():
    text = export(night_of(seen(*holdem(), 0, names=("Dealer", "Big Blind", "Cat"))), "pokerstars").text
    assert "Seat 1: _Dealer (100 in chips)\nSeat 2: Big_Blind (100 in chips)" in text


@pytest.mark.parametrize(
    ("game", "terms", "title", "button"),
    [
        ("holdem", {"limit": "fixed", "big_blind": 60}, "Hold'em Limit - Level I (60/120)", True),
        ("razz", {"small_bet": 60}, "Razz Limit - Level I (60/120)", False),
        ("omaha", {"big_blind": 60}, "Omaha Pot Limit - Level I (30/60)", True),
    ],
)
def test_a_freezeout_is_a_tournament_whose_hands_keep_their_numbers(game, terms, title, button):
    hand, terms = holdem(game=game, stacks=[900] * 3, **terms)
    text = export(night_of(seen(hand, terms, 0), table=replace(TABLE, freezeout=True)), "pokerstars").text
    head, table, *_ = text.splitlines()
    assert head.startswith(f"PokerStars Hand #4242000001: Tournament #4242, Freeroll  {title} - 2026/")
    assert table == "Table '4242 1' 10-max" + " Seat #3 is the button" * button
    check_text(text, hand, 0)


@pytest.mark.parametrize(
    ("started_at", "day", "clock"),
    [(datetime(2026, 7, 2, 23, 58, 1, tzinfo=UTC), 2, time(23, 58, 1)), (None, 3, time(21, 5, 9))],
)
def test_a_hand_is_dated_by_its_start_where_that_is_known(started_at, day, clock):
    night = night_of(replace(seen(*holdem(), 0), started_at=started_at))
    fields = tomllib.loads(export(night, "phh").text)
    assert (fields["day"], fields["time"]) == (day, clock)
    assert f" - 2026/07/0{day} {clock} UTC [" in export(night, "pokerstars").text
    assert read_night(export(night, "json").text) == night
