"""Compares what a file says was won with what the engine pays, and so finds the rake."""

from collections.abc import Sequence
from typing import NamedTuple

from vabank.play import events as e


class Paid(NamedTuple):
    """By seat, as the engine has it."""

    lost: list[int]
    won: list[int]
    returned: list[int]
    odd_chips: list[int]
    """How many of a split pot's odd chips another house might give elsewhere."""


def paid_in(events: Sequence[e.Event], net: Sequence[int]) -> Paid:
    won, returned, odd_chips = [0] * len(net), [0] * len(net), [0] * len(net)
    shares: list[e.Share] = []
    for event in events:
        if isinstance(event, e.Returned):
            returned[event.seat] += event.amount
        elif isinstance(event, e.Awarded):
            shares += event.shares
    for share in shares:
        won[share.seat] += share.amount
        odd_chips[share.seat] = len(shares) * (len(shares) > 1)
    return Paid([gross - gain for gross, gain in zip(won, net, strict=True)], won, returned, odd_chips)


def agreed(
    paid: Paid, written: Sequence[int], rake: int | None, excused: Sequence[int] = ()
) -> list[int] | None:
    """What each seat won by the file, if the engine agrees but for the rake and odd chips.

    Some files count a bet that came back as won. A seat that is `excused` sold its share to the house.
    """
    pot = sum(paid.won)
    for won in (
        list(written),
        [each - min(each, back) for each, back in zip(written, paid.returned, strict=True)],
    ):
        # No house takes a quarter of a pot, so a file that does not state its rake cannot mean that much.
        taken = pot - sum(won) if rake is None else rake
        adds_up = excused or (sum(won) + taken == pot and 0 <= taken <= (pot // 4 if rake is None else pot))
        if adds_up and all(
            seat in excused or (-odd <= ours - theirs <= taken + odd and bool(ours or not theirs))
            for seat, (ours, theirs, odd) in enumerate(zip(paid.won, won, paid.odd_chips, strict=True))
        ):
            return won
    return None
