"""A salt gives its card away, so every hash that a viewer is sent is set against the cards they may know."""

import json
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.fair.nights import TABLE, SealedEvening, seed_of, stay_and_draw
from tests.history.helpers import read_night
from tests.server.test_secrets import may_know
from tests.table.evening import timid
from tests.table.random_match import PEOPLE, match_of
from vabank.fair.check import Seating, check_hand
from vabank.fair.proof import Pledged
from vabank.fair.sealing import Cut
from vabank.fair.seals import hashed, pledge_of
from vabank.games import GAMES
from vabank.play import events as e
from vabank.play.view import View
from vabank.store.codecs import OUTCOME
from vabank.table import commands as c
from vabank.table import rotation
from vabank.table.evidence import Places, evidence_for, places_seen
from vabank.table.state import Fantasyland
from vabank.table.table import Outcome


def given_away(text, sealed):
    """The cards of the dealt deck that anything in the text opens."""
    cut, hashes = Cut(sealed), set(re.findall(r"[0-9a-f]{32,}", text))
    keys = {hashed("key", sealed.secret, number) for number in (0, 1)}
    assert sealed.secret not in hashes
    assert keys - hashes, "both decks are opened"
    assert TABLE not in text
    return Counter(cut.cards()[place] for place, salt in cut.salts(range(60)).items() if salt in hashes)


@pytest.mark.parametrize(
    "game", ["holdem", "crazy-pineapple", "razz", "badugi", "ofc-pineapple", "pai-gow", "pai-gow-casino"]
)
def test_salts_go_with_the_cards_that_a_viewer_sees_and_no_others(game):
    night = SealedEvening(game)
    if game == "ofc-pineapple":
        night["B"].fantasylands[game] = Fantasyland(14, 0)
    night.deal()
    while True:
        night.reconnect()
        hand = night.state.hand
        for person, updates in night.updates.items():
            assert set(given_away(json.dumps(updates), hand.sealed)) == set(may_know(hand, person))
        if not night.state.in_hand:
            break
        night.act(night.at_random)
    for person in night.updates:
        assert set(given_away(night.export(person), hand.sealed)) == set(may_know(hand, person))


def test_showing_one_card_later_opens_that_card_alone():
    night = SealedEvening().play(timid)
    hand = night.state.hand
    card = night.events(e.Dealt)[hand.seat_seen_by("A")].down[1]
    assert not given_away(night.export("spectator"), hand.sealed)
    night.do("A", c.Reveal(1, (card,)))
    for text in night.export("spectator"), json.dumps(night.updates["spectator"]):
        assert given_away(text, hand.sealed) == {card: 1}


def test_a_joker_that_is_set_does_not_give_away_one_that_was_thrown():
    events = [
        e.Dealt(0, ("Jk", "2c", "3c")),
        e.Placed(0, (("2c", "3c"), (), ())),
        e.Discarded(0, ("Jk",), replaced=False),
        e.Dealt(0, ("4c", "Jk", "5c")),
        e.Placed(0, (("Jk", "5c"), (), ())),
    ]
    assert list(places_seen(Places().follow(events), seat=None)) == [1, 2, 4, 5]


def test_a_void_hand_opens_neither_deck_and_is_dealt_other_cards():
    night = SealedEvening().seal()
    seen = Cut(replace(night.state.sealed, seeds=tuple(night.seeds.values()))).cards()[:6]
    night.do(None, c.Void())
    night.cut().finish(stay_and_draw)
    assert [card for dealt in night.events(e.Dealt) for card in dealt.down] != seen
    deal = read_night(night.export("A")).hands[0].deal
    assert (deal["proof"]["opened"], deal["salts"]) == ([None, None], {})


def test_a_hand_is_locked_once():
    night = SealedEvening().seal()
    assert night.refusal(None, c.Seal("another secret", TABLE, ())) == "no-hand-due"
    assert night.refusal("A", c.Seal("a player's secret", TABLE, ())) == "not-host"


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(1, 12))])
@pytest.mark.parametrize(("how", "plan"), [("cash", "mix"), ("richest", "dealers-choice"), ("points", "mix")])
def test_the_lock_foresees_each_hand_of_a_wild_match(how, plan, seed):
    """Bomb pots, dead blinds, Fantasylands, people who come and go, and restarts."""
    statuses, random = Counter(), Random(seed)

    def check(table, outcome):
        hand = table.state.hand
        if outcome.events and not table.state.in_hand:
            seating = Seating(hand.number, tuple(one.player for one in hand.seats), hand.button)
            for seat in None, *range(len(hand.seats)):
                seen = json.loads(OUTCOME.encode(Outcome(View.of(hand.events, seat).events)))["events"]
                statuses[check_hand(evidence_for(hand, seat), seating, seen).status] += 1

    match = match_of(how, plan, seed, check)
    plain = match.attempt

    def attempt(person, command):
        if isinstance(command, c.Deal) and person is None and rotation.coming_leg(match.state):
            told = seed_of(random.choice(PEOPLE), match.state.hands_played)
            plain(None, c.Seal(command.key[::-1], TABLE, (Pledged(0, pledge_of(told)),)))
            command = replace(command, seeds=(told,))
        return plain(person, command)

    match.attempt = attempt
    match.run(hands=12)
    assert set(statuses) == {"checked"}


def test_the_lock_can_describe_every_deck():
    for game in GAMES:
        night = SealedEvening(game, "AB").seal()
        assert night.state.sealed.lock.setting.deck == GAMES[game].deck
