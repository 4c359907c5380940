"""Plays a hand of an exported night through the engine, and checks that it comes out as the file says."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from operator import add

from vabank.betting.game import Betting
from vabank.betting.recorded import RecordedHand
from vabank.cards import UNKNOWN, Card, Cards, check_from_deck, without
from vabank.errors import Malformed, VabankError
from vabank.games import start_hand
from vabank.history.night import SeenHand, TableInfo, cards_in
from vabank.history.replay import Rerun
from vabank.history.seen_hands import Parts, check_terms, chip_moves, is_tabled, parts_of, stakes_of
from vabank.history.site_hand import Source
from vabank.ofc.game import OpenFace
from vabank.play import events as e
from vabank.play.actions import Arrange, BringIn, Call, Choose, Discard, Fold, Layout, RaiseTo
from vabank.play.checks import check_stacks
from vabank.play.hand import Hand
from vabank.play.prompts import Prompt
from vabank.play.view import View

_MOST_EVENTS, _MOST_WITHOUT_BETTING = 100_000, 1000
_MOST_NAMED = 300


def rerun(name: str, seen: SeenHand | Malformed, table: TableInfo | None = None) -> Rerun:
    if isinstance(seen, Malformed):
        return Rerun(name, "unreadable", error=str(seen))
    try:
        parts = parts_of(seen)
        check_terms(parts.game, seen)
        _check_events(parts, seen)
        play = _Betting(parts.game, parts, seen) if isinstance(parts.game, Betting) else _Dealt(parts, seen)
    except VabankError as error:
        return Rerun(name, "unreadable", error=str(error))
    names = tuple(seated.name.strip() or f"p{seat}" for seat, seated in enumerate(seen.seats, 1))
    timeouts, missed = list[int](), set(seen.timeouts)
    for number, event in enumerate(parts.play, 2):
        try:
            answered = len(play.answered)
            play.follow(event)
            if number - 1 in missed:
                timeouts += range(answered, len(play.answered))
        except VabankError as error:
            why = f"event {number}, {event.kind!r}: {error}"
            return Rerun(name, "illegal", names, play.told(), action=number, error=why)
    if (result := play.finish()) is None:
        return Rerun(
            name, "mismatch", names, play.told(), error="the file has a result, but the hand is not over"
        )
    events = [*play.told(), *parts.afterwards, *parts.rabbit]
    stacks = tuple(map(add, parts.started.stacks, result.net))
    difference = _difference(play.facts(events), play.facts(seen.events))
    stakes = stakes_of(parts.game, seen) if isinstance(parts.game, Betting) else None
    source = Source(
        site="vabank",
        table=table.name if table else "",
        started_at=seen.dated,
        hero=seen.seat,
        chairs=tuple(seated.chair + 1 for seated in seen.seats),
        tournament=seen.level is not None,
    )
    return Rerun(
        name,
        "mismatch" if difference else "finished",
        names,
        events,
        stacks,
        error=difference,
        stakes=stakes,
        source=source,
        answered=play.answered,
        timeouts=timeouts,
    )


class _Betting:
    """Unknown cards stay unknown, as in PHH."""

    def __init__(self, game: Betting, parts: Parts, seen: SeenHand) -> None:
        stacks = check_stacks(game.id, game.seats, parts.started.stacks)
        self._hand = RecordedHand(game, stacks, stakes_of(game, seen))
        self._view, self.answered = View.of(self._hand.events[:1], None), self._hand.answered

    def follow(self, event: e.Event) -> None:
        hand = self._hand
        match event:
            case e.Dealt(seat, down, up):
                hand.deal(seat, down + up)
            case e.BoardDealt(cards):
                hand.deal(None, cards)
            case e.Posted(seat, "bring-in"):
                hand.act(seat, BringIn())
            case e.Folded(seat):
                hand.act(seat, Fold())
            case e.Called(seat):
                hand.act(seat, Call())
            case e.Raised(seat, to):
                hand.act(seat, RaiseTo(to))
            case e.Discarded(seat, cards):
                hand.act(seat, Discard(cards))
            case e.Chose(seat, _, option):
                hand.act(seat, Choose(option))
            case e.Mucked(seat):
                hand.muck(seat)
            case e.Shown(seat, cards):
                hand.reveal(seat, cards)
                for new in hand.events[len(self._view.events) :]:
                    self._view.watch(new)
                if not is_tabled(self._view.seats[seat]):
                    hand.muck(seat)

    def finish(self) -> e.Result | None:
        self._hand.settle()
        return self._hand.result

    def told(self) -> list[e.Event]:
        return self._hand.events

    @staticmethod
    def facts(events: Sequence[e.Event]) -> list[object]:
        """Once the others have mucked, a record may not know the winner's hand, and then halves no pot."""
        won = [0] * len(events[0].stacks if isinstance(events[0], e.Started) else ())
        for share in chain.from_iterable(event.shares for event in events if isinstance(event, e.Awarded)):
            won[share.seat] += share.amount
        results = [event for event in events if isinstance(event, e.Result)]
        return [events[0], *chip_moves(events), *results, f"pots of {won} by seat"]


