"""Says what is public of a table, and what concerns one person, in the socket's terms."""

from collections.abc import Collection
from functools import lru_cache

from vabank.betting.game import Betting
from vabank.betting.stakes import make_stakes
from vabank.games import find_game
from vabank.games.mixes import Leg
from vabank.server.updates.messages import (
    AtTournament,
    HandInfo,
    Me,
    PlayerInfo,
    RequestInfo,
    Rise,
    StakesInfo,
    TableInfo,
)
from vabank.table import levels, rotation
from vabank.table.formats import format_of
from vabank.table.identity import STRANGER, Identity, given_look
from vabank.table.settings import Settings
from vabank.table.state import HandRecord, Person, Player, Request, State
from vabank.table.tournament_link import TournamentLink


def table_info(state: State, present: Collection[Person]) -> TableInfo:
    settings, leg, link = state.settings, _current_leg(state), state.tournament
    in_mix = settings.is_mix and leg is not None and leg == state.leg
    players = len(state.hand.seats) if state.hand else len(state.seated())
    return TableInfo(
        settings=settings,
        next_settings=state.next_settings,
        risen_settings=levels.settings_at(settings, state.level) if state.level else None,
        stage=state.stage,
        paused=state.paused,
        in_hand=state.in_hand,
        can_deal=rotation.can_deal(state),
        players=[_player_info(state, player, present) for player in state.players],
        waiting=[one.name for one in state.waiting],
        house=state.house,
        leg=leg,
        leg_hands_left=state.leg_hands_left if in_mix and not link else None,
        next_leg=rotation.following_leg(state) if in_mix else None,
        stakes=stakes_info(settings, state.level, leg, players),
        level=link.level if link else state.level,
        rise=_tournament_rise(state, link, players) if link else _rise(state, leg, players),
        hands_played=state.hands_played,
        hands_left=rotation.hands_left(state),
        last_hand_called=state.last_hand is not None,
        bomb_pot_due=state.bomb_pot_due,
        club=state.club,
        host_online=state.host in present,
        takeover=state.takeover,
        next_table=state.next_table,
        tournament=_at_tournament(link) if link else None,
    )


def hand_info(record: HandRecord) -> HandInfo:
    players, chairs = [dealt.player for dealt in record.seats], [dealt.chair for dealt in record.seats]
    return HandInfo(
        number=record.number, players=players, chairs=chairs, button=record.button, terms=record.terms
    )


def me(state: State, person: Person, identity: Identity = STRANGER) -> Me:
    player, link = state.player_of(person), state.tournament
    host = not link and (person == state.host or identity.admin)
    return Me(
        player=player.id if player else None,
        host=host,
        name=identity.name,
        straddles=bool(player and player.straddles),
        hints=may_have_hints(state, person),
        asked=next((_request_info(state, one) for one in state.requests if one.person == person), None),
        refused=next((_request_info(state, one) for one in state.refused if one.person == person), None),
        requests=[_request_info(state, request) for request in state.requests] if host else [],
        waits=next((place for place, one in enumerate(state.waiting, 1) if one.person == person), None),
        moved=link.moved.get(player.id) if link and player else None,
    )


def may_have_hints(state: State, person: Person) -> bool:
    """Only where no other person has a seat, or cards in the hand, and never in a tournament."""
    people = (
        player for player in state.players if player.person not in (None, person) and not player.program
    )
    return not state.tournament and not any(
        player.chair is not None or state.is_playing(player) for player in people
    )


def _current_leg(state: State) -> Leg | None:
    """A finished hand stays on the table until the next deal, and so does its game's name."""
    return state.hand.leg if state.hand and (state.in_hand or state.leg) else rotation.coming_leg(state)


def _player_info(state: State, player: Player, present: Collection[Person]) -> PlayerInfo:
    return PlayerInfo(
        id=player.id,
        name=player.name,
        look=player.look or given_look(player.person or player.name),
        chair=player.chair,
        bot=player.bot,
        program=player.program,
        host=player.person == state.host,
        online=player.person is None or player.person in present,
        away=player.away,
        invited=player.invited,
        muted=player.muted,
        removed=player.person in state.removed,
        owes_blind=player.owes_blind,
        waits_for_blind=player.waits_for_blind,
        stack=player.stack,
        bought=player.bought,
        buying=player.buying,
        hands=player.hands,
        place=player.place,
        fantasylands={game: owed.cards for game, owed in player.fantasylands.items()},
    )


def _request_info(state: State, request: Request) -> RequestInfo:
    seated = state.seated()
    bots = [player for chair, player in seated.items() if player.bot and request.chair in (chair, None)]
    takes_a_bots = request.what == "seat" and (
        request.chair is not None or len(seated) >= state.settings.chairs
    )
    replaces = bots[-1].id if bots and takes_a_bots else None
    return RequestInfo(
        id=request.id, what=request.what, name=request.name, amount=request.amount, replaces=replaces
    )


def _at_tournament(link: TournamentLink) -> AtTournament:
    ranks = {player: link.ranks[entry] for player, entry in link.entries.items() if entry in link.ranks}
    return AtTournament(id=link.id, table=link.number, play=link.play, standing=link.standing, ranks=ranks)


def _tournament_rise(state: State, link: TournamentLink, players: int) -> Rise | None:
    if not link.following or state.stage == "over":
        return None
    play, legs = link.play, link.following.rotation
    stands_at = play.ends_at if play.phase == "last-hands" else play.paused_at
    return Rise(
        stakes=stakes_info(link.following, 0, legs[(link.level + 1) % len(legs)], players),
        hands=None,
        at=play.ends_at,
        seconds_left=None if stands_at is None else max(0, round(play.ends_at - stands_at)),
    )


def _rise(state: State, leg: Leg | None, players: int) -> Rise | None:
    if not (every := state.settings.rise_every):
        return None
    stakes = stakes_info(state.settings, state.level + 1, leg, players)
    if state.settings.rise_unit == "hands":
        hands = max(0, every - state.level_hands - state.in_hand)
        return Rise(stakes=stakes, hands=hands, at=None, seconds_left=None)
    left = 60 * every - state.level_seconds
    running = state.stage == "playing" and not state.paused and (state.in_hand or rotation.can_deal(state))
    seconds_left = None if running else max(0, round(left))
    return Rise(stakes=stakes, hands=None, at=round(state.now + left), seconds_left=seconds_left)


@lru_cache(maxsize=4096)
def stakes_info(settings: Settings, level: int, leg: Leg | None, players: int) -> StakesInfo:
    if leg is None:
        return StakesInfo(small_bet=levels.bet_at(settings, level))
    game = find_game(leg.game)
    if game.family == "ofc":
        return StakesInfo(point=levels.point_value(settings, level) if format_of(settings).chips else 0)
    if not isinstance(game, Betting):
        return StakesInfo(stake=levels.bet_at(settings, level))
    stakes = make_stakes(game, max(2, players), **levels.betting_terms(settings, level, game, leg))
    blinds = {blind.name: blind.amount for blind in stakes.blinds}
    return StakesInfo(
        small_blind=blinds.get("small-blind", 0),
        big_blind=blinds.get("big-blind", 0),
        small_bet=stakes.small_bet,
        big_bet=stakes.big_bet if stakes.limit == "fixed" else 0,
        ante=max(stakes.antes, default=0),
        bring_in=stakes.bring_in,
    )
