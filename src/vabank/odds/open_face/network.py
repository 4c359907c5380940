"""What was learned of each variant by self-play: the network's weights, and what its hands go on to win."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from vabank.cards import RANKS
from vabank.errors import Impossible
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.states import ranked, states_of
from vabank.ofc.finishing import RUNS
from vabank.ofc.game import OpenFace
from vabank.ranking import Ranking
from vabank.ranking.base import TIER

FOLDER = Path(__file__).with_name("learned")


@dataclass(frozen=True)
class Learned:
    weights: Array
    """A vector for each of `features_of`."""
    bias: Array
    output: Array
    offset: Array
    clean: Array
    """How often an ordinary hand does not foul."""
    quantiles: Array
    """Of each row's strength in those hands."""
    gain: Array
    """By `middle_stay` and by cards from 13: what one Fantasyland wins over an ordinary hand."""
    stay: Array
    """The same for its chance to stay."""

    def save(self, game: OpenFace) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez_compressed(FOLDER / f"{game.id}.npz", **arrays)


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


def features_of(game: OpenFace) -> list[Array]:
    """For each row and state, the weights that add up to its vector. Number 0 stands for none."""
    found, used = [], 0
    for row in game.rows:
        own = _features(row.ranking, game.jokers, row.size)
        found.append(np.where(own > 0, own + used, 0))
        used += own.max()
    return found


@cache
def _features(ranking: Ranking, jokers: int, size: int) -> Array:
    """Each is taken with the row's size: its cards, what it makes, what it could make, and its draws."""
    states, order = states_of(jokers), ranked(ranking, jokers)
    fits = states.size <= size
    counts, held = states.counts[fits], states.size[fits]
    made, ceiling = order.strengths[order.best[fits]], order.strengths[order.ceiling[fits]]
    wild, suited = counts[:, -1], states.suited[fits]
    by_rank = np.where(counts > 0, counts * 16 + np.arange(counts.shape[1]), -1)
    columns = [np.sort(by_rank)[:, -size:], made >> TIER - 4, (made >> TIER & 15) * 4 + wild]
    if size == 5:
        in_run = np.array([[rank in run for run in RUNS] for rank in RANKS], np.int64)
        runs = ((counts[:, :-1] > 0) @ in_run == (held - wild)[:, None]).sum(1).clip(max=4)
        columns += [(runs * 4 + wild) * 2 + suited, np.where(held < size, ceiling >> TIER - 8, -1)]
    keys = np.column_stack(columns)
    kinds = np.maximum(np.arange(keys.shape[1]) - size + 1, 0)
    keys = np.where(keys < 0, -1, (keys * 8 + kinds) * 8 + held[:, None])
    return np.unique(keys, return_inverse=True)[1].reshape(keys.shape).astype(np.int32)
