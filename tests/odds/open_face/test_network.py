"""The network, the deals that it is asked about, and the look ahead."""

from collections import Counter
from random import Random

import numpy as np
import pytest

import vabank
from vabank.cards import JOKER, parse_cards, without
from vabank.games.ofc import OPEN_FACE_GAMES, PINEAPPLE
from vabank.odds.open_face.dealing import Stub, card_set
from vabank.odds.open_face.discards import stub_of
from vabank.odds.open_face.kernels.playing import ENTRY, ROYALTIES
from vabank.odds.open_face.look_ahead import look_ahead
from vabank.odds.open_face.network import FOLDER
from vabank.odds.open_face.player import leads_over, player_of
from vabank.odds.open_face.question import Position, SeenTurn
from vabank.odds.open_face.variant import EMPTY, numbered
from vabank.play.actions import parse_layout

each_variant = pytest.mark.parametrize("game", OPEN_FACE_GAMES, ids=lambda game: game.id)
NO_CARDS = np.empty((1, 0), np.int64)


def rows_of(text, game=PINEAPPLE):
    return player_of(game).variant.rows_of(parse_layout(text))


def ending_of(text):
    player = player_of(PINEAPPLE)
    return player.endings(player.play_for(player.typical, True), rows_of(text)[None], 0, NO_CARDS)[:, 0]


def rating(before, cards, after, dead="", against=None):
    player = player_of(PINEAPPLE)
    play = player.play_for(leads_over(ending_of(against)) if against else player.typical, True)
    live = card_set(tuple(without(PINEAPPLE.deck, sum(parse_layout(before), parse_cards(dead)))))
    _, made, ratings = player.moves(play, rows_of(before), live, numbered(parse_cards(cards))[None])
    return ratings[0, (made[0] == rows_of(after)).all(1).argmax()]


@each_variant
def test_the_learned_weights_fit_the_tables_and_foretell_the_points(game):
    player, stub = player_of(game), Stub(game.deck)
    play, start = player.play_for(player.typical, True), np.array([EMPTY])
    deals = stub.deals(game.dealt_cards, 5000, Random(3), balanced=True)
    won, foretold = (player.ratings(play, start, stub.live, some) for some in (deals, deals[:, :5].copy()))
    assert abs(won.mean() - foretold.mean()) < 1
    endings = player.endings(play, start, stub.live, deals)[:, 0]
    assert (endings[0] == 0).mean() < 0.35
    assert endings[ROYALTIES].mean() > (1.5 if game.id == "ofc-classic" else 3.8)


def test_the_data_stays_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 4_000_000


def test_it_sees_dead_outs():
    move = "KsKd / Ah5d / 8c8d8hJs3c", "7c2d4s", "KsKd / Ah5d7c2d / 8c8d8hJs3c"
    assert rating(*move, dead="AsAdAc") < rating(*move, dead="9s9d9c") - 3


def test_it_sees_the_opponents_rows():
    move = "4s / 9h9d / JcJd", "3c3d2h", "4s / 9h9d / JcJd3c3d"
    weak, strong = "5c4d2c / 7c6d5h3s2d / Tc8d7h6s4h", "6c6h2c / QcQd5h5s2d / AhKh8h7h4h"
    assert rating(*move, against=weak) > rating(*move, against=strong) + 6


@pytest.mark.parametrize(
    "theirs",
    [
        "5c4d2c / 8c6d5h4c2d / Tc8d7h6s4h",
        "Ac6h2c / QcQd5h5s2d / AhKh8h7h4h",
        "Kc6h2c / 7c7d5h3s2d / AhKh8h7h4h",
    ],
)
def test_full_rows_are_rated_at_what_they_score(theirs):
    before, after = "4s3h / 9h9d8s6c / JcJd3c3dTs", "4s3hQs / 9h9d8s6c2s / JcJd3c3dTs"
    score = vabank.score_ofc(PINEAPPLE, [after, theirs])
    assert rating(before, "Qs2s7s", after, against=theirs) == score.points[0] + score.royalties[1]


@each_variant
def test_the_stored_fantasylands_grow_stronger_with_their_cards(game):
    stored = player_of(game).learned.fantasylands
    assert (np.diff(stored[:, ROYALTIES].mean(1)) > 1).all()
    assert (stored[0, ENTRY] > 0).mean() < (stored[-1, ENTRY] > 0).mean()


def test_a_joker_that_is_dealt_leaves_the_other_live():
    game = vabank.GAMES["ofc-jokers"]
    player, cards = player_of(game), numbered(parse_cards("JkKs5d5c8h"))[None]
    play = player.play_for(player.typical, True)
    both, one = (card_set(deck) for deck in (game.deck, tuple(without(game.deck, [JOKER]))))
    with_another, with_none = (
        player.moves(play, np.array(EMPTY), live, cards)[2].max() for live in (both, one)
    )
    assert with_another > with_none + 2


def test_balanced_deals_use_up_each_shuffle_but_for_the_thrown_cards():
    cards = PINEAPPLE.deck[:14]
    deals = Stub(cards, np.array([card_set(cards[:2])])).deals(3, 40, Random(1), balanced=True)
    assert Counter(deals.ravel().tolist()) == dict.fromkeys(numbered(cards[2:]).tolist(), 10)


def test_a_card_that_would_have_been_set_is_seldom_taken_to_be_thrown():
    before, gained = parse_layout("Qs / 5d5c / 8c8d"), parse_layout(" / 3h / Jc")
    seen = sum(before + gained, ())
    turn = SeenTurn(before, gained, sum(before, ()))
    position = Position(PINEAPPLE, ((), (), ()), (), (), tuple(without(PINEAPPLE.deck, seen)), True, (turn,))
    thrown = Counter(stub_of(player_of(PINEAPPLE), position, Random(1)).thrown.tolist())
    assert thrown[card_set(("2h",))] > 10 * (1 + thrown[card_set(("8h",))])
    assert not any(card_set(seen) & cards for cards in thrown)


def test_the_look_ahead_overturns_wrong_ratings():
    player, good, bad = player_of(PINEAPPLE), "QsQd / 5d5c / 8c8d8h", "Qs / 5d5c8h / 8c8d2c"
    stub = Stub(tuple(without(PINEAPPLE.deck, parse_cards("QsQd5d5c8c8d8h2c"))))
    play, starts = player.play_for(player.typical, True), np.array([rows_of(bad), rows_of(good)])
    found = look_ahead(player, play, stub, PINEAPPLE.turns[2:], starts, np.array([9.0, 8]), 2000, Random(1))
    assert found[1] > found[0] + 3
