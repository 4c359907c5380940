import pytest

from tests.table.evening import HOST, Evening, all_in, passive
from vabank.cards import parse_cards
from vabank.errors import VabankError
from vabank.games.mixes import Leg
from vabank.play.actions import Arrange, Choose
from vabank.play.dealers import RandomDealer, ScriptedDealer
from vabank.play.events import Posted, RanTwice, RowsLaid
from vabank.table import commands as c
from vabank.table import dealing, ledger
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import Fantasyland


@pytest.fixture
def stack_deck(monkeypatch):
    def stack(night, cards):
        dealers = [ScriptedDealer(parse_cards(cards), RandomDealer(night.random))]
        real = dealing.KeyedDealer
        monkeypatch.setattr(dealing, "KeyedDealer", lambda key: dealers.pop() if dealers else real(key))

    return stack


def places(night):
    return {line.name: line.place for line in ledger.lines(night.state)}


@pytest.mark.parametrize(
    ("extra", "expected"), [(100, {"A": 1, "B": 3, "C": 2}), (0, {"A": 1, "B": 2, "C": 2})]
)
def test_of_two_who_go_out_together_the_one_who_began_with_more_places_higher(stack_deck, extra, expected):
    night = Evening(format="freezeout").reach_big_blind("A")
    for name, chips in ("A", 5000), ("B", 1000), ("C", 1000 + extra):
        night.do(HOST, c.Correct(night[name].id, chips - night[name].stack))
    stack_deck(night, "AsAh 7c2d 8c3d AdAcKhQh4s")
    assert night.play(all_in).dealt() == "ABC"
    assert (night.state.stage, places(night)) == ("over", expected)


def test_the_richest_wins_after_the_set_number_of_hands():
    night = Evening(format="freezeout", hands=2).play()
    assert night.state.stage == "playing"
    night.play()
    first_big, second_big, first_small = night.dealt()
    # Each hand was folded to its big blind.
    assert (night.state.stage, places(night)) == ("over", {second_big: 1, first_big: 2, first_small: 3})
    assert night.refusal("N", c.Sit("N")) == "over"


def test_a_freezeout_takes_no_late_players_or_rebuys_and_a_leaver_places_last():
    night = Evening(format="freezeout")
    assert night.refusal("N", c.Sit("N")) == night.refusal(HOST, c.AddBot()) == "closed"
    assert night.refusal("B", c.Rebuy(10)) == "no-rebuys"
    night.do("B", c.Stand())
    assert places(night) == {"A": None, "B": 3, "C": None}


def test_one_who_leaves_all_in_and_wins_is_not_placed_below_the_loser(stack_deck):
    night = Evening(seats_taken="AB", format="freezeout", run_it_twice=True)
    stack_deck(night, "7c2d AsAh AdAcKhQh4s")
    winner, loser = night.deal().act(all_in), night.act()
    night.do(winner, c.Stand())
    assert places(night.finish()) == {winner: 1, loser: 2}


@pytest.mark.parametrize("every", [5, 10, 20])
def test_stakes_rise_by_hands(every):
    night = Evening(rise_every=every, stack=10**6)
    blinds = [night.play().state.hand.events[0].unit for _ in range(4 * every)]
    assert blinds == [bet for bet in (20, 30, 40, 60) for _ in range(every)]


def test_stakes_rise_by_minutes_of_play_and_not_of_waiting():
    night = Evening(seats_taken="AB", start=False, rise_every=10, rise_unit="minutes", turn_seconds=None)
    waits = [(HOST, c.Start()), (HOST, c.Pause(True)), (HOST, c.Pause(False)), ("B", c.SitOut(True))]
    for person, command in [*waits, ("B", c.SitOut(False))]:
        night.now += 3600
        night.do(person, command)
    night.play().do("B", c.SitOut(True))
    night.now += 3600
    night.do("B", c.SitOut(False))
    night.deal().now += 3600
    night.do(None, c.Wake())
    night.now += 580
    assert night.finish().deal().state.level == 0
    night.now += 20
    assert night.finish().deal().state.level == 1


