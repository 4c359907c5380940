"""What was learned of each variant by self-play: the network's weights, and what its hands go on to win."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from vabank.errors import Impossible
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.odds.kernels.jit import Array
from vabank.ofc.game import OpenFace

FOLDER = Path(__file__).with_name("learned")


@dataclass(frozen=True)
class Learned:
    vectors: Array
    """One for each of the features of a row's state."""
    weights: Array
    """One for each slot of the inputs."""
    context: Array
    """One for each input that sums up the leads."""
    bias: Array
    output: Array
    offset: Array
    ordinary: Array
    """The endings of some ordinary hands, by part and then by hand."""
    fantasylands: Array
    """The same for Fantasylands, by their cards from 13."""
    gain: Array
    """By `middle_stay` and by cards from 13: what one Fantasyland wins over an ordinary hand."""
    stay: Array
    """The same for its chance to stay."""


def learned_for(game: OpenFace) -> Learned:
    """A variant from outside the catalogue is played as its nearest one, and scored by its own rules."""
    alike = [other for other in OPEN_FACE_GAMES if _deal_and_rankings(other) == _deal_and_rankings(game)]
    if not alike:
        message = f"no variant that the adviser has learned is dealt and ranked as {game.id} is"
        raise Impossible(message, "unsupported-variant")
    return _load(max(alike, key=lambda other: (other.id == game.id, other.rows == game.rows)).id)


def _deal_and_rankings(game: OpenFace) -> object:
    return game.turns, game.jokers, [row.ranking for row in game.rows]


@cache
def _load(name: str) -> Learned:
    with np.load(FOLDER / f"{name}.npz") as arrays:
        return Learned(**arrays)
