"""The 7-2 bounty."""

from collections.abc import Sequence

from vabank.cards import Cards
from vabank.play.events import Awarded, Bounty


def earned_by(awards: Sequence[Awarded], hands: Sequence[Cards]) -> int | None:
    """The seat that won the main pot alone with seven-deuce, if one did."""
    seat, *others = {share.seat for award in awards if award.pot == 0 for share in award.shares}
    return seat if not others and {card[0] for card in hands[seat]} == {"7", "2"} else None


def collect(seat: int, amount: int, stacks: Sequence[int]) -> Bounty:
    """`stacks` are those that the pots have left."""
    net = [-min(amount, stack) for stack in stacks]
    net[seat] -= sum(net)
    return Bounty(seat, tuple(net))
