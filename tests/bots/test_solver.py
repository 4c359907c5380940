"""The solver against known equilibria, and the strong bot's play where a regular knows the answer."""

import pytest

import vabank
from benchmarks.betting_bots import last_round, leduc
from tests.bots.spots import TO_THE_RIVER, frequencies, spot
from tests.odds.helpers import NEW_GAMES, by_id
from vabank import GAMES, Call, Discard, Fold, RaiseTo
from vabank.bots import hint, make_bot
from vabank.bots.baselines import AlwaysRaise, RandomPlay
from vabank.bots.simulation import play_hand
from vabank.games.betting import BETTING_GAMES
from vabank.solver import beliefs, solving


def test_leduc_comes_to_its_known_value():
    strategy = leduc.solved(1000)
    assert leduc.best_response(strategy, 0) == pytest.approx(-0.0856, abs=0.001)
    assert leduc.best_response(strategy, 1) == pytest.approx(0.0856, abs=0.001)
    assert leduc.best_response(leduc.solved(3), 0) > 0.3


def test_all_in_or_fold_at_ten_big_blinds():
    assert frequencies(spot("holdem", "", stacks=[20, 20])) == pytest.approx((0.417, 0, 0.583), abs=0.01)
    assert frequencies(spot("holdem", "", RaiseTo(20), stacks=[20, 20]))[1] == pytest.approx(0.374, abs=0.01)


@pytest.mark.parametrize("game", ["holdem", "stud-hilo", "badugi"])
def test_a_last_round_is_exploitable_by_under_half_a_percent(game):
    for _, root in zip(range(3), last_round.last_rounds(GAMES[game]), strict=False):
        assert 0 < last_round.exploitability(GAMES[game], root) < 0.005


@pytest.mark.parametrize("bet", [3, 6, 10, 17])
def test_a_bet_of_any_size_on_the_flop_is_called_often_enough(bet):
    """Averaged over boards, since on some the raiser is rightly let off."""
    boards = "Ks7d2c", "9h8h5c", "QdJd4s", "6c6d3h", "AsTc5d", "Td7s4s"
    spots = [
        spot("holdem", f"2s3s 4c5h {board}", RaiseTo(5), Call(), Call(), RaiseTo(bet)) for board in boards
    ]
    folds = sum(frequencies(one)[0] for one in spots) / len(spots)
    assert folds == pytest.approx(bet / (10 + bet), abs=0.14)


def test_a_full_table_opens_more_hands_nearer_the_button_and_never_by_a_call():
    found = [frequencies(spot("holdem", "", *[Fold()] * folds, players=6)) for folds in range(4)]
    opened = [raises for _, _, raises in found]
    assert (sorted(opened), {calls for _, calls, _ in found}) == (opened, {0})
    assert 0.12 < opened[0] < 0.2
    assert 0.38 < opened[-1] < 0.5


@pytest.mark.parametrize("callers", [1, 2])
def test_it_checks_to_the_raiser(callers):
    deck = "7s7d 7c2h Ad3c 7h2s2d" if callers == 2 else "7s7d Ad3c 7h2s2d"
    told = hint(*spot("holdem", deck, RaiseTo(6), *[Call()] * callers, players=callers + 1))
    assert [choice.action for choice in told.choices if choice.probability] == [Call()]


def test_a_lead_into_the_raiser_is_answered():
    led = RaiseTo(5), Call(), RaiseTo(7)
    assert hint(*spot("holdem", "4c5h AsAd Ah9s2d", *led)).action != Fold()
    assert hint(*spot("holdem", "4c5h 7s6d KhQs2d", *led)).action == Fold()


def test_a_pat_hand_is_not_always_believed():
    drawn = RaiseTo(5), Call(), Discard("Kc"), Discard()
    folds, *_ = frequencies(spot("single-draw-27", "Kc7d4h3s2c KdKhQh5s6s 9d", *drawn, Call(), RaiseTo(10)))
    assert 0.3 < folds < 0.65


def test_a_good_draw_pays_to_see_through_a_first_pat_hand():
    drawn = RaiseTo(4), Call(), Discard("Kc Qd Jh"), Discard()
    deck = "KcQdJh3s2c 2d3d4h5s7s 8d9dKs"
    assert hint(*spot("triple-draw-27", deck, *drawn, Call(), RaiseTo(2))).action != Fold()


@pytest.mark.parametrize(
    ("cards", "drawn"), [("6d6hAsKc8h", 3), ("2c2sAh9d7c", 3), ("AcQd9h5s2c", 3), ("8c8d8hAs2c", 2)]
)
def test_it_draws_as_its_range_says(cards, drawn):
    """A kicker would make a pair the worst hand of a range of trips, which folds."""
    raised = RaiseTo(4), RaiseTo(6), Call(), Discard("Jd Td 4h")
    assert len(hint(*spot("draw", f"3c3dJdTd4h {cards}", *raised)).action.cards) == drawn


def test_values_are_in_chips_from_here_on():
    told = hint(*spot("holdem", "AsKs 5c4d QsJsTs 2d 7h", *TO_THE_RIVER, Call(), RaiseTo(198)))
    assert {choice.action: choice.value for choice in told.choices} == pytest.approx(
        {Fold(): 0, Call(): 202}, abs=0.3
    )


def forget():
    for cached in beliefs.first_belief, beliefs.next_belief, solving._recent, solving._recurring:
        cached.cache_clear()


@pytest.mark.parametrize(("game", "players"), [("holdem", 2), ("omaha", 4), ("razz", 3), ("badeucy", 2)])
def test_a_hint_depends_neither_on_the_seed_nor_on_what_was_solved_before(game, players):
    hand, told = vabank.deal(game, stacks=[500] * players, seed=4), []
    while not hand.result:
        seat, prompt = next(iter(hand.prompts().items()))
        told.append((hand.view(seat), prompt, hint(hand.view(seat), prompt, seed=1)))
        hand.act(seat, Call() if prompt.kind == "wager" else prompt.default)
    for view, prompt, first in told[::-3]:
        forget()
        assert hint(view, prompt, seed=2) == first


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
@pytest.mark.parametrize("game", [*BETTING_GAMES[::2], *NEW_GAMES[::2]], ids=by_id)
def test_any_game_is_solved_at_any_limit_and_depth(game, limit, monkeypatch):
    monkeypatch.setitem(GAMES, game.id, game)
    for seed, stacks in enumerate([(7, 300), (150, 61), (10**30, 10**25)]):
        rival = AlwaysRaise(seed) if seed == 1 else RandomPlay(seed)
        bots = [("strong", make_bot("strong", seed=seed, trials=100)), ("rival", rival)]
        hand = vabank.deal(game, stacks=stacks, limit=limit, seed=seed)
        assert sum(play_hand(hand, bots[:: -1 if seed else 1]).net) == 0
