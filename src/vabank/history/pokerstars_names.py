"""How PokerStars text names games, streets, hands and players."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from vabank.betting.game import Betting
from vabank.cards import Card
from vabank.ranking import Made
from vabank.ranking.made import rank_name

if TYPE_CHECKING:
    # It loads pydantic, which `import vabank` does without.
    from vabank.history.night import SeenHand

GAMES = {
    "holdem": "Hold'em",
    "short-deck-triton": "6+ Hold'em",
    "omaha": "Omaha",
    "omaha-hilo": "Omaha Hi/Lo",
    "omaha5": "5 Card Omaha",
    "omaha5-hilo": "5 Card Omaha Hi/Lo",
    "courchevel": "Courchevel",
    "courchevel-hilo": "Courchevel Hi/Lo",
    "stud": "7 Card Stud",
    "stud-hilo": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "draw": "5 Card Draw",
    "single-draw-27": "Single Draw 2-7 Lowball",
    "triple-draw-27": "Triple Draw 2-7 Lowball",
    "badugi": "Badugi",
}
LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
STREETS = {
    "preflop": ("HOLE CARDS", "before Flop"),
    "flop": ("FLOP", "on the Flop"),
    "turn": ("TURN", "on the Turn"),
    "river": ("RIVER", "on the River"),
    "third": ("3rd STREET", "on the 3rd Street"),
    "fourth": ("4th STREET", "on the 4th Street"),
    "fifth": ("5th STREET", "on the 5th Street"),
    "sixth": ("6th STREET", "on the 6th Street"),
    "seventh": ("RIVER", "on the River"),
    "predraw": ("DEALING HANDS", "before the Draw"),
    "draw": ("", "after the Draw"),
    "first-draw": ("FIRST DRAW", "after the 1st Draw"),
    "second-draw": ("SECOND DRAW", "after the 2nd Draw"),
    "third-draw": ("THIRD DRAW", "after the 3rd Draw"),
}
"""Each street's heading, which a lone draw lacks, and the summary's words for a fold on it."""

_HIGH_HANDS = {
    "high-card": "high card {top}",
    "pair": "a pair of {tops}",
    "two-pair": "two pair, {tops} and {seconds}",
    "trips": "three of a kind, {tops}",
    "straight": "a straight, {last} to {top}",
    "flush": "a flush, {top} high",
    "full-house": "a full house, {tops} full of {seconds}",
    "quads": "four of a kind, {tops}",
    "straight-flush": "a straight flush, {last} to {top}",
    "royal-flush": "a Royal Flush",
}
_LOOKALIKES = str.maketrans({sign: chr(ord(sign) + 0xFEE0) for sign in ":#()[]*|'\""})
"""The full-width forms."""
_KEYWORD = re.compile(
    r"(folds|checks|calls|bets|raises|posts|brings|discards|stands|shows|mucks|collected)"
    r"|(PokerStars|Table|Seat|Dealer|Dealt|Uncalled|Total|Board|Hand|FIRST|SECOND)$"
)


def plain_name(name: str) -> str:
    """The format has no quoting, so a name must not hold its signs, or read as any of its phrases."""
    signs = (sign if sign.isprintable() or sign == "\u200d" else " " for sign in name.translate(_LOOKALIKES))
    word = "_".join("".join(signs).split())
    return f"_{word}" if _KEYWORD.match(word) else word


def plain_names(hands: Iterable["SeenHand"]) -> dict[tuple[int, str], str]:
    """By each player's number and name. Trackers know a player by name alone, so no two may share one."""
    names: dict[tuple[int, str], str] = {}
    owners: dict[str, int] = {}
    for player, name in dict.fromkeys((one.player, one.name) for hand in hands for one in hand.seats):
        plain = plain_name(name) or "Player"
        while owners.setdefault(plain, player) != player:
            plain += f"_{player + 1}"
        names[player, name] = plain
    return names


def bracket(cards: Iterable[Card]) -> str:
    return f"[{' '.join(cards)}]"


def describe(game: Betting, cards: Sequence[Card], board: Sequence[Card]) -> str:
    high, *lows = (award.best(cards, board) for award in game.awards)
    assert high is not None
    if lows:
        return f"HI: {_high(high)}" + "".join(f"; LO: {','.join(low.ranks)}" for low in lows if low)
    if high.category == "badugi":
        return f"{'Badugi' if len(high.ranks) == 4 else f'{len(high.ranks)}-card'}: {','.join(high.ranks)}"
    if high.category == "low":
        return f"Lo: {','.join(high.ranks)}"
    return "Lo: " * (game.awards[0].ranking.half == "low") + _high(high)


def _high(made: Made) -> str:
    top, second = made.ranks[0], made.ranks.lstrip(made.ranks[0])[0]
    return _HIGH_HANDS[made.category].format(
        top=_rank(top),
        tops=_rank(top, many=True),
        seconds=_rank(second, many=True),
        last=_rank(made.ranks[-1]),
    )


def _rank(letter: str, many: bool = False) -> str:
    return rank_name(letter, many).replace("two", "deuce").capitalize()
