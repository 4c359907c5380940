"""Plays any game at random through its prompts, and checks what must hold in every hand.

What is particular to an engine lives in a `Family`, such as `tests.harness_betting.BETTING`.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

import pytest

from tests.harness_actions import offered, refused, renamed
from vabank import IllegalAction, View
from vabank.cards import UNKNOWN
from vabank.games import start_hand

MOST_ACTIONS = 2000


@dataclass(frozen=True)
class Family:
    settings: Callable
    """(game) -> the keywords that must each be played at every table size, such as the limits."""
    terms: Callable
    """(game, players, setting, random) -> all the keywords for `start_hand`."""
    entitled: Callable
    """(unredacted events, seat or None) -> the cards that the viewer may see. It must not use `seen_by`."""
    check: Callable
    """(Run) -> None: whatever else holds for a finished hand."""
    may_differ: Callable = lambda message, twin_message: False
    """Whether two streams may part here, because a card that was hidden has to be shown in one."""


class Decks:
    """A dealer that keeps its shuffles, so that they can be dealt again with some cards swapped."""

    def __init__(self, random=None, script=()):
        self.random, self.script, self.dealt = random, list(script), []

    def shuffle(self, cards):
        deck = list(self.script.pop(0)) if self.script else self.random.sample(cards, len(cards))
        assert sorted(deck) == sorted(cards)
        self.dealt.append(tuple(deck))
        return deck


@dataclass
class Run:
    game: object
    terms: dict
    decks: Decks
    hand: object
    moves: list = field(default_factory=list)

    def again(self, swap=None):
        script = [[(swap or {}).get(card, card) for card in deck] for deck in self.decks.dealt]
        return start_hand(self.game, Decks(script=script), **self.terms)


def check_a_hand(family, game, players, setting, random):
    run = _play(game, family.terms(game, players, setting, random), random)
    _check_replay(run)
    _check_all_offers_at_one_turn(run, random)
    for viewer in (random.randrange(players), random.choice([None, *range(players)])):
        _check_secrecy(family, run, viewer, random)
    family.check(run)
    return run


def _play(game, terms, random):
    decks = Decks(random)
    run = Run(game, terms, decks, start_hand(game, decks, **terms))
    hand = run.hand
    views = [View(seat) for seat in range(hand.players)]
    # Timid tables reach the last street with many players, and bold ones make side pots.
    boldness = random.choice((0.02, 0.15, 0.5))
    while True:
        for view in views:
            for event in hand.events[len(view.events) :]:
                view.watch(event)
        _check_views(run, views)
        if not (prompts := hand.prompts()):
            break
        assert hand.result is None
        assert len(run.moves) < MOST_ACTIONS, "the hand does not end"
        seat = random.choice(list(prompts))
        _check_refusal(hand, seat, random)
        actions = offered(prompts[seat], random)
        action = random.choice(actions) if random.random() < boldness else actions[0]
        hand.act(seat, action)
        run.moves.append((seat, action))
    assert sum(hand.result.net) + hand.result.house == 0
    assert views[0].pot == 0
    assert views[0] == hand.view(0)
    if "stacks" in terms:
        ends = [stack + net for stack, net in zip(terms["stacks"], hand.result.net, strict=True)]
        assert [player.stack for player in views[0].seats] == ends
    return run


def _check_views(run, views):
    public, result = views[0], run.hand.result
    stacks = [player.stack for player in public.seats]
    assert min(stacks) >= 0
    assert sum(stacks) + public.pot + (result.house if result else 0) == sum(run.terms.get("stacks", stacks))
    # A second board repeats the cards that were dealt before it was agreed.
    cards = list({card for board in public.boards for card in board})
    for view in views:
        own = view.seats[view.seat]
        if not own.out:
            cards += [*own.cards, *(card for row in own.rows for card in row)]
    assert UNKNOWN not in cards
    if len(set(cards)) < len(cards):
        assert Counter(cards) <= Counter(run.game.deck), "a card is in two places"


def _check_refusal(hand, seat, random):
    """What can be seen is compared here. The replay, which leaves refusals out, covers the rest."""
    prompts, events = hand.prompts(), len(hand.events)
    tries = [(seat, action) for action in refused(prompts[seat])]
    tries += [(other, prompts[seat].default) for other in range(-1, hand.players + 1) if other not in prompts]
    with pytest.raises(IllegalAction):
        hand.act(*random.choice(tries))
    assert (hand.prompts(), len(hand.events)) == (prompts, events)


def _check_replay(run):
    hand = run.again()
    for move in run.moves:
        hand.act(*move)
    assert hand.events == run.hand.events


def _check_all_offers_at_one_turn(run, random):
    if not run.moves:
        return
    turn = random.randrange(len(run.moves))
    seat = run.moves[turn][0]

    def up_to_the_turn():
        decks = Decks(Random(0), run.decks.dealt)
        hand = start_hand(run.game, decks, **run.terms)
        for move in run.moves[:turn]:
            hand.act(*move)
        # From here on it is another hand, whose reshuffles the script does not know.
        decks.script.clear()
        return hand

    for action in offered(up_to_the_turn().prompts()[seat], random):
        hand = up_to_the_turn()
        told = len(hand.events)
        hand.act(seat, action)
        assert len(hand.events) > told


def _check_secrecy(family, run, viewer, random):
    entitled = family.entitled(run.hand.events, viewer)
    # Jokers are alike, so a swap by name could not tell a seen one from a hidden one.
    hidden = [card for card in run.game.deck if card not in entitled and run.game.deck.count(card) == 1]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    twin_moves = [(seat, renamed(action, swap)) for seat, action in run.moves]
    streams = _messages(run.again(), run.moves, viewer), _messages(run.again(swap), twin_moves, viewer)
    for message, twin_message in zip(*streams, strict=True):
        if message != twin_message:
            assert family.may_differ(message, twin_message), (viewer, message, twin_message)
            return


def _messages(hand, moves, viewer):
    """All that the viewer is told: events, who is asked what kind of thing, and their own prompts."""
    view = View(viewer)
    for move in [None, *moves]:
        if move:
            hand.act(*move)
        yield from map(view.watch, hand.events[len(view.events) :])
        yield {seat: prompt if seat == viewer else prompt.kind for seat, prompt in hand.prompts().items()}
    yield hand.view(viewer)
