"""The network in floating point, and its gradient descent."""

from dataclasses import dataclass
from typing import Self

import numba
import numpy as np

from training.open_face.lessons import (
    CLEAN,
    CLEAN_ONE,
    CONTEXT,
    HEAD,
    HIGH,
    INPUTS,
    POINT,
    ROW_STATES,
    VALUE,
    WIDTH,
)
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.features import features_of
from vabank.odds.open_face.kernels.rating import (
    GAIN,
    HIGH_CARDS,
    INPUT_ONE,
    ONE,
    ORDERS,
    OUTPUT_ONE,
    ROW_INPUTS,
    STAGES,
    UNITS,
)
from vabank.odds.open_face.kernels.rows import STATES
from vabank.odds.open_face.network import Learned
from vabank.ofc.game import OpenFace

COARSENESS = 4
"""The vectors of the features are rounded to multiples of this, which shortens their files."""
CONTEXTS = WIDTH - CONTEXT
FOUL_WEIGHT = 0.3
"""What an error in the chance to foul counts for, beside one in the points."""
OUTPUT_PACE, COMMON_SHARE, FASTEST_PACE = 0.025, 0.05, 3
"""A pace multiplies the step. It is 1 for a feature of that share of the lessons, and more for a rarer."""


@numba.njit(fastmath=True, error_model="numpy")
def _fit(
    lessons: Array,
    order: Array,
    numbers: Array,
    first_slot: int,
    weights: Array,
    paces: Array,
    output: Array,
    offset: Array,
    step: float,
) -> Array:
    """Returns, by stage, the sum of the squared errors in points and the number of lessons."""
    hidden, back = np.empty(UNITS, np.float32), np.empty(UNITS, np.float32)
    first, second = np.empty(UNITS, np.float32), np.empty(UNITS, np.float32)
    used, amounts = np.empty(128, np.uint32), np.empty(128, np.float32)
    errors, fixed = np.zeros((2, 2 * STAGES)), numbers.shape[2] - ROW_INPUTS
    first_context, first_bias = len(weights) - 2 * STAGES - CONTEXTS, len(weights) - 2 * STAGES
    slow = np.float32(OUTPUT_PACE)
    for at in order:
        stage, own, count = np.uint32(lessons[at, HEAD] // ORDERS), np.uint32(lessons[at, HEAD] % ORDERS), 1
        used[0], amounts[0] = first_bias + stage, 1
        for row in range(3):
            state = lessons[at, ROW_STATES + row]
            for column in range(fixed + ROW_INPUTS):
                amount = (
                    INPUT_ONE if column < fixed else lessons[at, INPUTS + row * ROW_INPUTS + column - fixed]
                )
                used[count], amounts[count] = numbers[row, state, column], amount / INPUT_ONE
                count += (amount != 0) & (numbers[row, state, column] > 0)
        for column in range(HIGH, WIDTH):
            used[count] = first_slot + column - HIGH if column < CONTEXT else first_context + column - CONTEXT
            amounts[count] = lessons[at, column] / INPUT_ONE
            count += lessons[at, column] != 0
        # Four vectors are summed at a time, so the list is filled up with ones that add nothing.
        for spare in range(count, count + 3):
            used[spare], amounts[spare] = 0, 0
        for unit in range(UNITS):
            hidden[unit] = 0
        for some in range(0, count, 4):
            a, b, c, d = used[some], used[some + 1], used[some + 2], used[some + 3]
            w, x, y, z = amounts[some], amounts[some + 1], amounts[some + 2], amounts[some + 3]
            for unit in range(UNITS):
                hidden[unit] += (
                    weights[a, unit] * w + weights[b, unit] * x + weights[c, unit] * y + weights[d, unit] * z
                )
        clean, gain = offset[stage, own, 0], offset[stage, own, 1]
        for unit in range(UNITS):
            hidden[unit] = max(hidden[unit], np.float32(0))
            first[unit] = output[stage, own, 0, unit] + output[stage, ORDERS, 0, unit]
            second[unit] = output[stage, own, 1, unit] + output[stage, ORDERS, 1, unit]
        for unit in range(UNITS):
            clean += hidden[unit] * first[unit]
            gain += hidden[unit] * second[unit]
        chance = min(1.0, max(0.0, clean))
        error = lessons[at, VALUE] / (POINT * GAIN) - chance * gain
        errors[0, stage] += (error * GAIN) ** 2
        errors[1, stage] += 1
        # The chance learns from both the points and the fouls, and is not pushed further beyond 0 or 1.
        push = (error * gain + FOUL_WEIGHT * (lessons[at, CLEAN] / CLEAN_ONE - chance)) / max(
            1.0, gain * gain
        )
        push = 0.0 if (clean - chance) * push > 0 else push
        for_clean, for_gain = np.float32(push * step), np.float32(error * chance * step)
        offset[stage, own, 0] += for_clean * slow
        offset[stage, own, 1] += for_gain * slow
        for unit in range(UNITS):
            back[unit] = (for_clean * first[unit] + for_gain * second[unit]) * np.float32(hidden[unit] > 0)
        for head in own, np.uint32(ORDERS):
            for which, change in enumerate((for_clean * slow, for_gain * slow)):
                for unit in range(UNITS):
                    output[stage, head, which, unit] += change * hidden[unit]
        for some in range(count):
            number = used[some]
            pace = paces[number] * amounts[some]
            for unit in range(UNITS):
                weights[number, unit] += back[unit] * pace
    return errors


@dataclass(frozen=True, eq=False)
class Network:
    game: OpenFace
    hidden: Array
    """The vectors of the features, the slots, the context and the stages, in that order."""
    output: Array
    """By stage and order. Each stage has one more, which is added to all of its others."""
    offset: Array

    @classmethod
    def untrained(cls, game: OpenFace) -> Self:
        features, generator = features_of(game), np.random.default_rng(1)
        fixed, inputs = len(features.fixed.keys), len(features.slots.keys) + CONTEXTS + 2 * STAGES
        hidden = np.concatenate([generator.normal(0, 0.02, (fixed, UNITS)), np.zeros((inputs, UNITS))])
        hidden[0] = 0
        signs = [np.resize((1, -1), UNITS), np.resize((1, 1, -1, -1), UNITS)]
        output, offset = (
            np.zeros((2 * STAGES, ORDERS + 1, 2, UNITS)),
            np.tile((0.6, 1), (2 * STAGES, ORDERS, 1)),
        )
        output[:, ORDERS] = np.array(signs) / 16
        return cls(game, *(part.astype(np.float32) for part in (hidden, output, offset)))

    @classmethod
    def taken_from(cls, game: OpenFace, other: OpenFace, learned: Learned) -> Self:
        """With what another variant has learned of the features that the two share."""
        network, ours, theirs = cls.untrained(game), features_of(game), features_of(other)
        vectors, weights, context, bias = network._parts()
        for part, numbered, known, values in (
            (vectors, ours.fixed, theirs.fixed, learned.vectors / ONE),
            (weights, ours.slots, theirs.slots, learned.weights * INPUT_ONE / ONE),
        ):
            _, here, there = np.intersect1d(numbered.keys, known.keys, return_indices=True)
            part[:] = 0
            part[here] = values[there]
        context[:] = learned.context * INPUT_ONE / ONE
        # The other variant may never stop at some numbers of cards, so each takes the nearest that it does.
        stops = np.cumsum([turn.place for turn in other.turns])[:-1]
        nearest = stops[np.abs(np.arange(STAGES)[:, None] - stops).argmin(1)]
        stages = np.concatenate([nearest, nearest + STAGES])
        bias[:], network.offset[:] = learned.bias[stages] / ONE, learned.offset.reshape(-1, ORDERS, 2)[stages]
        network.output[:, :ORDERS] = learned.output.reshape(-1, ORDERS, 2, UNITS)[stages] / OUTPUT_ONE
        network.output[:, ORDERS] = 0
        return network

    def _parts(self) -> list[Array]:
        features = features_of(self.game)
        return np.split(
            self.hidden, np.cumsum([len(features.fixed.keys), len(features.slots.keys), CONTEXTS])
        )

    def rounded(self) -> dict[str, Array]:
        """The fields of `Learned` that are the network."""
        vectors, weights, context, bias = (part * ONE for part in self._parts())
        whole = {
            "vectors": np.rint(vectors / COARSENESS) * COARSENESS,
            "weights": weights / INPUT_ONE,
            "context": context / INPUT_ONE,
            "bias": bias,
            "output": (self.output[:, :ORDERS] + self.output[:, ORDERS:]).reshape(-1, 2, UNITS) * OUTPUT_ONE,
        }
        return {name: np.rint(part).astype(np.int16) for name, part in whole.items()} | {
            "offset": self.offset.reshape(-1, 2).copy()
        }

    def fit(self, lessons: Array, step: float, generator: np.random.Generator) -> Array:
        """One pass, in which a rare feature takes longer steps. Returns as `_fit` does."""
        features = features_of(self.game)
        first_slot, widest = len(features.fixed.keys), max(some.shape[1] for some in features.fixed.by_row)
        numbers = np.zeros((3, STATES, widest + ROW_INPUTS), np.int16)
        for row, (fixed, slots) in enumerate(zip(features.fixed.by_row, features.slots.by_row, strict=True)):
            numbers[row, : len(fixed), : fixed.shape[1]] = fixed
            numbers[row, : len(slots), widest:] = np.where(slots > HIGH_CARDS, slots + first_slot, 0)
        states = [np.bincount(lessons[:, ROW_STATES + row], minlength=STATES) for row in range(3)]
        seen = np.bincount(numbers.ravel(), np.repeat(states, numbers.shape[2]), len(self.hidden))
        seen[first_slot : first_slot + HIGH_CARDS] = seen[-2 * STAGES - CONTEXTS :] = len(lessons)
        paces = np.minimum(FASTEST_PACE, np.sqrt(COMMON_SHARE * len(lessons) / (seen + 1))).astype(np.float32)
        order = generator.permutation(len(lessons))
        return _fit(lessons, order, numbers, first_slot, self.hidden, paces, self.output, self.offset, step)
