import json
from decimal import Decimal

import pytest

from tests.history.helpers import CHECKED_DOWN, DEALT, RUN_OUT, UNKNOWN, replayed
from vabank.history.json_report import json_line

ALL_IN = "p2 cbr 100, p1 cc"


def as_json(hand):
    return json.loads(json_line("file", hand), parse_float=Decimal)


@pytest.mark.parametrize(
    ("actions", "stacks"),
    [
        (f"{DEALT}, {ALL_IN}, {RUN_OUT}", (200, 0)),
        (f"{DEALT}, {ALL_IN}, p1 sm -, p2 sm -, {RUN_OUT}, p2 sm KhKs, p1 sm -", (200, 0)),
        (f"{UNKNOWN}, {ALL_IN}, p1 sm As??, {RUN_OUT}, p2 sm KsKh, p1 sm ??Ah", (200, 0)),
        (f"{UNKNOWN}, p1 sm AsAh, {CHECKED_DOWN}, p2 sm", (110, 90)),
        (f"{UNKNOWN}, {CHECKED_DOWN}, p1 sm, p2 sm", (90, 110)),
        (f"{DEALT}, {CHECKED_DOWN}, p1 sm", (90, 110)),
        (f"{UNKNOWN}, p2 f, p2 sm 7c2d, p1 sm", (105, 95)),
        (f"{UNKNOWN}, p2 cc, p1 f", (90, 110)),
        ("d dh p1 As, d dh p2 Ks, d dh p1 Ah, d dh p2 Kh, , # a remark, p2 f # too tight", (105, 95)),
    ],
)
def test_what_other_houses_do_is_followed(actions, stacks):
    hand = replayed(actions)
    assert (hand.status, hand.stacks) == ("finished", stacks)


def test_there_is_no_cap():
    raises = "p2 cbr 20, p1 cbr 30, p2 cbr 40, p1 cbr 50, p2 cbr 60, p1 f"
    assert replayed(f"{UNKNOWN}, {raises}", "FT").stacks == (50, 150)


def test_a_raise_to_just_what_the_opponent_has_is_allowed_but_not_offered():
    assert as_json(replayed(UNKNOWN, stacks=(14, 100)))["next"] == {
        "player": 2,
        "call": 5,
        "raise": [20, 100],
    }
    assert replayed(f"{UNKNOWN}, p2 cbr 14", stacks=(14, 100)).status == "unfinished"
    assert replayed(f"{UNKNOWN}, p2 cbr 15", stacks=(14, 100)).status == "illegal"


@pytest.mark.parametrize(
    ("actions", "lacking"),
    [
        (f"{DEALT}, {ALL_IN}, d db 2c7d9h", "cards are due to the board"),
        (f"{UNKNOWN}, {CHECKED_DOWN}, p1 sm AsAh, p2 sm Ks??", "the cards of p2 are not all known"),
        (f"{DEALT}, {ALL_IN}, d db 2c7d9h, d db ??, d db 3s", "the cards of the board are not all known"),
    ],
)
def test_a_hand_that_cannot_be_settled_is_unfinished(actions, lacking):
    hand = replayed(actions)
    assert as_json(hand) == {"file": "file", "hand": "hand", "status": "unfinished"}
    assert hand.hand.lacking() == lacking


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (f"{DEALT}, p1 cc", "it is the turn of p2"),
        (f"{DEALT}, # a remark, p2 cbr 19", "at least 20 and at most 100"),
        (f"{DEALT}, p2 pb", "no bring-in is due"),
        (f"{DEALT}, p2 sd Ks", "no cards can be thrown"),
        (f"{DEALT}, p2 sm", "cannot muck before the showdown"),
        (f"{DEALT}, p2 sm QsQh", "p2 does not hold Qs"),
        (f"{DEALT}, p2 sm KsKhKd", "shows 3 cards, but holds 2"),
        (f"{DEALT}, d db 2c7d9h", "no cards are due to the board"),
        (f"{DEALT}, p2 f, p1 cc", "the betting and dealing are over"),
        (f"{DEALT}, {ALL_IN}, d db 2c7d9hJc", "dealt 4 cards, and is due 3"),
        ("d dh p1 AsAh, p2 cc", "cards are due to p2"),
        ("d dh p1 AsAh, d dh p2 As2c", "As has already been dealt"),
        ("d dh p1 AsJk", "Jk is not in this game's deck"),
        (f"{UNKNOWN}, {CHECKED_DOWN}, p1 sm 2cAs", "2c has already been dealt"),
    ],
)
def test_an_illegal_action_is_named_with_its_number(actions, message):
    hand = replayed(actions)
    assert (hand.status, hand.action) == ("illegal", actions.count(",") + 1)
    assert message in hand.error


