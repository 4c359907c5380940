"""Random hands of every game are exported from each seat, and read back."""

import re
from contextlib import suppress
from random import Random

import pytest

import vabank
from tests.history.helpers import read_night, rerun_text
from tests.history.nights import family_of, night_of, random_hand, random_terms, seen, stacks_after
from tests.history.tracker import check_text
from vabank.betting.game import Betting
from vabank.errors import Impossible
from vabank.games import GAMES
from vabank.history.convert import convert
from vabank.history.export import export
from vabank.history.pokerstars_names import GAMES as AT_STARS
from vabank.history.replay import replay_text
from vabank.history.seen_hands import Unsayable
from vabank.play import events as e

CARD = "[2-9TJQKA][cdhs]"


def cards_in(text):
    runs = re.findall(rf"\b(?:\?\?|{CARD})+\b", text.replace("??", " "))
    return {card for run in runs for card in re.findall(CARD, run)}


def exported(night, form, reasons):
    try:
        return export(night, form).text
    except Impossible as refusal:
        reasons.append(refusal.details["reason"])
        return None


def why_not_phh(hand):
    if not isinstance(hand.game, Betting):
        return ["game"]
    seats = [blind.seat for blind in hand.stakes.blinds]
    wraps = hand.players > 2 and seats != sorted(seats)
    return (
        ["double-board"] * (hand.stakes.boards == 2)
        + ["bomb-pot"] * hand.stakes.bomb_pot
        + ["run-twice"] * (e.RanTwice() in hand.events)
        + ["straddle"] * wraps
    )[:1]


def check_hands(game, count, random):
    for _ in range(count):
        terms = random_terms(game, random)
        hand = random_hand(game, terms, random)
        for seat in (None, *range(hand.players)):
            check_a_seat(game, hand, night_of(seen(hand, terms, seat)), seat)


def check_a_seat(game, hand, night, seat):
    texts, reasons = [export(night, "json").text], []
    assert read_night(texts[0]).hands[0].events == hand.view(seat).events
    (again,) = rerun_text(texts[0])
    assert (again.status, again.error, again.stacks) == ("finished", None, stacks_after(hand))
    for target in ("phh", "ohh") if seat == 0 else ():
        with suppress(Unsayable):
            (read,) = vabank.replay(convert(again, target))
            assert (read.status, read.net) == ("finished", hand.result.net)
    # What a joker stands for is no card that was dealt.
    texts = [re.sub(r'"jokers":\[.*?]|jokers=\(.*?\)', "", text) for text in (texts[0], repr(again.events))]

    if text := exported(night, "phh", reasons):
        (replayed,) = replay_text(text)
        assert (replayed.status, replayed.stacks) == ("finished", stacks_after(hand))
        texts.append(text)
    assert reasons == why_not_phh(hand)

    if text := exported(night, "pokerstars", reasons):
        check_text(text, hand, seat)
        (read,) = vabank.replay(text)
        assert (read.status, read.error, read.stacks) == ("finished", None, stacks_after(hand)), text
        texts.append(text)
    elif game.id in AT_STARS:
        unusual = game.forced != "blinds" and (
            hand.stakes.limit != game.limit
            or len(hand.stakes.blinds) > 1
            or "small_blind" in night.hands[0].terms
        )
        assert unusual or hand.stakes.bomb_pot

    entitled = set(family_of(game).entitled(hand.events, seat))
    for text in texts:
        assert cards_in(text) <= entitled
    assert cards_in(texts[0]) == entitled - {"Jk"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_random_hands(game):
    check_hands(game, 2 if game.family == "ofc" else 6, Random(game.id))


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.family == "board"], ids=lambda g: g.id
)
def test_random_double_boards(game):
    random = Random(game.id)
    for _ in range(8):
        terms = random_terms(game, random, random.randint(2, 5)) | {"boards": 2}
        hand = random_hand(game, terms, random)
        check_a_seat(game, hand, night_of(seen(hand, terms, 0)), 0)


@pytest.mark.parametrize("stacks", [[1, 1, 50, 50, 50], [50, 1, 50, 50, 50], [50, 50, 1, 50, 50]])
@pytest.mark.parametrize("straddle", [0, 4])
def test_a_blind_whose_ante_took_all_reads_back(stacks, straddle):
    terms = {"big_blind": 2, "ante": 1, "straddle": straddle}
    hand = vabank.deal("holdem", stacks=stacks, seed=1, **terms)
    while prompts := hand.prompts():
        ((seat, prompt),) = prompts.items()
        hand.act(seat, vabank.Call() if prompt.kind == "wager" else prompt.default)
    night = night_of(seen(hand, terms, 0))
    (own,) = rerun_text(export(night, "json").text)
    for text in (export(night, "pokerstars").text, convert(own, "ohh")):
        (read,) = vabank.replay(text)
        assert (read.status, read.stacks) == ("finished", stacks_after(hand))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_many_random_hands(game):
    check_hands(game, 30 if game.family == "ofc" else 150, Random(f"many {game.id}"))
