"""Counts the outcomes of all deals. A lineup is a row of each player's known cards, and last, its weight."""

from vabank.odds.kernels.jit import Array, inline, kernel
from vabank.odds.kernels.spot import Spot, outcome
from vabank.odds.kernels.strength import Tables

SHARED_OUT_AT = 2
"""The deals are shared out between calls by their first cards, up to this one."""


@inline
def seat_lineup(spot: Spot, lineups: Array, row: int) -> int:
    used = 0
    for player in range(spot.players):
        spot.hands[player] = lineups[row, player]
        used |= lineups[row, player]
    return used


@kernel
def count_deals(tables: Tables, spot: Spot, lineups: Array, part: int, parts: int, counts: Array) -> None:
    """Deals the missing cards in every way, one at a time. The board is the hand after the last player's."""
    slots, players, turn = 0, spot.players, 0
    for owner in range(players + 1):
        for _ in range(spot.missing[owner] if owner < players else spot.board_missing):
            spot.owner[slots] = owner
            slots += 1
    for row in range(len(lineups)):
        used, weight = seat_lineup(spot, lineups, row), lineups[row, players]
        spot.hands[players] = spot.board
        if not slots:
            counts[outcome(tables, spot, spot.board)] += weight
            continue
        depth, at = 0, 0
        while depth or at < spot.cards:
            if at == spot.cards:
                depth -= 1
                at = spot.at[depth]
                used ^= spot.deck[at]
                spot.hands[spot.owner[depth]] ^= spot.deck[at]
                at += 1
                continue
            card, owner = spot.deck[at], spot.owner[depth]
            at += 1
            if card & used:
                continue
            if depth == SHARED_OUT_AT and parts > 1:
                turn = (turn + 1) % parts
                if turn != part:
                    continue
            spot.hands[owner] ^= card
            if depth == slots - 1:
                counts[outcome(tables, spot, spot.hands[players])] += weight
                spot.hands[owner] ^= card
            else:
                spot.at[depth] = at - 1
                used |= card
                depth += 1
                # One hand's cards come in the deck's order, so that each set of them comes once.
                at = at if spot.owner[depth] == owner else 0