def test_a_wrong_result_is_a_mismatch():
    hand = replayed(f"{UNKNOWN}, p2 f", finishing_stacks=[95, 105])
    assert (hand.status, hand.stacks) == ("mismatch", (105, 95))


def test_a_negative_blind_is_a_live_post():
    dealt = ", ".join(f"d dh p{seat} ????" for seat in range(1, 5))
    actions = f"{dealt}, p3 cc, p4 cc, p1 f, p2 cbr 30, p3 f, p4 f"
    hand = replayed(actions, stacks=[100] * 4, blinds_or_straddles=[5, 10, 0, -10])
    assert (hand.status, hand.stacks) == ("finished", (95, 125, 90, 90))


@pytest.mark.parametrize("post", ["-20", "-inf", "nan"])
def test_a_post_that_cannot_be_is_refused(post):
    assert replayed(UNKNOWN, stacks=[100] * 3, blinds_or_straddles=f"[5, 10, {post}]").status == "unreadable"


def test_heads_up_antes_apply_in_reverse():
    assert replayed(f"{UNKNOWN}, p2 cc, p1 f", antes=[0, 7]).stacks == (83, 117)


@pytest.mark.parametrize(("trimmed", "stacks"), [("true", (4, 98)), ("false", (7, 95))])
def test_an_ante_is_from_each_or_dead(trimmed, stacks):
    terms = {"antes": [5, 5], "blinds_or_straddles": [0, 0], "ante_trimming_status": trimmed}
    assert replayed(f"{DEALT}, {RUN_OUT}", stacks=(2, 100), **terms).stacks == stacks


def test_an_unknown_upcard_is_passed_over_for_the_bring_in():
    hand = replayed("d dh p1 ??????, d dh p2 ????Kd, d dh p3 ????9s", "F7S", (100, 100, 100))
    assert as_json(hand)["next"] == {"player": 3, "bring_in": 3, "raise": [10, 10]}


def test_a_stud_hand_that_is_mucked_all_in_gets_no_more_cards():
    third = "d dh p1 AsAh2c, d dh p2 KsKh3s, d dh p3 ????4c, p1 cbr 10, p2 cc, p3 cc, p3 sm"
    rest = [f"d dh p1 {rank}d, d dh p2 {rank}c" for rank in "79JQ"]
    assert replayed(", ".join([third, *rest]), "F7S", (10, 10, 10)).stacks == (30, 0, 0)


def test_unknown_cards_are_drawn_thrown_by_name_and_shown_later():
    draw = "p1 sd KsKh, p2 sd ??, d dh p1 ????, d dh p2 7d"
    shows = "p1 sm 2c3c4c5d8d, p2 sm 7d2h3h4h5s"
    hand = replayed(f"d dh p1 {'??' * 5}, d dh p2 {'??' * 5}, {ALL_IN}, {draw}, {shows}", "N2L1D")
    assert hand.stacks == (0, 200)


def test_a_discard_comes_back_only_after_a_reshuffle():
    whole = "??" * 5
    deal = ["d dh p1 AsAhAdAcKs", *(f"d dh p{n} {whole}" for n in range(2, 6))]
    calls = [f"p{n} cc" for n in (3, 4, 5, 1, 2)]
    throws = ["p1 sd AsAhAdAcKs", *(f"p{n} sd {whole}" for n in range(2, 6))]
    first = [*deal, *calls, *throws, *(f"d dh p{n} {whole}" for n in range(1, 5))]
    second = [
        *first,
        f"d dh p5 {whole}",
        *sorted(calls),
        f"p1 sd {whole}",
        *(f"p{n} sd" for n in range(2, 6)),
    ]
    assert replayed(", ".join([*first, "d dh p5 As"]), "F2L3D", [100] * 5).status == "illegal"
    assert replayed(", ".join([*second, "d dh p1 2c2dAsAhAd"]), "F2L3D", [100] * 5).status == "unfinished"


def test_a_pineapples_throw_is_an_sd_with_no_deal():
    deal = "d dh p1 AsAh2d, d dh p2 KsKh3d"
    assert replayed(f"{deal}, {ALL_IN}, p2 sd 3d, p1 sd 2d, {RUN_OUT}", "N:pineapple").stacks == (200, 0)


