"""The PettingZoo environment: that library's own tests, and what is particular to poker."""

import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import vabank
from vabank import GAMES
from vabank.pettingzoo import env

# The mask is empty for a seat that is not to act, as in PettingZoo's own card games.
pytestmark = pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")


def legal(table):
    return [table.action_names[move] for move in np.flatnonzero(table.last()[0]["action_mask"])]


def play(table, *names):
    for name in names:
        table.step(table.action_names.index(name))
    return table


def parts(table, agent=None):
    return table.observation_parts(table.observe(agent or table.agent_selection)["observation"])


def cards_in(counts):
    return {card for card, count in zip(GAMES["ofc-jokers"].deck, counts, strict=False) if count}


def started(game, *arguments, seed=1, **options):
    table = env(game, *arguments, **options)
    table.reset(seed=seed)
    return table


def finish(table, random):
    """Returns each agent's reward, and checks every observation on the way."""
    won = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        won[agent] += reward
        table.step(None if over else random.choice(np.flatnonzero(seen["action_mask"])))
    return list(won.values())


@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests(game):
    for players in GAMES[game].seats[0], GAMES[game].seats[-1]:
        api_test(env(game, players=players))
    seed_test(lambda: env(game))
    render_test(lambda render_mode: env(game, render_mode=render_mode))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hands", [2, pytest.param(200, marks=pytest.mark.exhaustive)])
def test_any_move_that_the_mask_allows_is_legal_and_the_reward_is_the_result(game, hands):
    random = Random(game)
    for seed in range(hands):
        players = random.choice(GAMES[game].seats)
        options = (
            {} if game.startswith("ofc") else {"stacks": [random.randint(1, 90) for _ in range(players)]}
        )
        if GAMES[game].family == "board":
            options |= {"run_it_twice": True, "limit": random.choice(("no", "pot", "fixed"))}
        table = started(game, players, seed=seed, **options)
        first, won = table.hand, finish(table, random)
        if table.hand is first:
            assert won == [net / first.view().unit for net in first.result.net]


def test_a_seed_fixes_the_episodes_that_follow():
    def deals(seed):
        table = started("omaha", seed=seed)
        return [table.hand.events, table.reset() or table.hand.events]

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert deals(1)[0] != deals(1)[1]


def test_bet_sizes_are_parts_of_the_pot_and_each_amount_is_offered_once():
    table = started("holdem", stacks=[40, 40], bet_sizes=["min", 0.1, 1.0, 2, 50, "max"])
    assert legal(table) == ["fold", "call", "raise min", "raise 1", "raise 2", "raise max"]
    assert play(table, "raise 2").hand.events[-1].to == 10
    assert play(table, "raise 1").hand.events[-1].to == 30
    assert legal(table) == ["fold", "call", "raise min"]
    assert play(started("holdem", stacks=[5, 5], bet_sizes=[3]), "raise 3").hand.events[-1].to == 5
    assert play(started("omaha"), "raise max").hand.events[-1].to == 6
    assert env("razz").action_names == ["fold", "call", "raise min"]


def test_a_draw_is_taken_a_card_at_a_time():
    table = play(started("triple-draw-27"), "call", "call")
    first, second, *kept = table.view("player_0").cards
    others = table.observe("player_1")["observation"]
    play(table, f"throw {first}", f"throw {second}")
    assert set(legal(table)) == {"draw", *(f"throw {card}" for card in kept)}
    assert (cards_in(parts(table)["hand"]), cards_in(parts(table)["throwing"])) == ({*kept}, {first, second})
    assert (table.observe("player_1")["observation"] == others).all()
    assert table.render().endswith(f"picked so far: throw {first}, throw {second}")
    play(table, "draw", "draw")
    assert cards_in(parts(table)["thrown"]) == {first, second}
    assert parts(table, "player_1")["drew"][0].argmax(1).tolist() == [0, 2]


def test_the_card_that_is_left_over_in_pineapple_is_thrown():
    table = started("ofc-pineapple")
    for agent in table.possible_agents:
        play(table, *(f"bottom {card}" for card in table.view(agent).cards))
    one, other, left = table.view("player_0").cards
    assert {name.split()[0] for name in legal(table)} == {"top", "middle"}
    assert cards_in(parts(play(table, f"top {one}"))["rows"][0, 0]) == {one}
    play(table, f"middle {other}")
    assert (table.agent_selection, table.view("player_0").seats[0].thrown) == ("player_1", [left])
    assert cards_in(parts(table)["rows"][1, 1]) == {other}


