"""The stakes: how they rise, and what they come to in one game."""

from dataclasses import replace

from vabank.betting.game import Betting
from vabank.betting.stakes import Terms
from vabank.games.mixes import Leg
from vabank.table.settings import MOST_CHIPS, MOST_SEATS, Settings
from vabank.table.state import State


def bet_at(settings: Settings, level: int) -> int:
    """Doubles every second level: 20, 30, 40, 60, 80, 120."""
    bet = (settings.bet << level // 2) * (2 + level % 2) // 2
    return min(max(bet, settings.bet + level), max(settings.bet, MOST_SEATS * MOST_CHIPS))


def raise_level_if_due(state: State) -> None:
    settings = state.settings
    gone = state.level_hands if settings.rise_unit == "hands" else state.level_seconds / 60
    bet = bet_at(settings, state.level + 1)
    if settings.rise_every and gone >= settings.rise_every and bet > bet_at(settings, state.level):
        state.level += 1
        state.level_hands, state.level_seconds = 0, max(0, state.level_seconds - 60 * settings.rise_every)
        state.announce("level", amount=bet)


def settings_at(settings: Settings, level: int) -> Settings:
    return settings_with_bet(settings, bet_at(settings, level))


def settings_with_bet(settings: Settings, bet: int) -> Settings:
    """Each other amount keeps its proportion to the bet."""

    def risen(amount: int | None) -> int | None:
        return amount and _scaled(amount, bet, settings)

    return replace(
        settings,
        bet=bet,
        small_blind=risen(settings.small_blind),
        bring_in=risen(settings.bring_in),
        ante=risen(settings.ante),
        point=risen(settings.point),
    )


def point_value(settings: Settings, level: int) -> int:
    bet = bet_at(settings, level)
    return _scaled(settings.point or settings.bet, bet, settings)


def betting_terms(settings: Settings, level: int, game: Betting, leg: Leg) -> Terms:
    bet = bet_at(settings, level)
    if settings.is_mix and leg.limit != "fixed":
        bet = max(1, bet // 2)
    terms: Terms = {"limit": leg.limit or game.limit}
    if terms["limit"] == "fixed":
        terms["cap"] = settings.cap
    if game.family == "stud":
        terms["small_bet"] = bet
        if settings.bring_in:
            terms["bring_in"] = _scaled(settings.bring_in, bet, settings)
    else:
        terms["big_blind"] = bet
        if settings.small_blind is not None:
            terms["small_blind"] = settings.small_blind and _scaled(settings.small_blind, bet, settings)
    if game.family == "board":
        terms["run_it_twice"] = settings.run_it_twice
    return terms | _antes(settings, game, bet)


def _antes(settings: Settings, game: Betting, bet: int) -> Terms:
    """Stud keeps its ante from each, whoever pays for the other games of a mix."""
    payer = settings.ante_by
    if game.family == "stud" and (payer in ("button", "big-blind") or (payer == "none" and settings.is_mix)):
        return {}
    if payer == "none":
        return {"ante": 0}
    terms: Terms = {} if payer == "usual" else {"ante_by": payer}
    if settings.ante and (terms or game.antes):
        terms["ante"] = _scaled(settings.ante, bet, settings)
    return terms


def _scaled(amount: int, bet: int, settings: Settings) -> int:
    """An amount that the host set keeps its proportion to the bet."""
    return max(1, amount * bet // settings.bet)
