"""Advice on a turn. Where it claims to be exact, it is held to a count through `score_ofc`."""

from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

import vabank
import vabank.bots
from vabank.cards import INDEX, parse_cards, without
from vabank.games.ofc import DEUCE_SEVEN, OPEN_FACE_GAMES, PINEAPPLE
from vabank.odds.open_face.dealing import Stub
from vabank.odds.open_face.kernels.playing import ENTRY, HOPELESS, ROYALTIES
from vabank.odds.open_face.player import player_of
from vabank.ofc.finishing import placements
from vabank.ofc.fouls import foul_is_certain
from vabank.ofc.game import Reward
from vabank.play.actions import parse_layout

each_variant = pytest.mark.parametrize("game", OPEN_FACE_GAMES, ids=lambda game: game.id)


def points(game, *hands):
    """Of each hand, with every Fantasyland at its worth."""
    score, player = vabank.score_ofc(game, hands), player_of(game)
    worth = [player.fantasyland_worth(cards, 0) if cards else 0 for cards in score.fantasyland]
    return [won + len(hands) * own - sum(worth) for won, own in zip(score.points, worth, strict=True)]


def as_sets(rows):
    return tuple(tuple(sorted(row)) for row in rows)


def played(game, players, seed):
    """The view and the prompt of each turn of a hand between middle bots."""
    hand, bot = vabank.deal(game, players=players, seed=seed), vabank.bots.make_bot("middle")
    while prompts := hand.prompts():
        ((seat, prompt),) = prompts.items()
        yield hand.view(seat), prompt
        hand.act(seat, bot.act(hand.view(seat), prompt))


@each_variant
def test_the_kernels_score_any_rows_as_the_engine_does(game):
    player, random = player_of(game), Random(1)
    play = player.play_for(player.typical, True)
    for trial in range(300):
        deck = [card for card in game.deck if card[0] in ("23457KJ", "23456789TJQKA", "QKAJ")[trial % 3]]
        cards = random.sample(deck, 13)
        rows = cards[:3], cards[3:8], cards[8:]
        ending = player.endings(play, player.variant.rows_of(rows)[None], 0, np.empty((1, 0), np.int64))[
            :, 0, 0
        ]
        score = vabank.score_ofc(game, [rows])
        assert (not ending[0], ending[ROYALTIES], ending[ENTRY]) == (
            *score.fouled,
            *score.royalties,
            *score.fantasyland,
        )
        if not score.fouled[0]:
            made = [order.strengths[at] for order, at in zip(player.variant.ranked, ending, strict=False)]
            assert made == [row.made.strength for row in score.rows[0]]


@each_variant
def test_a_move_is_given_up_as_hopeless_only_if_it_is(game):
    player, random, hopeless = player_of(game), Random(2), 0
    play, turn = player.play_for(player.typical, True), game.turns[-1]
    for _ in range(60):
        cards = random.sample(game.deck, 16)
        rows = tuple(cards[:2]), tuple(cards[2:6]), tuple(cards[6 : 13 - 2 * turn.place])
        new = cards[-turn.deal :]
        moves, _, ratings = player.moves(
            play, player.variant.rows_of(rows), Stub(game.deck).live, np.array([[INDEX[c] for c in new]])
        )
        for move in moves[ratings[0] == HOPELESS]:
            gained = [tuple(card for at, card in enumerate(new) if some >> at & 1) for some in move]
            after = tuple(old + more for old, more in zip(rows, gained, strict=True))
            assert foul_is_certain(game, after, (), 0, tuple(without(game.deck, sum(after, ()))))
            hopeless += 1
    assert hopeless


@each_variant
def test_every_legal_placement_is_listed_once_and_in_order(game):
    for view, prompt in played(game, 2, 1):
        rows = tuple(row.cards for row in prompt.rows)
        found = vabank.advise_ofc(
            game, rows, prompt.cards, others=[view.seats[1 - view.seat].rows], trials=20
        )
        legal = set(map(as_sets, placements(game, rows, prompt.cards, prompt.place)))
        assert sorted(as_sets(each.rows) for each in found) == sorted(legal)
        assert [each.points for each in found] == sorted((each.points for each in found), reverse=True)
        for each in found:
            assert sorted(without(sum(each.rows, each.thrown), sum(rows, ()))) == sorted(prompt.cards)
            assert 0 <= each.foul <= each.foul + each.fantasyland <= 1 + 1e-9


@pytest.mark.parametrize(("rows", "cards"), [("", "JkAs5dJk8h"), ("Qs / 5d5c / 8c8d", "JkJk2c")])
def test_two_jokers_make_no_placement_twice(rows, cards):
    game, before = vabank.GAMES["ofc-jokers"], parse_layout(rows) or ((), (), ())
    legal = set(map(as_sets, placements(game, before, parse_cards(cards), 2 if rows else 5)))
    assert sorted(as_sets(each.rows) for each in vabank.advise_ofc(game, rows, cards, trials=10)) == sorted(
        legal
    )


