"""The middle and strong bots: legal in every game, and sensible where the right play is plain."""

import pickle
from math import isfinite
from random import Random
from typing import get_args

import pytest

import vabank
from tests.bots.spots import TO_THE_RIVER, kinds, moves, spot
from tests.odds.helpers import NEW_GAMES, by_id
from vabank import GAMES, Call, Discard, Fold, Impossible, RaiseTo
from vabank.betting.game import Betting
from vabank.bots import LEVELS, Reason, hint, make_bot
from vabank.bots.baselines import AlwaysCall, AlwaysRaise, RandomPlay
from vabank.bots.simulation import Match, play_hand, rate_of, simulate
from vabank.play.events import Raised

BOTH = pytest.mark.parametrize("level", ["middle", "strong"])


class Hinted:
    """Plays the hints, and checks that each one's numbers bear out its reason."""

    def __init__(self, seed):
        self.random = Random(seed)

    def act(self, view, prompt):
        told = hint(view, prompt, seed=self.random.randrange(10**6), trials=100)
        assert told.reason in get_args(Reason)
        for choice in told.choices:
            prompt.check(choice.action)
            assert isfinite(choice.value)
        assert not told.choices or sum(choice.probability for choice in told.choices) == pytest.approx(1)
        assert all(
            number is None or 0 <= number <= 1 + 1e-9 for number in (told.equity, told.price, told.folds)
        )
        assert (told.reason in ("value", "semi-bluff", "bluff")) == (told.folds is not None)
        if told.reason in ("good-price", "hard-to-play", "bad-price", "implied-odds"):
            assert (told.equity >= told.price) == (told.reason in ("good-price", "hard-to-play"))
            assert told.action == (Call() if told.reason in ("good-price", "implied-odds") else Fold())
        return told.action


def play_tables(game, seeds):
    for seed in seeds:
        random = Random(f"{game.id} {seed}")
        players = game.seats[-1] if seed % 2 else random.choice(game.seats)
        kinds = [Hinted(seed), make_bot("middle", seed=seed, trials=100), AlwaysCall(seed)]
        kinds += [AlwaysRaise(seed), RandomPlay(seed), make_bot("easy", seed=seed)] * (seed % 3 == 0)
        bots = kinds[:2] + [random.choice([*kinds, kinds[2]]) for _ in range(players - 2)]
        terms = {"limit": random.choice(["no", "pot", "fixed"])} if isinstance(game, Betting) else {}
        if game.family == "board" and seed % 4 == 2:
            terms |= {"bomb_pot": 3, "run_it_twice": True}
        # Two who always raise would never get through a vast stack.
        stacks = [
            random.choice([1, 3, 30, 200, 200, 1000, 10**30 if seed % 3 else 50]) for _ in range(players)
        ]
        hand = vabank.deal(game, stacks=stacks, seed=seed, **terms)
        result = play_hand(hand, [(repr(bot), bot) for bot in random.sample(bots, players)])
        assert sum(result.net) + result.house == 0


@pytest.mark.parametrize("game", [*GAMES.values(), *NEW_GAMES], ids=by_id)
def test_every_bot_plays_legally_at_any_table(game, monkeypatch):
    monkeypatch.setitem(GAMES, game.id, game)
    play_tables(game, range(2 if game.family == "ofc" else 8))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES.values(), ids=by_id)
def test_many_more_tables(game):
    play_tables(game, range(8, 12 if game.family == "ofc" else 80))


@pytest.mark.parametrize("game", ["stud", "badugi"])
def test_a_full_table_that_runs_out_of_cards(game):
    for seed in range(3):
        hand, bots = (
            vabank.deal(game, stacks=[500] * 8, seed=seed),
            [make_bot(level, seed=1, trials=50) for level in LEVELS[1:]],
        )
        while prompts := hand.prompts():
            seat, prompt = next(iter(prompts.items()))
            prompt.check(bots[seat % 2].act(hand.view(seat), prompt))
            kept_in = Discard(prompt.cards) if prompt.kind == "discard" else prompt.default
            hand.act(seat, Call() if prompt.kind == "wager" else kept_in)
        assert hand.view().board or any(event.kind == "reshuffled" for event in hand.events)


@BOTH
def test_aces_call_an_all_in_and_junk_folds(level):
    assert moves(level, spot("holdem", "AsAh 5c4d", RaiseTo(200))) == {Call(): 10}
    for junk in "7c2d", "Qc7d", "Kc9d":
        assert moves(level, spot("holdem", f"{junk} 5s4d", RaiseTo(200))) == {Fold(): 10}


@BOTH
def test_the_nuts_bet_and_raise(level):
    deck = "AsKs 5c4d QsJsTs 2d 7h"
    assert kinds(level, spot("holdem", deck, *TO_THE_RIVER)) == {"raise": 10}
    assert kinds(level, spot("holdem", deck, *TO_THE_RIVER, Call(), RaiseTo(4))) == {"raise": 10}


@BOTH
def test_a_draw_takes_a_good_price_and_refuses_a_bad_one(level):
    deck, to_the_turn = "8s7s 5c4d KsQs2d 3h", [RaiseTo(20), *[Call()] * 4]
    assert "fold" not in kinds(level, spot("holdem", deck, *to_the_turn, RaiseTo(2)))
    assert kinds(level, spot("holdem", deck, *to_the_turn, RaiseTo(180))) == {"fold": 10}


