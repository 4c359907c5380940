"""Writes a hand as Open Hand History."""

from collections.abc import Sequence
from datetime import UTC
from functools import partial
from typing import Any

from vabank.betting.game import Betting
from vabank.betting.stakes import Stakes
from vabank.cards import UNKNOWN
from vabank.history.amounts import to_units
from vabank.history.ohh_reader import BET_TYPES, GAME_TYPES, POSTS
from vabank.history.payouts import paid_in
from vabank.history.seen_hands import Parts, Unsayable, is_tabled, refuse_bounty
from vabank.history.site_hand import Source
from vabank.play import events as e
from vabank.play.view import View

_VERSION = "1.4.6"
_GAME_TYPES = {game: name for name, game in GAME_TYPES.items()}
_POSTS: dict[str, str] = {what: name for name, what in POSTS.items()}


def ohh_fields(
    number: str,
    parts: Parts,
    stakes: Stakes | None,
    names: Sequence[str],
    scale: int,
    net: Sequence[int],
    source: Source,
) -> dict[str, Any]:
    game, amount = parts.game, partial(to_units, scale=scale)
    game_type = _GAME_TYPES.get(game.id.replace("omaha5", "omaha"))
    if not (isinstance(game, Betting) and stakes and game_type and game.family == "board"):
        raise Unsayable(
            f"Open Hand History is written for hold'em and Omaha, and not for {game.name}", "game"
        )
    refuse_bounty(parts, "Open Hand History")
    paid, chairs = paid_in(parts.play, parts.result.net), source.chairs or range(1, len(names) + 1)
    wins = [
        {"player_id": seat, "win_amount": amount(gain + loss)}
        for seat, (gain, loss) in enumerate(zip(net, paid.lost, strict=True))
        if gain + loss
    ]
    small = next(
        (blind.amount for blind in stakes.blinds if blind.name == "small-blind"), stakes.small_bet // 2
    )
    started = source.started_at.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if source.started_at else None
    known = {"start_date_utc": started, "hero_player_id": source.hero, "currency": source.currency or None}
    return {
        "spec_version": _VERSION,
        "site_name": source.site or "vabank",
        "network_name": source.site or "vabank",
        "internal_version": _VERSION,
        "tournament": False,
        "game_number": number,
        "table_name": source.table,
        **{key: value for key, value in known.items() if value is not None},
        "game_type": game_type,
        "bet_limit": {
            "bet_type": next(name for name in BET_TYPES if BET_TYPES[name] == stakes.limit),
            "bet_cap": 0,
        },
        "table_size": max(chairs),
        "dealer_seat": chairs[-1],
        "small_blind_amount": amount(small),
        "big_blind_amount": amount(stakes.small_bet),
        "ante_amount": amount(min(stakes.antes, default=0)),
        "flags": ["Run_It_Twice"] * (e.RanTwice() in parts.play),
        "players": [
            {
                "id": seat,
                "seat": chairs[seat],
                "name": name,
                "starting_stack": amount(parts.started.stacks[seat]),
            }
            for seat, name in enumerate(names)
        ],
        "rounds": _rounds(parts, scale),
        "pots": [
            {"number": 0, "amount": amount(sum(paid.won)), "rake": amount(-sum(net)), "player_wins": wins}
        ],
    }


def _rounds(parts: Parts, scale: int) -> list[dict[str, Any]]:
    view, showdown = View.of([parts.started], None), list[dict[str, Any]]()
    rounds: list[dict[str, Any]] = [{"street": "Preflop", "actions": []}]
    for event in parts.play:
        seat = getattr(event, "seat", 0)
        before = view.seats[seat].stack
        view.know(event)
        if isinstance(event, e.BoardDealt):
            rounds.append({"street": view.street.capitalize(), "cards": list(event.cards), "actions": []})
        elif name := _action(event, view):
            paid = before - view.seats[seat].stack
            action = {
                "player_id": seat,
                "action": name,
                "amount": to_units(paid, scale),
                "is_allin": bool(paid) and paid == before,
            }
            if isinstance(event, e.Dealt | e.Shown):
                action["cards"] = view.seats[seat].down.copy()
            (showdown if isinstance(event, e.Shown | e.Mucked) else rounds[-1]["actions"]).append(action)
    rounds += [{"street": "Showdown", "actions": showdown}] * bool(showdown)
    for number, action in enumerate((action for one in rounds for action in one["actions"]), 1):
        action["action_number"] = number
    return [{"id": number, **one} for number, one in enumerate(rounds)]


def _action(event: e.Event, view: View) -> str | None:
    match event:
        case e.Posted(_, what):
            return _POSTS[what]
        case e.Dealt(_, cards) if UNKNOWN not in cards:
            return "Dealt Cards"
        case e.Called(_, amount):
            return "Call" if amount else "Check"
        case e.Raised(_, _, how):
            return "Bet" if how == "bet" else "Raise"
        case e.Shown(seat) if is_tabled(view.seats[seat]):
            return "Shows Cards"
    return {"folded": "Fold", "mucked": "Mucks Cards"}.get(event.kind)
