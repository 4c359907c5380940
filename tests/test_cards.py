import pytest

from vabank import Malformed, parse_cards
from vabank.cards import without


@pytest.mark.parametrize(
    "typed",
    [
        "AsKhTd",
        "as kh td",
        "AS,KH,10D",
        "A♠ K♥ 10♦",
        "A♠\ufe0fK♥\ufe0fT♦\ufe0f",
        "Т♠ К♥ 10♦",
        "Тп Кч 10б",
        "[As Kh]\u00a0(Td)\n",
        "Ａｓ Ｋｈ Ｔｄ",
        ["As", "Kh", "Td"],
        ("asKH", "10d"),
    ],
)
def test_cards_as_people_type_them(typed):
    assert parse_cards(typed) == ("As", "Kh", "Td")


def test_russian_court_cards_jokers_and_unknown_cards():
    assert parse_cards("Д♣ В♦ джокер JK ??") == ("Qc", "Jd", "Jk", "Jk", "??")


def test_no_cards():
    assert parse_cards("") == parse_cards("  ") == parse_cards([]) == ()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("AsK", "card 2 of 'AsK' cannot be read: 'K' has no suit"),
        ("As Kx", "'Kx' has no suit"),
        ("1s", "'1s' has no rank"),
        ("A?", "has no suit"),
        ("Тs", "ambiguous.*write As or 10s"),
        (None, "cards are text"),
        (b"As", "cards are text"),
        ([14, "As"], "cards are text"),
    ],
)
def test_what_cannot_be_read_is_named(typed, message):
    with pytest.raises(Malformed, match=message):
        parse_cards(typed)


def test_without_takes_one_copy_at_a_time():
    assert without(["Jk", "As", "Jk"], ["Jk", "2c"]) == ["As", "Jk"]
