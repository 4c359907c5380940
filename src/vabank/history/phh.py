"""Reads the fields of one PHH hand into a game, its stakes and its lines of action."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from vabank.betting.game import Betting
from vabank.betting.stakes import Blind, Stakes
from vabank.cards import Cards, parse_cards
from vabank.errors import Impossible, Malformed
from vabank.history.amounts import Amount, check_amount, read_amounts, to_chips, to_units
from vabank.history.phh_loader import Fields
from vabank.history.phh_source import read_source
from vabank.history.phh_variants import read_variant
from vabank.history.site_hand import Source
from vabank.play.checks import (
    check_players,
)
from vabank.play.events import Forced, Limit

_NUMBER = re.compile(r"\d++\.?\d*+|\.\d++", re.ASCII)
_INFINITY = Decimal("inf")
_LONGEST_ACTION = 1000
"""Without its comment. Normalizing typed cards takes the square of their length, and lines are cached."""
_SEATS = {f"p{seat + 1}": seat for seat in range(10)}
_DEALT_TO = {f"d dh {player} ": seat for player, seat in _SEATS.items()}


class ActionLine(NamedTuple):
    """One action. The verb is PHH's own: dh, db, pb, f, cc, cbr, sd or sm; a mere comment has none."""

    text: str
    verb: str = ""
    seat: int = 0
    cards: Cards | None = None
    """None after `sm` stands for the cards as dealt."""
    amount: Amount = 0


class Record(NamedTuple):
    game: Betting
    stakes: Stakes
    stacks: tuple[int, ...]
    lines: list[ActionLine]
    finishing_stacks: tuple[int, ...] | None
    players: tuple[str, ...]
    scale: int
    """How many of the engine's whole chips make one of the file's units."""
    winnings: tuple[int, ...] | None = None
    unknown_stacks: frozenset[int] = frozenset()
    """The seats whose `stacks` only stand in, and are more than anyone bets."""
    source: Source = Source()

    def in_units(self, chips: int) -> Amount:
        return to_units(chips, self.scale)


def read_record(table: Fields) -> Record:
    fields = {key.lower(): value for key, value in table.items()}
    if len(fields) < len(table):
        raise Malformed("a field is given twice, in different letter case")
    variant = _field(fields, "variant")
    if not isinstance(variant, str):
        raise Malformed(f"variant must be text, such as 'NT', not {variant!r:.80}")
    game, limit = read_variant(variant.strip()[:80])
    starting = _list(fields, "starting_stacks")
    players = len(starting)
    check_players(game.id, game.seats, players)

    unknown = frozenset(
        [
            seat
            for seat, stack in enumerate(starting)
            if isinstance(stack, Decimal) and stack.compare_total(_INFINITY) == 0
        ]
    )
    amounts = {"starting_stacks": starting, "antes": _by_seat(fields, "antes", players)}
    if unknown:
        amounts["starting_stacks"] = [1 if seat in unknown else stack for seat, stack in enumerate(starting)]
    elif "finishing_stacks" in fields:
        amounts["finishing_stacks"] = _by_seat(fields, "finishing_stacks", players)
    if isinstance(won := fields.get("winnings"), list) and len(won) == players and any(won):
        amounts["winnings"] = won
    if game.family == "stud":
        amounts["bring_in"] = [_field(fields, "bring_in")]
    else:
        amounts |= _blinds_and_posts(_by_seat(fields, "blinds_or_straddles", players))
    for key in ("small_bet", "big_bet") if limit == "fixed" else ("min_bet",):
        amounts[key] = [_field(fields, key)]
    lines = _lines(_list(fields, "actions"), players)
    chips, scale = read_amounts(amounts, [line.amount for line in lines if line.amount])

    if 0 in chips["starting_stacks"]:
        raise Impossible(f"starting_stacks gives p{chips['starting_stacks'].index(0) + 1} no chips")
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise Malformed(f"ante_trimming_status must be true or false, not {trimmed!r:.80}")
    stacks, finishing = chips.pop("starting_stacks"), chips.pop("finishing_stacks", None)
    winnings = chips.pop("winnings", None)
    stakes = _stakes(limit, trimmed, **chips)
    if unknown:
        bet = sum(map(sum, chips.values())) + sum(to_chips(line.amount, scale) for line in lines)
        plenty = 10 ** len(str(max(100 * stakes.small_bet, 4 * bet)))
        stacks = tuple(plenty if seat in unknown else stack for seat, stack in enumerate(stacks))
    names, source = _names(fields, players), read_source(fields)
    return Record(game, stakes, stacks, lines, finishing, names, scale, winnings, unknown, source)


def _blinds_and_posts(written: list[Any]) -> dict[str, list[object]]:
    """A negative blind is a post: a live blind that does not change who opens."""
    if not any(map(_is_negative, written)):
        return {"blinds_or_straddles": written}
    posts = [-blind if _is_negative(blind) else 0 for blind in written]
    blinds = [0 if post else blind for blind, post in zip(written, posts, strict=True)]
    return {"blinds_or_straddles": blinds, "posts": posts}


