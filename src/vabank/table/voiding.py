"""Leaves out a hand that cannot be replayed, and keeps all else that was acknowledged during it."""

from collections.abc import Iterator
from contextlib import contextmanager

from vabank.games.mixes import Leg
from vabank.table import buying, deal_commitment, dealing, rotation
from vabank.table.state import DealtIn, HandRecord, State


@contextmanager
def void_hand(state: State) -> Iterator[None]:
    """Takes the state from before the deal. Orders applied inside meet a hand in play, as they did at first.

    Otherwise a freezeout could end, or a seat go to another bot, before the later orders had come.
    Stacks change only at a hand's end, so leaving it out refunds it.
    """
    last_played, leg, number = state.hand, rotation.coming_leg(state), state.hands_played + 1
    secret = state.sealed.secret if state.sealed else ""
    dealt = (
        deal_commitment.coming_setting(state, leg, secret).players if leg and rotation.can_deal(state) else ()
    )
    players = [state.players[player] for player in dealt]
    seats = tuple(DealtIn(one.id, one.chair or 0, one.person, one.name, one.member) for one in players)
    state.hand = HandRecord(number=number, leg=leg or Leg(""), seats=seats, button=None)
    yield
    state.hand = last_played
    if state.paused and state.last_hand == number:
        # As when the last hand is called in a pause between hands.
        state.last_hand = state.hands_played
    for player in players:
        buying.add_waiting_chips(state, player)
    dealing.tidy_up(state)
