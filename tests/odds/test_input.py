"""Hands and ranges as people type them, and what is refused."""

import pickle

import numpy as np
import pytest

from vabank import Impossible, Malformed, equity, parse_cards
from vabank.odds.question import read_question
from vabank.odds.ranges import parse_range

HANDS = ["AhKh", "QsQd"]
LOWS = ["2c3d7h", "2d4h5s8c"]


@pytest.mark.parametrize(
    ("text", "same", "count"),
    [
        ("TT+", "TT,JJ,QQ,KK,AA", 30),
        ("AJs+", "AJs AQs AKs", 12),
        ("KQ", "KQs;KQo", 16),
        ("QA+", "AQ,AK", 32),
        ("55-33", "33,44,55", 18),
        ("A5s - A3s", "A3s,A4s,A5s", 12),
        ("T9s-87s", "T9s,98s,87s", 12),
        ("a10o, 1010,", "ATo,TT", 18),
        ("АК, ДД–ВВ", "AK,QQ,JJ", 28),
        ("AKs,AhKh,K♦Q♦", "AKs,KdQd", 5),
    ],
)
def test_ranges(text, same, count):
    assert sorted(parse_range(text)) == sorted(parse_range(same))
    assert len(parse_range(text)) == count


@pytest.mark.parametrize(
    ("typed", "same"),
    [
        ("A♥ K♥", "AhKh"),
        ("AH,KH", "AhKh"),
        (["Ah", "Kh"], "AhKh"),
        ("Ah??", "Ah"),
        ("Random", ""),
        ("????", ()),
        ("AhKh, As Ks", "AhKh,AsKs"),
        ("AhKh,AsKs,AdKd,AcKc", "AKs"),
    ],
)
def test_hands_as_typed(typed, same):
    assert equity("holdem", [typed, "QsQd"], "2h7h9c??") == equity("holdem", [same, "QsQd"], "2h7h9c")


def read(hand, game="holdem"):
    asked = read_question(game, [hand, "random"], "", "")
    return asked.hands[0], sorted(asked.ranges[0])


@pytest.mark.parametrize("game", ["holdem", "short-deck", "pineapple"])
@pytest.mark.parametrize("case", [str.upper, str.lower, str.capitalize])
@pytest.mark.parametrize(
    ("russian", "latin"),
    [
        *zip(
            ("КК", "ДД", "АК", "ДК", "ВК", "КД", "К10"),
            ("KK", "QQ", "AK", "KQ", "KJ", "KQ", "KT"),
            strict=True,
        ),
        # In each of these one letter is Latin.
        *zip(("AК", "АK", "KК", "QК"), ("AK", "AK", "KK", "KQ"), strict=True),
        ("\ufeffКК\ufe0f ", "KK"),
        ("КК+", "KK+"),
        ("АКs, ДКо", "AKs,KQo"),
        ("АК,КК", "AK,KK"),
        ("АК; КК; ДК", "AK,KK,KQ"),
        ("КК ДД", "KK,QQ"),
        ("АК-ДК", "AK,KQ"),
        ("ДК, КК, AhJh", "KQ,KK,AhJh"),
        ("ДД, АкКк", "QQ,AcKc"),
    ],
)
def test_russian_rank_letters_are_a_range_as_latin_ones_are(russian, latin, case, game):
    assert read(case(russian), game) == read(latin, game)


def test_capitals_with_a_space_between_are_a_range():
    assert read("АК КК") == read("AK,KK")


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize(
    "typed", ["ТТ", "ТК", "КТ", "АТ", "ТД", "AТ", "TТ", "ТТ+", "Т9s", "КТ ДТ", "ВВ-ТТ", "АК,ТТ", "AA,Тh9h"]
)
def test_a_cyrillic_t_in_a_range_is_refused(typed, case):
    with pytest.raises(Malformed, match=r"ambiguous.*ace or the ten") as refusal:
        read(case(typed))
    assert (refusal.value.code, refusal.value.details["why"]) == ("bad-range", "ten")


@pytest.mark.parametrize("typed", ["ак кк", "Ак кк"])
def test_what_may_be_two_clubs_or_a_range_is_refused(typed):
    with pytest.raises(Malformed, match=r"ambiguous.*king or clubs"):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Ак Кк", "AcKc"),
        ("Тт, Кт", "AcKc"),
        ("аккк", "AcKc"),
        ("кк 7ч", "Kc7h"),
        ("9т", "9c"),
        ("Кк ??", "Kc"),
        (["КК"], "Kc"),
    ],
)
def test_russian_clubs_are_still_cards(typed, cards):
    assert read(typed) == (parse_cards(cards), [])


def test_where_there_are_no_ranges_two_russian_letters_are_a_club():
    assert parse_cards("КК ТТ") == ("Kc", "Ac")
    assert read("КК", "stud") == (("Kc",), [])
    asked = read_question("holdem", ["", ""], "КК ДТ ВК", "ТТ")
    assert (asked.board, asked.dead) == (("Kc", "Qc", "Jc"), ("Ac",))