@BOTH
@pytest.mark.parametrize(
    ("game", "cards", "thrown"),
    [
        ("triple-draw-27", "7c5d4h3s2c", ""),
        ("triple-draw-27", "7c4h3s2cKd", "Kd"),
        ("triple-draw-a5", "Ac2d3hKsKd", "KsKd"),
        ("badugi", "Ac2d3hKh", "Kh"),
        ("draw", "KcKd9h9s2c", "2c"),
        ("pineapple", "As7d Ah", "7d"),
    ],
)
def test_plain_discards(level, game, cards, thrown):
    assert moves(level, spot(game, cards, Call(), Call()), 3) == {Discard(thrown): 3}


def test_a_jack_low_stands_against_a_draw_and_breaks_against_a_pat_hand():
    deck, bets = "KcKdQh5s6s Jc7d4h3s2c", [RaiseTo(6), RaiseTo(18), Call()]
    assert moves("strong", spot("single-draw-27", deck, *bets, Discard("KcKd")), 5) == {Discard(): 5}
    assert moves("strong", spot("single-draw-27", deck, *bets, Discard()), 5) == {Discard("Jc"): 5}


def test_the_strong_bot_believes_a_bet():
    deck = "9s8s 5c4d Kh9d3c 2d Jh"
    checked = hint(*spot("holdem", deck, *TO_THE_RIVER, Call(), RaiseTo(2)), seed=1)
    barrels = [
        RaiseTo(6),
        Call(),
        Call(),
        RaiseTo(10),
        Call(),
        Call(),
        RaiseTo(28),
        Call(),
        Call(),
        RaiseTo(80),
    ]
    barrelled = hint(*spot("holdem", deck, *barrels), seed=1)
    assert (barrelled.reason, barrelled.price) == ("bad-price", pytest.approx(80 / 248))
    assert checked.action != Fold()


def test_only_the_strong_bot_bluffs_and_not_always():
    situation = spot("holdem", "3s2s 5c4d KhJd9c 8d 6h", *TO_THE_RIVER)
    assert kinds("middle", situation) == {"call": 10}
    assert 0 < kinds("strong", situation, 40)["raise"] < 40
    assert hint(*spot("holdem", "5c4d 3s2s KhJd9c 8d 6h", *TO_THE_RIVER, Call())).reason == "bluff"


def test_the_strong_bot_varies_its_bet_sizes():
    sizes = set()
    for seed in range(40):
        hand = vabank.deal("holdem", stacks=[2000] * 2, big_blind=20, seed=seed)
        for seat in 1, 0:
            hand.act(seat, Call())
        sizes.add(getattr(make_bot("strong", seed=seed).act(hand.view(0), hand.prompts()[0]), "amount", 0))
    assert len(sizes) > 2


def test_a_table_of_bots_is_seldom_all_in_before_the_flop():
    bots, shoves = [(level, make_bot(level, seed=1, trials=600)) for level in LEVELS[1:] * 4], 0
    for seed in range(100):
        play_hand(hand := vabank.deal("holdem", stacks=[200] * 8, seed=seed), bots)
        flop = next((at for at, event in enumerate(hand.events) if event.kind == "board"), None)
        shoves += any(isinstance(event, Raised) and event.to == 200 for event in hand.events[:flop])
    assert shoves <= 4


@BOTH
def test_a_move_depends_on_the_seed_and_the_view_alone(level):
    situations = [
        spot("omaha-hilo", f"As2s7d9h {other} Ks8s3d", Call(), Call()) for other in ("KcKdKh2c", "4c5c6c7c")
    ]
    first, second = (pickle.loads(pickle.dumps((make_bot(level, seed=1), *each))) for each in situations)
    assert first[0].act(*first[1:]) == second[0].act(*second[1:])
    assert hint(*first[1:], seed=1) == pickle.loads(pickle.dumps(hint(*second[1:], seed=1)))


@pytest.mark.parametrize("level", ["middle", pytest.param("strong", marks=pytest.mark.exhaustive)])
def test_a_maniac_is_beaten(level):
    rate = rate_of(list(simulate(Match("holdem", (level, "always-raise")), 80)), 0)
    assert rate.mean > rate.margin


def test_bad_requests():
    view, prompt = spot("holdem", "")
    with pytest.raises(Impossible, match="easy, middle or strong"):
        make_bot("expert")
    with pytest.raises(Impossible, match="trials must be"):
        make_bot("strong", trials=0)
    with pytest.raises(Impossible, match="spectator"):
        hint(vabank.View.of(view.events, None), prompt)


def test_the_easy_bot_pays_a_little_to_see_more_cards_but_not_its_stack():
    deck, flop = "3s2d 5c4d KhJd9c", [RaiseTo(10), Call(), Call()]
    assert 5 < kinds("easy", spot("holdem", deck, *flop, RaiseTo(8)), 30)["call"] < 25
    assert kinds("easy", spot("holdem", deck, *flop, RaiseTo(190)), 30) == {"fold": 30}