def test_a_fantasyland_is_played_in_the_same_episode():
    table = started("ofc-progressive")
    deck = "QsQh5d5c5h 2c3d4h7s8c AsAh9d 2d3h9c KsKh9h 2h3c9s 6s6h4c TsJd4d 7h8d4s JsTh6d"
    table.unwrapped.hand = vabank.deal("ofc-progressive", players=2, deck=deck)
    table.unwrapped._go_on()
    cards = vabank.parse_cards("QsQh5d5c5h AsAh KsKh 6s6h 7h8d")
    rows = ["top"] * 2 + ["bottom"] * 3 + ["middle"] * 4 + ["bottom"] * 2 + ["top", "middle"]
    first, mine = table.hand, map("{} {}".format, rows, cards)
    while table.hand is first:
        play(table, next(mine) if table.agent_selection == "player_0" else legal(table)[0])
    assert (table.rewards["player_0"], any(table.terminations.values())) == (first.result.net[0], False)
    assert (len(table.view("player_0").cards), parts(table)["new_entries"][0]) == (14, 0)
    assert finish(table, Random(0))[0] == first.result.net[0] + table.hand.result.net[0]


def test_an_observation_is_from_the_seats_side_and_holds_no_secret():
    table = play(started("stud", 3, stacks=[100, 200, 100]), "raise min", "fold")
    agent = table.agent_selection
    view, seen = table.view(agent), parts(table)
    in_turn = view.seats[view.seat :] + view.seats[: view.seat]
    assert cards_in(seen["hand"]) == set(view.cards)
    assert [cards_in(one) for one in seen["open"]] == [set(player.up) for player in in_turn]
    assert (seen["out"].tolist(), seen["raises"][0].tolist()) == ([0, 0, 1], [0, 0.25, 0])
    assert 200 * seen["bets"][0] == pytest.approx([0, 10, 0])
    assert (200 * seen["pot"][0], 200 * seen["call"][0]) == pytest.approx((16, 10))
    before = table.observe(agent)["observation"]
    table.unwrapped.hand = vabank.resample(view, seed=1)
    table.unwrapped._views = [vabank.View(seat) for seat in range(3)]
    assert (table.observe(agent)["observation"] == before).all()


@pytest.mark.parametrize("action", [0, 99, -1, None, 1.0, True, "call"])
def test_an_illegal_move_is_refused_and_changes_nothing(action):
    table = play(started("holdem"), "call")
    before = table.render()
    with pytest.raises(vabank.IllegalAction, match=r"player_0 may play 1 \(call\), 2 \(raise min\)"):
        table.step(action)
    assert table.render() == before
    table.step(np.array([1]))


@pytest.mark.parametrize(
    ("game", "options", "says"),
    [
        ("horse", {}, "is a mix"),
        ("holdem", {"players": 11}, "2 to 10 players"),
        ("holdem", {"players": 3, "stacks": [9, 9]}, "2 stacks for 3"),
        ("holdem", {"bet_sizes": 0.5}, "bet_sizes is a list"),
        ("holdem", {"bet_sizes": [0]}, "bet_sizes is a list"),
        ("holdem", {"bet_sizes": ["pot"]}, "bet_sizes is a list"),
        ("razz", {"bet_sizes": [1]}, "fixed limit"),
        ("ofc-classic", {"stacks": [9, 9]}, "for points"),
        ("holdem", {"render_mode": "rgb_array"}, "render_mode is"),
        ("holdem", {"blinds": 3}, "no use for blinds"),
    ],
)
def test_bad_arguments(game, options, says):
    with pytest.raises(vabank.Impossible, match=says):
        env(game, **options)


def test_an_environment_can_be_copied_and_sent_to_another_process():
    table = play(started("badugi"), "call", "call")
    tables = copy.deepcopy(table), pickle.loads(pickle.dumps(table)), table
    assert len({str([finish(one, Random(1)), one.reset(), one.hand.events]) for one in tables}) == 1


def test_without_the_extra_the_error_names_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import vabank.pettingzoo"
    assert "vabank[rl]" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