@pytest.mark.parametrize("flag", [True, False, 1, 0, np.True_, np.False_])
def test_exact_takes_any_kind_of_boolean(flag):
    assert equity("holdem", HANDS, "2h7h9c", exact=flag, most_work=0.01).exact == bool(flag)


def test_a_short_deck_range_leaves_out_the_cards_that_it_lacks():
    assert equity("short-deck", ["22-77", "AsKs"], "9c9d8h") == equity(
        "short-deck", ["66,77", "AsKs"], "9c9d8h"
    )


def test_the_answer_can_cross_to_another_process():
    found = equity("badugi", ["As2d", "3c4h"], draws=2, trials=10)
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize(
    ("game", "hands", "options", "says"),
    [
        ("holdum", HANDS, {}, "did you mean holdem"),
        ("ofc-classic", HANDS, {}, "no pot to share"),
        ("pai-gow-casino", HANDS, {}, "no pot to share"),
        ("holdem", "AhKh QsQd", {}, "hands is a list"),
        ("holdem", None, {}, "hands is a list"),
        ("holdem", ["AhKh"], {}, "unknown opponent"),
        ("holdem", [""] * 11, {}, "2 to 10 hands, not 11"),
        ("holdem", ["AhKh", "AhQd"], {}, "Ah is used twice"),
        ("holdem", HANDS, {"dead": "Qs"}, "Qs is used twice"),
        ("holdem", ["AhKhQh", "2c2d"], {}, "deals 2 cards, but hand 1"),
        ("holdem", HANDS, {"board": "2c3c4c5c6c7c"}, "5 shared cards, not 6"),
        ("badugi", HANDS, {"board": "2c"}, "no shared cards"),
        ("holdem", ["JkAs", "QsQd"], {}, "deck has no Jk"),
        ("pai-gow", ["JkJk", "Jk"], {}, "Jk is used 3 times"),
        ("short-deck", ["2c2d", "QsQd"], {}, "deck has no 2c"),
        ("pai-gow", [""] * 7, {"dead": "2c3c4c5c6c7c"}, "needs 49 cards, and the deck has 48"),
        ("holdem", ["QQ", "QsQd"], {"board": "Qh"}, "no hand of range 1"),
        ("holdem", ["AA", "AA", "AA"], {}, "need the same cards"),
        ("holdem", ["AA", "AA", "AA"], {"trials": 1}, "need the same cards"),
        ("holdem", HANDS, {"trials": 0}, "trials must be a whole number"),
        ("holdem", HANDS, {"trials": 1.5}, "trials must be a whole number"),
        ("holdem", HANDS, {"threads": -1}, "threads must be a whole number"),
        ("holdem", HANDS, {"trials": 10, "exact": True}, "not both"),
        ("holdem", HANDS, {"exact": "yes"}, "exact is True"),
        ("holdem", HANDS, {"seed": "a"}, "seed is a whole number"),
        ("holdem", HANDS, {"most_work": float("nan")}, "most_work is a number"),
        ("stud", [""] * 4, {"exact": True}, "too many deals"),
        ("holdem", HANDS, {"draws": 2}, "no draws"),
        ("single-draw-27", LOWS, {"draws": 2}, "one draw, not 2"),
        ("triple-draw-27", LOWS, {"draws": 4}, "3 draws, not 4"),
        ("triple-draw-27", LOWS, {"draws": 2, "exact": True}, "always sampled"),
        ("triple-draw-27", LOWS, {"keep": 8}, "need draws=2"),
        ("triple-draw-27", LOWS, {"draws": 2, "keep": 9, "pat": 7}, "cannot be lower"),
        ("triple-draw-27", LOWS, {"draws": 2, "keep": [7, 8, 9]}, "one for each"),
    ],
)
def test_impossible(game, hands, options, says):
    with pytest.raises(Impossible, match=says):
        equity(game, hands, **options)


@pytest.mark.parametrize(
    ("game", "hand", "options", "says"),
    [
        ("holdem", "AxKh", {}, "has no suit"),
        ("holdem", 7, {}, "cards are text"),
        ("holdem", "TT+,AKx", {}, "'AKx' in the range"),
        ("holdem", "AAs", {}, "neither suited nor offsuit"),
        ("holdem", "A5s-K2s", {}, "of one kind"),
        ("holdem", "AA,ТТ", {}, "Cyrillic Т"),
        ("holdem", "AA,KhKh", {}, "cannot be read"),
        ("omaha", "AAKK", {}, "ranges are for two-card hands"),
        ("badugi", "As", {"draws": 2, "keep": "89"}, "keep is a rank"),
        ("badugi", "As", {"draws": 2, "keep": {7, 8}}, "keep is a rank"),
        ("badugi", "As", {"draws": 2, "pat": {7: 0, 8: 1}}, "pat is a rank"),
        ("holdem", "AhKh", {"most_work": True}, "most_work is a number"),
    ],
)
def test_malformed(game, hand, options, says):
    with pytest.raises(Malformed, match=says):
        equity(game, [hand, "QsQd"], **options)
