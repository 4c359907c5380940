"""`resample` and `View.key`: every game, at every point of random hands, and the cases that need care."""

import pickle
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import vabank
from tests.harness import _play
from tests.harness_actions import offered, renamed
from tests.test_every_game import FAMILIES
from vabank import GAMES, Call, Discard, Muck, Show, View, resample
from vabank.cards import DECK, UNKNOWN


def random_run(name, seed):
    game, random = GAMES[name], Random(f"{name} {seed}")
    family = FAMILIES[type(game)]
    players = random.choice([game.seats[0], game.seats[-1], random.choice(game.seats)])
    return _play(
        game, family.terms(game, players, random.choice(family.settings(game)), random), random
    ), random


def each_point(run):
    hand = run.again()
    yield hand
    for move in run.moves:
        hand.act(*move)
        yield hand


def play_out(hand, random):
    while prompts := hand.prompts():
        seat = random.choice(list(prompts))
        hand.act(seat, random.choice(offered(prompts[seat], random)))
    return hand


def check_resample(hand, seat, seed=0):
    view = hand.view(seat)
    again = resample(view, seed=seed)
    assert (again.view(seat), again.view(seat).key, again.result) == (view, view.key, hand.result)
    asked, asked_again = hand.bare_prompts(), again.bare_prompts()
    assert {seat: prompt.kind for seat, prompt in asked.items()} == {
        seat: prompt.kind for seat, prompt in asked_again.items()
    }
    assert all(asked_again[seat] == prompt for seat, prompt in asked.items() if prompt.kind == "wager")
    whole = View(None)
    for event in again.events:
        whole.know(event)
    held = [card for player in whole.seats if not (player.out or player.rows) for card in player.cards]
    assert UNKNOWN not in held
    assert Counter(held + list(whole.board)) <= Counter(GAMES[view.game].deck)
    return again


def check_every_point(name, seed):
    run, random = random_run(name, seed)
    for number, hand in enumerate(each_point(run)):
        seat = random.choice([None, *range(hand.players), *hand.bare_prompts()])
        again = check_resample(hand, seat, number)
        if random.random() < 0.05:
            assert again.prompts().get(seat) == hand.prompts().get(seat)
            assert sum(play_out(again, random).result.net) + again.result.house == 0
    for seat in range(hand.players):
        own = hand.view(seat).cards
        with suppress(vabank.IllegalAction):
            hand.show(seat, random.sample(own, random.randint(0, len(own))))
            check_resample(hand, random.choice([None, *range(hand.players)]))


@pytest.mark.parametrize("name", GAMES)
def test_the_view_is_the_same_at_every_point(name):
    for seed in range(2):
        check_every_point(name, seed)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", GAMES)
def test_the_view_is_the_same_at_every_point_of_many_hands(name):
    for seed in range(2, 100):
        check_every_point(name, seed)


@pytest.mark.parametrize("name", GAMES)
def test_hands_that_look_the_same_give_the_same_resample_and_key(name):
    run, random = random_run(name, "twins")
    seat = random.randrange(run.hand.players)
    run.moves = run.moves[: len(run.moves) // 2]
    *_, hand = each_point(run)
    seen = str(hand.view(seat).events)
    hidden = [card for card in run.game.deck if f"'{card}'" not in seen and card != "Jk"]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    twin = run.again(swap)
    for mover, action in run.moves:
        # Against the house, the same layout of other cards may be a foul.
        is_setting = name == "pai-gow-casino" and action.kind == "arrange" and mover != seat
        twin.act(mover, twin.prompts()[mover].default if is_setting else renamed(action, swap))
    assert twin.view(seat) == hand.view(seat)
    assert twin.view(seat).key == hand.view(seat).key
    ends = [
        play_out(resample(one.view(seat), seed), Random(0)).events
        for one, seed in [(hand, 1), (twin, 1), (hand, 2)]
    ]
    assert ends[0] == ends[1]
    assert hand.result or ends[1] != ends[2]


def draw_heavily(name, seed, players=None):
    """A full table that draws most of its cards, so that the deck runs out again and again."""
    random = Random(seed)
    hand = vabank.deal(name, stacks=[100] * (players or GAMES[name].seats[-1]), seed=seed)
    while prompts := hand.prompts():
        ((seat, prompt),) = prompts.items()
        if prompt.kind == "discard":
            hand.act(seat, Discard(random.sample(prompt.cards, prompt.most - random.choice((0, 0, 1, 2)))))
        elif prompt.kind == "show":
            hand.act(
                seat, random.choice([Muck(), Show(), Show(random.sample(prompt.cards, len(prompt.cards)))])
            )
        else:
            hand.act(seat, Call())
        yield hand


@pytest.mark.parametrize("name", ["draw", "triple-draw-27", "badugi", "badeucy"])
@pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 40), marks=pytest.mark.exhaustive)], ids=len
)
def test_cards_that_go_through_reshuffles(name, seeds):
    for seed in seeds:
        for number, hand in enumerate(draw_heavily(name, seed)):
            if number % 5 == 0 or hand.result or hand.events[-1].kind in ("shown", "mucked"):
                check_resample(hand, number % hand.players, seed)
        assert "reshuffled" in {event.kind for event in hand.events}


