"""Coming and going, and the requests that wait for the host."""

from dataclasses import replace
from itertools import count

from vabank.errors import IllegalAction
from vabank.table import buying, missed_blinds
from vabank.table.commands import Sit
from vabank.table.formats import format_of
from vabank.table.identity import NOBODY, Identity, is_somebody
from vabank.table.state import BotLevel, Person, Player, Request, State
from vabank.table.text import looks, one_line

LONGEST_NAME = 20
_MOST_REQUESTS = 30
_MOST_PLAYERS = 200


def ask_to_sit(state: State, person: Person, identity: Identity, sit: Sit) -> None:
    name = identity.name or one_line(sit.name, "name", LONGEST_NAME)
    chair = _check_sitting(state, person, name, sit.chair)
    needs_word = state.settings.approve_seats or person in state.removed or chair in state.seated()
    request = Request(
        id=0, what="seat", person=person, name=name, chair=sit.chair, program=sit.program, identity=identity
    )
    if needs_word and not (person == state.host or identity.admin):
        _ask(state, request)
    else:
        _sit(state, request, chair)


def ask_to_rebuy(state: State, player: Player, amount: int) -> None:
    buying.check_rebuy(state, player, amount)
    if state.settings.approve_rebuys and player.person and player.person != state.host:
        request = Request(
            id=0, what="rebuy", person=player.person, name=player.name, amount=amount, player=player.id
        )
        _ask(state, request)
    else:
        buying.buy(state, player, amount)


def ask_for_seat_back(state: State, person: Person, identity: Identity, player: Player) -> None:
    _check_claim(state, person, player)
    name = player.name
    _ask(state, Request(id=0, what="claim", person=person, name=name, player=player.id, identity=identity))


def give_seat(state: State, player: Player, person: Person, identity: Identity) -> None:
    """The new owner sees none of the cards that were dealt before."""
    withdraw(state, player.person)
    player.person, player.away, player.timeouts = person, False, 0
    player.member, player.look = identity.member, identity.look
    if identity.name and not any(looks(other.name) == looks(identity.name) for other in state.players):
        player.name = identity.name
    state.removed = [other for other in state.removed if other != person]
    state.announce("seat-returned", player)


def expel(state: State, person: Person) -> None:
    """For one who can no longer reach the table. If they were its host, another player takes over."""
    if (player := state.player_of(person)) and player.chair is not None and state.stage != "over":
        stand(state, player)
    withdraw(state, person)
    if person == state.host:
        others = (one for one in state.players if one.chair is not None and one is not player)
        heir = next((one for one in others if is_somebody(one.person) and not one.program), None)
        state.host, state.takeover = heir.person if heir and heir.person else NOBODY, None
        if heir:
            state.announce("host", heir)


def answer(state: State, number: int, yes: bool) -> None:
    request = next((request for request in state.requests if request.id == number), None)
    if request is None:
        raise IllegalAction("that request is no longer open", "no-such-request")
    if yes:
        _grant(state, request)
    withdraw(state, request.person)
    if not yes:
        state.refused = [*state.refused, request][-_MOST_REQUESTS:]


def withdraw(state: State, person: Person | None) -> None:
    state.requests = [request for request in state.requests if request.person != person]
    state.refused = [request for request in state.refused if request.person != person]
    state.waiting = [request for request in state.waiting if request.person != person]


def is_full(state: State) -> bool:
    """Of people: a bot's chair can be asked for."""
    return not _open_chairs(state, unseat_bots=True)


def has_unclaimed_chair(state: State) -> bool:
    """One that is free, and that no request before the host is waiting for."""
    asking = sum(request.what == "seat" for request in state.requests)
    return len(_open_chairs(state, unseat_bots=False)) > asking


def with_last_chair(state: State, person: Person, sit: Sit) -> Sit:
    """One who comes back and names no chair gets their own, if it is free."""
    player = state.player_of(person)
    if sit.chair is None and player and player.last_chair in _open_chairs(state, unseat_bots=False):
        return replace(sit, chair=player.last_chair)
    return sit


def add_bot(state: State, level: BotLevel, chair: int | None) -> None:
    _check_open(state)
    chair = _free_chair(state, chair, unseat_bots=False)
    # A bot that left comes back with its own chips, so the ledger does not fill with bots.
    idle = (p for p in state.players if p.bot and p.chair is None and not state.is_playing(p))
    if (bot := next(idle, None)) is None:
        taken = {looks(player.name) for player in state.players}
        bot = _new_player(state, next(name for n in count(1) if looks(name := f"Bot {n}") not in taken))
    bot.bot, bot.last_chair, bot.owes_blind = level, None, False
    _take_chair(state, bot, chair)


def stand(state: State, player: Player, removed: bool = False) -> None:
    """The chair is free at once. A hand that the player is in is played out for them."""
    player.last_chair, player.chair, player.away, player.straddles = player.chair, None, False, False
    withdraw(state, player.person)
    if removed and player.person and player.person not in state.removed:
        state.removed.append(player.person)
    declined, player.invited = player.invited, False
    state.announce("removed" if removed and not player.bot else "declined" if declined else "left", player)


