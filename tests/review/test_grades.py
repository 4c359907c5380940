from dataclasses import replace
from random import Random

import pytest

from tests.history import sites
from tests.history.nights import random_hand, random_terms, seen
from tests.review.spots import grades, own, scripted
from vabank import GAMES, Arrange, Call, Discard, Fold, IllegalAction, RaiseTo, bots, deal
from vabank.bots.simulation import play_hand
from vabank.history.files import hands_in
from vabank.history.night_replay import rerun
from vabank.history.own_hand import decisions, own_hand
from vabank.play.events import Folded
from vabank.review.hand import grade_try, review_hand

CHECK = Call()
HEADS_UP = {"stacks": [1000, 1000], "big_blind": 10}
TO_THE_RIVER = [CHECK] * 6


def test_folding_the_nuts_to_an_all_in_costs_exactly_the_pot():
    *earlier, fold = grades(
        "holdem", [*TO_THE_RIVER, RaiseTo(990), Fold()], "2c3d AsKs QsJsTs 4h 9d", 1, **HEADS_UP
    )
    assert (fold.verdict, fold.certainty, fold.why, fold.best) == ("mistake", "exact", "cannot-lose", Call())
    assert (fold.cost, fold.error, len(earlier)) == (101, 0, 3)


def test_calling_with_a_hand_that_cannot_beat_the_upcards_costs_exactly_the_call():
    deck = "2c3dKs 4h6s8c Kd 9d Kh Jc 7c Qh 5d 2h"
    call = grades("stud", [CHECK] * 8 + [RaiseTo(20), CHECK], deck, 1, stacks=[500, 500], small_bet=10)[-1]
    assert (call.verdict, call.certainty, call.why, call.cost) == ("mistake", "exact", "no-outs", 2)


@pytest.mark.parametrize(("cards", "action"), [("AsKsQdQc", Fold()), ("2c2d3c3d", CHECK)])
def test_a_blunder_against_two_players_is_found_too(cards, action):
    deck = f"5h6h7h8h {cards} 5d6d7d8d QsJsTs 4h 9d"
    last = grades("omaha", [CHECK] * 9 + [RaiseTo(30), action], deck, 1, stacks=[1000] * 3, big_blind=10)[-1]
    assert (last.verdict, last.certainty, type(last.best) is type(action)) == ("mistake", "estimated", False)


def test_a_bet_of_any_size_has_a_value():
    hand = scripted("holdem", [RaiseTo(25)], "AsKs 7c2d", 1, **HEADS_UP)
    (spot,) = decisions(hand)
    small, large, all_in = (grade_try(hand, spot, RaiseTo(to)) for to in (21, 137, 1000))
    assert len({0, small.cost, large.cost, all_in.cost}) == 4
    assert (small.verdict != "mistake", all_in.verdict) == (True, "mistake")
    with pytest.raises(IllegalAction, match="between 20 and 1000"):
        grade_try(hand, spot, RaiseTo(11))


def test_a_grade_does_not_depend_on_cards_that_were_hidden_or_came_later():
    actions = [RaiseTo(30), CHECK, RaiseTo(60), CHECK]
    decks = "AsAd 9c8c 2d7hKs 3s 4s", "5s5d 9c8c 2d7hKs 6c Tc"
    unlucky, lucky = (grades("holdem", actions + [CHECK] * 4, deck, 1, **HEADS_UP)[:2] for deck in decks)
    assert unlucky == lucky
    assert [one.certainty for one in lucky] == ["estimated"] * 2


def test_breaking_a_made_hand_is_a_mistake_and_a_raisers_snow_is_not_graded():
    deck = "7s5d4c3h2s KsKdQcJhTs"
    broken = grades("single-draw-27", [CHECK, CHECK, Discard("2s3h")], deck, 0, **HEADS_UP)[1]
    assert (broken.verdict, broken.best, broken.why) == ("mistake", Discard(), "stand-pat")
    assert broken.figures["equity"] > 0.95 > broken.played_figures["equity"]
    pats = [
        grades(
            "single-draw-27", [opening, CHECK, Discard(), Discard()], "7s5d4c3h2s 8s8d6c3d2h", 1, **HEADS_UP
        )[1]
        for opening in (RaiseTo(30), CHECK)
    ]
    assert [(one.verdict, one.certainty) for one in pats] == [("snow", "ungraded"), ("mistake", "estimated")]


