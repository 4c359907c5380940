"""Only a beaten hand is asked whether to show, so one that was asked must be dealt as a beaten one again."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random
from typing import TypeAlias

from vabank.betting.game import Betting
from vabank.betting.round import clockwise
from vabank.cards import Card
from vabank.play import events as e
from vabank.play.view import View
from vabank.resampling.hidden_cards import Place

Best: TypeAlias = list[int]
"""For each board and each half of the pot, the strength of the best hand that was shown."""
_MOST_STEPS, _MIXING_STEPS = 3000, 40
_WANDER = 0.01
"""How often the search takes a step for the worse, so that it cannot get stuck."""


def beaten_seats(game: Betting, view: View) -> dict[int, Best]:
    """Those that were asked or are being asked, with what beats each."""
    started = view.events[0]
    assert isinstance(started, e.Started)
    played = list(takewhile(lambda event: event.kind != "result", view.events))
    turns = [event for event in played if isinstance(event, e.Shown | e.Mucked)]
    folded = {event.seat for event in played if isinstance(event, e.Folded)}
    live = [seat for seat in range(len(view.seats)) if seat not in folded]
    if not turns or any(view.seats[seat].paid == started.stacks[seat] for seat in live):
        return {}
    best, beaten = [0] * len(game.awards) * len(view.boards), {}
    for turn in turns:
        player = view.seats[turn.seat]
        whole = isinstance(turn, e.Shown) and len(turn.cards) == len(player.down)
        if whole and _lead(own := _strengths(game, player.cards, view.boards), best):
            best = list(map(max, best, own))
        else:
            beaten[turn.seat] = best
    if view.result is None:
        beaten[clockwise(live, turns[-1].seat + 1)[0]] = best
    return beaten


def make_beaten(
    game: Betting,
    boards: Sequence[Sequence[Card]],
    hands: Mapping[int, Sequence[Place]],
    beaten: Mapping[int, Best],
    cards: dict[Place, Card],
    free: Sequence[Place],
    random: Random,
) -> bool:
    """Swaps the `cards` at `free` places until those hands are beaten, if it can.

    It then goes on with random swaps that keep them so, to forget how it got there.
    """

    def lead_of(seat: int) -> int:
        return _lead(_strengths(game, [cards[place] for place in hands[seat]], boards), beaten[seat])

    leads = {seat: lead_of(seat) for seat in hands}
    if not any(leads.values()):
        return True
    movable = {seat: own for seat, places in hands.items() if (own := [one for one in places if one in free])}
    if any(lead and seat not in movable for seat, lead in leads.items()):
        return False
    owners = {place: seat for seat, places in movable.items() for place in places}
    to_find, to_mix = _MOST_STEPS, _MIXING_STEPS * len(owners)
    while to_find and to_mix:
        ahead = [seat for seat, lead in leads.items() if lead]
        to_find, to_mix = to_find - bool(ahead), to_mix - (not ahead)
        own = movable[random.choice(ahead or list(movable))]
        count = random.randint(1, len(own))
        swaps = list(zip(random.sample(own, count), random.sample(free, count), strict=True))
        _swap(cards, swaps)
        touched = {owners[place] for swap in swaps for place in swap if place in owners}
        changed = {seat: lead_of(seat) for seat in touched}
        if sum(changed.values()) <= sum(map(leads.__getitem__, changed)) or (
            ahead and random.random() < _WANDER
        ):
            leads |= changed
        else:
            _swap(cards, swaps[::-1])
    return not any(leads.values())


def _strengths(game: Betting, cards: Sequence[Card], boards: Sequence[Sequence[Card]]) -> list[int]:
    return [award.strength(cards, board) for board in boards for award in game.awards]


def _lead(strengths: list[int], best: Best) -> int:
    """How far a hand is from being beaten; 0 if it is."""
    return sum(own - shown + 1 for own, shown in zip(strengths, best, strict=True) if own and own >= shown)


def _swap(cards: dict[Place, Card], swaps: list[tuple[Place, Place]]) -> None:
    for one, other in swaps:
        cards[one], cards[other] = cards[other], cards[one]
