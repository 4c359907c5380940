"""How long people need to see what happened. The clock and the page both go by this."""

from collections.abc import Iterator, Sequence

from vabank.play.events import Event, RanTwice, Result, Scored, Settled

_SECONDS = {
    "posted": 0.3,
    "dealt": 0.5,
    "board": 0.6,
    "folded": 0.25,
    "called": 0.45,
    "raised": 0.45,
    "gathered": 0.4,
    "discarded": 0.5,
    "placed": 0.4,
    "shown": 0.9,
    "mucked": 0.3,
    "ran-twice": 0.8,
    "awarded": 1.3,
    "bounty": 1.5,
    "rabbit": 0.6,
    "rows-shown": 1.1,
    "settled": 2.2,
}
_RUN_OUT, _FANFARE, _AGAINST_THE_HOUSE, _TOTALS = 1.6, 2.6, 0.7, 0.5
_AFTER_A_WALK, _AFTER_A_SHOWDOWN, _AFTER_SCORING = 1.5, 4.0, 7.0


def scenes(events: Sequence[Event], pace: float) -> Iterator[tuple[list[Event], float]]:
    """Groups the events that are shown together, each group with the seconds that it stays on show."""
    scene: list[Event] = []
    seconds, kind, shown = 0.0, "", False
    for event in events:
        own = _seconds(event, after=kind)
        # Awards, boards and settlements come one by one; blinds, deals and shown hands come together.
        if own and seconds and (event.kind != kind or kind in ("awarded", "board", "settled")):
            yield scene, seconds * pace
            scene, seconds = [], 0
        scene.append(event)
        shown = shown or event.kind in ("shown", "chose")
        if own:
            seconds, kind = _RUN_OUT if shown and event.kind == "board" else own, event.kind
    if scene:
        yield scene, seconds * pace


def _seconds(event: Event, after: str) -> float:
    """With none, an event joins the scene before it."""
    match event:
        case RanTwice(double=True):
            return 0
        case Scored() if event.fantasyland:
            return _FANFARE
        case Settled(against=None):
            return _AGAINST_THE_HOUSE
        case Result() if after == "settled":
            return _TOTALS
    # In open-face, setting cards and throwing the rest are one move.
    return 0 if (after, event.kind) == ("placed", "discarded") else _SECONDS.get(event.kind, 0)


def duration(events: Sequence[Event], pace: float) -> float:
    return sum(seconds for _, seconds in scenes(events, pace))


def pause_after(events: Sequence[Event], pace: float) -> float:
    """The time to read a hand's result before the next deal."""
    kinds = {event.kind for event in events}
    if "scored" in kinds:
        against_the_house = any(isinstance(event, Scored) and event.seat is None for event in events)
        return pace * (_AFTER_A_SHOWDOWN if against_the_house else _AFTER_SCORING)
    return pace * (_AFTER_A_SHOWDOWN if "shown" in kinds else _AFTER_A_WALK)