def is_even(counts, expected):
    """By chi-square, with a margin of four standard deviations."""
    spread = sum((counts[card] - mean) ** 2 / mean for card, mean in expected.items())
    return set(counts) <= set(expected) and spread < len(expected) + 4 * (2 * len(expected)) ** 0.5


def test_the_unseen_cards_are_equally_likely_in_a_hand_and_to_come():
    hand = vabank.deal("single-draw-27", stacks=[100, 100], deck="AsAhAdAcKs 2c3c4c5c7d 9h9s")
    for seat, action in (1, Call()), (0, Call()), (0, Discard("AsAh")), (1, Discard("2c")):
        hand.act(seat, action)
    view, held, thrown = hand.view(0), Counter(), Counter()
    for seed in range(900):
        rival = resample(view, seed).view(1).seats[1]
        held.update(rival.cards)
        thrown.update(rival.thrown)
    unseen = set(DECK) - {*view.cards, "As", "Ah"}
    assert is_even(held, dict.fromkeys(unseen, 100))
    assert is_even(thrown, dict.fromkeys(unseen, 20))


def test_own_discards_come_back_in_other_hands_as_often_as_in_real_play():
    real = guessed = 0
    for seed in range(120):
        hand = next(hand for hand in draw_heavily("badugi", seed) if len(hand.view().seats[-1].drew) == 2)
        thrown = set(hand.view(0).seats[0].thrown)
        for one in hand, resample(hand.view(0), seed):
            found = sum(len(thrown.intersection(one.view(seat).cards)) for seat in range(1, 8))
            real, guessed = (real + found, guessed) if one is hand else (real, guessed + found)
    assert real > 300
    assert guessed == pytest.approx(real, rel=0.12)


def checked_down(hand):
    while prompts := hand.prompts():
        ((seat, prompt),) = prompts.items()
        hand.act(seat, Call() if prompt.kind == "wager" else prompt.default)
    return hand


def test_a_mucked_hand_is_any_of_those_that_are_beaten():
    view = checked_down(vabank.deal("holdem", stacks=[9, 9], deck="8h4d 4c3d AsKdJc9h2s")).view(0)
    mucked = Counter(frozenset(resample(view, seed).view(1).cards) for seed in range(400))
    unseen = set(DECK) - {*view.cards, *view.board}
    beaten = {
        frozenset((one, other))
        for one in unseen
        for other in unseen - {one}
        if vabank.showdown("holdem", [view.cards, (one, other)], view.board).winners == [[0]]
    }
    assert is_even(mucked, dict.fromkeys(beaten, 400 / len(beaten)))


@pytest.mark.parametrize(
    ("name", "deck"),
    [
        ("holdem", "8h4d 3c4c 3d5c 3h6c 3s7c 4h5d 4s6d 5h7d 5s6h 6s7h AsKdJc9h2s"),
        ("single-draw-27", "KsKhKdKc2c AsAhAdAc3c"),
        ("draw", "7s6h4d3c2c 7h5h4s3d2d 7d5d4h3s2h 7c5s4c3h2s"),
    ],
)
def test_mucked_hands_that_few_deals_would_give(name, deck):
    players = len(deck.split()) - (name == "holdem")
    hand = checked_down(vabank.deal(name, stacks=[100] * players, deck=deck))
    assert [event.kind for event in hand.events].count("mucked") == players - 1
    check_resample(hand, None)


