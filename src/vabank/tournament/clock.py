"""The one clock of all the tables: levels, breaks and pauses."""

from vabank.tournament import registration
from vabank.tournament.settings import level_at
from vabank.tournament.state import Tournament


def is_running(tournament: Tournament) -> bool:
    return tournament.stage == "playing" and tournament.clock.paused_at is None and not tournament.ending


def due(tournament: Tournament) -> float | None:
    """When the director must next run, if no mail comes."""
    if tournament.stage == "registering":
        return tournament.starts_at if len(tournament.entries) > 1 else None
    return (
        tournament.clock.ends_at
        if is_running(tournament) and tournament.clock.phase != "last-hands"
        else None
    )


def advance(tournament: Tournament, now: float, down_since: float | None = None) -> None:
    """The time from `down_since`, when no server was running, counts as a pause."""
    if down_since is not None and is_running(tournament):
        advance(tournament, min(down_since, now))
        tournament.clock.ends_at += max(0, now - tournament.now)
    tournament.now, clock = max(tournament.now, now), tournament.clock
    while is_running(tournament) and clock.phase != "last-hands" and clock.ends_at <= tournament.now:
        if clock.phase == "level" and level_at(tournament.settings, clock.level).break_seconds:
            clock.phase = "last-hands"
        else:
            begin_level(tournament, clock.level + 1, clock.ends_at)


def begin_level(tournament: Tournament, level: int, at: float) -> None:
    clock = tournament.clock
    clock.level, clock.phase, clock.ends_at = (
        level,
        "level",
        at + level_at(tournament.settings, level).seconds,
    )
    if tournament.registration_open and level >= tournament.settings.late_levels:
        registration.close(tournament)


def begin_break_if_due(tournament: Tournament) -> None:
    clock = tournament.clock
    if clock.phase == "last-hands" and not any(slot.dealing for slot in tournament.open_tables()):
        starts = tournament.now if clock.paused_at is None else clock.paused_at
        clock.phase, clock.ends_at = (
            "break",
            starts + level_at(tournament.settings, clock.level).break_seconds,
        )
        for entry in tournament.alive():
            if entry.bot and registration.may_add_on(tournament, entry):
                registration.add_on(tournament, entry)


def pause(tournament: Tournament, on: bool) -> None:
    clock = tournament.clock
    if on and clock.paused_at is None:
        clock.paused_at = tournament.now
    elif not on and clock.paused_at is not None:
        clock.ends_at, clock.paused_at = clock.ends_at + tournament.now - clock.paused_at, None
