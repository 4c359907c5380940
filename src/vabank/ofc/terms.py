"""What one hand of open-face is played for, and who begins it in Fantasyland."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from vabank.errors import Impossible
from vabank.ofc.game import OpenFace
from vabank.play.checks import (
    check_players,
    check_stacks,
    check_whole,
    is_listed,
    require_flag,
)

MOST_CARDS = 17
"""The largest Fantasyland."""


class OpenFaceTerms(TypedDict, total=False):
    point: int
    fantasyland: Iterable[int]
    streak: Iterable[int]
    middle_stay: bool | None
    new_entries: bool


@dataclass(frozen=True, slots=True)
class Setup:
    game: OpenFace
    """With the house rules in it."""
    stacks: tuple[int, ...]
    point: int
    """The chips that one is worth; 0 in a game of points."""
    fantasyland: tuple[int, ...]
    streak: tuple[int, ...]
    new_entries: bool


def make_setup(
    game: OpenFace, stacks: Iterable[int] | None, players: int | None, terms: OpenFaceTerms
) -> Setup:
    if (stacks is None) == (players is None):
        raise Impossible(f"{game.id} takes either stacks, to play for chips, or players, to play for points")
    if players is None:
        chips, point = check_stacks(game.id, game.seats, stacks), check_whole("point", terms.get("point", 1))
    elif "point" in terms:
        raise Impossible("point is the chips that a point is worth, so it goes with stacks, not players")
    else:
        check_players(game.id, game.seats, check_whole("players", players))
        chips, point = (0,) * players, 0
    fantasyland = _by_seat("fantasyland", terms.get("fantasyland"), len(chips))
    streak = _by_seat("streak", terms.get("streak"), len(chips))
    _check_fantasyland(game, fantasyland, streak)
    # As for the other terms, None leaves the default.
    new_entries = terms.get("new_entries") is None or require_flag("new_entries", terms["new_entries"])
    streak = tuple(played if cards else 0 for cards, played in zip(fantasyland, streak, strict=True))
    game = game.with_middle_stay(terms.get("middle_stay"))
    return Setup(game, chips, point, fantasyland, streak, new_entries)


def _by_seat(name: str, numbers: Iterable[int] | None, players: int) -> tuple[int, ...]:
    if numbers is None:
        return (0,) * players
    listed = list(numbers) if is_listed(numbers) else None
    if listed is None or len(listed) not in (0, players):
        raise Impossible(f"{name} is a list with a number for each of the {players} seats, not {numbers!r}")
    listed = listed or [0] * players
    return tuple(check_whole(f"{name} of seat {seat}", each, least=0) for seat, each in enumerate(listed))


def _check_fantasyland(game: OpenFace, fantasyland: tuple[int, ...], streak: tuple[int, ...]) -> None:
    limit = game.fantasyland.in_a_row
    for seat, (cards, played) in enumerate(zip(fantasyland, streak, strict=True)):
        if cards and not game.set_cards <= cards <= MOST_CARDS:
            allowed = f"{game.set_cards} to {MOST_CARDS} cards, or 0 for none"
            raise Impossible(f"a Fantasyland has {allowed}, and seat {seat} is given {cards}")
        if cards and limit and played >= limit:
            raise Impossible(
                f"{game.id} allows {limit} Fantasylands in a row, and seat {seat} has had {played}"
            )
    if (needed := sum(cards or game.dealt_cards for cards in fantasyland)) > len(game.deck):
        raise Impossible(f"this deal needs {needed} cards, and the deck has {len(game.deck)}")
