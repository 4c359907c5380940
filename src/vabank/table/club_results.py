"""What a club's standings take from one of its tables."""

from dataclasses import dataclass

from vabank.table.formats import format_of
from vabank.table.state import State, Total


@dataclass(frozen=True, slots=True)
class MemberResult:
    hands: int
    net: int
    place: int | None = None
    """Among the members alone, once the match is over."""


def results_of(state: State) -> dict[int, MemberResult]:
    """By member. These are the totals so far, so storing them again changes nothing."""
    ranked = state.stage == "over" and format_of(state.settings).standing == "places"
    places = {
        player.member: player.place
        for player in state.players
        if ranked and player.member is not None and player.place and player.hands and not player.program
    }
    found = {}
    for member in state.totals.keys() | places.keys():
        total, own = state.totals.get(member, Total()), places.get(member)
        place = own and 1 + sum(other < own for other in places.values())
        found[member] = MemberResult(total.hands, total.net, place)
    return found