class TestDecimals:
    SPLIT = "d dh p1 2s3h, d dh p2 2h3c, d dh p3 4s4h, p3 cbr 100, p1 f, p2 cc, d db AdKdQd, d db Jd, d db Td"

    def test_the_finest_place_in_use_is_the_chip(self):
        whole = replayed(self.SPLIT, stacks=(100, 100, 100), finishing_stacks="[95.0, 103.00, 102]")
        halves = replayed(self.SPLIT, stacks=(100, 100, 100), finishing_stacks=[95, 102.5, 102.5])
        assert (whole.status, halves.status) == ("finished", "finished")

    def test_json_has_them_exactly_and_with_no_exponent(self):
        stacks, blinds = "[12345678901234567.1, 0.30000000000000004]", "[1e-8, 2e-8]"
        hand = replayed(f"{UNKNOWN}, p2 f", starting_stacks=stacks, blinds_or_straddles=blinds)
        assert '"stacks": [12345678901234567.10000001, 0.29999999000000004]' in json_line("", hand)
        assert '"call": 0.00000001,' in json_line("", replayed(UNKNOWN, blinds_or_straddles=blinds))

    def test_errors_are_in_the_files_units(self):
        hand = replayed(f"{UNKNOWN}, p2 cbr 0.7", blinds_or_straddles=[0.25, 0.5], min_bet=0.5)
        assert hand.error.endswith("at least 1 and at most 100")


@pytest.mark.parametrize(
    ("actions", "fields", "message"),
    [
        ("", {"variant": "XX"}, "variant 'XX' is not known"),
        ("", {"variant": "N:ofc-classic"}, "is not known"),
        ("", {"min_bet": None}, "min_bet is missing"),
        ("", {"min_bet": 0}, "min_bet must be more than 0"),
        ("", {"min_bet": "'ten'"}, "min_bet must be a number"),
        ("", {"min_bet": "true"}, "min_bet must be a number"),
        ("", {"min_bet": "1e-99"}, "decimal places"),
        ("", {"min_bet": 10**40}, "more than 30 digits"),
        ("", {"antes": [0]}, "antes has 1 entries for 2 players"),
        ("", {"antes": 0}, "antes must be a list"),
        ("", {"antes": [0, -1]}, "antes must not be negative"),
        ("", {"Antes": [0, 0]}, "given twice"),
        ("", {"stacks": (100, 0)}, "gives p2 no chips"),
        ("", {"starting_stacks": "[100, nan]"}, "must be a known amount"),
        ("", {"stacks": [100] * 11}, "2 to 10 players"),
        ("", {"ante_trimming_status": 1}, "true or false"),
        ("d dh p3 AsAh", {}, "action 1, 'd dh p3 AsAh': the players are p1 to p2"),
        ("d dh p1 AsAh, d dh p2 KsKx", {}, "action 2, 'd dh p2 KsKx': card 2"),
        ("p1 cbr lots", {}, "cbr takes one amount"),
        ("p1 raises", {}, "none of d dh"),
    ],
)
def test_an_unreadable_hand_names_the_cause(actions, fields, message):
    hand = replayed(actions, **fields)
    assert hand.status == "unreadable"
    assert message in hand.error


@pytest.mark.parametrize(
    ("actions", "made"),
    [
        (f"{UNKNOWN}, {CHECKED_DOWN}, p1 sm AsAh, p2 sm", "a pair of aces"),
        (f"{DEALT}, {CHECKED_DOWN}, p2 sm", "a pair of aces"),
        (f"{UNKNOWN}, p2 cbr 100, p1 cc, p1 sm AsAh, {RUN_OUT}, p2 sm", "a pair of aces"),
        (f"{UNKNOWN}, {CHECKED_DOWN}, p1 sm As, p2 sm", "None"),
        (f"{DEALT}, {CHECKED_DOWN.replace('3s', '??')}, p2 sm", "None"),
        (f"{DEALT}, p2 cbr 100, p1 cc, p2 sm", "None"),
        (f"{DEALT}, {CHECKED_DOWN.removesuffix('cc')}f", "None"),
    ],
)
def test_a_winner_whose_rivals_mucked_has_a_named_hand_if_it_is_known(actions, made):
    hand = replayed(actions)
    ((share,),) = [event.shares for event in hand.events if event.kind == "awarded"]
    assert (hand.status, share.seat, str(share.made)) == ("finished", 0, made)
