"""Plays hands to their end, for the bots. Hands are ranked one by one, so two may share a card at a pinch."""

from vabank.odds.kernels.draw_policy import keep
from vabank.odds.kernels.jit import Array, count_bits, inner, kernel
from vabank.odds.kernels.spot import Spot, below, deal, outcome
from vabank.odds.kernels.strength import Tables, strength

_RETRIES = 8


@inner
def filled(spot: Spot, hand: int, size: int, used: int) -> int:
    """The hand made up to size, from cards that others use only if there are no more."""
    count = size - count_bits(hand)
    if count_bits(spot.live & ~(used | hand)) < count:
        used, count = 0, min(count, count_bits(spot.live & ~hand))
    return hand | deal(spot, count, used | hand)


@inner
def after_draws(tables: Tables, spot: Spot, hand: int, draws: int, used: int) -> int:
    for draws_after in range(draws - 1, -1, -1):
        used |= hand
        kept = keep(tables, spot, 0, hand, draws_after)
        if kept != hand:
            hand = filled(spot, kept, spot.size, used)
    return hand


@kernel
def fill_each(spot: Spot, hands: Array, size: int) -> None:
    for at in range(len(hands)):
        hands[at] = filled(spot, hands[at], size, hands[at])


@kernel
def draw_each(tables: Tables, spot: Spot, hands: Array, seen: Array, drew: Array, draws_after: int) -> None:
    """One draw for each hand, by the rules of `spot.players` players in turn."""
    for at in range(len(hands)):
        seen[at] |= hands[at]
        kept = keep(tables, spot, at % spot.players, hands[at], draws_after)
        drew[at] = spot.size - count_bits(kept)
        hands[at] = filled(spot, kept, spot.size, seen[at])


@kernel
def rate(
    tables: Tables, spot: Spot, hands: Array, runs: int, held: Array, weaker: Array, scores: Array
) -> None:
    """Sums, over some endings, the square of each hand's share against the others; and counts the endings.

    The square favours a draw, which ends strong or hopeless, over a weak hand that stays weak.
    """
    for _ in range(runs):
        board = filled(spot, spot.board, count_bits(spot.board) + spot.board_missing, spot.board)
        weaker[:] = 0
        playing = 0
        for at in range(len(hands)):
            held[0, at] = -1
            if not hands[at] & board:
                hand = after_draws(tables, spot, filled(spot, hands[at], spot.size, board), spot.draws, board)
                playing += 1
                for half in range(tables.halves):
                    held[half, at] = strength(tables, half, hand, board)
                    weaker[half, held[half, at] + 1] += 1
        for half in range(tables.halves):
            total = 0
            for place in range(tables.strengths[half] + 1):
                total += weaker[half, place]
                weaker[half, place] = total
        for at in range(len(hands)):
            first = held[0, at]
            if first >= 0:
                share = (weaker[0, first] + weaker[0, first + 1]) / (2 * playing)
                if tables.halves > 1:
                    second = held[1, at]
                    # With no low, that half goes with the high hand, if the other has none either.
                    other = (
                        (weaker[1, second] + weaker[1, second + 1]) / 2 if second else share * weaker[1, 1]
                    )
                    share = (share + other / playing) / 2
                scores[0, at] += share * share
                scores[1, at] += 1


@kernel
def fill_pools(spot: Spot, hands: Array, weights: Array, pools: Array) -> None:
    """Repeats each rival's hands by their weights. Where those add up to less than 1, the rest is a fold."""
    size = pools.shape[1]
    for rival in range(len(hands)):
        count, due = 0, below(spot, 1024) / 1024
        for at in range(hands.shape[1]):
            due += weights[rival, at] * size
            while count < size and count + 1 <= due:
                pools[rival, count] = hands[rival, at]
                count += 1
        spot.choices[rival] = count


@kernel
def play_out(
    tables: Tables, spot: Spot, own: int, pools: Array, chips: Array, trials: int, sums: Array
) -> None:
    """For each rival, `chips` has what they add if they stay, and what the player then risks.

    Over the trials in which any stays, `sums` gets: their number, the rivals, the player's share, that
    share of all chips added, and the risk.
    """
    sums[:] = 0
    for _ in range(trials):
        used, players, added, risk = own | spot.board, 1, 0.0, 0.0
        for rival in range(len(pools)):
            at = below(spot, pools.shape[1])
            if at < spot.choices[rival]:
                for _retry in range(_RETRIES):
                    if not pools[rival, at] & used:
                        break
                    at = below(spot, spot.choices[rival])
                spot.hands[players] = pools[rival, at]
                used |= pools[rival, at]
                players += 1
                added, risk = added + chips[0, rival], max(risk, chips[1, rival])
        if players == 1:
            continue
        spot.hands[0], spot.players = own, players
        for player in range(players):
            spot.hands[player] = filled(spot, spot.hands[player], spot.size, used)
            used |= spot.hands[player]
        spot.hands[0] = after_draws(tables, spot, spot.hands[0], spot.draws, used)
        winners = outcome(
            tables, spot, filled(spot, spot.board, count_bits(spot.board) + spot.board_missing, used)
        )
        first, second = winners & (1 << players) - 1, winners >> players
        first, second = first or second or (1 << players) - 1, second or first or (1 << players) - 1
        share = ((first & 1) / count_bits(first) + (second & 1) / count_bits(second)) / 2
        sums[0] += 1
        sums[1] += players - 1
        sums[2] += share
        sums[3] += share * (added + risk)
        sums[4] += risk