def _is_negative(value: object) -> bool:
    """A decimal may be NaN, which cannot be compared."""
    return value < 0 if isinstance(value, int) else isinstance(value, Decimal) and value.is_signed()


@lru_cache(maxsize=64)
def _stakes(limit: Limit, trimmed: bool, **chips: tuple[int, ...]) -> Stakes:
    for key in ("min_bet", "small_bet", "big_bet"):
        if chips.get(key) == (0,):
            raise Impossible(f"{key} must be more than 0")
    (small_bet,) = chips.get("min_bet") or chips["small_bet"]
    (bring_in,) = chips.get("bring_in", (0,))
    if bring_in > small_bet:
        raise Impossible("bring_in exceeds the least bet")
    seats = [1, 0] if len(chips["antes"]) == 2 else list(range(len(chips["antes"])))
    posted = [(seats[at], blind) for at, blind in enumerate(chips.get("blinds_or_straddles", ())) if blind]
    names: list[Forced] = ["small-blind", "big-blind"] if len(posted) > 1 else ["big-blind"]
    names += ["straddle"] * len(posted)
    largest, late = max([blind for _, blind in posted], default=0), chips.get("posts", (0,) * len(seats))
    if max(late) > sum(blind for _, blind in posted):
        raise Impossible("a negative blind is a post, and cannot exceed the blinds together")
    # One who missed both blinds posts the small one dead.
    posts = [Blind(seats[at], min(post, largest), "post") for at, post in enumerate(late) if post]
    return Stakes(
        limit=limit,
        small_bet=small_bet,
        big_bet=chips.get("big_bet", (small_bet,))[0],
        antes=tuple([chips["antes"][seat] + max(0, late[seat] - largest) for seat in seats]),
        dead_antes=not trimmed,
        blinds=tuple([Blind(seat, blind, name) for (seat, blind), name in zip(posted, names, strict=False)]),
        posts=tuple(posts),
        bring_in=bring_in,
    )


def _lines(actions: list[object], players: int) -> list[ActionLine]:
    lines: list[ActionLine] = []
    try:
        for text in actions:
            if not isinstance(text, str):
                raise Malformed("it must be text, in quotes")
            if len(text) > _LONGEST_ACTION and "#" not in (text := text[:_LONGEST_ACTION]):
                raise Malformed(f"it is over {_LONGEST_ACTION:,} characters long")
            # Deals seldom recur, so the usual way of writing them bypasses the cache.
            seat = _DEALT_TO.get(text[:8], players)
            if seat < players and "#" not in text and (cards := parse_cards(text[8:])):
                lines.append(ActionLine(text, "dh", seat, cards))
            else:
                lines.append(_line(text, players))
    except ValueError as error:
        raise Malformed(f"action {len(lines) + 1}, {actions[len(lines)]!r:.200}: {error}") from error
    return lines


@lru_cache(maxsize=4096)
def _line(text: str, players: int) -> ActionLine:
    """Cached, since most lines recur from hand to hand."""
    written = text.partition("#")[0]
    words = written.split()
    match written.lower().split():
        case ["d", "dh", player, _, *_]:
            return ActionLine(text, "dh", _seat(player, players), parse_cards(" ".join(words[3:])))
        case ["d", "db", _, *_]:
            return ActionLine(text, "db", 0, parse_cards(" ".join(words[2:])))
        case [player, "cbr", amount] if _NUMBER.fullmatch(amount):
            to = check_amount("the amount", int(amount) if amount.isdigit() else Decimal(amount))
            return ActionLine(text, "cbr", _seat(player, players), amount=to)
        case [player, "f" | "cc" | "pb" as verb]:
            return ActionLine(text, verb, _seat(player, players))
        case [player, "sm", "-"]:
            return ActionLine(text, "sm", _seat(player, players))
        case [player, "sd" | "sm" as verb, *_]:
            return ActionLine(text, verb, _seat(player, players), parse_cards(" ".join(words[2:])))
        case []:
            return ActionLine(text)
        case [_, "cbr", *_]:
            raise Malformed("cbr takes one amount, such as 60 or 2.5")
    raise Malformed("it is none of d dh, d db, pb, f, cc, cbr, sd and sm, as PHH writes them")


def _seat(player: str, players: int) -> int:
    if (seat := _SEATS.get(player, players)) >= players:
        raise Malformed(f"the players are p1 to p{players}, and {player!r} is none of them")
    return seat


def _field(fields: Fields, key: str) -> object:
    if key not in fields:
        raise Malformed(f"{key} is missing")
    return fields[key]


def _list(fields: Fields, key: str) -> list[object]:
    values = _field(fields, key)
    if not isinstance(values, list):
        raise Malformed(f"{key} must be a list, not {values!r:.80}")
    return values


def _by_seat(fields: Fields, key: str, players: int) -> list[object]:
    values = _list(fields, key)
    if len(values) != players:
        raise Malformed(f"{key} has {len(values)} entries for {players} players")
    return values


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    names = fields.get("players")
    if not (isinstance(names, list) and len(names) == players):
        return tuple(_SEATS)[:players]
    return tuple([str(name).strip() or seat for name, seat in zip(names, _SEATS, strict=False)])
