"""Takes the name and the words of a person who has deleted their data off a table. Their cards stay."""

from dataclasses import replace

from vabank.table import seating
from vabank.table.identity import NOBODY
from vabank.table.state import HandRecord, Notice, Person, State


def forget(state: State, person: Person) -> None:
    seating.expel(state, person)
    player, was_host = state.player_of(person), person == state.host
    state.notices = [
        notice
        for notice in state.notices
        if not (
            notice.what == "said" and (notice.player == player.id if player else _is_hosts(notice, was_host))
        )
    ]
    state.removed = [other for other in state.removed if other != person]
    state.answered.pop(person, None)
    if state.replaced_host == person:
        state.replaced_host = None
    if player:
        player.person, player.name, player.look = f"{NOBODY}-{player.id}", blank_name(player.id), None
        state.notices = [
            replace(notice, name=player.name) if notice.player == player.id else notice
            for notice in state.notices
        ]
    if state.hand:
        forget_in_hand(state.hand, person)


def forget_in_hand(record: HandRecord, person: Person) -> bool:
    """True if it had their name."""
    before = record.seats
    record.seats = tuple(
        replace(dealt, name=blank_name(dealt.player)) if dealt.person == person else dealt for dealt in before
    )
    return record.seats != before


def blank_name(number: int) -> str:
    """It reads the same in any language."""
    return f"#{number + 1}"


def _is_hosts(notice: Notice, was_host: bool) -> bool:
    """A host who has no seat writes as no player."""
    return was_host and notice.player is None
