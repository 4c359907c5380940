"""What each variant is trained on and for how long, and the checkpoints from which a run goes on."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from training.open_face.fitting import Network
from training.open_face.training import Training, first_guess
from vabank.games import find_open_face
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.network import Learned
from vabank.ofc.game import OpenFace


class Plan(NamedTuple):
    rounds: int
    parent: str | None
    """The variant whose network it starts from."""


PLANS = {
    "ofc-pineapple": Plan(300, None),
    "ofc-progressive": Plan(90, "ofc-pineapple"),
    "ofc-ultimate": Plan(60, "ofc-progressive"),
    "ofc-jokers": Plan(150, "ofc-ultimate"),
    "ofc-27": Plan(130, "ofc-pineapple"),
    "ofc-classic": Plan(150, "ofc-pineapple"),
}
"""In the order of training."""
NEW_GAME = Plan(150, "ofc-pineapple")
FIRST_STEP, FIRST_STEP_FROM_PARENT = 0.12, 0.07
"""The step falls evenly from this to nothing."""
SOLVES_A_ROUND, MOST_SOLVES = 60, 4000
"""A Fantasyland of each size is valued by solving so many for each round of the plan."""


def save(path: Path, arrays: dict[str, Array], compress: bool) -> None:
    """An interruption leaves the old file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        (np.savez_compressed if compress else np.savez)(file, allow_pickle=False, **arrays)
    unfinished.replace(path)


def train(game: OpenFace, plan: Plan, folder: Path, checkpoint: Path) -> Iterator[tuple[int, Training]]:
    """Yields after each round that it plays, and at the end writes the network to the folder.

    The result is the same however often it was stopped.
    """
    done, training = (
        _resume(game, plan, checkpoint) if checkpoint.exists() else (0, _begin(game, plan, folder))
    )
    solves = min(MOST_SOLVES, SOLVES_A_ROUND * plan.rounds)
    valuations = {plan.rounds // 25: solves // 6, plan.rounds // 4: solves // 4, plan.rounds // 2: solves}
    for number in range(done, plan.rounds):
        training.random = Random(f"{game.id} {number}")
        training.study(
            (FIRST_STEP_FROM_PARENT if plan.parent else FIRST_STEP) * (1 - number / plan.rounds) ** 1.3
        )
        if number % 10 == 1 and number < 0.8 * plan.rounds:
            training.survey()
        if number in valuations:
            training.value_fantasylands(valuations[number])
        if number == plan.rounds - 1:
            training.value_house_rule(solves // 8)
        network, learned = training.network, asdict(training.player.learned)
        state = {"exact_hidden": network.hidden, "exact_output": network.output}
        save(checkpoint, learned | state | {"progress": np.array([number + 1, plan.rounds])}, compress=False)
        yield number + 1, training
    save(folder / f"{game.id}.npz", asdict(training.player.learned), compress=True)


def _begin(game: OpenFace, plan: Plan, folder: Path) -> Training:
    if not plan.parent:
        network = Network.untrained(game)
        return Training(network, first_guess(network))
    with np.load(folder / f"{plan.parent}.npz") as arrays:
        network = Network.taken_from(game, find_open_face(plan.parent), Learned(**arrays))
    training = Training(network, first_guess(network))
    training.survey()
    return training


def _resume(game: OpenFace, plan: Plan, checkpoint: Path) -> tuple[int, Training]:
    with np.load(checkpoint) as file:
        arrays = dict(file)
    done, rounds = arrays.pop("progress").tolist()
    if rounds != plan.rounds:
        raise SystemExit(
            f"{checkpoint} is from a run of {rounds} rounds, not {plan.rounds}: delete it to start anew"
        )
    offset = arrays["offset"].reshape(len(arrays["exact_output"]), -1, 2).copy()
    network = Network(game, arrays.pop("exact_hidden"), arrays.pop("exact_output"), offset)
    return done, Training(network, Learned(**arrays))
