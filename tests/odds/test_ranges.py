"""Ranges as other tools write them, with weights."""

from itertools import combinations

import pytest

from vabank import Impossible, Malformed, equity
from vabank.cards import DECK
from vabank.odds.hand_order import BEST_FIRST
from vabank.odds.question import grid_of
from vabank.odds.range_terms import hands_of
from vabank.odds.ranges import parse_range


@pytest.mark.parametrize(
    ("text", "percent"),
    [
        ("AA,KK:0.5", 80.85),
        ("QQ,[50]AKs[/50]", 72.75),
        ("88-", 18.58),
        ("Axs", 38.02),
        ("AhKh-AhTh", 47.10),
        ("xx", 27.94),
    ],
)
def test_shares_against_nines(text, percent):
    found = equity("holdem", [text, "9s9h"])
    assert (round(100 * found.shares[0], 2), found.exact) == (percent, True)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("A2s-5s", "A2s,A3s,A4s,A5s"),
        ("{ TT+, AKs }", "TT+,AKs"),
        ("10-10", "TT"),
        ("A-Ks", "AKs"),
        ("44-", "22,33,44"),
        ("44- AKs", "22-44,AKs"),
        ("A4o-", "A2o-A4o"),
        ("AhKh-AhJh", "AhKh,AhQh,AhJh"),
        ("AxKx", "AKs"),
        ("AxKy", "AKo"),
        ("Ahxh", "AhKh-Ah2h"),
        ("3%", "88+"),
        ("top 3 %", "88+"),
        ("1%-3%", "88-QQ"),
        ("2,7%", "99+"),
        ("QQ+, !KK", "QQ,AA"),
        ("AK suited", "AKs"),
        ("KK:50%", "KK:0.5"),
        ("KK:50, QQ:1", "KK:0.5,QQ:0.01"),
        ("KK@50", "KK:0.5"),
        ("KK:0,5", "KK:0.5"),
        ("[25.0]AKs, QQ[/25.0]", "AKs:0.25,QQ:0.25"),
        ("QQ+,KK:0", "QQ,AA"),
        ("\ufeffAA,\r\nKK\u00a0", "KK+"),
    ],
)
def test_other_spellings(text, same):
    assert parse_range(text) == parse_range(same)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("15", "form"),
        ("broadway", "form"),
        ("0%", "percent"),
        ("120%", "percent"),
        ("KK:150%", "weight"),
        ("KK:x", "weight"),
        ("[50]KK", "weight"),
        ("KK:0,75", "comma"),
        ("KK:0", "empty"),
        ("22-AKs", "ends"),
    ],
)
def test_what_is_refused_is_told_of_ranges(text, why):
    with pytest.raises(Malformed, match="range") as refusal:
        equity("holdem", [text, "9s9h"])
    assert (refusal.value.code, refusal.value.details["why"]) == ("bad-range", why)


def test_a_percentage_takes_that_share_of_the_games_hands():
    for game, hands in ("holdem", 1326), ("short-deck", 630):
        taken = sum(len(hands_of(cell)) for cell in grid_of(game, "15%"))
        assert abs(taken - 0.15 * hands) <= 6


@pytest.mark.parametrize("step", [24, pytest.param(1, marks=pytest.mark.exhaustive)])
def test_the_order_is_by_equity_against_a_random_hand(step):
    assert sorted(hand for cell in BEST_FIRST for hand in hands_of(cell)) == sorted(parse_range("any"))
    how = {"exact": True} if step == 1 else {"trials": 200_000, "seed": 1}
    shares = [equity("holdem", [hands_of(cell)[0], ""], **how).shares[0] for cell in BEST_FIRST[::step]]
    assert shares == sorted(shares, reverse=True)


def test_weights_agree_with_a_sum_over_hands_both_counted_and_sampled():
    texts, board = ["AA:0.2,KQs,7h7s:0.9", "AKs:0.3,KK"], "Kd7c2s"
    total = whole = 0
    for one, weight in parse_range(texts[0]).items():
        for other, its in parse_range(texts[1]).items():
            if len({*one, *other, "Kd", "7c", "2s"}) == 7:
                total += weight * its * equity("holdem", [one, other], board).shares[0]
                whole += weight * its
    assert equity("holdem", texts, board).shares[0] == pytest.approx(total / whole)
    sampled = equity("holdem", texts, board, trials=50_000, seed=1)
    assert sampled.shares[0] == pytest.approx(total / whole, abs=4 * sampled.error[0])


@pytest.mark.parametrize("text", ["22+,A2+,K9+,QT+,JT", "15%", "40%"])
def test_ten_wide_ranges_get_a_real_sample(text):
    found = equity("holdem", [text] * 10, seed=1, most_work=0.25)
    assert found.deals > 10_000
    assert found.shares == pytest.approx([0.1] * 10, abs=4 * max(found.error))
    assert max(found.error) < 0.01


def test_ranges_that_hardly_ever_fit_give_no_answer_from_a_few_deals():
    with pytest.raises(Impossible, match="same cards"):
        equity("holdem", ["TT+,AK"] * 10 + [], dead="Ts", most_work=0.25)


def test_the_grid_has_whole_cells_and_single_hands():
    assert grid_of("holdem", "KK:0.5,AhQh") == {"KK": 0.5, "AhQh": 1}
    assert grid_of("holdem", "As Kd") == {"AsKd": 1}
    assert len(grid_of("holdem", ",".join(map("".join, combinations(DECK, 2))))) == 169
