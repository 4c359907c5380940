"""Reads Open Hand History: JSON objects, one after another."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from vabank.betting.game import Betting
from vabank.cards import Cards, parse_cards
from vabank.errors import VabankError
from vabank.games import GAMES
from vabank.history.amounts import Amount, check_amount, read_amount
from vabank.history.site_hand import Move, Post, Seated, SiteHand, Verb
from vabank.play.events import Limit

START = re.compile(r'\{\s*"ohh"\s*:')
GAME_TYPES = {
    "Holdem": "holdem",
    "Omaha": "omaha",
    "OmahaHiLo": "omaha-hilo",
    "Stud": "stud",
    "StudHiLo": "stud-hilo",
}
BET_TYPES: dict[str, Limit] = {"NL": "no", "PL": "pot", "FL": "fixed"}
POSTS: dict[str, Post] = {
    "Post Ante": "ante",
    "Post SB": "small-blind",
    "Post BB": "big-blind",
    "Straddle": "straddle",
    "Post Extra Blind": "post",
    "Post Dead": "dead",
}
_VERBS: dict[str, Verb] = {
    "Fold": "fold",
    "Check": "check",
    "Call": "call-by",
    "Bet": "raise-by",
    "Raise": "raise-by",
    "Mucks Cards": "muck",
}
_NAMES = {name.lower(): name for name in (*POSTS, *_VERBS, "Dealt Cards")}
_DECODER = json.JSONDecoder(parse_float=Decimal, parse_constant=Decimal)


def read_hands(text: str) -> Iterator[SiteHand]:
    starts, line, counted = [found.start() for found in START.finditer(text)], 1, 0
    for count, (start, end) in enumerate(zip(starts, [*starts[1:], len(text)], strict=True), 1):
        line, counted, own = line + text.count("\n", counted, start), start, text[start:end]
        numbered = re.search(r'"game_number"\s*:\s*"?([\w-]{1,60})', own)
        hand = SiteHand(numbered[1] if numbered else str(count), line, "")
        try:
            _read(hand, _DECODER.raw_decode(own)[0]["ohh"])
        except json.JSONDecodeError as error:
            if error.pos >= len(own.rstrip()) or "Unterminated" in error.msg:
                hand.refuse("the hand is cut off", "cut-off")
            hand.refuse(f"not valid JSON: {error.msg}", "bad-line", line + error.lineno - 1)
        except KeyError as error:
            hand.refuse(f"{error} is missing", "bad-hand")
        except (VabankError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
            hand.refuse(f"a field is not as the standard has it: {error!s:.100}", "bad-hand")
        yield hand


def _read(hand: SiteHand, fields: dict[str, Any]) -> None:
    hand.site, hand.table, hand.currency = (
        str(fields.get(key) or "") for key in ("site_name", "table_name", "currency")
    )
    with suppress(ValueError, OverflowError):
        started = datetime.fromisoformat(str(fields.get("start_date_utc")))
        hand.started_at = started.astimezone(UTC) if started.tzinfo else started.replace(tzinfo=UTC)
    hand.tournament = fields.get("tournament") is True
    limit, big_blind = fields["bet_limit"], _amount(fields.get("big_blind_amount"))
    hand.limit, hand.cap, hand.bets = (
        BET_TYPES[limit["bet_type"]],
        _amount(limit.get("bet_cap")),
        (big_blind, 0),
    )
    for player in fields["players"]:
        hand.seats[str(player["id"])] = Seated(
            str(player["name"] or f"Seat {player['seat']}"),
            int(player["seat"]),
            _amount(player["starting_stack"]),
        )
    hand.hero, streets = str(fields.get("hero_player_id")), set[str]()
    for street in fields["rounds"]:
        if cards := _cards(street):
            hand.deal_board(cards, second=street["street"] in streets)
            streets.add(street["street"])
        for action in street.get("actions") or ():
            _read_action(hand, action, big_blind)
    pots = fields["pots"]
    for win in (win for pot in pots for win in pot["player_wins"]):
        if sold := _amount(win.get("cashout_amount")):
            hand.cashed_out[str(win["player_id"])] = sold
        else:
            hand.won[str(win["player_id"])] += _amount(win["win_amount"])
    if any("rake" in pot for pot in pots):
        hand.rake = sum(_amount(pot.get("rake")) + _amount(pot.get("jackpot")) for pot in pots)
    hand.is_whole = bool(pots)
    _name_game(hand, str(fields["game_type"]))
    if hand.game and hand.game.family != "stud":
        hand.button = int(fields["dealer_seat"])


def _read_action(hand: SiteHand, action: dict[str, Any], big_blind: Amount) -> None:
    name, player, amount = (
        _NAMES.get(action["action"].strip().lower(), action["action"]),
        str(action["player_id"]),
        _amount(action.get("amount")),
    )
    if player not in hand.seats:
        raise VabankError(f"no player has the id {player}")
    if name == "Post Dead" and amount > big_blind:
        hand.posts += [(player, "dead", amount - big_blind), (player, "post", big_blind)]
    elif name in POSTS:
        hand.posts.append((player, POSTS[name], amount))
    elif name in _VERBS or "bring" in name.lower():
        hand.moves.append(Move(hand.line, _VERBS.get(name, "bring-in"), player, amount))
    if cards := _cards(action):
        if name == "Dealt Cards":
            hand.dealt[player].append(cards)
        else:
            hand.shown[player] = cards


def _name_game(hand: SiteHand, game_type: str) -> None:
    """The standard has one name for Omaha with any number of cards."""
    name = GAME_TYPES.get(game_type, "")
    held = max(map(len, [(), *hand.shown.values(), *(cards[0] for cards in hand.dealt.values())]))
    game = GAMES.get(name.replace("omaha", f"omaha{held}") if held > 4 else name)
    if isinstance(game, Betting):
        hand.game = game
    else:
        hand.refuse_game(f"{game_type} with {held} cards" if name else game_type)


def _amount(value: object) -> Amount:
    return read_amount(value) if isinstance(value, str) and value else check_amount("an amount", value or 0)


def _cards(fields: dict[str, Any]) -> Cards:
    return parse_cards(fields.get("cards") or "")