def test_a_needless_foul_on_the_last_card_is_exact_once_the_other_has_finished():
    theirs = ["2c2d / 5c5d6c /", "2c2d3c / 5c5d6c / 8c", "2c2d3c / 5c5d6c7d / 8c8d"]
    theirs += ["2c2d3c / 5c5d6c7d9c / 8c8dTc", "2c2d3c / 5c5d6c7d9c / 8c8dTcJd4c"]
    mine = ["Qh / 9h9s / KhKs", "Qh3h / 9h9s4h / KhKs", "Qh3h / 9h9s4h6s / KhKs7s"]
    mine += ["Qh3h / 9h9s4h6s2h / KhKs7sJs", "Qh3hQs / 9h9s4h6s2h / KhKs7sJs5s"]
    deck = "2c2d5c5d6c Qh9h9sKhKs 3c8cAc 3h4hAd 7d8dAh 6s7sAs 9cTcKc 2hJsKd Jd4cQc Qs5sTh"
    turns = [Arrange(layout) for pair in zip(theirs, mine, strict=True) for layout in pair]
    last = grades("ofc-pineapple", turns, deck, 1, players=2)[-1]
    # With the ten on top, two rows of three win 1. A foul loses 6.
    assert (last.verdict, last.certainty, last.why, last.cost) == ("mistake", "exact", "avoid-foul", 7)
    assert (last.played_figures["foul"], last.figures["foul"]) == (1, 0)


def test_a_fantasyland_that_throws_a_stay_away_is_a_mistake():
    layout = Arrange("2c3d4h / 6c7d9hJsKc / AsAdAh8c8d")
    deck = "2c3d4h6c7d9hJsKcAsAdAh8c8dAc"
    (grade,) = grades("ofc-pineapple", [layout], deck, 0, players=2, fantasyland=[14, 0])
    assert (grade.verdict, grade.why, grade.figures["fantasyland"]) == ("mistake", "stay", 1)
    assert {"As", "Ad", "Ah", "Ac"} < set(grade.best.layout[2])


def test_a_pai_gow_setting_is_graded_against_the_best():
    hand = deal("pai-gow-casino", stacks=[100], deck="AsKd9c9d5h3s2c")
    for answer in lambda asked: asked.default, lambda _: Arrange("3s2c / AsKd9c9d5h"):
        hand.act(0, answer(hand.prompts()[0]))
    (grade,) = review_hand(own(hand, {}, 0))
    assert (grade.verdict, grade.why, set(grade.best.layout[0])) == ("mistake", "house-way", {"As", "Kd"})


def test_a_timeout_is_not_the_players():
    hand, terms = deal("holdem", deck="2c7d AsAd", **HEADS_UP), {"big_blind": 10}
    hand.act(1, Fold())
    record = seen(hand, terms, 1)
    missed = replace(record, timeouts=(record.events.index(Folded(1)),))
    verdicts = [review_hand(own_hand(rerun("", one), 1))[0].verdict for one in (record, missed)]
    assert verdicts == ["mistake", "timeout"]


def test_nor_is_one_on_pokerstars(tmp_path):
    text = sites.STARS.replace(
        "one: folds: checks\n*** RIVER", "one: folds has timed out\none: folds: checks\n*** RIVER"
    )
    (path := tmp_path / "hands.txt").write_text(text, "utf-8")
    with path.open("rb") as file:
        hand = next(hands_in(file, "")).play()
    assert [one.verdict == "timeout" for one in review_hand(own_hand(hand, 3))] == [False, False, True, False]
    assert {one.verdict for one in review_hand(own_hand(hand, 0))} == {"unknown"}


def test_the_strong_bots_mixing_is_no_mistake_and_the_easy_bot_loses_more():
    def lost(level):
        found = []
        for seed in range(12):
            hand = deal("holdem", stacks=[200, 200], big_blind=10, seed=seed)
            play_hand(hand, [(level, bots.make_bot(level, seed=seed + seat)) for seat in (0, 1)])
            found += [one for seat in (0, 1) for one in review_hand(own(hand, {"big_blind": 10}, seat))]
        return sum(one.loss for one in found)

    assert lost("easy") > 3 + 3 * lost("strong")


def check_random_hands(game, count):
    random = Random(game.id)
    for _ in range(count):
        terms = random_terms(game, random)
        dealt = random_hand(game, terms, random)
        hand = own(dealt, terms, random.randrange(dealt.players))
        for decision, grade in zip(decisions(hand), review_hand(hand), strict=True):
            assert grade.played == decision.action
            assert (grade.certainty == "ungraded") == (grade.best is None)
            if grade.verdict == "mistake":
                decision.prompt.check(grade.best)
                assert grade.cost > grade.error >= 0
                assert grade.best != grade.played
        assert len(hand.prompts) == len(list(decisions(hand)))


@pytest.mark.parametrize("game", ["crazy-pineapple", "razz", "badugi", "pai-gow"])
def test_a_random_hand_gets_a_grade_for_each_decision(game):
    check_random_hands(GAMES[game], 2)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES)
def test_so_do_many_in_every_game(game):
    check_random_hands(GAMES[game], 15)
