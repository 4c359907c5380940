"""Keeps these kernels on disk under a key of their own, so that a change to the odds does not undo them."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from vabank.odds.kernels import jit
from vabank.odds.kernels.cache import cache_folder

_Function = TypeVar("_Function", bound=Callable[..., object])


def source_hash(kernels: Path = Path(__file__).parent) -> str:
    sources = (Path(jit.__file__), *sorted(kernels.glob("*.py")))
    return sha256(b"\0".join(path.read_bytes() for path in sources)).hexdigest()[:16]


@cache
def _folder() -> Path | None:
    """Beside the odds' folder and named as it is, so that it is cleared away with it once it is stale."""
    if shared := cache_folder():
        with suppress(OSError):
            folder = shared.with_name(f"kernels-{source_hash()}")
            folder.mkdir(exist_ok=True)
            folder.touch()
            return folder
    return None


def kernel(function: _Function) -> _Function:
    compiled = jit.kernel(function)
    if jit.COMPILED and (folder := _folder()):
        import numba

        config = cast(Any, numba.config)
        usual, config.CACHE_DIR = config.CACHE_DIR, str(folder)
        try:
            cast(Any, compiled).enable_caching()
        finally:
            config.CACHE_DIR = usual
    return compiled
