"""Playing hands and replaying PHH, beside PokerKit: `python -m benchmarks.engine [FILE.phhs ...]`."""

import argparse
import importlib
import re
import sys
import warnings
from collections import deque
from importlib.metadata import version
from pathlib import Path
from random import Random
from typing import Any

import vabank
from benchmarks.timing import machine, race
from vabank.history.replay import replay_text
from vabank.history.text import decode
from vabank.play.prompts import WagerPrompt

# PokerKit's annotations are no part of what is checked here.
pokerkit: Any = importlib.import_module("pokerkit")

SEATS, STACK, BLINDS = 6, 200, (1, 2)
FOLD, RAISE = 0.3, 0.8
"""Both play alike: below the first, fold (or check); above the second, the least raise; else call."""
PLAY_TARGET, REPLAY_TARGET = 15, 5
POKERKIT_HOLDEM = pokerkit.NoLimitTexasHoldem(tuple(pokerkit.Automation), True, 0, BLINDS, BLINDS[1])


def stacks(uneven: bool, random: Random) -> list[int]:
    return [random.randint(STACK // 2, 2 * STACK) for _ in range(SEATS)] if uneven else [STACK] * SEATS


def play_vabank(hands: int, random: Random, uneven: bool = False) -> int:
    for _ in range(hands):
        chips = stacks(uneven, random)
        hand = vabank.deal("holdem", stacks=chips, big_blind=BLINDS[1], seed=random.getrandbits(32))
        while prompts := hand.prompts():
            seat, prompt = next(iter(prompts.items()))
            luck = random.random()
            if not isinstance(prompt, WagerPrompt) or luck < FOLD:
                hand.act(seat, prompt.default)
            elif luck > RAISE and prompt.raise_to:
                hand.act(seat, vabank.RaiseTo(prompt.raise_to[0]))
            else:
                hand.act(seat, vabank.Call())
    return hands


def play_pokerkit(hands: int, random: Random, uneven: bool = False) -> list[Any]:
    states = [POKERKIT_HOLDEM(stacks(uneven, random), SEATS) for _ in range(hands)]
    for state in states:
        while state.status:
            luck = random.random()
            if luck < FOLD and state.checking_or_calling_amount:
                state.fold()
            elif luck > RAISE and state.can_complete_bet_or_raise_to():
                state.complete_bet_or_raise_to()
            else:
                state.check_or_call()
    return states


def replay_vabank(text: str) -> int:
    hands = 0
    for hand in replay_text(text):
        if hand.status != "finished":
            sys.exit(f"hand {hand.name} is {hand.status}, so the two would not do the same work")
        hands += 1
    return hands


def replay_pokerkit(text: str) -> int:
    hands = list(pokerkit.HandHistory.loads_all(text))
    for hand in hands:
        try:
            deque(hand, maxlen=0)
        except ValueError as error:
            sys.exit(f"PokerKit cannot replay the hand that begins {hand.actions[:2]}: {error}")
    return len(hands)


def batches(files: list[Path], count: int) -> list[str]:
    """A `.phhs` text for each round. No hand is in two, so that no cache is flattered."""
    if files:
        texts = [decode(file.read_bytes()) for file in files]
        hands = [hand for text in texts for hand in re.split(r"(?m)^\[.*\]$", text) if "variant" in hand]
    else:
        states = play_pokerkit(100 * count, Random(0))
        hands = [pokerkit.HandHistory.from_game_state(POKERKIT_HOLDEM, state).dumps() for state in states]
    if len(hands) < count:
        sys.exit(f"{count - 1} rounds and a warm-up need {count} hands or more")
    tables = [f"[{number}]\n{hand}\n" for number, hand in enumerate(hands)]
    return ["".join(tables[start::count]) for start in range(count)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="hands to replay; by default PokerKit plays some")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--uneven", action="store_true", help="play with 50 to 200 big blinds, not 100")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    peer = f"PokerKit {version('pokerkit')}"
    print(machine())

    ours, theirs = Random(1), Random(1)
    playing = race(
        lambda: play_vabank(2000, ours, options.uneven),
        lambda: len(play_pokerkit(100, theirs, options.uneven)),
        options.rounds,
    )
    print(playing.report("Play", "hands", peer, PLAY_TARGET))

    for_us, for_them = map(iter, [batches(options.files, options.rounds + 1)] * 2)
    replaying = race(
        lambda: replay_vabank(next(for_us)), lambda: replay_pokerkit(next(for_them)), options.rounds
    )
    print(replaying.report("Replay", "hands", peer, REPLAY_TARGET))
    return int(playing.ratio < PLAY_TARGET or replaying.ratio < REPLAY_TARGET)


if __name__ == "__main__":
    sys.exit(main())
