"""Chips that come from outside a hand: buy-ins, rebuys and the host's corrections."""

from vabank.errors import IllegalAction
from vabank.play.view import View
from vabank.table.formats import format_of
from vabank.table.settings import MOST_CHIPS
from vabank.table.state import Player, State


def most_rebuy(state: State, player: Player) -> int:
    """In mid-hand the cap goes by the chips behind, so that one who is losing can buy for the next deal."""
    settings, record, stack = state.settings, state.hand, player.stack
    if settings.max_stack is None:
        return settings.stack
    if record and state.in_hand and (seat := record.seat_of(player.id)) is not None:
        stack = View.of(record.events, None).seats[seat].stack
    return max(0, min(settings.stack, settings.max_stack - stack - player.buying))


def check_rebuy(state: State, player: Player, amount: int) -> None:
    if not format_of(state.settings).rebuys:
        raise IllegalAction("only a cash game has rebuys", "no-rebuys")
    if player.buying > max(0, player.correcting):
        raise IllegalAction("a rebuy is already waiting for the next hand", "rebuy-waiting")
    if not (most := most_rebuy(state, player)):
        cap = state.settings.max_stack or 0
        raise IllegalAction(f"a rebuy cannot take a stack past {cap} chips", "stack-capped", most=cap)
    if not 1 <= amount <= most:
        raise IllegalAction(f"a rebuy is from 1 to {most} chips", "amount-range", least=1, most=most)


def buy(state: State, player: Player, amount: int) -> None:
    state.announce("bought", player, amount)
    add_chips(state, player, amount)


def correct(state: State, player: Player, by: int) -> None:
    if not format_of(state.settings).chips or player.place or player.chair is None:
        raise IllegalAction("only the chips of a seated player can be corrected", "cannot-correct")
    least = -(player.stack + player.buying)
    if not by or not least <= by <= MOST_CHIPS:
        message = f"a correction is from {least} to {MOST_CHIPS} chips, and not 0"
        raise IllegalAction(message, "amount-range", least=least, most=MOST_CHIPS)
    if state.is_playing(player):
        player.correcting += by
    state.announce("correcting" if state.is_playing(player) else "corrected", player, by)
    add_chips(state, player, by)


def add_chips(state: State, player: Player, amount: int) -> None:
    """Changes a stack now, or if it is in play, keeps the change for the hand's end."""
    if state.is_playing(player):
        player.buying += amount
    else:
        player.stack += amount
        player.bought += amount


def add_waiting_chips(state: State, player: Player) -> None:
    """At a hand's end. The hand may have left less room, or fewer chips to take, than was announced."""
    rebuy, correction = player.buying - player.correcting, player.correcting
    player.buying = player.correcting = 0
    cap = state.settings.max_stack
    if cap and rebuy > (room := max(0, cap - player.stack - min(0, correction))):
        rebuy = room
        state.announce("rebuy-cut", player, rebuy)
    add_chips(state, player, rebuy)
    if correction:
        correction = max(correction, -player.stack)
        state.announce("corrected", player, correction)
        add_chips(state, player, correction)
