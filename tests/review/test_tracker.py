import io
from dataclasses import asdict

import pytest

from tests.history import sites
from tests.history.nights import played
from vabank import Call, Fold, RaiseTo, View, deal, equity, parse_cards
from vabank.history.files import hands_in
from vabank.history.stats import Figures, position_of
from vabank.review.luck import all_in_of, luck_of
from vabank.review.tracker import Tracked, estimates


def counted(hand, seat):
    figures = Figures()
    figures.count(hand.view(), seat)
    return {name for name, count in asdict(figures).items() if count} - {"hands", "net"}


def test_each_figure_counts_only_where_the_player_had_the_chance():
    first = [RaiseTo(30), RaiseTo(90), Fold(), Fold(), Call()]
    hand, _ = played("holdem", [*first, Call(), RaiseTo(50), Fold()], (), stacks=[1000] * 4, big_blind=10)
    entered = {"entry_chances", "voluntary", "raised", "second_rounds"}
    assert counted(hand, 0) == counted(hand, 1) == {"entry_chances"}
    assert counted(hand, 2) == entered
    assert counted(hand, 3) == entered | {
        *("three_bet_chances", "three_bets", "continuation_chances", "continuation_bets")
    }


def test_a_walk_and_a_lead_into_the_raiser_give_no_chance():
    walk, _ = played("holdem", [Fold(), Fold()], (), stacks=[1000] * 3, big_blind=10)
    assert counted(walk, 1) == set()
    led, _ = played("holdem", [RaiseTo(30), Call(), RaiseTo(40), Fold()], (), stacks=[1000] * 2, big_blind=10)
    assert counted(led, 1) == {"entry_chances", "voluntary", "raised", "second_rounds"}
    assert "three_bet_chances" in counted(led, 0)


@pytest.mark.parametrize(
    ("game", "positions"),
    [
        ("holdem", "big-blind button"),
        ("holdem", "small-blind big-blind early middle cutoff button"),
        ("omaha", "small-blind big-blind early early early middle middle cutoff button"),
        ("ofc-pineapple", "first other button"),
    ],
)
def test_positions(game, positions):
    view = deal(game, stacks=[100] * len(positions.split())).view()
    assert [position_of(view, seat) for seat in range(len(view.seats))] == positions.split()


def test_a_rate_has_wilsons_interval_and_a_mean_needs_thirty_hands():
    hands = [
        Tracked((("entry_chances", 1), ("voluntary", int(at < 10))), (-1, 3)[at % 2], 1) for at in range(40)
    ]
    found = {one.stat: one for one in estimates(hands, open_face=False)}
    assert (found["entered"].value, found["entered"].count) == (0.25, 40)
    assert found["entered"].interval == pytest.approx((0.1419, 0.4019), abs=1e-4)
    assert (found["won"].value, found["won-without-luck"].value) == (100, 0)
    assert found["won"].interval == pytest.approx((37.23, 162.77), abs=0.01)
    assert estimates(hands[:29], open_face=False)[0].interval is None


def test_luck_is_what_an_all_in_won_beyond_its_equity():
    hand, _ = played(
        "holdem", [RaiseTo(100), Call()], parse_cards("AsAd KcKh Ks2d7c 3h 9s"), stacks=[100, 300]
    )
    aces = equity("holdem", ["AsAd", "KcKh"]).shares[0]
    assert luck_of(all_in_of(hand.view(0), 0)) == pytest.approx(-200 * aces)
    assert luck_of(all_in_of(hand.view(1), 1)) == pytest.approx(200 * aces)


def test_a_sites_all_in_counts_though_its_cards_are_shown_last_and_one_on_the_river_does_not():
    shove, river = (
        next(iter(hands_in(io.BytesIO(text.encode()), ""))).play() for text in (sites.log(), sites.STARS)
    )
    seat = shove.source.hero
    tens = equity("holdem", ["TsTh", "7d2c"]).shares[0]
    found = all_in_of(View.of(shove.events, seat), seat, shove.net)
    assert luck_of(found) / shove.scale == pytest.approx(41 - 82 * tens)
    assert all_in_of(View.of(river.events, 3), 3, river.net) is None
