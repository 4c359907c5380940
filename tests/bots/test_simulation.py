"""Duplicate matches, and bots of one's own."""

import re
import sys
from pathlib import Path
from random import Random

import pytest

from vabank import GAMES, IllegalAction, Impossible
from vabank.bots import simulation
from vabank.bots.loading import load_bot
from vabank.bots.simulation import FANTASYLAND_RUN, Match, Played, play_sitting, rate_of, simulate

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"
BOTS = """
import vabank

class Folder:
    def act(self, view, prompt):
        return prompt.default

class Cheat:
    def act(self, view, prompt):
        return vabank.RaiseTo(10**9)

class Broken:
    def act(self, view, prompt):
        return 1 / 0

class Diary(Folder):
    made = []

    def __init__(self):
        self.hands = []
        self.made.append(self)

    def begin_hand(self, lineup):
        self.lineup = lineup

    def end_hand(self, view):
        self.hands.append((self.lineup, view))

class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def _own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    for module in "own_bots", "mybot":
        sys.modules.pop(module, None)


def test_the_example_in_the_docs_beats_a_caller():
    code = next(
        block
        for block in re.findall(r"```python\n(.*?)```", DOCS.read_text("utf-8"), re.S)
        if "class " in block
    )
    Path("mybot.py").write_text(code)
    rate = rate_of(list(simulate(Match("holdem", ("mybot:MyBot", "always-call")), 150)), 0)
    assert rate.mean > rate.margin


@pytest.mark.parametrize("game", ["holdem", "razz", "badugi", "pai-gow", "pai-gow-casino", "ofc-classic"])
def test_equal_bots_break_even_on_duplicate_deals(game):
    played = next(play_sitting(Match(game, ("random",) * 3), range(1)))
    assert played.won == pytest.approx([played.won[0] if game == "pai-gow-casino" else 0] * 3)
    assert played.hands >= 3 * (FANTASYLAND_RUN if GAMES[game].family == "ofc" else 1)


def test_random_play_sets_no_foul_against_the_house_and_loses_to_it():
    rate = rate_of(list(simulate(Match("pai-gow-casino", ("random",)), 300)), 0)
    assert rate.mean < -rate.margin


def test_a_player_who_always_folds_loses_the_blinds():
    played = list(simulate(Match("holdem", ("own_bots:Folder", "always-raise")), 5))
    assert (rate_of(played, 0).mean, rate_of(played, 0).margin, rate_of(played, 1).mean) == (-75, 0, 75)


def test_a_fantasyland_follows_its_player_and_is_played_out(monkeypatch):
    seen, play_hand = [], simulation.play_hand

    def watched(hand, seats, lineup):
        names = [name for name, _ in seats]
        given = dict(zip(names, (seat.fantasyland for seat in hand.view().seats), strict=True))
        result = play_hand(hand, seats, lineup)
        seen.append((given, dict(zip(names, result.fantasyland, strict=True))))
        return result

    monkeypatch.setattr(simulation, "play_hand", watched)
    for number in range(20):
        next(play_sitting(Match("ofc-jokers", ("easy", "random", "always-call")), range(number, number + 1)))
        if any(any(given.values()) for given, _ in seen):
            break
    else:
        pytest.fail("nobody reached Fantasyland")
    assert [given for given, _ in seen[1:]] == [owed for _, owed in seen[:-1]]
    assert not any(seen[-1][1].values())


def test_processes_play_the_same_deals():
    match = Match("stud", ("easy", "own_bots:Folder", "random"), seed=3)
    assert list(simulate(match, 30, processes=2)) == list(simulate(match, 30))


@pytest.mark.parametrize("deals", [2, 4, 30])
def test_the_interval_holds_the_true_rate_19_times_in_20(deals):
    random = Random(1)
    rates = [rate_of([Played(2, (random.gauss(1, 5),)) for _ in range(deals)], 0) for _ in range(1500)]
    assert sum(abs(rate.mean - 50) < rate.margin for rate in rates) / 1500 == pytest.approx(0.95, abs=0.02)


@pytest.mark.parametrize(
    ("match", "says"),
    [
        (Match("holdem", ("easy",)), "2 to 10 players, not 1"),
        (Match("holdem", ("easy", "expert")), "no bot 'expert'"),
        (Match("holdem", ("easy", "nowhere:Bot")), "No module named 'nowhere'"),
        (Match("holdem", ("easy", "nowhere.py:Bot")), "no file nowhere.py"),
        (Match("holdem", ("easy", "own_bots:Nobody")), "no attribute 'Nobody'"),
        (Match("holdem", ("easy", "own_bots:Mute")), "needs a method act"),
        (Match("holdem", ("own_bots:Broken",) * 2), r"ZeroDivisionError.*own_bots.py, line \d+"),
        (Match("holdem", ("easy",) * 2, stack=0), "stack must be"),
        (Match("ofc-classic", ("easy",) * 2, terms={"limit": "pot"}), "no use for limit"),
    ],
)
def test_what_cannot_be_played_says_why(match, says):
    with pytest.raises(Impossible, match=says):
        list(simulate(match, 2))


def test_an_illegal_move_names_the_bot_even_from_another_process():
    with pytest.raises(IllegalAction, match=r"own_bots:Cheat answered .* must be to between"):
        list(simulate(Match("holdem", ("own_bots:Cheat", "always-call")), 4, processes=2))


def test_a_bot_can_be_named_by_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path.parent)
    assert type(load_bot(f"{tmp_path / 'own_bots.py'}:Folder")).__name__ == "Folder"


def test_a_bot_hears_of_each_hand_with_lasting_ids_and_meets_no_deal_twice():
    list(simulate(Match("holdem", ("own_bots:Diary", "always-call"), sitting=3), 5))
    diaries = [diary for diary in sys.modules["own_bots"].Diary.made if diary.hands]
    assert [len(diary.hands) for diary in diaries] == [3, 3, 2, 2]
    for diary in diaries:
        assert {lineup.players[view.seat] for lineup, view in diary.hands} == {"0"}
        assert {view.seat for _, view in diary.hands} == {0, 1}
        assert len({view.cards for _, view in diary.hands}) == len(diary.hands)
        assert all(view.result for _, view in diary.hands)


def test_bots_that_remember_play_the_same_on_two_processes_and_break_even_with_themselves():
    match = Match("draw", ("strong", "strong"), sitting=4)
    assert [deal.won for deal in simulate(match, 8)] == [(0, 0)] * 8
    match = Match("draw", ("strong", "always-call"), sitting=4)
    assert list(simulate(match, 10, processes=2)) == list(simulate(match, 10))
