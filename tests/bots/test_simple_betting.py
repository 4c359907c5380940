from random import Random

import pytest

import vabank
from tests.betting.helpers import call_down, start, stud_deck
from tests.harness_betting import BETTING
from vabank import Call, Choose, Fold, RaiseTo
from vabank.bots.simple import simple_move
from vabank.games.betting import BETTING_GAMES


def always_call(view, prompt, random):
    return Call() if prompt.kind == "wager" else prompt.default


def at_random(view, prompt, random):
    if prompt.kind == "discard":
        return vabank.Discard(random.sample(prompt.cards, random.randint(prompt.least, prompt.most)))
    if prompt.kind != "wager":
        return prompt.default
    least, most = prompt.raise_to or (0, 0)
    raises = [RaiseTo(max(least, min(most, prompt.pot_raise)))] if least else []
    return random.choice([prompt.default, Call(), Call(), *raises])


def play_out(hand, players, random):
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        hand.act(seat, players[seat](hand.view(seat), prompt, random))
    return hand.result.net


def moves(hand):
    """What the bot does here, under several seeds."""
    seat, prompt = next(iter(hand.prompts().items()))
    return {simple_move(hand.view(seat), prompt, Random(seed)) for seed in range(5)}


@pytest.mark.parametrize("opponent", [always_call, at_random])
@pytest.mark.parametrize("game", ["holdem", "omaha-hilo", "stud", "razz", "draw", "triple-draw-27", "badugi"])
def test_it_beats_players_who_ignore_their_cards(game, opponent):
    random, won = Random(1), 0
    # Each deal is played from both seats, and at a fixed limit, so that luck mostly cancels.
    for seed in range(40):
        for seat, players in enumerate([(simple_move, opponent), (opponent, simple_move)]):
            won += play_out(start(game, [1000] * 2, limit="fixed", seed=seed), players, random)[seat]
    assert won > 0


@pytest.mark.parametrize("game", BETTING_GAMES, ids=lambda game: game.id)
def test_it_plays_every_game_legally(game):
    random = Random(game.id)
    for setting, players in zip(BETTING.settings(game), (2, 4, game.most_seats), strict=True):
        hand = vabank.deal(game, seed=players, **BETTING.terms(game, players, setting, random))
        assert sum(play_out(hand, [simple_move] * players, random)) == 0


def test_it_plays_the_shared_card_of_a_full_stud_table():
    hand = call_down(start("stud-hilo", [500] * 8), until="seventh")
    assert sum(play_out(hand, [simple_move] * 8, Random(1))) == 0


@pytest.mark.parametrize(
    ("game", "junk", "good"),
    [
        ("holdem", "7c2d", "AcAd"),
        ("short-deck", "Jc6d", "AcAd"),
        ("omaha", "9c6d3h2s", "AcAdKcKd"),
        ("omaha-hilo", "Jc9d7h3s", "AcAd2c3d"),
        ("draw", "Jc9d7h3s2c", "AcAdAh3d2c"),
        ("single-draw-27", "AcAdKhQsJc", "7c5d4h3s2c"),
        ("badugi", "KcQcJcTc", "Ac2d3h5s"),
    ],
)
def test_first_to_act_it_folds_junk_and_raises_a_good_hand_by_a_few_blinds(game, junk, good):
    def opening(cards):
        own = vabank.parse_cards(cards)
        others = [card for card in vabank.GAMES[game].deck if card not in own][: 2 * len(own)]
        return moves(start(game, [1000] * 6, deck=[*others, *own]))

    assert opening(junk) == {Fold()}
    assert all(20 <= move.amount <= 40 for move in opening(good))


def test_in_razz_it_folds_high_cards_to_a_completion():
    assert moves(start("razz", [500] * 2, "10", deck=stud_deck("Ac2dKs", "KcQdJh"))) == {Fold()}


def test_it_calls_an_all_in_with_kings_and_not_with_a_fair_hand():
    assert moves(start("holdem", [1000] * 2, "1000", deck="KcKd")) == {Call()}
    assert moves(start("holdem", [1000] * 2, "1000", deck="Qc9d")) == {Fold()}


def test_on_the_river_it_goes_by_its_hand_and_the_price():
    def facing(bet, cards):
        return moves(start("holdem", [1000] * 2, f"50 c c c c c {bet}", deck=f"2s3s {cards} Kh9d7c 4h Jd"))

    assert (facing(10, "9c8s"), facing(400, "9c8s"), facing(50, "6c5d")) == ({Call()}, {Fold()}, {Fold()})
    assert all(move.kind == "raise" for move in facing(50, "QcTs"))


@pytest.mark.parametrize(
    ("game", "cards", "thrown"),
    [
        ("draw", "QcQd7h4s2c", "7h4s2c"),
        ("draw", "Ac9c7c4c2d", "2d"),
        ("draw", "9c8d7h6s2c", "2c"),
        ("draw", "9c8d7h6s5c", ""),
        ("triple-draw-27", "Ac7d4h3s2c", "Ac"),
        ("triple-draw-27", "6c5d4h3s2c", "6c"),
        ("triple-draw-27", "8c6d4h3s2c", ""),
        ("triple-draw-a5", "AcKdQh3s2c", "KdQh"),
        ("badugi", "Ac2d3h4h", "4h"),
        ("badacey", "Ac2c2d3hKs", "2cKs"),
        ("pineapple", "AcAd7h", "7h"),
    ],
)
def test_what_it_throws(game, cards, thrown):
    assert moves(start(game, [100] * 2, "c c", deck=cards)) == {vabank.Discard(thrown)}


def test_in_crazy_pineapple_it_keeps_what_the_flop_hit():
    hand = start("crazy-pineapple", [100] * 2, "c c c c", deck="Ac7d6d 2s2h3c 7h7s6c")
    assert moves(hand) == {vabank.Discard("Ac")}


def test_it_agrees_to_run_it_twice():
    assert moves(start("holdem", [100] * 2, "100 c", run_it_twice=True)) == {Choose("twice")}
