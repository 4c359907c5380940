"""The state of a new table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from vabank.errors import IllegalAction
from vabank.table import commands as c
from vabank.table import rotation
from vabank.table.formats import format_of
from vabank.table.identity import STRANGER, Identity, Person, is_somebody
from vabank.table.settings import Settings
from vabank.table.settings_checks import checked
from vabank.table.state import BotLevel, Player, State
from vabank.table.table import Table


@dataclass(frozen=True, slots=True)
class Guest:
    person: Person
    name: str
    identity: Identity = STRANGER


def open_table(
    settings: Settings,
    host: Person,
    now: float,
    *,
    seated: Sequence[Guest] = (),
    bots: Sequence[BotLevel] = (),
    start: bool = False,
    club: str | None = None,
) -> State:
    table = Table(State(settings=checked(settings), host=host, now=now, club=club))
    for guest in seated:
        _seat(table, guest, c.Sit(guest.name))
    commands: list[c.Command] = [*map(c.AddBot, bots), *[c.Start()] * start]
    for command in commands:
        table.apply(c.Order(command, now, host))
    return table.state


def rematch(old: State, now: float, excluded: Collection[Person]) -> State:
    """The same settings, people and bots, and already started if there are enough of them."""
    if old.stage != "over":
        raise IllegalAction("the match is not over yet", "not-over")
    state = State(settings=old.settings, host=old.host, now=now, club=old.club, removed=list(old.removed))
    state.replaced_host, table = old.replaced_host, Table(state)
    company = [one for one in old.players if _stayed(old, one) and one.person not in excluded]
    # Those who went out have lost their chairs, and take what is left.
    for player in sorted(company, key=lambda one: one.chair is None)[: old.settings.chairs]:
        if player.bot:
            table.apply(c.Order(c.AddBot(player.bot, player.chair), now, state.host))
        elif player.person:
            guest = Guest(player.person, player.name, Identity(look=player.look, member=player.member))
            _seat(table, guest, c.Sit(player.name, player.chair, player.program))
    if rotation.can_deal(state) and len(state.seated()) >= format_of(state.settings).fewest_players:
        table.apply(c.Order(c.Start(), now, state.host))
    return state


def _stayed(state: State, player: Player) -> bool:
    lost_all = format_of(state.settings).knockout and player.hands and not player.stack
    can_come = player.bot or (is_somebody(player.person) and player.person not in state.removed)
    return bool(can_come and (player.chair is not None or lost_all))


def _seat(table: Table, guest: Guest, sit: c.Sit) -> None:
    state = table.state
    table.apply(c.Order(sit, state.now, guest.person, identity=guest.identity))
    for request in state.requests:
        table.apply(c.Order(c.Answer(request.id, yes=True), state.now, state.host))
