"""A room that changes its story, which only a browser that was there can tell."""

from copy import deepcopy

import pytest

from tests.fair.browser_checker import reports
from tests.fair.nights import SealedEvening, stay_and_draw


def honest(seed=0):
    return SealedEvening(people="AB", seed=seed).play(stay_and_draw).play(stay_and_draw).updates["A"]


def find(updates, what):
    return [at for at, update in enumerate(updates) if (update["fair"] or {}).get(what)]


def deals_from_another_lock(updates):
    other = honest(seed=1)
    return updates[: find(updates, "proof")[0]] + other[find(other, "proof")[0] :]


def locks_twice(updates):
    other = honest(seed=1)
    updates.insert(find(updates, "proof")[0], other[find(other, "lock")[0]])


def skips_a_locked_hand(updates):
    del updates[find(updates, "proof")[0] : find(updates, "lock")[1]]


def deals_unsealed_after_a_reconnect(updates):
    updates[find(updates, "proof")[0]] |= {"fair": None, "fresh": True}


def calls_a_checked_hand_late(updates):
    late = SealedEvening(people="AB").seal().cut(late="B").updates["A"][-1]
    updates.insert(find(updates, "proof")[0] + 1, late | {"fresh": True})


def draws_another_card_than_it_proves(updates):
    view = updates[find(updates, "proof")[0]]["frames"][-1]["view"]
    own = view["seats"][view["seat"]]["down"]
    own[0] = next(card for card in ("2c", "3c", "4c") if card not in own)


def draws_the_board_in_another_order(updates):
    updates[find(updates, "lock")[1] - 1]["frames"][-1]["view"]["boards"][0].reverse()


def seats_me_elsewhere(updates):
    view = updates[find(updates, "proof")[0]]["frames"][0]["view"]
    view["seat"] = 1 - view["seat"]


def sends_nonsense(updates):
    del updates[find(updates, "proof")[0]]["fair"]["proof"]["seeds"]


STORIES = {
    deals_from_another_lock: "lock",
    locks_twice: "lock",
    skips_a_locked_hand: "lock",
    deals_unsealed_after_a_reconnect: "lock",
    calls_a_checked_hand_late: "lock",
    draws_another_card_than_it_proves: "card",
    draws_the_board_in_another_order: "card",
    seats_me_elsewhere: "setting",
    sends_nonsense: "malformed",
}


@pytest.fixture(scope="module")
def transcripts(tmp_path_factory):
    true = honest()
    told = [("A", story(updates := deepcopy(true)) or updates) for story in STORIES]
    found = reports(tmp_path_factory.mktemp("node"), told)
    return {story: one["transcript"]["hands"] for story, one in zip(STORIES, found, strict=True)}


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.__name__)
def test_the_browser_warns_and_the_next_hand_is_judged_afresh(transcripts, story):
    first, second = transcripts[story]
    assert (first["status"], first["why"]) == ("failed", STORIES[story])
    assert second["status"] == "checked"
