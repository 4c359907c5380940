"""Starts a hand from the table's state, and books its result."""

from collections.abc import Sequence
from typing import cast

from vabank.betting.game import Betting
from vabank.betting.stakes import make_stakes
from vabank.fair.sealing import SealedDealer
from vabank.fair.shuffle import KeyedDealer
from vabank.games import Game, Terms, find_game, start_hand
from vabank.games.mixes import Leg
from vabank.play.events import Result
from vabank.play.hand import Hand
from vabank.table import buying, deal_commitment, house_games, ledger, levels, missed_blinds, rotation
from vabank.table.formats import format_of
from vabank.table.lineup import Lineup, line_up
from vabank.table.settings import option_of
from vabank.table.state import Blinds, DealtIn, Fantasyland, HandRecord, Player, State, Total

_BANK_REGAINED = 3
"""Seconds for each hand played."""


def deal(state: State, leg: Leg, key: bytes, seeds: Sequence[str]) -> Hand:
    game, extra = find_game(leg.game), rotation.hands_left(state) == 0
    if extra:
        state.announce("extra-hand", text=option_of(leg))
    else:
        if not state.leg_hands_left:
            rotation.begin_leg(state, leg)
        state.leg_hands_left -= 1
        levels.raise_level_if_due(state)
    bomb_pot = state.bomb_pot_due and game.family == "board"
    sealed, state.sealed = state.sealed, None
    lineup = line_up(state, game, bomb_pot, luck=deal_commitment.luck_of(sealed.secret) if sealed else key[0])
    if sealed:
        sealed = deal_commitment.with_seeds(sealed, seeds, deal_commitment.setting_of(state, game, lineup))
    dealer = SealedDealer(sealed, KeyedDealer(key)) if sealed and not sealed.excuse else KeyedDealer(key)
    state.bomb_pot_played = bomb_pot
    seated = state.seated()
    players = [seated[chair] for chair in lineup.chairs]

    terms: Terms
    if isinstance(game, Betting):
        terms = _betting_terms(state, game, leg, players, lineup, bomb_pot)
    elif game.family == "ofc":
        terms = _open_face_terms(state, game, players, extra)
    else:
        terms = {"stake": levels.bet_at(state.settings, state.level)}
    if not format_of(state.settings).chips:
        hand = start_hand(game, dealer, players=len(players), **terms)
    else:
        hand = start_hand(game, dealer, stacks=[player.stack for player in players], **terms)
    seats = tuple(
        DealtIn(one.id, chair, one.person, one.name, one.member)
        for chair, one in zip(lineup.chairs, players, strict=True)
    )
    number = state.hands_played + 1
    state.hand = HandRecord(
        number=number, leg=leg, seats=seats, button=lineup.button, events=hand.events, terms=dict(terms)
    )
    state.hand.sealed, state.hand.started_at = sealed, state.now
    state.hand.level = state.tournament.level if state.tournament else None
    return hand


def settle(state: State, record: HandRecord, result: Result) -> None:
    state.hands_played += 1
    state.level_hands += 1
    state.house += result.house
    players = [state.players[dealt.player] for dealt in record.seats]
    began_with = {player.id: player.stack for player in players}
    for seat, player in enumerate(players):
        player.stack += result.net[seat]
        player.hands += 1
        if (member := record.seats[seat].member) is not None and not player.program:
            total = state.totals.get(member, Total())
            state.totals[member] = Total(total.hands + 1, total.net + result.net[seat])
        player.bank = min(state.settings.time_bank, player.bank + _BANK_REGAINED)
        player.fantasylands.pop(record.leg.game, None)
        if result.fantasyland and (cards := result.fantasyland[seat]):
            player.fantasylands[record.leg.game] = Fantasyland(cards, result.streak[seat])
        buying.add_waiting_chips(state, player)
    every = state.settings.bomb_pot_every
    if every and state.hands_played % every == 0:
        state.bomb_pot_due = True
    tidy_up(state, began_with)


def tidy_up(state: State, began_with: dict[int, int] | None = None) -> None:
    """Does what waited for the gap between hands: new settings, bots' rebuys, places, the match's end."""
    state.said = 0
    if state.next_settings:
        _adopt_settings(state)
    if state.stage != "playing":
        return
    policy = format_of(state.settings)
    policy.between_hands(state, began_with or {})
    if policy.is_decided(state) or rotation.is_played_out(state):
        end_match(state)
    elif policy.rebuys:
        for player in state.seated().values():
            if player.bot and not player.stack:
                buying.buy(state, player, state.settings.stack)


