"""Reads a position as a user gives it, and refuses one that no hand could reach."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from vabank.cards import UNKNOWN, Cards, CardsLike, check_from_deck, parse_cards, without
from vabank.errors import Impossible, Malformed
from vabank.ofc.game import OpenFace, Turn
from vabank.ofc.terms import MOST_CARDS
from vabank.play.actions import Layout, LayoutLike, parse_layout
from vabank.play.checks import (
    is_listed,
    is_whole,
)


@dataclass(frozen=True, slots=True)
class SeenTurn:
    """One that an opponent played face up."""

    rows: Layout
    """Before it."""
    gained: Layout
    face_up: Cards
    """In all the players' rows, before it."""


@dataclass(frozen=True, slots=True)
class Position:
    game: OpenFace
    rows: Layout
    cards: Cards
    others: tuple[Layout | int, ...]
    """Each opponent's rows so far, or how many cards they have in Fantasyland."""
    unseen: Cards
    new_entries: bool = True
    seen_turns: tuple[SeenTurn, ...] = ()


def turns_left(game: OpenFace, rows: Layout) -> tuple[Turn, ...]:
    return game.turns[_stops(game).index(sum(map(len, rows))) :]


def cards_to_come(game: OpenFace, rows: Layout | int) -> int:
    return rows if isinstance(rows, int) else sum(turn.deal for turn in turns_left(game, rows))


def _stops(game: OpenFace) -> list[int]:
    """How many cards can lie in the rows between turns."""
    return [0, *accumulate(turn.place for turn in game.turns)]


def check_fantasyland_size(game: OpenFace, count: int) -> int:
    if not game.set_cards <= count <= MOST_CARDS:
        raise Impossible(
            f"a Fantasyland has {game.set_cards} to {MOST_CARDS} cards, not {count}",
            "fantasyland-size",
            least=game.set_cards,
            most=MOST_CARDS,
            count=count,
        )
    return count


def read_position(
    game: OpenFace, rows: LayoutLike, cards: CardsLike, others: Iterable[LayoutLike | int], dead: CardsLike
) -> Position:
    mine, hand = _read_rows(game, rows, 0), parse_cards(cards)
    if not (turns := turns_left(game, mine)):
        raise Impossible("the rows are full, so there is no turn left to play", "rows-full")
    if len(hand) != turns[0].deal:
        deal, count = turns[0].deal, len(hand)
        message = f"this turn of {game.id} deals {deal} card{'s' * (deal > 1)}, not {count}"
        raise Impossible(message, "turn-cards", deal=deal, count=count)
    if not is_listed(others):
        message = f"others is a list with one entry for each opponent, such as [{others!r}]"
        raise Malformed(message, "bad-others")
    theirs = tuple(_read_other(game, other, number) for number, other in enumerate(others, 1))
    if len(theirs) > (most := game.most_seats - 1):
        message = f"{game.id} has at most {most} opponents, not {len(theirs)}"
        raise Impossible(message, "too-many-opponents", most=most)
    face_up = [
        card for layout in (mine, *theirs) if isinstance(layout, tuple) for row in layout for card in row
    ]
    seen = (*face_up, *hand, *parse_cards(dead))
    check_from_deck(seen, game.deck)
    unseen = tuple(without(game.deck, seen))
    needed = sum(cards_to_come(game, layout) for layout in (mine, *theirs)) - len(hand)
    if needed > len(unseen):
        message = f"the hand needs {needed} more cards, and only {len(unseen)} are left"
        raise Impossible(message, "too-few-cards", needed=needed, left=len(unseen))
    return Position(game, mine, hand, theirs, unseen)


def _read_other(game: OpenFace, other: LayoutLike | int, number: int) -> Layout | int:
    if isinstance(other, int) or is_whole(other):
        return check_fantasyland_size(game, int(other))
    rows = _read_rows(game, other, number)
    if sum(row.count(UNKNOWN) for row in rows) == game.set_cards:
        return min(entry.amount for row in game.rows for entry in row.entries)
    return rows


def _read_rows(game: OpenFace, layout: LayoutLike, opponent: int) -> Layout:
    """`opponent` counts from 1, and is 0 for the player's own rows."""
    whose = f"opponent {opponent}'s" if opponent else "your"
    if not isinstance(layout, Iterable):
        raise Malformed(
            f"{whose} layout must be text such as 'Qs / 5d5c / 8c8d', not {layout!r}", "bad-layout"
        )
    rows = parse_layout(layout) or ((),) * len(game.rows)
    if len(rows) != len(game.rows):
        names = " / ".join(row.name for row in game.rows)
        message = f"a layout has the rows {names}, and {whose} layout has {len(rows)}"
        raise Impossible(message, "row-count", opponent=opponent)
    for rules, row in zip(game.rows, rows, strict=True):
        if len(row) > rules.size:
            message = f"{whose} {rules.name} row holds {rules.size} cards, not {len(row)}"
            raise Impossible(message, "row-full", row=rules.name, size=rules.size, opponent=opponent)
    if (count := sum(map(len, rows))) not in (stops := _stops(game)):
        counts = ", ".join(map(str, stops))
        message = f"{whose} rows hold {count} cards, and between turns of {game.id} they hold one of {counts}"
        raise Impossible(message, "set-count", count=count, counts=counts, opponent=opponent)
    return rows
