"""The state of a new table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from vabank.errors import IllegalAction
from vabank.table import commands as c
from vabank.table import hosting
from vabank.table.formats import format_of
from vabank.table.identity import STRANGER, Identity, Person, is_somebody
from vabank.table.seating import LONGEST_NAME
from vabank.table.settings import MOST_SEATS, Settings
from vabank.table.settings_checks import checked
from vabank.table.state import BotLevel, Player, State
from vabank.table.table import Table
from vabank.table.text import looks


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
    challenged: Sequence[Guest] = (),
    bots: Sequence[BotLevel] = (),
    start: bool = False,
    club: str | None = None,
) -> State:
    table = Table(State(settings=checked(settings), host=host, now=now, club=club))
    if challenged and not (settings.slow and seated):
        raise IllegalAction("a challenge is to a slow match, and needs your name", "challenge-needs-slow")
    for guest in *seated, *challenged:
        _seat(table, guest, c.Sit(_free_name(table.state, guest.name)))
    for level in bots:
        table.apply(c.Order(c.AddBot(level), now, host))
    if challenged:
        _challenge(table.state, {guest.person for guest in challenged})
    elif start:
        table.apply(c.Order(c.Start(), now, host))
    return table.state


def rematch(old: State, now: float, excluded: Collection[Person]) -> State:
    """The same settings, people and bots, and started if they are enough. A slow match is a challenge."""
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
    people = {player.person for player in state.players if player.person and not player.program}
    if state.settings.slow and state.host in people and len(people) > 1:
        _challenge(state, people - {state.host})
    elif hosting.can_start(state):
        table.apply(c.Order(c.Start(), now, state.host))
    return state


def _challenge(state: State, people: Collection[Person]) -> None:
    for player in state.players:
        player.invited = player.person in people
    state.notices = [notice for notice in state.notices if not state.players[notice.player or 0].invited]


def _free_name(state: State, name: str) -> str:
    """Two friends who have not met each other may have one name."""
    taken = {looks(player.name) for player in state.players}
    names = (name, *(f"{name[: LONGEST_NAME - 3]} {number}" for number in range(2, MOST_SEATS + 2)))
    return next(one for one in names if looks(one) not in taken)


def _stayed(state: State, player: Player) -> bool:
    lost_all = format_of(state.settings).knockout and player.hands and not player.stack
    can_come = player.bot or (is_somebody(player.person) and player.person not in state.removed)
    return bool(can_come and (player.chair is not None or lost_all))


def _seat(table: Table, guest: Guest, sit: c.Sit) -> None:
    state = table.state
    table.apply(c.Order(sit, state.now, guest.person, identity=guest.identity))
    for request in state.requests:
        table.apply(c.Order(c.Answer(request.id, yes=True), state.now, state.host))
