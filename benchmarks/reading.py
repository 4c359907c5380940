"""Reading PokerStars text, beside PokerKit: `python -m benchmarks.reading`."""

import argparse
import sys
import warnings
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from pokerkit import HandHistory

import vabank
from benchmarks.timing import machine, race
from vabank.bots import make_bot
from vabank.bots.simulation import play_hand
from vabank.history.export import export
from vabank.history.files import hands_in
from vabank.history.night import Night, Seated, SeenHand, TableInfo

_TARGET, _MOST_GROWTH = 5, 1.1


def stars_text(count: int) -> str:
    """Six easy bots at no-limit hold'em."""
    random, hands = Random(1), []
    seats = tuple(Seated(player=seat, name=f"Player{seat}", chair=seat) for seat in range(6))
    for number in range(1, count + 1):
        hand = vabank.deal("holdem", stacks=[random.randint(100, 400) for _ in seats], seed=number)
        play_hand(hand, [("easy", make_bot("easy", seed=number))] * len(seats))
        hands.append(
            SeenHand(
                number=number,
                ended_at=datetime(2026, 1, 1, tzinfo=UTC),
                seats=seats,
                seat=0,
                button=5,
                terms={},
                events=hand.view(0).events,
            )
        )
    night = Night(table=TableInfo(name="Table", chairs=6, serial=1), viewer="Player0", hands=hands)
    # PokerKit reads only a cash game with a currency.
    return export(night, "pokerstars").text.replace("(1/2)", "($1/$2 USD)")


def ours(text: str) -> int:
    return sum(hand.status == "finished" for hand in vabank.replay(text))


def theirs(text: str) -> int:
    with warnings.catch_warnings(action="ignore"):
        return sum(1 for _ in HandHistory.from_pokerstars(text))


def megabytes_while_reading(text: str, copies: int) -> list[float]:
    """After each copy."""
    found = []
    with TemporaryDirectory() as folder:
        with (path := Path(folder, "hands.txt")).open("w", encoding="utf-8") as out:
            out.writelines([text] * copies)
        each = text.count("PokerStars Hand")
        with path.open("rb") as file:
            for number, hand in enumerate(hands_in(file, "hands"), 1):
                assert hand.play().status == "finished"
                if number % each == 0:
                    found.append(psutil.Process().memory_info().rss / 1e6)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--hands", type=int, default=100_000, help="in the long file")
    asked, text = parser.parse_args(), stars_text(count := 500)
    assert ours(text) == theirs(text) == count, (ours(text), theirs(text))
    speed = race(lambda: ours(text), lambda: theirs(text), asked.rounds)
    print(machine(), speed.report("Reading and checking", "hands", "PokerKit", _TARGET), sep="\n")
    first, *later = megabytes_while_reading(text, asked.hands // count)
    print(
        f"Memory: {first:.1f} MB after {count} hands, and at most {max(later):.1f} MB up to {asked.hands:,}"
    )
    sys.exit(speed.ratio < _TARGET or max(later) > _MOST_GROWTH * first)


if __name__ == "__main__":
    main()