def seated_player(state: State, person: Person) -> Player:
    player = state.player_of(person)
    if player is None or player.chair is None:
        raise IllegalAction("you are not seated", "not-seated")
    return player


def sit_out(state: State, player: Player, on: bool) -> None:
    """In a slow match this does not wipe out a missed move, since the hand in play still waits."""
    if player.away != on:
        player.away, player.timeouts = on, player.timeouts if state.settings.slow else 0
        state.announce("away" if on else "back", player)


def _grant(state: State, request: Request) -> None:
    if request.player is None:
        wanted = request.chair if request.chair in _open_chairs(state, unseat_bots=True) else None
        chair = _check_sitting(state, request.person, request.name, wanted)
        _sit(state, request, chair)
        return
    player = state.player(request.player)
    if request.what == "rebuy":
        buying.check_rebuy(state, player, request.amount)
        buying.buy(state, player, request.amount)
    else:
        _check_claim(state, request.person, player)
        if player.person in (state.host, state.replaced_host):
            # The first host stays entitled, in case the claim is false.
            state.host, state.replaced_host = request.person, state.replaced_host or state.host
        give_seat(state, player, request.person, request.identity)


def _ask(state: State, request: Request) -> None:
    if sum(other.person != request.person for other in state.requests) >= _MOST_REQUESTS:
        raise IllegalAction("too many requests are waiting for the host", "too-many-requests")
    withdraw(state, request.person)
    state.last_request += 1
    state.requests.append(replace(request, id=state.last_request))


def _sit(state: State, request: Request, chair: int) -> None:
    person, identity = request.person, request.identity
    player = state.player_of(person) or _new_player(state, request.name)
    if bot := state.seated().get(chair):
        stand(state, bot)
    player.name, player.person, player.program = request.name, person, request.program
    player.member, player.look = identity.member, identity.look
    state.removed = [other for other in state.removed if other != person]
    withdraw(state, person)
    _take_chair(state, player, chair)


def _new_player(state: State, name: str) -> Player:
    """A full ledger gives up the line of somebody who left without playing, since its net is nothing."""
    if (number := len(state.players)) >= _MOST_PLAYERS:
        gone = [
            one for one in state.players if one.chair is None and not (one.hands or state.is_playing(one))
        ]
        if not gone:
            raise IllegalAction("this table's ledger is full: open a new table", "ledger-full")
        number = min(gone, key=lambda one: one.muted).id
        state.requests = [request for request in state.requests if request.player != number]
    state.players[number : number + 1] = [Player(id=number, name=name, bank=state.settings.time_bank)]
    return state.players[number]


def _take_chair(state: State, player: Player, chair: int) -> None:
    missed_blinds.note_change_of_chair(state, player, chair)
    player.chair, player.last_chair, player.timeouts = chair, None, 0
    state.announce("sat", player)
    first_time = not (player.bought or player.hands)
    if format_of(state.settings).chips and (first_time or (player.bot and not player.stack)):
        buying.add_chips(state, player, state.settings.stack)


def _check_open(state: State) -> None:
    if format_of(state.settings).knockout and state.stage != "waiting":
        raise IllegalAction("the freezeout has started, and takes no more players", "closed")


def check_newcomer(state: State, person: Person, name: str) -> None:
    _check_open(state)
    own = state.player_of(person)
    if own and own.chair is not None:
        raise IllegalAction("you already have a seat", "already-seated")
    for player in state.players:
        if player is not own and looks(player.name) == looks(name):
            raise IllegalAction(f"somebody here is already called {name}", "name-taken", player=player.id)


def _check_sitting(state: State, person: Person, name: str, chair: int | None) -> int:
    check_newcomer(state, person, name)
    return _free_chair(state, chair, unseat_bots=True)


def _open_chairs(state: State, unseat_bots: bool) -> list[int]:
    seated = state.seated()
    # Settings that wait for the hand's end may have fewer seats.
    has_room = len(seated) < (state.next_settings or state.settings).chairs
    free = [chair for chair in range(state.settings.chairs) if has_room and chair not in seated]
    return free + [chair for chair, player in seated.items() if player.bot and unseat_bots]


def _free_chair(state: State, wanted: int | None, unseat_bots: bool) -> int:
    seated, chairs = state.seated(), _open_chairs(state, unseat_bots)
    if wanted is not None and wanted not in chairs:
        raise IllegalAction(f"chair {wanted} is not free", "chair-taken")
    if not chairs:
        raise IllegalAction("the table is full", "table-full")
    if wanted is not None:
        return wanted

    def elbow_room(chair: int) -> int:
        ring = state.settings.chairs
        return min((min((chair - other) % ring, (other - chair) % ring) for other in seated), default=0)

    return max((chair for chair in chairs if chair not in seated), key=elbow_room, default=chairs[-1])


def _check_claim(state: State, person: Person, player: Player) -> None:
    if state.player_of(person):
        raise IllegalAction("you already have a place at this table", "already-seated")
    if not is_somebody(player.person):
        raise IllegalAction("only a person's seat can be claimed", "cannot-claim")
