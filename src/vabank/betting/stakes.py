"""The forced bets and bet sizes of one hand, worked out from a table's settings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, TypedDict, Unpack, get_args

from vabank.betting.game import Betting
from vabank.errors import Impossible
from vabank.play.checks import check_whole, is_listed, require_flag
from vabank.play.events import Forced, Limit

AnteBy: TypeAlias = Literal["each", "button", "big-blind"]
_LIMITS, _ANTE_PAYERS = get_args(Limit), get_args(AnteBy)
_PLAIN = frozenset((int, bool, str, type(None)))


class Blind(NamedTuple):
    seat: int
    amount: int
    name: Forced


@dataclass(frozen=True, slots=True, kw_only=True)
class Stakes:
    limit: Limit
    small_bet: int
    """The least bet: the big blind, where there is one."""
    big_bet: int
    cap: int | None = None
    antes: tuple[int, ...] = ()
    """By seat."""
    dead_antes: bool = False
    """Paid for the whole table: after the blind, and into the main pot."""
    blinds: tuple[Blind, ...] = ()
    """The first round opens left of the last."""
    posts: tuple[Blind, ...] = ()
    """Live blinds from other seats. They change neither the price nor who opens."""
    bring_in: int = 0
    bomb_pot: bool = False
    run_it_twice: bool = False
    boards: int = 1
    bounty: int = 0
    """From each other player, for winning with seven-deuce."""


class Terms(TypedDict, total=False):
    limit: Limit
    cap: int | None
    big_blind: int
    small_blind: int
    straddle: int
    posts: Sequence[int]
    small_bet: int
    bring_in: int
    ante: int
    ante_by: AnteBy
    bomb_pot: int
    run_it_twice: bool
    boards: int
    bounty: int


_ANY_GAMES = frozenset(("limit", "cap", "ante", "ante_by"))
_WITH_BLINDS = _ANY_GAMES | {"big_blind", "small_blind", "dead_small_blind", "straddle", "posts"}
TERMS_BY_FAMILY = {
    "stud": _ANY_GAMES | {"small_bet", "bring_in"},
    "draw": _WITH_BLINDS,
    "board": _WITH_BLINDS | {"bomb_pot", "run_it_twice", "boards", "bounty"},
}
"""The keywords of `make_stakes` that each kind of game has a use for."""


def make_stakes(
    game: Betting, players: int, dead_small_blind: bool = False, **terms: Unpack[Terms]
) -> Stakes:
    # A list cannot be a key of the cache.
    plain = _PLAIN.issuperset(map(type, (dead_small_blind, *terms.values())))
    return (_work_out if plain else _work_out.__wrapped__)(game, players, dead_small_blind, **terms)


@lru_cache(maxsize=256, typed=True)
def _work_out(game: Betting, players: int, dead_small_blind: bool, **terms: Unpack[Terms]) -> Stakes:
    dead_small_blind = require_flag("dead_small_blind", dead_small_blind)
    limit = terms.get("limit", game.limit)
    if limit not in _LIMITS:
        raise Impossible(f"limit is 'no', 'pot' or 'fixed', not {limit!r}")
    bring_in, blinds = 0, tuple[Blind, ...]()
    if game.family == "stud":
        small_bet = check_whole("small_bet", terms.get("small_bet", 10))
        bring_in = check_whole("bring_in", terms.get("bring_in", max(1, small_bet // 2)))
        if bring_in > small_bet:
            raise Impossible(f"the bring-in, {bring_in}, exceeds the small bet, {small_bet}")
    else:
        small_bet = check_whole("big_blind", terms.get("big_blind", 2))
        blinds = _blinds(game, players, small_bet, dead_small_blind, terms)
    antes, dead_antes = _antes(game, players, small_bet, blinds, terms)
    if bomb_pot := check_whole("bomb_pot", terms.get("bomb_pot", 0), least=0):
        antes, dead_antes, blinds = (bomb_pot,) * players, False, ()
    if not isinstance(run_it_twice := terms.get("run_it_twice", False), bool):
        raise Impossible(f"run_it_twice is True or False, not {run_it_twice!r}")
    boards, bounty = _boards(game, players, terms), check_whole("bounty", terms.get("bounty", 0), least=0)
    if bounty and not has_bounty(game):
        raise Impossible(f"the 7-2 bounty is for hold'em, and not for {game.id}")
    return Stakes(
        limit=limit,
        small_bet=small_bet,
        big_bet=2 * small_bet,
        cap=_cap(limit, terms),
        antes=antes,
        dead_antes=dead_antes,
        blinds=blinds,
        posts=_posts(players, small_bet, blinds, terms["posts"]) if "posts" in terms else (),
        bring_in=bring_in,
        bomb_pot=bool(bomb_pot),
        run_it_twice=run_it_twice and boards == 1,
        boards=boards,
        bounty=bounty,
    )


def has_bounty(game: Betting) -> bool:
    """Whether seven-deuce can be a whole starting hand."""
    return game.family == "board" and game.dealt_cards == 2 and "2c" in game.deck


def fits_two_boards(game: Betting, players: int) -> bool:
    return players * game.dealt_cards + 2 * game.board_cards <= len(game.deck)


def _boards(game: Betting, players: int, terms: Terms) -> int:
    if (boards := check_whole("boards", terms.get("boards", 1))) > 2:
        raise Impossible(f"boards is 1 or 2, not {boards}")
    if boards == 2 and not fits_two_boards(game, players):
        raise Impossible(f"the deck is too short for two boards and {players} players of {game.id}")
    return boards


def _cap(limit: Limit, terms: Terms) -> int | None:
    cap = terms.get("cap", 4 if limit == "fixed" else None)
    if cap is None:
        return None
    if limit != "fixed":
        raise Impossible(f"cap is for fixed limit, and this hand is {limit} limit")
    return check_whole("cap", cap, least=2)


def _blinds(game: Betting, players: int, big: int, dead_small: bool, terms: Terms) -> tuple[Blind, ...]:
    small = check_whole("small_blind", terms.get("small_blind", max(1, big // 2)), least=0)
    if small > big:
        raise Impossible(f"the small blind, {small}, exceeds the big blind, {big}")
    if game.forced == "button-blind" and "small_blind" not in terms:
        blinds = [Blind(players - 1, big, "big-blind")]
    elif dead_small and players > 2:
        blinds = [Blind(0, big, "big-blind")]
    else:
        small_seat, big_seat = (1, 0) if players == 2 else (0, 1)
        blinds = [Blind(small_seat, small, "small-blind")] if small else []
        blinds.append(Blind(big_seat, big, "big-blind"))
    if straddle := terms.get("straddle", 0):
        if players < 3:
            raise Impossible("a straddle needs three players or more")
        amount = 2 * big if straddle is True else check_whole("straddle", straddle, least=2 * big)
        blinds.append(Blind((blinds[-1].seat + 1) % players, amount, "straddle"))
    return tuple(blinds)


def _posts(players: int, big: int, blinds: tuple[Blind, ...], seats: Sequence[int]) -> tuple[Blind, ...]:
    if not is_listed(seats):
        raise Impossible(f"posts is a list of seats, such as posts=[3], not {seats!r}")
    posting = sorted(check_whole("a seat in posts", seat, least=0) for seat in seats)
    if posting and not blinds:
        raise Impossible("a bomb pot has no blinds, and so no posts")
    taken = {blind.seat for blind in blinds}
    for seat in posting:
        if seat >= players:
            raise Impossible(f"there is no seat {seat} to post: they run from 0 to {players - 1}")
        if seat in taken:
            raise Impossible(f"seat {seat} posts a blind already")
        taken.add(seat)
    return tuple(Blind(seat, big, "post") for seat in posting)


def _antes(
    game: Betting, players: int, small_bet: int, blinds: tuple[Blind, ...], terms: Terms
) -> tuple[tuple[int, ...], bool]:
    """Each seat's ante, and whether it is dead money."""
    if not (game.antes or "ante" in terms or "ante_by" in terms):
        return (), False
    payer = terms.get("ante_by", "each")
    if payer not in _ANTE_PAYERS:
        raise Impossible(f"ante_by is 'each', 'button' or 'big-blind', not {payer!r}")
    if payer != "each" and not blinds:
        raise Impossible(f"{game.id} has no button and no blinds, so its ante is from each player")
    each = max(1, small_bet // (10 if blinds else 5))
    usual = {"each": each, "button": each * players, "big-blind": small_bet}[payer]
    ante = check_whole("ante", terms.get("ante", usual), least=0)
    if payer == "each":
        return (ante,) * players, False
    paying = players - 1 if payer == "button" else next(b.seat for b in blinds if b.name == "big-blind")
    return tuple(ante * (seat == paying) for seat in range(players)), True
