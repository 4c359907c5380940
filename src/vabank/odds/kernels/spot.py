"""A hand that is partly dealt, and what the kernels that finish it have in common."""

from vabank.odds.kernels.jit import Array, Record, array, inline, next_state, number
from vabank.odds.kernels.strength import Tables, strength

SEATS = 22
"""An outcome has a bit for each seat in each half, and all outcomes are counted in one array."""
DRAWS = 3
"""A keeping rule can differ for so many of the last draws."""


class Spot(Record):
    players: int = number()
    known: Array = array(SEATS)
    missing: Array = array(SEATS)
    """How many cards each is still to get."""
    board: int = number()
    board_missing: int = number()
    deck: Array = array(64)
    """The cards that may come, one in each entry."""
    cards: int = number()
    """How many those are."""
    live: int = number()
    """The same cards as one number."""
    choices: Array = array(SEATS)
    """How many hands each player's range has; 0 for no range."""
    draws: int = number()
    """Those that follow the one which makes up the missing cards."""
    size: int = number()
    """Of a whole hand."""
    keep: Array = array(SEATS, DRAWS)
    """The cards worth drawing to, by how many draws follow this one."""
    pat: Array = array(SEATS, DRAWS)
    """The cards that a made hand may hold and stand pat."""
    state: int = number()
    """Of the random numbers."""

    # Room to work in.
    hands: Array = array(SEATS)
    plain: Array = array(2, SEATS)
    keys: Array = array(SEATS)
    owner: Array = array(64)
    """Of each card that is still to be dealt."""
    at: Array = array(64)
    """Where in the deck each of those is taken from."""
    ranks: Array = array(8)
    ways: Array = array(3, 16)


@inline
def below(spot: Spot, limit: int) -> int:
    """A random number from 0 up to the limit."""
    spot.state = state = next_state(spot.state)
    return (state >> 31) * limit >> 32


@inline
def deal(spot: Spot, count: int, used: int) -> int:
    """Random cards of the deck that are not among those used. There must be enough."""
    state, cards, before = spot.state, spot.cards, used
    for _ in range(count):
        while True:
            state = next_state(state)
            card = spot.deck[(state >> 31) * cards >> 32 & 63]
            if not card & used:
                break
        used |= card
    spot.state = state
    return used ^ before


@inline
def held_without_ranges(spot: Spot) -> int:
    held = 0
    for player in range(spot.players):
        held |= 0 if spot.choices[player] else spot.known[player]
    return held


@inline
def complete_hands(spot: Spot, used: int) -> int:
    """Deals each player's missing cards, and returns all that are used by then."""
    for player in range(spot.players):
        fresh = deal(spot, spot.missing[player], used)
        spot.hands[player] = spot.known[player] | fresh
        used |= fresh
    return used


@inline
def with_player(winners: int, best: int, player: int, held: int) -> int:
    """The winners once one more hand is seen. It uses signs, since a branch here would be a coin toss."""
    return winners & ~(best - held >> 63) | 1 << player & ~(held - best >> 63)


@inline
def outcome(tables: Tables, spot: Spot, board: int) -> int:
    """Who wins with `spot.hands`: a bit for each winner of the first half, and above them, of the second."""
    found, players = 0, spot.players
    for half in range(tables.halves):
        best, winners = 1, 0
        for player in range(players):
            held = strength(tables, half, spot.hands[player], board)
            winners = with_player(winners, best, player, held)
            best = max(best, held)
        found |= winners << half * players
    return found
