"""Who leaves a tournament's table for another, and where one who arrives sits."""

from collections.abc import Collection
from random import Random

from vabank.games import find_game
from vabank.table.chairs import after
from vabank.table.state import Fantasyland, Player, State
from vabank.table.tournament_link import Destination, TournamentLink
from vabank.table.tournament_mail import Arrive, Belongings, Departed, Release


def release(state: State, link: TournamentLink, order: Release) -> list[Departed]:
    """Fewer go if the table has just lost somebody whom the director still counts."""
    seated, random = state.seated(), Random(order.luck)
    movers = [seated[chair] for chair in _due_first(state, seated, random)]
    # The last big blind is not due it again, wherever they now sit.
    movers.sort(key=lambda player: bool(state.blinds and player.id == state.blinds.big_player))
    return [_depart(state, link, *move) for move in zip(movers, order.destinations, strict=False)]


def arrive(state: State, link: TournamentLink, arrival: Arrive) -> None:
    free, random = sorted(set(range(state.settings.chairs)) - state.seated().keys()), Random(arrival.luck)
    player, own = _line_for(state, link, arrival), arrival.belongings
    player.chair = _due_first(state, free, random)[0] if arrival.balances else random.choice(free)
    player.name, player.person, player.bot = arrival.name, arrival.person, arrival.bot
    player.member, player.look = arrival.identity.member, arrival.identity.look
    player.stack, player.bought = arrival.stack, player.bought + arrival.stack
    player.bank, player.away, player.timeouts = own.bank, own.away, own.timeouts
    player.fantasylands = {game: Fantasyland(*owed) for game, owed in own.fantasylands.items()}
    link.entries[player.id] = arrival.entry
    link.moved.pop(player.id, None)
    if not arrival.came:
        link.awaited.append(player.id)
    state.announce("sat", player)


def let_go(link: TournamentLink, player: Player) -> int:
    """Returns their entry. Their chips leave as they came, so the ledger keeps what they won here."""
    player.bought -= player.stack
    player.chair, player.stack, player.away, player.fantasylands = None, 0, False, {}
    link.awaited = [other for other in link.awaited if other != player.id]
    return link.entries.pop(player.id)


def _depart(state: State, link: TournamentLink, player: Player, to: Destination) -> Departed:
    owed = {game: (one.cards, one.streak) for game, one in player.fantasylands.items()}
    own = Belongings(bank=player.bank, away=player.away, timeouts=player.timeouts, fantasylands=owed)
    link.moved[player.id] = to
    state.announce("moved", player, to.number)
    return Departed(let_go(link, player), to.number, own)


def _due_first(state: State, chairs: Collection[int], random: Random) -> list[int]:
    """In the order that the big blind reaches them; without one, the open-face button; or else at random."""
    if state.blinds:
        return after(state.blinds.big, chairs)
    if state.button is not None and state.leg and find_game(state.leg.game).family == "ofc":
        return after(state.button, chairs)
    return random.sample(sorted(chairs), len(chairs))


def _line_for(state: State, link: TournamentLink, arrival: Arrive) -> Player:
    """One who has played here before gets their own line again."""
    for player in state.players:
        same = player.person == arrival.person and (player.person or player.name == arrival.name)
        if same and player.id not in link.entries:
            return player
    state.players.append(Player(id=len(state.players), name=arrival.name))
    return state.players[-1]