@each_variant
def test_the_last_turn_of_a_hand_is_exact(game):
    for seed in range(3):
        *_, (view, prompt) = played(game, game.most_seats, seed)
        others = [seat.rows for seat in view.seats[:-1]]
        for each in vabank.advise_ofc(game, view.seats[-1].rows, prompt.cards, others=others):
            assert (each.points, each.error) == (pytest.approx(points(game, each.rows, *others)[0]), 0)


@each_variant
def test_the_last_turn_meets_the_best_reply_to_every_deal(game):
    *_, (view, prompt), _ = played(game, 2, 4)
    mine, theirs = (tuple(map(tuple, seat.rows)) for seat in view.seats)
    unseen = without(game.deck, sum(mine + theirs, prompt.cards))
    Random(0).shuffle(unseen)
    live, dead, turn = unseen[:6], unseen[6:], game.turns[-1]
    for each in vabank.advise_ofc(game, mine, prompt.cards, others=[theirs], dead=dead):
        worst = [
            min(points(game, each.rows, reply)[0] for reply in placements(game, theirs, deal, turn.place))
            for deal in combinations(live, turn.deal)
        ]
        assert (each.points, each.error) == (pytest.approx(fmean(worst)), 0)


def test_the_chances_of_the_turn_before_match_a_count():
    # Queens on top need a five, a six or a pair in the middle, and nothing else is in doubt.
    rows, cards = "QsQd2h / 5d5c / 8c8d8hJs", "6hJd3c"
    found = vabank.advise_ofc("ofc-pineapple", rows, cards, trials=20_000, seed=1)
    each = next(each for each in found if each.layout == "QsQd2h / 5d5c6h / 8c8d8hJsJd")
    unseen = without(PINEAPPLE.deck, sum(each.rows, each.thrown))

    def saves(deal):
        ranks = [card[0] for card in deal]
        return "5" in ranks or "6" in ranks or len(set(ranks)) < 3

    chance = fmean(map(saves, combinations(unseen, 3)))
    assert (each.fantasyland, each.foul) == pytest.approx((chance, 1 - chance), abs=0.02)


def test_dead_cards_and_the_opponents_cards_are_not_drawn():
    rows, cards = "Qs / 5d5c / 8c8d", "Qd8h2c"

    def queens(**options):
        found = vabank.advise_ofc("ofc-pineapple", rows, cards, trials=2000, seed=1, **options)
        return next(each for each in found if each.layout == "QsQd / 5d5c / 8c8d8h")

    assert queens(dead="5h5s").foul > queens().foul + 0.05
    assert queens(others=["2d / 5h5s / 3c3d"]).foul > queens().foul + 0.05


def test_a_stronger_opponent_costs_points():
    def best(*others):
        return vabank.advise_ofc("ofc-progressive", "Qs / 5d5c / 8c8d", "Qd8h2c", others=others, trials=800)[
            0
        ]

    weak, fantasy = best("7h6h2d / 3s / 9d"), best(17)
    assert weak.points > best(" / / ").points > best("??" * 3 + "/" + "??" * 5 + "/" + "??" * 5).points
    assert weak.points > fantasy.points + 20
    assert best("7h6h2d / 3s / 9d", "7s6s2s / 3d / 9h").points > 1.5 * weak.points


@pytest.mark.parametrize("others", [[], [14]])
def test_the_error_is_the_spread_between_runs(others):
    def queens(seed):
        found = vabank.advise_ofc(
            "ofc-pineapple", "Qs / 5d5c / 8c8d", "Qd8h2c", others=others, trials=600, seed=seed
        )
        return found[0]

    runs = [queens(seed) for seed in range(40)]
    assert 0.65 < stdev(each.points for each in runs) / fmean(each.error for each in runs) < 1.4
    assert queens(0) == runs[0] != runs[1]


def test_the_stay_by_the_middle_makes_fantasyland_worth_more():
    def best(middle_stay):
        rows, other = "QsQd / 5d5c6h6s / 8c8d8hJs3c", "Kh2d4s / AsAd4h9c3d / TcTdJhJc2s"
        return vabank.advise_ofc("ofc-ultimate", rows, "2c9h7d", others=[other], middle_stay=middle_stay)[
            0
        ].points

    assert best(True) > best(False) == best(None)


def test_a_variant_of_ones_own_is_scored_by_its_own_rules():
    top, *rest = PINEAPPLE.rows
    rich = replace(top, royalties=tuple(Reward(least, 5 * amount) for least, amount in top.royalties))
    game = replace(PINEAPPLE, id="rich", rows=(rich, *rest))
    assert vabank.advise_ofc(game, "QsQd / 5d5c6h6s / 8c8d8hJs3c", "2c9h7d", trials=10)[0].royalties == 35
    with pytest.raises(vabank.Impossible) as refusal:
        vabank.advise_ofc(replace(DEUCE_SEVEN, jokers=2), "", "2c3c4c5c7d")
    assert refusal.value.code == "unsupported-variant"
