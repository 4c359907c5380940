"""Decides which tables may deal, and tells each what has changed for it."""

from collections import defaultdict

from vabank.table.tournament_link import FieldSummary, Play
from vabank.table.tournament_mail import NewLevel, Status
from vabank.tournament import places, seating
from vabank.tournament.settings import table_settings
from vabank.tournament.state import TableSlot, Tournament

_SHORT_BY = 3
"""A table waits while it has so many players fewer than the fullest."""


def is_hand_for_hand(tournament: Tournament) -> bool:
    if tournament.registration_open or len(seating.counts(tournament)) < 2:
        return False
    return len(tournament.alive()) == len(places.payouts(tournament)) + 1


def field_of(tournament: Tournament) -> FieldSummary:
    alive = tournament.alive()
    return FieldSummary(
        left=len(alive),
        entries=sum(not entry.absent for entry in tournament.entries.values()),
        paid=len(places.payouts(tournament)),
        average=sum(entry.stack for entry in alive) // max(1, len(alive)),
        registration_open=tournament.registration_open,
    )


def grant(tournament: Tournament, halted: bool) -> None:
    """With `halted`, the hands in play are finished and no more are dealt."""
    slots, clock, waiting = tournament.open_tables(), tournament.clock, _waiting(tournament)
    hand_for_hand, halted = is_hand_for_hand(tournament), halted or clock.phase != "level"
    ready = [slot for slot in slots if slot.idle and not (slot.breaking or slot.number in waiting)]
    if halted or tournament.round or clock.paused_at is not None:
        ready = []
    elif hand_for_hand:
        ready = ready if all(slot.idle for slot in slots) else []
        tournament.round, tournament.round_order = [slot.number for slot in ready], tournament.new_id()
    for slot in ready:
        slot.asked, slot.told = slot.asked + 1, None

    def play_at(slot: TableSlot) -> Play:
        out_of_step = hand_for_hand and not tournament.round
        return Play(
            phase=clock.phase,
            ends_at=clock.ends_at,
            paused_at=clock.paused_at,
            hand_for_hand=hand_for_hand or bool(tournament.round),
            waits=slot.number in waiting,
            final=len(slots) == 1 and not tournament.registration_open,
            recalled=halted
            or (
                slot.number not in tournament.round
                and (out_of_step or slot.breaking or slot.number in waiting)
            ),
        )

    _tell(tournament, [(slot, play_at(slot)) for slot in slots])


def _waiting(tournament: Tournament) -> set[int]:
    players, seated = seating.counts(tournament), seating.seated_at(tournament)
    fullest = max(players.values(), default=0)
    short = {
        number for number, count in players.items() if fullest - count >= _SHORT_BY or seated[number] < 2
    }
    return short | {slot.feeds for slot in tournament.open_tables() if slot.feeds}


def _tell(tournament: Tournament, plays: list[tuple[TableSlot, Play]]) -> None:
    settings, level = tournament.settings, tournament.clock.level
    if not (news := [(slot, play) for slot, play in plays if slot.told != play or slot.level != level]):
        return
    standing, ranks = field_of(tournament), defaultdict[int | None, dict[int, int]](dict)
    for entry, rank in places.ranks_by_stack(tournament).items():
        ranks[tournament.entries[entry].table][entry] = rank
    new_level = NewLevel(level, table_settings(settings, level), table_settings(settings, level + 1))
    for slot, play in news:
        status = Status(
            play=play,
            standing=standing,
            ranks=ranks[slot.number],
            asked=slot.asked,
            new_level=None if slot.level == level else new_level,
        )
        tournament.send(slot, status)
        slot.level, slot.told = level, play