def end_match(state: State) -> None:
    """Stacks change only at a hand's end, so calling off a hand in play refunds it."""
    if state.hand and state.in_hand:
        players, state.hand = [state.players[dealt.player] for dealt in state.hand.seats], None
        for player in players:
            buying.add_waiting_chips(state, player)
        state.announce("called-off")
    for player in state.players:
        if player.invited:
            player.invited, player.chair = False, None
    policy = format_of(state.settings)
    if state.stage == "playing":
        unplaced = [player for player in state.players if player.place is None and policy.took_part(player)]
        ledger.give_places(unplaced, 0, lambda player: (policy.score(player),))
    state.stage, state.paused, state.turns, state.requests, state.sealed = "over", False, [], [], None
    state.waiting = []
    state.announce("over")
    policy.at_the_end(state)


def _adopt_settings(state: State) -> None:
    old, new = state.settings, state.next_settings or state.settings
    state.settings, state.next_settings = new, None
    if (new.game, new.rotation, new.hands_per_game) != (old.game, old.rotation, old.hands_per_game):
        state.leg, state.leg_number, state.leg_hands_left, state.turns = None, -1, 0, []
    restart, state.restart_levels = state.restart_levels or new.bet != old.bet, False
    if restart or (new.rise_every, new.rise_unit) != (old.rise_every, old.rise_unit):
        state.level, state.level_hands, state.level_seconds = 0 if restart else state.level, 0, 0
    for player in state.players:
        player.bank = max(0, player.bank + new.time_bank - old.time_bank)
        if state.stage == "waiting":
            bought = format_of(new).chips and player.chair is not None
            if (new.stack, new.format) != (old.stack, old.format):
                player.stack = player.bought = new.stack if bought else 0
    blinds = (state.blinds.button, state.blinds.small, state.blinds.big) if state.blinds else ()
    if any(chair >= new.chairs for chair in (*state.seated(), *blinds)):
        _close_ranks(state)


def _close_ranks(state: State) -> None:
    """Fits the players into fewer chairs, in the same order and with the blinds where they were."""
    old_chairs, seated = list(state.seated()), state.seated().values()

    def moved(chair: int) -> int:
        return (sum(old <= chair for old in old_chairs) - 1) % max(1, len(old_chairs))

    for chair, player in enumerate(seated):
        player.chair = chair
    for player in state.players:
        player.last_chair = None if player.last_chair is None else moved(player.last_chair)
    if blinds := state.blinds:
        state.blinds = Blinds(moved(blinds.button), moved(blinds.small), moved(blinds.big), blinds.big_player)
    state.button = None if state.button is None else moved(state.button)
    state.chooser = None if state.chooser is None else moved(state.chooser)


def _betting_terms(
    state: State, game: Betting, leg: Leg, players: list[Player], lineup: Lineup, bomb_pot: bool
) -> Terms:
    terms = cast(Terms, levels.betting_terms(state.settings, state.level, game, leg))
    terms |= house_games.terms_for(state, game, len(players))
    if bomb_pot:
        state.bomb_pot_due = False
        terms["bomb_pot"] = state.settings.bomb_pot_blinds * terms["big_blind"]
    elif game.family != "stud":
        terms["dead_small_blind"] = lineup.dead_small_blind
        terms["straddle"] = _straddles(state, players)
        blinds = make_stakes(game, len(players), **terms).blinds  # type: ignore[misc]
        if posts := missed_blinds.collect(players, {blind.seat for blind in blinds}):
            terms["posts"] = posts
    return terms


def _straddles(state: State, players: list[Player]) -> bool:
    """Whether the player left of the big blind asked to. The wish is used up."""
    if not (state.settings.straddles and state.blinds and len(players) > 2):
        return False
    big = [player.id for player in players].index(state.blinds.big_player)
    straddler = players[(big + 1) % len(players)]
    wished, straddler.straddles = straddler.straddles, False
    return wished


def _open_face_terms(state: State, game: Game, players: list[Player], extra: bool) -> Terms:
    owed = [player.fantasylands.get(game.id, Fantasyland(0, 0)) for player in players]
    terms: Terms = {
        "fantasyland": [one.cards for one in owed],
        "streak": [one.streak for one in owed],
        "new_entries": not extra,
    }
    if state.settings.middle_stay is not None:
        terms["middle_stay"] = state.settings.middle_stay
    if format_of(state.settings).chips:
        terms["point"] = levels.point_value(state.settings, state.level)
    return terms
