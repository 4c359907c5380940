"""What a player can do. Cards may be given as text, in any form that `parse_cards` reads."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from vabank.cards import Cards, CardsLike, parse_cards
from vabank.errors import Malformed

Layout: TypeAlias = tuple[Cards, ...]
LayoutLike: TypeAlias = str | Iterable[CardsLike]


def parse_layout(layout: LayoutLike) -> Layout:
    """Reads rows from the top down, parted by `/` or by line breaks."""
    if isinstance(layout, str):
        layout = layout.split("/") if "/" in layout else layout.strip().splitlines()
    if not isinstance(layout, Iterable):
        raise Malformed(f"a layout is text such as 'Qs / 5d5c / 8c8d', not {layout!r}")
    return tuple(parse_cards(row) for row in layout)


def format_layout(layout: Layout) -> str:
    return " / ".join("".join(row) for row in layout)


@dataclass(frozen=True, slots=True)
class Fold:
    kind: Literal["fold"] = field(default="fold", repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Call:
    """Puts in the least that keeps the player in the hand: nothing for a check."""

    kind: Literal["call"] = field(default="call", repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class BringIn:
    kind: Literal["bring-in"] = field(default="bring-in", repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class RaiseTo:
    """Bets, completes or raises. `amount` is the player's whole bet in this round."""

    amount: int
    kind: Literal["raise"] = field(default="raise", repr=False, kw_only=True)


@dataclass(frozen=True, slots=True, init=False)
class Discard:
    """Throws cards; none, to stand pat."""

    cards: Cards
    kind: Literal["discard"] = field(default="discard", repr=False)

    def __init__(self, cards: CardsLike = ()) -> None:
        _fill(self, kind="discard", cards=parse_cards(cards))


@dataclass(frozen=True, slots=True, init=False)
class Arrange:
    """Sets cards in rows. The layout holds the cards set earlier too; a card left out is thrown."""

    layout: Layout
    kind: Literal["arrange"] = field(default="arrange", repr=False)

    def __init__(self, layout: LayoutLike) -> None:
        _fill(self, kind="arrange", layout=parse_layout(layout))


@dataclass(frozen=True, slots=True, init=False)
class Show:
    """Turns cards up; all of them, if none is named."""

    cards: Cards
    kind: Literal["show"] = field(default="show", repr=False)

    def __init__(self, cards: CardsLike = ()) -> None:
        _fill(self, kind="show", cards=parse_cards(cards))


@dataclass(frozen=True, slots=True)
class Muck:
    kind: Literal["muck"] = field(default="muck", repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Choose:
    option: int | str
    kind: Literal["choose"] = field(default="choose", repr=False, kw_only=True)


def _fill(action: object, **fields: object) -> None:
    for name, value in fields.items():
        object.__setattr__(action, name, value)


Action: TypeAlias = Fold | Call | BringIn | RaiseTo | Discard | Arrange | Show | Muck | Choose
