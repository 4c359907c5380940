"""How fast and how steady the review is, and whether it tells weak play from strong.

`python -m benchmarks.review [GAME/PLAYERS ...]` plays nights, and `--file FILE --player NAME` reads one.
"""

import argparse
import time
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from statistics import mean, stdev
from typing import Any, TypeVar

from benchmarks.review.hands import as_own, deal
from benchmarks.timing import machine
from vabank import bots
from vabank.bots.simulation import play_hand
from vabank.cards import DECK
from vabank.history.files import hands_in
from vabank.history.own_hand import OwnHand, own_hand, seat_in
from vabank.review.grade import Grade
from vabank.review.hand import review_hand

T = TypeVar("T")

NIGHTS = (
    "ofc-pineapple/2",
    "ofc-classic/3",
    "holdem/6",
    "holdem/2",
    "omaha-hilo/6",
    "razz/6",
    "triple-draw-27/6",
)
_OTHER_SUIT = {card: card[0] + "hscd"["cdhs".index(card[1])] for card in DECK}


def night(table: str, level: str, hands: int) -> list[OwnHand]:
    """The player sits with middle bots, in each seat in turn."""
    game, _, count = table.partition("/")
    players, found = int(count or 2), []
    for number in range(hands):
        seat, hand = number % players, deal(game, players, number)
        levels = [level if at == seat else "middle" for at in range(players)]
        play_hand(hand, [(name, bots.make_bot(name, seed=number + at)) for at, name in enumerate(levels)])
        found.append(as_own(hand, seat))
    return found


def from_file(path: Path, player: str | None, hands: int) -> list[OwnHand]:
    found = []
    with path.open("rb") as file:
        for each in hands_in(file, path.stem):
            hand = each.play()
            if hand.status == "finished" and (seat := seat_in(hand, player)) is not None:
                found.append(own_hand(hand, seat))
            if len(found) == hands:
                break
    return found


def in_other_suits(value: T) -> T:
    """The solver's random numbers are fixed, so only other cards make it sample differently."""
    changed: Any = value
    if is_dataclass(value) and not isinstance(value, type):
        names = [one.name for one in fields(value) if one.init]
        changed = replace(value, **{name: in_other_suits(getattr(value, name)) for name in names})
    elif isinstance(value, list | tuple):
        changed = type(value)(map(in_other_suits, value))
    elif isinstance(value, str):
        changed = _OTHER_SUIT.get(value, value)
    return changed  # type: ignore[no-any-return]


def report(name: str, hands: list[OwnHand], again: bool) -> None:
    review_hand(in_other_suits(hands[0]), seed=2)
    started = time.process_time()
    reviews = [review_hand(hand) for hand in hands]
    seconds = (time.process_time() - started) * 200 / len(hands)
    losses, grades = (
        [100 * sum(one.loss for one in review) for review in reviews],
        sum(reviews, list[Grade]()),
    )
    mistakes = [one.verdict == "mistake" for one in grades]
    line = f"{name}: loses {mean(losses):.0f} ± {1.96 * stdev(losses) / len(losses) ** 0.5:.0f} in 100 hands"
    line += f", by {sum(mistakes)} mistakes in {len(grades)} decisions; {seconds:.1f} s for 200 hands"
    if again:
        others = [
            one.verdict == "mistake" for hand in hands for one in review_hand(in_other_suits(hand), seed=1)
        ]
        line += (
            f"; {mean(one == other for one, other in zip(mistakes, others, strict=True)):.1%} the same again"
        )
    print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("nights", nargs="*", default=NIGHTS)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--levels", nargs="+", default=["easy", "strong"], choices=bots.LEVELS)
    parser.add_argument("--file", type=Path)
    parser.add_argument("--player")
    asked = parser.parse_args()
    print(machine())
    bots.warm_up()
    if asked.file:
        report(asked.player or asked.file.name, from_file(asked.file, asked.player, asked.hands), again=True)
    for table in () if asked.file else asked.nights:
        for level in asked.levels:
            report(f"{table}, {level}", night(table, level, asked.hands), again=level != "strong")


if __name__ == "__main__":
    main()