def test_a_view_keeps_the_terms_that_no_event_tells():
    hand = vabank.deal("holdem", stacks=[20, 20, 3], straddle=8, run_it_twice=True)
    again = resample(pickle.loads(pickle.dumps(hand.view(0))), seed=1)
    assert again.prompts()[0].call == 7
    again.act(0, vabank.RaiseTo(20))
    again.act(1, Call())
    assert again.prompts()[0].about == "run-it-twice"


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("holdem", {"straddle": 6, "posts": [3], "ante_by": "big-blind", "big_blind": 3}),
        ("holdem", {"dead_small_blind": True, "ante": 3, "ante_by": "button", "limit": "fixed"}),
        ("omaha", {"bomb_pot": 7}),
        ("short-deck-triton", {}),
        ("razz", {"small_bet": 20, "bring_in": 3, "ante": 0}),
        ("pai-gow-casino", {"stake": 5}),
        ("ofc-pineapple", {"fantasyland": [14, 0], "streak": [1, 0], "point": 2, "middle_stay": False}),
    ],
)
def test_a_view_from_a_room_that_sends_no_terms(name, terms):
    hand = vabank.deal(name, stacks=[200] * (2 if name.startswith("ofc") else 5), seed=1, **terms)
    view = View.of(play_out(hand, Random(1)).events, 1)
    assert resample(view).view(1) == view


def test_a_resample_leaves_its_view_alone_and_can_be_resampled():
    hand = vabank.deal("stud", stacks=[50, 50, 50], seed=1)
    view = hand.view(0)
    again = resample(view)
    assert resample(again.view(1)).view(1) == again.view(1)
    play_out(again, Random(0))
    assert view == hand.view(0)
    assert resample(view).events != resample(view).events


def test_what_is_not_a_real_view_is_refused():
    hand = vabank.deal("holdem", stacks=[50, 50], deck="AsAh")
    view = hand.view(0)
    with pytest.raises(vabank.Malformed, match=r"hand\.view"):
        resample(hand)
    with pytest.raises(vabank.Impossible, match="seed is a whole number"):
        resample(view, seed="one")
    with pytest.raises(vabank.Impossible, match="no events"):
        resample(replace(view, events=[]))
    twice = [
        replace(event, down=("As", "As")) if getattr(event, "down", ()) == view.cards else event
        for event in view.events
    ]
    for events in view.events[:-1], twice, [*view.events, vabank.play.events.Folded(0)]:
        with pytest.raises(vabank.Impossible, match="no hand gives this view"):
            resample(replace(view, events=events))


def test_a_key_tells_bet_sizes_seats_and_discards_apart_but_not_the_order_of_a_deal():
    def key(deck="AsKd7c4h 2c3c4c5c", seat=0, to=4, thrown="As"):
        hand = vabank.deal("badugi", stacks=[50, 50], limit="no", deck=deck + "9d")
        for mover, action in (1, vabank.RaiseTo(to)), (0, Call()), (0, Discard(thrown)):
            hand.act(mover, action)
        return hand.view(seat).key

    assert (
        key()
        == key("4hKdAs7c 2d3d4d5d")
        == "0 badugi/no/2 50,50 1small-blind1 0big-blind2 0:AsKd7c4h 1:???????? 1r4 0c 0dAs"
    )
    assert len({key(), key(to=5), key(seat=1), key(seat=None), key(thrown="Kd"), key(thrown="")}) == 6
    assert key(seat=1) == key(seat=1, thrown="Kd")


@pytest.mark.parametrize("name", GAMES)
def test_a_key_changes_with_every_move(name):
    run, _ = random_run(name, "keys")
    assert len({hand.view(0).key for hand in each_point(run)}) == len(run.moves) + 1
