"""How a table follows its tournament's director, and what it reports."""

from collections.abc import Mapping, Sequence

from vabank.table import tournament_mail as m
from vabank.table.formats.tournament import moves
from vabank.table.mail import body_of, message_in
from vabank.table.settings import option_of
from vabank.table.state import MailBody, Player, State
from vabank.table.tournament_link import TournamentLink


def receive(state: State, link: TournamentLink, body: MailBody) -> None:
    message: m.ToTable = message_in(body, m.ToTable)
    match message:
        case m.Status():
            _take_status(state, link, message)
        case m.Release():
            link.asked = link.answered = message.asked
            report(state, link, departed=moves.release(state, link, message))
        case m.Arrive():
            moves.arrive(state, link, message)
        case m.TakeOut() if player := _seated(state, link, message.entry):
            player.chair = None
            state.announce("left", player)
        case m.AddOn() if player := _seated(state, link, message.entry):
            player.stack, player.bought = player.stack + message.chips, player.bought + message.chips
            state.announce("bought", player, message.chips)
        case m.GiveSeat() if player := _seated(state, link, message.entry):
            player.person, player.member = message.person, message.identity.member
            player.away, player.timeouts = False, 0
            state.announce("seat-returned", player)


def welcome(state: State, link: TournamentLink, player: Player) -> None:
    if player.id in link.awaited:
        link.awaited.remove(player.id)
        player.away = False
    if player.person and player.id in link.entries:
        state.send(link.id, body_of(m.Came(link.entries[player.id], player.person)))


def between_hands(state: State, link: TournamentLink, began_with: Mapping[int, int]) -> None:
    _follow_level(state, link)
    gives_back = link.asked > link.answered and (link.play.recalled or len(state.seated()) < 2)
    if began_with or gives_back:
        link.answered = link.asked
    if began_with or gives_back or _gone(state, link):
        report(
            state, link, {link.entries[at]: state.players[at].stack - had for at, had in began_with.items()}
        )


def report(
    state: State,
    link: TournamentLink,
    nets: Mapping[int, int] | None = None,
    departed: Sequence[m.Departed] = (),
    closed: bool = False,
) -> None:
    gone = _gone(state, link)
    for player in gone:
        if player.chair is not None:
            state.announce("knocked-out", player)
    message = m.Report(
        table=link.number,
        answered=link.answered,
        nets=dict(nets or {}),
        gone=tuple(moves.let_go(link, player) for player in gone),
        departed=tuple(departed),
        closed=closed,
    )
    state.send(link.id, body_of(message))


def _take_status(state: State, link: TournamentLink, status: m.Status) -> None:
    before, play = link.play, status.play
    link.play, link.standing, link.ranks, link.asked = play, status.standing, status.ranks, status.asked
    if new := status.new_level:
        link.level, link.following, state.next_settings = new.level, new.following, new.settings
    if state.paused != (play.paused_at is not None):
        state.paused = not state.paused
        state.announce("paused" if state.paused else "resumed")
    if play.hand_for_hand and not before.hand_for_hand:
        state.announce("hand-for-hand")
    if play.phase == "break" != before.phase:
        state.announce("break")


def _follow_level(state: State, link: TournamentLink) -> None:
    """In a mix, the game changes with the level and not with the count of hands."""
    if state.leg_number != link.level:
        state.leg = state.settings.rotation[link.level % len(state.settings.rotation)]
        if state.hand:
            state.announce("level", amount=state.settings.bet)
        if state.settings.is_mix:
            state.announce("game", text=option_of(state.leg))
    state.leg_number, state.leg_hands_left = link.level, 1


def _gone(state: State, link: TournamentLink) -> list[Player]:
    players = (state.players[number] for number in link.entries)
    return [player for player in players if player.chair is None or not player.stack]


def _seated(state: State, link: TournamentLink, entry: int) -> Player | None:
    """None if they have left since the director last heard."""
    return next((one for one in state.seated().values() if link.entries[one.id] == entry), None)
