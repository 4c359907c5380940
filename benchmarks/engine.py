"""Playing, copying and replaying hands, beside peers: `python -m benchmarks.engine [FILE.phhs ...]`."""

import argparse
import importlib
import re
import sys
import warnings
from collections import deque
from collections.abc import Callable
from copy import deepcopy
from importlib.metadata import version
from pathlib import Path
from random import Random
from typing import Any

import vabank
from benchmarks.first_release import released_module
from benchmarks.timing import machine, race
from vabank.history.replay import replay_text
from vabank.history.text import decode
from vabank.play.prompts import WagerPrompt

# The peers' annotations are no part of what is checked here.
pokerkit: Any = importlib.import_module("pokerkit")
pyspiel: Any = importlib.import_module("pyspiel")

SEATS, STACK, BLINDS = 6, 200, (1, 2)
FOLD, RAISE = 0.3, 0.8
"""All play alike: below the first, fold (or check); above the second, the least raise; else call."""
PLAY_TARGET, OPENSPIEL_TARGET, COPY_TARGET, REPLAY_TARGET = 15, 0.5, 20, 5
POKERKIT_HOLDEM = pokerkit.NoLimitTexasHoldem(tuple(pokerkit.Automation), True, 0, BLINDS, BLINDS[1])
OPENSPIEL_HOLDEM = pyspiel.load_game(
    "universal_poker",
    {
        "betting": "nolimit",
        "bettingAbstraction": "fullgame",
        "numPlayers": SEATS,
        "stack": " ".join([str(STACK)] * SEATS),
        "blind": "1 2 0 0 0 0",
        "firstPlayer": "3 1 1 1",
        "numRounds": 4,
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    },
)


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


def play_openspiel(hands: int, random: Random) -> int:
    """Its moves are 0 for a fold, 1 for a call, and then each amount that one may raise to."""
    for _ in range(hands):
        state = OPENSPIEL_HOLDEM.new_initial_state()
        while not state.is_terminal():
            legal = state.legal_actions()
            if state.is_chance_node():
                state.apply_action(random.choice(legal))
                continue
            luck, first_raise = random.random(), 1 + (legal[0] == 0)
            if luck < FOLD:
                state.apply_action(legal[0])
            else:
                state.apply_action(legal[first_raise] if luck > RAISE and len(legal) > first_raise else 1)
        state.returns()
    return hands


def on_the_flop(library: Any) -> Any:  # noqa: ANN401
    hand = library.deal("holdem", stacks=[STACK] * SEATS, seed=1)
    while not hand.view().board:
        hand.act(next(iter(hand.prompts())), library.Call())
    return hand


def repeated(times: int, work: Callable[[], object]) -> int:
    for _ in range(times):
        work()
    return times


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

    beside_openspiel = race(
        lambda: play_vabank(2000, ours), lambda: play_openspiel(2000, theirs), options.rounds
    )
    print(beside_openspiel.report("Play", "hands", f"OpenSpiel {version('open-spiel')}", OPENSPIEL_TARGET))

    hand, old = on_the_flop(vabank), on_the_flop(released_module("vabank"))
    copying = race(
        lambda: repeated(10_000, hand.copy), lambda: repeated(100, lambda: deepcopy(old)), options.rounds
    )
    print(copying.report("Copy", "copies", "deepcopy in 0.1.0", COPY_TARGET))

    for_us, for_them = map(iter, [batches(options.files, options.rounds + 1)] * 2)
    replaying = race(
        lambda: replay_vabank(next(for_us)), lambda: replay_pokerkit(next(for_them)), options.rounds
    )
    print(replaying.report("Replay", "hands", peer, REPLAY_TARGET))
    ratios = playing.ratio, beside_openspiel.ratio, copying.ratio, replaying.ratio
    targets = PLAY_TARGET, OPENSPIEL_TARGET, COPY_TARGET, REPLAY_TARGET
    return int(any(ratio < target for ratio, target in zip(ratios, targets, strict=True)))


if __name__ == "__main__":
    sys.exit(main())