class _Dealt:
    """Open-face and Pai Gow. Every card that counts is shown in the end, so the deck can be put together
    again. Only discards stay unknown, and any unseen cards will do for those."""

    def __init__(self, parts: Parts, seen: SeenHand) -> None:
        game, stacks, self._viewer = parts.game, parts.started.stacks, seen.seat
        self._shown_rows = {event.seat: event.rows for event in parts.play if isinstance(event, e.RowsShown)}
        self._rows: dict[int, Layout] = {}
        self.answered: list[tuple[int, Prompt]] = []
        self._top = self._dealing_order(parts.play)
        if len(self._top) > len(game.deck):
            raise Malformed(f"it deals {len(self._top):,} cards, and the deck has {len(game.deck)}")
        check_from_deck([card for card in self._top if card != UNKNOWN], game.deck)
        self._hand: Hand
        if isinstance(game, OpenFace) and not any(stacks):
            self._hand = start_hand(game, self, players=len(stacks), **seen.terms)
        else:
            self._hand = start_hand(game, self, stacks=stacks, **seen.terms)

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        spare = without(cards, self._top)
        return [spare.pop() if card == UNKNOWN else card for card in self._top] + spare

    def follow(self, event: e.Event) -> None:
        match event:
            case e.Posted(seat, _, amount):
                self._hand.act(seat, Choose(amount))
            case e.Placed(seat):
                rows = zip_longest(self._rows.get(seat, ()), self._face_up(event), fillvalue=())
                self._rows[seat] = tuple(old + new for old, new in rows)
                prompts = self._hand.prompts()
                self._hand.act(seat, Arrange(self._rows[seat]))
                self.answered.append((seat, prompts[seat]))

    def finish(self) -> e.Result | None:
        return self._hand.result

    def told(self) -> list[e.Event]:
        return View.of(self._hand.events, self._viewer).events

    @staticmethod
    def facts(events: Sequence[e.Event]) -> list[object]:
        """Which suits play can depend on the order of the deal, which the viewer may not know."""
        facts: list[object] = []
        for event in events:
            if isinstance(event, e.Scored):
                facts.append(replace(event, rows=()))
            elif isinstance(event, e.Awarded):
                facts.append(replace(event, shares=tuple(replace(one, made=None) for one in event.shares)))
            elif isinstance(event, e.RowsShown) and event.seat is None:
                facts.append(f"the house's ranks {[sorted(card[0] for card in row) for row in event.rows]}")
            else:
                facts.append(event)
        return facts

    def _face_up(self, placed: e.Placed) -> Layout:
        hidden = UNKNOWN in chain(*placed.rows)
        return self._shown_rows.get(placed.seat, placed.rows) if hidden else placed.rows

    def _dealing_order(self, events: Sequence[e.Event]) -> list[Card]:
        top: list[Card] = []
        for at, event in enumerate(events):
            if isinstance(event, e.HouseDealt):
                top += chain(*self._shown_rows.get(None, ()))
            elif isinstance(event, e.Dealt):
                known = event.down if UNKNOWN not in event.down else self._next_seen(event.seat, events[at:])
                top += (known + (UNKNOWN,) * len(event.down))[: len(event.down)]
        return top

    def _next_seen(self, seat: int, events: Sequence[e.Event]) -> Cards:
        for event in events:
            if isinstance(event, e.Placed) and event.seat == seat:
                return tuple(chain(*self._face_up(event)))
            if isinstance(event, e.Shown) and event.seat == seat:
                return event.cards
        return ()


def _check_events(parts: Parts, seen: SeenHand) -> None:
    """That each seat and card exists, so that nothing below need doubt it."""
    seats, game = range(len(seen.seats)), parts.game
    if seen.seat is not None and seen.seat not in seats:
        raise Malformed(f"the viewer's seat is {seen.seat}, and there is none such")
    if len(seen.events) > (most := _MOST_EVENTS if isinstance(game, Betting) else _MOST_WITHOUT_BETTING):
        raise Malformed(f"it has over {most:,} events")
    known = {UNKNOWN, *game.deck}
    for number, event in enumerate(seen.events, 1):
        for seat in [getattr(part, "seat", None) for part in (event, *getattr(event, "shares", ()))]:
            if seat is not None and seat not in seats:
                raise Malformed(f"event {number}, {event.kind!r}: there is no seat {seat}")
        if strange := set(cards_in(event)) - known:
            raise Malformed(f"event {number}, {event.kind!r}: {game.id} has no card {min(strange)[:20]!r}")


def _difference(true: list[object], written: list[object]) -> str | None:
    for ours, theirs in zip_longest(true, written, fillvalue="nothing"):
        if ours != theirs:
            return f"the engine has {str(ours)[:_MOST_NAMED]} where the file has {str(theirs)[:_MOST_NAMED]}"
    return None
