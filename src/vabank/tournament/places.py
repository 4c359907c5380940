"""The pool, and each entry's place and prize."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from vabank.odds.icm import icm
from vabank.table.club_results import MemberResult
from vabank.tournament import prizes
from vabank.tournament.state import Entry, Tournament


@dataclass(frozen=True, slots=True)
class Finish:
    place: int
    prize: int


def pool(tournament: Tournament) -> int:
    return tournament.settings.buy_in * sum(1 + entry.added_on for entry in _counted(tournament))


def payouts(tournament: Tournament) -> Sequence[int]:
    """By place, for the field as it is. With more prizes than people, the rest grow in proportion."""
    counted = _counted(tournament)
    percentages = tournament.settings.prizes or prizes.suggest_prizes(len(counted))
    return prizes.amounts(pool(tournament), percentages[: sum(not entry.replaced for entry in counted)])


def ranks_by_stack(tournament: Tournament) -> dict[int, int]:
    alive = tournament.alive()
    stacks = sorted(entry.stack for entry in alive)
    return {entry.id: len(stacks) - bisect_right(stacks, entry.stack) + 1 for entry in alive}


def finishes(tournament: Tournament) -> dict[int, Finish]:
    """By entry, for those whose place can no longer change."""
    if tournament.registration_open:
        return {}
    paid, found = payouts(tournament), dict[int, Finish]()
    out = sorted((entry for entry in _counted(tournament) if entry.out), key=_order, reverse=True)
    above = paid_above = len(tournament.alive())
    for (when, _), group in groupby(out, _order):
        equals = list(group)
        sharing = sum(not entry.replaced for entry in equals)
        share = sum(paid[paid_above : paid_above + sharing]) // max(1, sharing)
        if not (tournament.round and when == tournament.round_order):
            for entry in equals:
                prize = 0 if entry.replaced else share if entry.deal is None else entry.deal
                found[entry.id] = Finish(above + 1, prize)
        above, paid_above = above + len(equals), paid_above + sharing
    if tournament.stage == "over" and (first := next((one.id for one in out if not one.replaced), None)):
        left_over = pool(tournament) - sum(finish.prize for finish in found.values())
        found[first] = Finish(found[first].place, found[first].prize + left_over)
    return found


def deal_offer(tournament: Tournament) -> dict[int, int]:
    """By entry, what each who is left would get. Chips that cannot be split go to the highest place later."""
    alive = tournament.alive()
    left = tuple(payouts(tournament)[: len(alive)])
    return dict(zip((one.id for one in alive), _split(tuple(one.stack for one in alive), left), strict=True))


def club_results(tournament: Tournament) -> dict[int, MemberResult]:
    """By member. Only their last entry counts, and the places are among members alone."""
    places = finishes(tournament)
    own = [one for one in _counted(tournament) if one.identity.member is not None and one.id in places]
    last = [one for one in own if not one.replaced]
    return {
        entry.identity.member or 0: MemberResult(
            hands=sum(one.hands for one in own if one.identity.member == entry.identity.member),
            net=0,
            place=1 + sum(places[other.id].place < places[entry.id].place for other in last),
        )
        for entry in last
    }


@lru_cache(maxsize=64)
def _split(stacks: tuple[int, ...], left: tuple[int, ...]) -> tuple[int, ...]:
    # A share that is whole may come out a hair short.
    shares = [int(share + 1e-6) for share in icm(stacks, left, seed=0)]
    # In a huge pool the error can go the other way.
    shares[shares.index(max(shares))] -= max(0, sum(shares) - sum(left))
    return tuple(shares)


def _counted(tournament: Tournament) -> list[Entry]:
    return [entry for entry in tournament.entries.values() if not entry.absent]


def _order(entry: Entry) -> tuple[int, int]:
    return entry.out or (0, 0)
