"""What any hand offers, and `vabank.replay`."""

import copy
import pickle
import subprocess
import sys
from copy import deepcopy
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import vabank
from tests.betting.helpers import call_down
from tests.history.helpers import UNKNOWN, phh
from tests.history.nights import night_of, played, seen
from vabank.history.night import write_night

ONE_OF_EACH = ["holdem", "triple-draw-27", "ofc-pineapple", "pai-gow", "pai-gow-casino"]


def finished(hand):
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        hand.act(seat, prompt.default)
    return hand


@pytest.mark.parametrize("game", ONE_OF_EACH)
def test_a_hand_with_no_seed_can_be_copied_and_played_apart(game):
    hand = vabank.deal(game, stacks=[100, 100])
    copies = finished(deepcopy(hand)), finished(pickle.loads(pickle.dumps(hand)))
    assert hand.result is None
    assert copies[0].events == copies[1].events == finished(hand).events


def test_hands_with_no_seed_differ_and_a_numpy_seed_is_its_number():
    def cards(**how):
        return vabank.deal("omaha5", stacks=[100] * 9, **how).events

    assert cards() != cards()
    assert cards(seed=np.int64(7)) == cards(seed=7)


def test_a_hand_prints_as_whose_turn_it_is():
    hand = vabank.deal("holdem", stacks=[100, 100])
    assert repr(hand) == "<holdem for 2: it is the turn of seat 1>"
    assert repr(finished(hand)) == "<holdem for 2: the hand is over>"


@pytest.mark.parametrize("game", ONE_OF_EACH[2:])
def test_show_is_refused_where_all_cards_end_face_up(game):
    with pytest.raises(vabank.IllegalAction, match="have been shown"):
        finished(vabank.deal(game, stacks=[100, 100])).show(0)


@pytest.mark.parametrize("saved", [str, str.encode, lambda text: text.encode("utf-16")])
def test_replay_reads_phh_in_the_files_units(saved):
    cents = phh(f"{UNKNOWN}, p2 f", blinds_or_straddles=[0.25, 0.5], players=["Аня", "Bob"])
    text = f"[good]\n{cents}[bad]\n{phh(f'{UNKNOWN}, p1 f')}".replace("\n", "\r\n")
    good, bad = vabank.replay(saved(text))
    assert (good.name, good.status, good.players) == ("good", "finished", ("Аня", "Bob"))
    assert good.stacks == (Decimal("100.25"), Decimal("99.75"))
    assert (good.scale, good.events[-1].net) == (100, (25, -25))
    assert (bad.status, bad.action, bad.stacks) == ("illegal", 3, None)


def test_replay_reads_a_night():
    hand, terms = played("holdem", [], "", stacks=[100, 100], big_blind=10)
    (again,) = vabank.replay(write_night(night_of(seen(hand, terms, 0))))
    assert (again.name, again.players, again.stacks) == ("1", ("Ann", "Bob"), (105, 95))


@pytest.mark.parametrize("text", ["", "not a hand", "{", "\ud800"])
def test_replay_reports_what_it_cannot_read(text):
    (hand,) = vabank.replay(text)
    assert (hand.status, hand.events, bool(hand.error)) == ("unreadable", [], True)


@pytest.mark.parametrize("name", ["my hands/night.phhs", Path("one.phh"), None])
def test_replay_does_not_take_a_files_name(name):
    with pytest.raises(vabank.Impossible, match="takes a file's content"):
        vabank.replay(name)


def test_importing_the_library_loads_no_dependency():
    code = (
        "import sys; usual = set(sys.modules); import vabank, vabank.bots; print(*set(sys.modules) - usual)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    packages = {name.partition(".")[0] for name in loaded}
    assert packages - sys.stdlib_module_names == {"vabank"}


@pytest.mark.parametrize("game", ["holdem", "razz", "badugi", "ofc-pineapple", "pai-gow-casino"])
def test_a_copy_plays_on_by_itself_to_the_same_cards(game):
    hand = vabank.deal(game, stacks=[200, 200], seed=1)
    before, copied = hand.view(0), call_down(copy.copy(hand))
    assert (hand.view(0), hand.result) == (before, None)
    assert call_down(hand).events == copied.events
