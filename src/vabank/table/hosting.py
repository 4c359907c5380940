"""What only the host can do."""

from vabank.errors import IllegalAction
from vabank.table import buying, rotation, seating, takeover
from vabank.table import commands as c
from vabank.table.formats import format_of
from vabank.table.identity import is_somebody
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import State


def obey(state: State, command: c.HostCommand) -> None:
    match command:
        case c.Start():
            start(state)
        case c.Pause(on):
            if state.stage == "playing" and on != state.paused:
                state.paused = on
                state.announce("paused" if on else "resumed")
        case c.Change(settings, restart_levels):
            _change(state, settings)
            state.restart_levels = restart_levels
        case c.Answer(request, yes):
            seating.answer(state, request, yes)
        case c.AddBot(level, chair):
            seating.add_bot(state, level, chair)
        case c.Remove(number):
            player = state.player(number)
            if player.chair is None:
                raise IllegalAction(f"{player.name} is not seated", "not-seated")
            seating.stand(state, player, removed=True)
        case c.Mute(number, on):
            state.player(number).muted = on
            state.announce("muted" if on else "unmuted", state.player(number))
        case c.Correct(number, by):
            buying.correct(state, state.player(number), by)
        case c.BombPot():
            state.bomb_pot_due = True
            state.announce("bomb-pot")
        case c.LastHand(on):
            _call_last_hand(state, on)
        case c.HandOver(number):
            player = state.player(number)
            if not is_somebody(player.person) or player.program:
                raise IllegalAction("a bot cannot be the host", "bot-host")
            takeover.make_host(state, player)


def can_start(state: State) -> bool:
    agreed = sum(not player.invited for player in state.seated().values())
    return rotation.can_deal(state) and agreed >= format_of(state.settings).fewest_players


def start(state: State) -> None:
    """Those who have not answered a challenge are left out."""
    if state.stage != "waiting":
        raise IllegalAction("the game has already started", "already-started")
    if not can_start(state):
        raise IllegalAction("there are too few players to start", "too-few")
    for player in state.players:
        if player.invited:
            player.invited = False
            seating.stand(state, player)
        if player.chair is None:
            player.stack = player.bought = 0
    if format_of(state.settings).knockout:
        state.requests = [request for request in state.requests if request.what != "seat"]
    state.stage, state.ready_at = "playing", state.now
    state.announce("started")


def _change(state: State, wanted: Settings) -> None:
    settings = checked(wanted, state.settings.chairs)
    if settings.format != state.settings.format and state.stage != "waiting":
        raise IllegalAction("the format cannot change once the game has started", "format-fixed")
    if settings.chairs < len(state.seated()):
        seated = len(state.seated())
        raise IllegalAction(
            f"{seated} players are seated, so there cannot be fewer seats", "seats-taken", count=seated
        )
    state.next_settings = settings
    state.announce("settings")


def _call_last_hand(state: State, on: bool) -> None:
    """The hand in play is the last. Between hands, one more is dealt, unless the table is paused."""
    if state.stage != "playing":
        raise IllegalAction("the game has not started", "not-started")
    last = state.hands_played + (state.in_hand or not state.paused)
    if state.last_hand is not None:
        last = min(last, state.last_hand)
    state.last_hand = last if on else None
    state.announce("last-hand" if on else "play-on")
