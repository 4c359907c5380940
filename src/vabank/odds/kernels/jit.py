"""Compiles kernels with Numba, or leaves them as plain Python where it is missing.

A kernel takes whole numbers, floats, arrays and `Record`s, and allocates nothing. It keeps to signed
numbers under 2**63, so that Python's and the machine's arithmetic agree.
"""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any, Self, TypeAlias, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from vabank.odds.kernels.cache import cache_folder

try:
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
        raise ImportError
    import numba
    from numba.core import cgutils
    from numba.extending import intrinsic, overload
except ImportError:
    COMPILED = False
else:
    COMPILED = True
    # Its annotations leave out most of its options.
    _njit, _intrinsic, _overload = cast(tuple[Any, Any, Any], (numba.njit, intrinsic, overload))

SLOWDOWN = 1 if COMPILED else 800
"""About how many times longer the kernels take here than compiled."""

Array: TypeAlias = NDArray[Any]
_Function = TypeVar("_Function", bound=Callable[..., object])
# Without reference counts, passing an array costs nothing; without Python's error model, nor does dividing.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: _Function) -> _Function:
    """For a function that Python calls. It is compiled on first use, kept on disk, and frees the GIL."""
    if not COMPILED:
        return function
    folder, config = cache_folder(), cast(Any, numba.config)
    # Numba reads the setting as it wraps a function, so the program's own kernels keep their place.
    usual, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        return cast(_Function, _njit(cache=folder is not None, nogil=True, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual


def inner(function: _Function) -> _Function:
    """For a function that only kernels call."""
    if not COMPILED:
        return function
    return cast(_Function, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: _Function) -> _Function:
    """As `inner`, and copied into each caller."""
    if not COMPILED:
        return function
    return cast(_Function, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


@dataclass(frozen=True)
class _Field:
    kind: type[np.generic]
    shape: tuple[int, ...]


def number(kind: type[np.generic] = np.int64) -> Any:  # noqa: ANN401
    return _Field(kind, ())


def array(*shape: int, kind: type[np.generic] = np.int64) -> Array:
    return cast(Array, _Field(kind, shape))


class Record:
    """Numbers and arrays of fixed sizes in one block, which a kernel gets as a single pointer."""

    @classmethod
    def new(cls) -> Self:
        """With zero in every field."""
        layout = _layout(cast(type, cls))
        if COMPILED:
            return cast(Self, np.zeros(1, layout)[0])
        fields = {name: layout[name] for name in layout.names or ()}
        # Narrow NumPy numbers would overflow in Python, where compiled code widens them.
        zeros = {
            name: np.zeros(field.shape, float if field.base.kind == "f" else np.int64) if field.shape else 0
            for name, field in fields.items()
        }
        return cast(Self, SimpleNamespace(**zeros))


@cache
def _layout(record: type) -> np.dtype[Any]:
    fields = [(name, it.kind, it.shape) for name, it in vars(record).items() if isinstance(it, _Field)]
    return np.dtype((np.record, np.dtype(fields, align=True)))


def count_bits(bits: int) -> int:
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """The place of the lowest bit that is set; there must be one."""
    return int(bits & -bits).bit_length() - 1


_TIMES, _PLUS, _STATE_BITS = 6364136223846793005, 1442695040888963407, (1 << 63) - 1


def next_state(state: int) -> int:
    """A step of Knuth's 64-bit congruential generator, on 63 bits. Only the top bits are fit for use."""
    return int(state) * _TIMES + _PLUS & _STATE_BITS


def _as_instructions(function: Callable[[int], int], emit: Callable[[Any, Any], object]) -> None:
    """Tells Numba what to emit for a function of one number, which it could not compile as written."""

    def typed(context: object, bits: object) -> object:
        return numba.int64(numba.int64), lambda _, builder, __, values: emit(builder, values[0])

    instructions = _intrinsic(typed)
    _overload(function, jit_options=_OPTIONS, strict=False)(lambda bits: lambda bits: instructions(bits))


if COMPILED:
    _as_instructions(count_bits, lambda builder, bits: builder.ctpop(bits))
    _as_instructions(lowest_bit, lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
    _as_instructions(
        next_state,
        lambda builder, state: builder.and_(
            builder.add(builder.mul(state, state.type(_TIMES)), state.type(_PLUS)), state.type(_STATE_BITS)
        ),
    )