def test_the_forced_bets_that_the_host_set_rise_in_proportion():
    night = Evening(rise_every=1, small_blind=4, ante_by="big-blind", ante=10).play().play().deal()
    assert [event.amount for event in night.events(Posted)] == [8, 40, 20]


def test_a_cash_player_comes_back_to_the_same_chips_and_a_rebuy_waits_for_the_hand():
    night = Evening().reach_big_blind("B")
    chips = night["B"].stack
    night.do("B", c.Stand())
    night.do("B", c.Sit("B", 1))
    night.deal().do("B", c.Rebuy(500))
    assert (night["B"].stack, night["B"].buying, night.news()[-1]) == (chips, 500, "bought")
    assert night.refusal("B", c.Rebuy(500)) == "rebuy-waiting"
    assert (night.finish()["B"].stack, night["B"].bought) == (chips - 10 + 500, 2500)
    assert night.refusal("B", c.Rebuy(2001)) == "amount-range"


def test_the_house_has_a_line_in_the_ledger_and_no_place():
    night = Evening("pai-gow-casino", "A", hands=30)
    while night.state.stage != "over":
        night.play()
    player, house = ledger.lines(night.state)
    assert (player.place, house.place, house.player, house.net) == (1, None, None, -player.net)


HORSE = [(game, "fixed", 20) for game in ("holdem", "omaha-hilo", "razz", "stud", "stud-hilo")]
EIGHT = [("triple-draw-27", "fixed", 20), *HORSE, ("holdem", "no", 10), ("omaha", "pot", 10)]


@pytest.mark.parametrize(("mix", "games", "seats"), [("horse", HORSE, 8), ("8-game", EIGHT, 6)])
@pytest.mark.parametrize("hands_per_game", [None, 2])
def test_a_mix_plays_its_games_in_order_an_orbit_each(mix, games, seats, hands_per_game):
    night = Evening(mix, hands_per_game=hands_per_game)
    expected = [game for game in [*games, games[0]] for _ in range(hands_per_game or 3)]
    started = [night.play().state.hand.events[0] for _ in expected]
    assert [(event.game, event.limit, event.unit) for event in started] == expected
    assert (night.news().count("game"), night.state.settings.seats) == (len(games) + 1, seats)


def test_an_orbit_is_counted_when_its_game_starts():
    night = Evening("horse").play()
    night.do("N", c.Sit("N"))
    assert [night.play().state.hand.leg.game for _ in range(7)] == ["holdem"] * 2 + ["omaha-hilo"] * 4 + [
        "razz"
    ]


def test_dealers_choose_in_turn_and_a_timeout_takes_the_next_game():
    night = Evening(
        "dealers-choice", legs=(Leg("razz"), Leg("omaha"), Leg("badugi")), hands_per_game=1
    ).deal()
    prompt = night.state.turns[0].prompt
    assert night.refusal("B", c.Act(prompt, Choose("omaha/pot"))) == "turn-passed"
    assert night.refusal("A", c.Act(prompt, Choose("holdem/no"))) == "no-such-option"
    night.do("A", c.Act(prompt, Choose("omaha/pot")))
    assert night.play().state.hand.leg.game == "omaha"
    assert night.deal().state.turns[0].player == night["B"].id
    night.time_out()
    assert night.deal().state.hand.leg.game == "badugi"


def test_players_take_turns_on_the_bench_but_not_one_owed_a_fantasyland():
    night = Evening("mix", "ABCDE", legs=(Leg("ofc-pineapple"), Leg("holdem")), stack=10**6)
    dealt = "".join(night.play().dealt() for _ in range(5))
    assert [dealt.count(name) for name in "ABCDE"] == [3] * 5
    night = Evening("mix", "ABCDE", legs=(Leg("ofc-pineapple"), Leg("holdem")))
    night["E"].fantasylands["ofc-pineapple"] = Fantasyland(14, 0)
    assert "E" in night.deal().dealt()


