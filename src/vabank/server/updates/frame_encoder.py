"""The frames of the hand in play, for all its viewers at once.

A player's frame is the spectators', but for their own seat and their own events. So the public parts are
written as JSON once, and a seat is written again only when an event can have changed it.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pydantic import TypeAdapter

from vabank.games import name_rows
from vabank.history.replay_odds import Chances, all_in_now
from vabank.play import events as e
from vabank.play.rows import RowScore
from vabank.play.view import SeatView, View
from vabank.ranking import Made
from vabank.server.updates.frames import made_by
from vabank.table.state import AnyEvent

_events_json = TypeAdapter(list[AnyEvent]).serializer.to_json
_view_json = TypeAdapter(View).serializer.to_json
_seat_json = TypeAdapter(SeatView).serializer.to_json
_made_json = TypeAdapter(tuple[Made | None, ...]).serializer.to_json
_chances_json = TypeAdapter(Chances | None).serializer.to_json
_rows_json = TypeAdapter(tuple[RowScore, ...]).serializer.to_json

_FRAME = (
    b'{"events":%b,"view":{"seat":%b,"seats":[%b],%b,"made":[%b],"second_made":[%b],"rows":[%b],'
    b'"all_in":%b,"seconds":%a}'
)
_BY_SEAT = {"seat", "seats"}
_WAGERS = frozenset({e.Posted, e.Called, e.Raised, e.Returned, e.Folded})
_OF_ONE_SEAT = _WAGERS | {e.Dealt, e.Discarded, e.Placed, e.Shown, e.Mucked}
_OF_NO_CARD = _WAGERS | {e.Gathered, e.StreetBegan, e.Awarded, e.Result}


class _Written(NamedTuple):
    """One seat's JSON, as one view has it."""

    seat: bytes = b""
    made: bytes = b""
    second_made: bytes = b""
    rows: bytes = b""


class FrameEncoder:
    def __init__(self, before: Sequence[e.Event], seats: Collection[int]) -> None:
        """Goes on from the events `before`, for the spectators and those seats."""
        self._public = View.of(before, None)
        self._own = {seat: View.of(before, seat) for seat in seats}
        """Each is kept true for its own seat alone."""
        self._seats = [_write(self._public, seat) for seat in range(len(self._public.seats))]
        self._own_seats = {seat: _write(view, seat) for seat, view in self._own.items() if before}

    def serves(self, seat: int | None) -> bool:
        return seat is None or seat in self._own

    def show(self, events: Sequence[e.Event], seconds: float) -> dict[int | None, bytes]:
        """Moves on by one frame, and returns it by seat."""
        public = self._public
        seen = [public.watch(event) for event in events]
        kinds = set(map(type, events))
        cards_changed = not kinds <= _OF_NO_CARD
        changed: Collection[int] = range(len(public.seats))
        if kinds <= _OF_ONE_SEAT:
            changed = {event.seat for event in events}  # type: ignore[union-attr, misc]
        self._seats = self._seats or [_Written()] * len(changed)
        own_events = {}
        for seat in changed:
            self._seats[seat] = _write(public, seat, None if cards_changed else self._seats[seat])
            if view := self._own.get(seat):
                own = [
                    view.watch(event) if _touches(event, seat) else told
                    for event, told in zip(events, seen, strict=True)
                ]
                if own != seen:
                    own_events[seat] = _events_json(own)
                self._own_seats[seat] = _write(view, seat, None if cards_changed else self._own_seats[seat])
        told, rest = _events_json(seen), _view_json(public, exclude=_BY_SEAT)[1:]
        tabled = any(seat.shown for seat in public.seats)
        all_in = _chances_json(all_in_now(public)) if tabled else b"null"
        seats, made, second_made, rows = map(list, zip(*self._seats, strict=True))

        def frame(events: bytes, seat: bytes) -> bytes:
            named = b",".join(rows) if public.rows else b""
            second = b",".join(second_made) if len(public.boards) > 1 else b""
            return _FRAME % (
                events,
                seat,
                b",".join(seats),
                rest,
                b",".join(made),
                second,
                named,
                all_in,
                seconds,
            )

        frames: dict[int | None, bytes] = {None: frame(told, b"null")}
        for seat, written in self._own_seats.items():
            seats[seat], made[seat], second_made[seat], rows[seat] = written
            frames[seat] = frame(own_events.get(seat, told), b"%d" % seat)
            seats[seat], made[seat], second_made[seat], rows[seat] = self._seats[seat]
        return frames


def _touches(event: e.Event, seat: int) -> bool:
    return type(event) not in _OF_ONE_SEAT or event.seat == seat  # type: ignore[union-attr]


def _write(view: View, seat: int, same_cards: _Written | None = None) -> _Written:
    written = _seat_json(view.seats[seat])
    if same_cards:
        return _Written(written, same_cards.made, same_cards.second_made, same_cards.rows)
    if view.rows:
        return _Written(written, b"[]", b"", _rows_json(name_rows(view, seat)))
    made = made_by(view, seat)
    second_made = _made_json(made_by(view, seat, 1)) if len(view.boards) > 1 else b""
    return _Written(written, _made_json(made) if made else b"[]", second_made)
