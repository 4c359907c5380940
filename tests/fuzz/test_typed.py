"""Whatever is typed for cards, a range or a layout is read soundly, or refused with a reason."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

import vabank
from tests.fuzz.mutants import CARDS, fuzz, mistyped
from vabank.cards import DECK, parse_cards
from vabank.errors import Malformed, VabankError
from vabank.games import GAMES
from vabank.odds.question import read_question
from vabank.odds.ranges import parse_range
from vabank.play.actions import format_layout, parse_layout

SIGNS = [
    *"23456789TJQKAtjqkacdhsoSO♠♣♥♦ТКДВтпбч?+-–,;/ \n\ufe0f\u200bİßＡ²",
    "10",
    "Jk",
    "joker",
    "🃏",
    "\ud800",
]
TYPED = st.lists(st.sampled_from(SIGNS), max_size=12).map("".join) | st.text(max_size=8) | CARDS.map(" ".join)
RANGES = TYPED | mistyped("TT+, 55-99, AKs, KQo, AT+, A5s-A2s, T9s-65s, AhKh")
ENDS = st.tuples(*[st.sampled_from("2789TKA")] * 2, st.sampled_from(["", "s", "o"])).map("".join)
LAYOUT = "QsQd5c / QhQc5d3s2h / 8c8d8hJs3c"


@fuzz(150)
@given(TYPED)
def test_cards(text):
    with suppress(Malformed):
        cards = parse_cards(text)
        assert set(cards) <= {*DECK, "Jk", "??"}
        assert parse_cards("".join(cards)) == parse_cards(", ".join(cards).upper()) == cards


@fuzz(150)
@given(RANGES | st.tuples(ENDS, ENDS).map("-".join) | ENDS.map("{}+".format))
def test_ranges(text):
    with suppress(Malformed):
        hands = parse_range(text)
        assert all(len(set(hand) & set(DECK)) == len(hand) == 2 for hand in hands)
        assert len(set(map(frozenset, hands))) == len(hands)
        assert parse_range(",".join(map("".join, hands))) == hands


@fuzz(100)
@given(TYPED | mistyped(LAYOUT), st.sampled_from([game for game in GAMES if game.startswith("ofc")]))
def test_layouts(text, game):
    with suppress(VabankError):
        layout = parse_layout(text)
        assert not any(layout) or parse_layout(format_layout(layout)) == layout
        assert sum(vabank.score_ofc(game, [text, "AsAd2c / KhKc4d4s6h / 9c9d9hTs7c"]).points) == 0


@fuzz(100)
@given(st.sampled_from(list(GAMES)), st.lists(RANGES | CARDS.map("".join), max_size=3), CARDS, CARDS)
def test_a_question_of_odds_or_of_who_wins(game, hands, board, dead):
    with suppress(VabankError):
        assert len(read_question(game, hands, "".join(board), "".join(dead)).hands) == len(hands)
    with suppress(VabankError):
        winners = vabank.showdown(game, hands, board=board).winners
        assert {seat for half in winners for seat in half} <= set(range(len(hands)))