def earn_fantasyland(night, stack_deck):
    """Plays a heads-up hand of Pineapple in which the first seat sets queens on top. Returns their name."""
    own = ["KsKh 5c5d 6c", "QsQh 2c", "3d4h 2d", "6d7s 2h", "9c8d 2s"]
    other = ["AsAhAdAc 3c", "3h3s 4c", "4d4s 5h", "5s6h 6s", "7c7d 7h"]
    stack_deck(night, " ".join(cards for street in zip(own, other, strict=True) for cards in street))
    layouts = ["/KsKh/5c5d6c", "QsQh/KsKh/5c5d6c", "QsQh3d/KsKh4h/5c5d6c", "QsQh3d/KsKh4h7s/5c5d6c6d"]
    night.deal()
    for layout in [*layouts, "QsQh3d/KsKh4h7s9c/5c5d6c6d8d"]:
        name = night.act(lambda _, layout=layout: Arrange(layout))
        night.act()
    return name


def test_a_fantasyland_is_kept_until_its_game_comes_round(stack_deck):
    night = Evening("mix", "AB", legs=(Leg("ofc-pineapple"), Leg("ofc-classic")), hands_per_game=1)
    name = earn_fantasyland(night, stack_deck)
    assert night.state.hand.events[0].unit == night.state.settings.bet
    assert night.play().events(RowsLaid)[0].fantasyland == (0, 0)
    assert night.deal().events(RowsLaid)[0].fantasyland[night.dealt().index(name)] == 14


def test_an_owed_fantasyland_is_played_in_an_extra_hand_and_most_points_wins(stack_deck):
    night = Evening("ofc-pineapple", "AB", format="points", hands=1)
    earn_fantasyland(night, stack_deck)
    assert not night.deal().events(RowsLaid)[0].new_entries
    assert "extra-hand" in night.news()
    while night.finish().state.stage != "over":
        night.deal()
    best = max(night.state.players, key=lambda player: player.stack)
    assert (best.place, sum(player.stack for player in night.state.players)) == (1, 0)


@pytest.mark.parametrize(("votes", "twice"), [(["twice", "twice"], True), (["twice", "once"], False)])
def test_it_is_run_twice_only_if_all_agree(votes, twice):
    night = Evening(seats_taken="AB", run_it_twice=True).deal()
    night.act(all_in)
    night.act(passive)
    for vote in votes:
        night.act(lambda _, vote=vote: Choose(vote))
    assert (bool(night.events(RanTwice)), night.state.in_hand) == (twice, False)


@pytest.mark.parametrize(
    ("settings", "code", "named"),
    [
        ({"game": "holdum"}, "no-such-game", "holdum"),
        ({"game": "badeucy", "seats": 7}, "setting-range", "seats"),
        ({"game": "holdem", "small_blind": 21}, "setting-range", "small_blind"),
        ({"game": "holdem", "pace": float("nan")}, "setting-range", "pace"),
        ({"game": "holdem", "format": "points"}, "points-need-ofc", "points"),
        ({"game": "pai-gow", "limit": "pot"}, "no-limit-here", "pai-gow"),
        ({"game": "pai-gow-casino", "format": "freezeout", "seats": 1}, "setting-range", "seats"),
        ({"game": "mix", "legs": (Leg("razz"),)}, "setting-range", "legs"),
        ({"game": "mix", "legs": (Leg("razz"), Leg("horse"))}, "no-such-game", "horse"),
    ],
)
def test_an_impossible_table_is_refused_by_name(settings, code, named):
    with pytest.raises(VabankError, match=named) as refused:
        checked(Settings(**settings))
    assert refused.value.code == code
