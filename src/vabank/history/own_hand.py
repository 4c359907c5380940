"""A finished hand of any source, as one of its players saw it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Discriminator

from vabank.cards import UNKNOWN
from vabank.history.replay import Checked, Replayed
from vabank.play import events as e
from vabank.play.actions import Action, Arrange, BringIn, Call, Discard, Fold, RaiseTo
from vabank.play.prompts import ArrangePrompt, Prompt
from vabank.play.view import View

_LONGEST_TEXT = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnHand:
    """It is stored as it is, so it may only gain fields with defaults."""

    name: str
    """Its number in its file."""
    site: str
    table: str
    currency: str
    started_at: datetime | None
    tournament: bool
    players: tuple[str, ...]
    seat: int
    scale: int
    """Chips for each of the file's units."""
    net: tuple[int, ...]
    """After any rake."""
    stacks_known: bool
    events: list[Annotated[e.Event, Discriminator("kind")]]
    """With no card that the player did not see."""
    prompts: list[Annotated[Prompt, Discriminator("kind")]]
    """One for each of the player's wagers, discards and layouts."""
    timeouts: tuple[int, ...]
    """Which of those the house answered."""


class Decision(NamedTuple):
    place: int
    """Of its event."""
    prompt: Prompt
    action: Action
    timed_out: bool


def seat_in(hand: Checked, player: str | None) -> int | None:
    """The seat of that name. With no name, that of the file's owner, or the only one whose cards it has."""
    if player is not None:
        names = [name.casefold() for name in hand.players]
        wanted = player.strip().casefold()
        return names.index(wanted) if wanted in names else None
    # A site's observed hands may have a player's cards only because they were shown.
    if hand.source.hero is not None or hand.source.site not in ("", "vabank"):
        return hand.source.hero
    dealt = {one.seat for one in hand.events if isinstance(one, e.Dealt) and set(one.down) - {UNKNOWN}}
    return dealt.pop() if len(dealt) == 1 else None


def own_hand(hand: Checked, seat: int) -> OwnHand:
    """For one whose status is `finished`."""
    source, record = hand.source, hand.record if isinstance(hand, Replayed) else None
    own = [place for place, (asked, _) in enumerate(hand.answered) if asked == seat]
    return OwnHand(
        name=short_text(hand.name),
        site=short_text(source.site),
        table=short_text(source.table),
        currency=short_text(source.currency),
        started_at=source.started_at,
        tournament=source.tournament,
        players=tuple(map(short_text, hand.players)),
        seat=seat,
        scale=hand.scale,
        net=hand.net or (),
        stacks_known=not (record and record.unknown_stacks),
        events=[e.seen_by(event, seat) for event in _with_shown_cards(hand.events, seat)],
        prompts=[hand.answered[place][1] for place in own],
        timeouts=tuple(number for number, place in enumerate(own) if place in hand.timeouts),
    )


def decisions(hand: OwnHand) -> Iterator[Decision]:
    in_rows = any(isinstance(prompt, ArrangePrompt) for prompt in hand.prompts)
    moves = [
        (place, event)
        for place, event in enumerate(hand.events)
        if getattr(event, "seat", None) == hand.seat and is_move(event, in_rows)
    ]
    for number, ((place, event), prompt) in enumerate(zip(moves, hand.prompts, strict=False)):
        yield Decision(place, prompt, _action_of(event, prompt), number in hand.timeouts)


def view_before(hand: OwnHand, decision: Decision) -> View:
    return View.of(hand.events[: decision.place], hand.seat)


def is_move(event: e.Event, in_rows: bool) -> bool:
    if in_rows:
        return isinstance(event, e.Placed)
    if isinstance(event, e.Posted):
        return event.what == "bring-in"
    return isinstance(event, e.Folded | e.Called | e.Raised | e.Discarded)


def fingerprint(events: Sequence[e.Event], seat: int, scale: int, started_at: datetime | None) -> str:
    """The same for one hand in any format. Formats differ in names, and in the order of stud's seats."""
    started = events[0]
    assert isinstance(started, e.Started)
    own = next((one.down for one in events if isinstance(one, e.Dealt) and one.seat == seat), ())
    raises = [one.to for one in events if isinstance(one, e.Raised)]
    facts: list[object] = [started.game, sorted(own)]
    facts += [str(Fraction(chips, scale)) for chips in (*sorted(started.stacks), *raises)]
    facts += [one.cards for one in events if isinstance(one, e.BoardDealt)]
    if started_at:
        facts.append(int(started_at.timestamp()))
    else:
        facts += [seat, *((one.kind, one.seat) for one in events if isinstance(one, e.Folded | e.Called))]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:24]


def _action_of(event: e.Event, prompt: Prompt) -> Action:
    match event:
        case e.Raised(_, to):
            return RaiseTo(to)
        case e.Discarded(_, cards):
            return Discard(cards)
        case e.Placed(_, rows) if isinstance(prompt, ArrangePrompt):
            return Arrange([old.cards + new for old, new in zip(prompt.rows, rows, strict=True)])
        case e.Posted():
            return BringIn()
    return Fold() if isinstance(event, e.Folded) else Call()


def _with_shown_cards(events: Sequence[e.Event], seat: int) -> Sequence[e.Event]:
    """A file may tell a player's cards only when they are shown, but the player knew them all along."""
    end = View.of(events, seat).seats[seat]
    if end.thrown or not end.shown:
        return events
    cards = iter(end.down)
    return [
        replace(one, down=tuple(next(cards) for _ in one.down))
        if isinstance(one, e.Dealt) and one.seat == seat
        else one
        for one in events
    ]


def short_text(text: str) -> str:
    """A database takes neither a NUL nor half of a surrogate pair."""
    return text[:_LONGEST_TEXT].replace("\0", "").encode(errors="replace").decode()
