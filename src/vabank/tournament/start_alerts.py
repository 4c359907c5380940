"""Tells each entrant once that the tournament is about to start, or else that it has started."""

from vabank.table.awaited import Alert
from vabank.table.identity import Person, is_somebody
from vabank.tournament.state import Tournament

WARNING_SECONDS = 300


def due(tournament: Tournament) -> float | None:
    starts_at = tournament.starts_at
    if tournament.stage != "registering" or starts_at is None or starts_at == tournament.warned_of:
        return None
    return starts_at - WARNING_SECONDS


def warn_if_due(tournament: Tournament) -> None:
    if (when := due(tournament)) is not None and when <= tournament.now:
        tournament.warned_of = tournament.starts_at
        _alert(tournament, tournament.starts_at, again=True)


def at_the_start(tournament: Tournament, started_by: Person | None) -> None:
    """Those who were warned are told again only if it starts at another time."""
    as_warned = started_by is None and tournament.warned_of == tournament.starts_at
    _alert(tournament, None, again=not as_warned, but=started_by)


def _alert(tournament: Tournament, starts_at: float | None, again: bool, but: Person | None = None) -> None:
    for entry in tournament.entries.values():
        if (person := entry.person) and is_somebody(person) and person != but and (again or not entry.warned):
            entry.warned = True
            tournament.alerts.append(Alert(person, "tournament", starts_at))
