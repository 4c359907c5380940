"""Counts the outcomes of random deals."""

from vabank.odds.kernels.draw_policy import keep
from vabank.odds.kernels.jit import Array, count_bits, inner, kernel
from vabank.odds.kernels.spot import Spot, below, complete_hands, deal, held_without_ranges, outcome
from vabank.odds.kernels.strength import Tables


@inner
def _pick_from_ranges(spot: Spot, ranges: Array) -> int:
    """The cards taken, or -1 for a clash. To pick just the later hand again would favour the earlier."""
    used = 0
    for player in range(spot.players):
        if spot.choices[player]:
            spot.known[player] = hand = ranges[player, below(spot, spot.choices[player])]
            if hand & used:
                return -1
            used |= hand
    return used


@inner
def _draw_again(tables: Tables, spot: Spot, used: int) -> None:
    for draws_after in range(spot.draws - 1, -1, -1):
        for player in range(spot.players):
            if spot.missing[player]:
                kept = keep(tables, spot, player, spot.hands[player], draws_after)
                count = spot.size - count_bits(kept)
                fresh = deal(spot, min(count, spot.cards - count_bits(used)), used)
                if count_bits(fresh) < count:
                    # The discards make a new deck, but for those just thrown.
                    used = fresh
                    for other in range(spot.players):
                        used |= spot.hands[other]
                    fresh |= deal(spot, count - count_bits(fresh), used)
                spot.hands[player] = kept | fresh
                used |= fresh


@kernel
def sample(
    tables: Tables, spot: Spot, ranges: Array, seed: int, trials: int, tries: int, counts: Array
) -> int:
    """A try whose ranges clash is no trial. Stops when either runs out, and returns the tries made."""
    spot.state = seed
    ranged, held = 0, held_without_ranges(spot)
    for player in range(spot.players):
        ranged |= spot.choices[player]
    for tried in range(tries):
        if not trials:
            return tried
        used = held | _pick_from_ranges(spot, ranges) if ranged else held
        if used < 0:
            continue
        trials -= 1
        used = complete_hands(spot, used)
        if spot.draws:
            _draw_again(tables, spot, used)
        counts[outcome(tables, spot, spot.board | deal(spot, spot.board_missing, used))] += 1
    return tries
