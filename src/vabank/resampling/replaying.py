"""`vabank.resample`: plays a view's moves again, on decks that fit what the viewer saw."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Card, Cards, without
from vabank.errors import IllegalAction, Impossible, Malformed
from vabank.games import Game, find_game, start_hand
from vabank.play import events as e
from vabank.play.actions import Action, Arrange, Call, Choose, Discard, Muck, RaiseTo, Show
from vabank.play.checks import seeded
from vabank.play.dealers import RandomDealer
from vabank.play.hand import Hand
from vabank.play.prompts import ArrangePrompt
from vabank.play.view import View
from vabank.resampling.beaten_hands import beaten_seats, make_beaten
from vabank.resampling.hidden_cards import find_trace
from vabank.resampling.terms import terms_of_view

_MOST_TRIES = 500


class _Decks:
    """A dealer with the shuffles that have happened. Later ones are random."""

    def __init__(self, decks: list[list[Card]], random: Random) -> None:
        self._decks, self._later = decks, RandomDealer(random)

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        return self._decks.pop(0) if self._decks else self._later.shuffle(cards)


def resample(view: View, seed: int | None = None) -> Hand:
    """A hand with that very view, in which all that the viewer has not seen is dealt afresh.

    It depends only on the view and the seed, so it cannot tell anything of the real hand.
    """
    if not isinstance(view, View):
        raise Malformed(f"view is what hand.view(seat) gives, not {view!r}")
    if not view.events:
        raise Impossible("this view has no events: a view in JSON leaves them out")
    game, random = find_game(view.game), seeded(seed)
    terms = terms_of_view(game, view)
    # A winner who showed nothing and got no bounty must not be dealt seven-deuce.
    for _ in range(_MOST_TRIES if terms.get("bounty") else 1):
        with suppress(IllegalAction, LookupError):
            decks, thrown = _deal_unseen(game, view, random)
            hand = start_hand(game, _Decks(decks, random), **terms)
            while len(hand.events) < len(view.events):
                _repeat(hand, view, thrown)
            if [e.seen_by(event, view.seat) for event in hand.events] == view.events:
                hand.terms = None if view.terms is None else dict(view.terms)
                return hand
    raise _no_such_hand()


def _deal_unseen(game: Game, view: View, random: Random) -> tuple[list[list[Card]], dict[int, Cards]]:
    """Each deck so far, and by the number of its event, each discard."""
    beaten = beaten_seats(game, view) if isinstance(game, Betting) else {}
    for _ in range(_MOST_TRIES):
        if not (trace := find_trace(game.deck, view.events, beaten, random)):
            break
        free = [place for place in trace.shuffles[0].places if place not in trace.known]
        unseen = RandomDealer(random).shuffle(without(game.deck, trace.known.values()))
        cards = trace.known | dict(zip(free, unseen, strict=True))
        hands = {seat: list(map(trace.first_place, trace.down[seat] + trace.up[seat])) for seat in beaten}
        if not isinstance(game, Betting) or make_beaten(
            game, view.boards, hands, beaten, cards, free, random
        ):
            for shuffle in trace.shuffles[1:]:
                cards |= {place: cards[trace.first_place(place)] for place in shuffle.places}
            decks = [[cards[place] for place in shuffle.places] for shuffle in trace.shuffles]
            return decks, {at: tuple(cards[place] for place in places) for at, places in trace.thrown.items()}
    raise _no_such_hand()


def _repeat(hand: Hand, view: View, thrown: dict[int, Cards]) -> None:
    """Makes the move that the view's next event tells of."""
    match view.events[number := len(hand.events)]:
        case e.Called(seat) | e.Posted(seat, "bring-in"):
            hand.act(seat, Call())
        case e.Folded(seat):
            hand.abandon(seat)
        case e.Raised(seat, to):
            hand.act(seat, RaiseTo(to))
        case e.Discarded(seat):
            hand.act(seat, Discard(thrown[number]))
        case e.Chose(seat, option=option) | e.Posted(seat, "stake", option):
            hand.act(seat, Choose(option))
        case e.Placed() as placed:
            hand.act(placed.seat, _arrangement(hand, view, placed))
        case e.Mucked(seat):
            hand.act(seat, Muck())
        case e.Shown(seat, cards) if hand.result:
            hand.show(seat, cards)
        case e.Shown(seat, cards):
            # To name no card would show all. This player named only cards that were face up.
            hand.act(seat, Show(cards or view.seats[seat].up))
        case e.Rabbit() as rabbit if hand.result:
            hand.events.append(rabbit)
        case _:
            raise IllegalAction("no move gives that event")


def _arrangement(hand: Hand, view: View, placed: e.Placed) -> Action:
    prompt = hand.bare_prompts()[placed.seat]
    if not any(UNKNOWN in row for row in placed.rows) and isinstance(prompt, ArrangePrompt):
        return Arrange([row.cards + new for row, new in zip(prompt.rows, placed.rows, strict=True)])
    shown = view.seats[placed.seat].rows
    # Rows that are still face down are set as a timeout would set them: at random, most would foul.
    return hand.prompts()[placed.seat].default if any(UNKNOWN in row for row in shown) else Arrange(shown)


def _no_such_hand() -> Impossible:
    return Impossible("no hand gives this view: its events or its terms are not those of a real one")
