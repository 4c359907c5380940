"""Where compiled kernels are kept between runs."""

import os
import re
import shutil
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parents[2]
# Numba notices a change to a kernel's own file only, and not to its callees or to what the tables mean.
_SOURCES = ("odds/kernels/*.py", "odds/tables.py", "ranking/*.py", "cards.py")
_KEPT_FOR = 30 * 24 * 3600


def source_hash(package: Path = _PACKAGE) -> str:
    digest = sha256()
    for pattern in _SOURCES:
        for path in sorted(package.glob(pattern)):
            digest.update(path.name.encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def cache_folder() -> Path | None:
    """None where nothing can be written: the kernels are then compiled anew in each process."""
    try:
        home = Path(os.environ.get("VABANK_CACHE") or user_cache_path("vabank", appauthor=False))
        folder = home.expanduser() / f"kernels-{source_hash()}"
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError):
        return None
    with suppress(OSError):
        folder.touch()
        for other in folder.parent.iterdir():
            if re.fullmatch("kernels-[0-9a-f]{16}", other.name) and _is_stale(other):
                shutil.rmtree(other, ignore_errors=True)
    return folder


def _is_stale(folder: Path) -> bool:
    return time.time() - folder.stat().st_mtime > _KEPT_FOR
