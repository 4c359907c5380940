"""Reads the fields of one PHH hand into a game, its stakes and its lines of action."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from vabank.betting.game import Betting
from vabank.betting.stakes import Blind, Stakes
from vabank.cards import Cards, parse_cards
from vabank.errors import Impossible, Malformed
from vabank.history.amounts import Amount, check_amount, finest_scale, to_chips, to_units
from vabank.history.codes import read_variant
from vabank.history.tables import Fields
from vabank.play.events import Forced, Limit
from vabank.play.hand import check_players

_NUMBER = re.compile(r"\d+\.?\d*|\.\d+", re.ASCII)
_PLAYER = re.compile(r"p(\d{1,3})", re.ASCII)
_BARE = frozenset(("f", "cc", "pb"))


class Line(NamedTuple):
    """One action. The verb is PHH's own: dh, db, pb, f, cc, cbr, sd or sm."""

    number: int
    text: str
    verb: str
    seat: int = 0
    cards: Cards | None = None
    """None after `sm` stands for the cards as dealt."""
    amount: Amount = 0


@dataclass(frozen=True, slots=True)
class Record:
    game: Betting
    stakes: Stakes
    stacks: tuple[int, ...]
    lines: list[Line]
    finishing_stacks: tuple[int, ...] | None
    players: tuple[str, ...]
    scale: int
    """How many of the engine's whole chips make one of the file's units."""

    def in_units(self, chips: int) -> Amount:
        return to_units(chips, self.scale)


def read_record(table: Fields) -> Record:
    fields = {key.lower(): value for key, value in table.items()}
    if len(fields) < len(table):
        raise Malformed("a field is given twice, in different letter case")
    variant = _field(fields, "variant")
    if not isinstance(variant, str):
        raise Malformed(f"variant must be text, such as 'NT', not {variant!r}")
    game, limit = read_variant(variant)
    players = len(_list(fields, "starting_stacks"))
    check_players(game.id, game.seats, players)

    by_seat = ["starting_stacks", "antes"]
    by_seat += ["finishing_stacks"] if "finishing_stacks" in fields else []
    by_seat += [] if game.family == "stud" else ["blinds_or_straddles"]
    single = ["small_bet", "big_bet"] if limit == "fixed" else ["min_bet"]
    single += ["bring_in"] if game.family == "stud" else []
    amounts = {key: _by_seat(fields, key, players) for key in by_seat}
    amounts |= {key: [check_amount(key, _field(fields, key))] for key in single}
    lines = [
        line for at, text in enumerate(_list(fields, "actions"), 1) if (line := _line(at, text, players))
    ]

    used = [*(amount for group in amounts.values() for amount in group), *(line.amount for line in lines)]
    scale = finest_scale(used)
    chips = {key: tuple([to_chips(amount, scale) for amount in group]) for key, group in amounts.items()}
    if 0 in chips["starting_stacks"]:
        raise Impossible(f"starting_stacks gives p{chips['starting_stacks'].index(0) + 1} no chips")
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise Malformed(f"ante_trimming_status must be true or false, not {trimmed!r}")
    stakes, names = _stakes(limit, chips, trimmed), _names(fields, players)
    return Record(game, stakes, chips["starting_stacks"], lines, chips.get("finishing_stacks"), names, scale)


def _stakes(limit: Limit, chips: dict[str, tuple[int, ...]], trimmed: bool) -> Stakes:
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
    return Stakes(
        limit=limit,
        small_bet=small_bet,
        big_bet=chips.get("big_bet", (small_bet,))[0],
        antes=tuple([chips["antes"][seat] for seat in seats]),
        dead_antes=not trimmed,
        blinds=tuple([Blind(seat, blind, name) for (seat, blind), name in zip(posted, names, strict=False)]),
        bring_in=bring_in,
    )


def _line(number: int, text: object, players: int) -> Line | None:
    """None for a line that is only a comment."""
    if not isinstance(text, str):
        raise Malformed(f"action {number} must be text, not {text!r}")
    try:
        match text.partition("#")[0].lower().split():
            case []:
                return None
            case [player, verb] if verb in _BARE:
                return Line(number, text, verb, _seat(player, players))
            case ["d", "dh", player, _, *_]:
                return Line(number, text, "dh", _seat(player, players), _cards(text, 3))
            case ["d", "db", _, *_]:
                return Line(number, text, "db", cards=_cards(text, 2))
            case [player, "cbr", amount] if _NUMBER.fullmatch(amount):
                to = check_amount("the amount", int(amount) if amount.isdigit() else Decimal(amount))
                return Line(number, text, "cbr", _seat(player, players), amount=to)
            case [player, "sm", "-"]:
                return Line(number, text, "sm", _seat(player, players))
            case [player, "sd" | "sm" as verb, *_]:
                return Line(number, text, verb, _seat(player, players), _cards(text, 2))
            case [_, "cbr", *_]:
                raise Malformed("cbr takes one amount, such as 60 or 2.5")
        raise Malformed("it is none of d dh, d db, pb, f, cc, cbr, sd and sm, as PHH writes them")
    except ValueError as error:
        raise Malformed(f"action {number}, {text!r}: {error}") from error


def _cards(text: str, words_before: int) -> Cards:
    return parse_cards(" ".join(text.partition("#")[0].split()[words_before:]))


def _seat(player: str, players: int) -> int:
    found = _PLAYER.fullmatch(player)
    if not (found and 1 <= int(found[1]) <= players):
        raise Malformed(f"the players are p1 to p{players}, and {player!r} is none of them")
    return int(found[1]) - 1


def _field(fields: Fields, key: str) -> object:
    if key not in fields:
        raise Malformed(f"{key} is missing")
    return fields[key]


def _list(fields: Fields, key: str) -> list[object]:
    values = _field(fields, key)
    if not isinstance(values, list):
        raise Malformed(f"{key} must be a list, not {values!r}")
    return values


def _by_seat(fields: Fields, key: str, players: int) -> list[Amount]:
    values = _list(fields, key)
    if len(values) != players:
        raise Malformed(f"{key} has {len(values)} entries for {players} players")
    return [check_amount(key, value) for value in values]


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    names = fields.get("players")
    if not (isinstance(names, list) and len(names) == players):
        names = [""] * players
    return tuple([str(name).strip() or f"p{number}" for number, name in enumerate(names, 1)])
