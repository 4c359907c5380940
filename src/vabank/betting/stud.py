"""Who opens in stud, by the cards that are face up. An unknown card is passed over."""

from collections.abc import Mapping, Sequence

from vabank.cards import INDEX, LOW_RANK, UNKNOWN, Card
from vabank.ranking import Ranking


def brings_in(upcards: Mapping[int, Sequence[Card]], ranking: Ranking) -> int:
    """The worst card brings in: the lowest by rank and suit, or in a low game the highest."""
    doors = {up[-1]: seat for seat, up in upcards.items() if up[-1] != UNKNOWN}
    if not doors:
        return min(upcards)
    if ranking.half == "low":
        return doors[max(doors, key=lambda card: (LOW_RANK[card], card[1]))]
    return doors[min(doors, key=INDEX.__getitem__)]


def best_board(upcards: Mapping[int, Sequence[Card]], ranking: Ranking) -> int:
    """A tie goes to the first seat. No board has five cards, so straights and flushes cannot count."""

    def strength(seat: int) -> tuple[int, int]:
        known = [card for card in upcards[seat] if card != UNKNOWN]
        # Fewer cards would look like a better low.
        return len(known) if ranking.half == "low" else 0, ranking.strength(known) if known else 0

    return max(upcards, key=strength)
