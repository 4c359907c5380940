"""Release 0.1.0 and its bots, taken from the git history and loaded beside today's under another name."""

import io
import re
import subprocess
import sys
import tarfile
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from vabank import Action, Prompt, View

RELEASE = "0.1.0"
_COMMIT, _PACKAGE = "7ca348c", "vabank_0_1_0"


@cache
def released_module(name: str) -> Any:  # noqa: ANN401
    """The folder stays, since compiled kernels are kept by the path of their source."""
    folder = user_cache_path("vabank", appauthor=False) / "releases"
    if not (folder / _PACKAGE).exists():
        _unpack(folder)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return import_module(name.replace("vabank", _PACKAGE, 1))


def _unpack(folder: Path) -> None:
    command = ["git", "archive", f"{_COMMIT}:src/vabank"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for file in files:
            if content := files.extractfile(file):
                path, data = folder / "partial" / file.name, content.read()
                path.parent.mkdir(parents=True, exist_ok=True)
                imports = rb"(?m)^(\s*(?:from|import) )vabank\b"
                path.write_bytes(
                    re.sub(imports, rb"\1" + _PACKAGE.encode(), data) if path.suffix == ".py" else data
                )
    (folder / "partial").rename(folder / _PACKAGE)


@cache
def _arguments(kind: type) -> tuple[str, ...]:
    return tuple(signature(kind).parameters)


def _converted(value: Any, to_old: bool) -> Any:  # noqa: ANN401
    """The same value in the other release's classes, without the fields that it lacks."""
    if isinstance(value, list | tuple) and type(value) in (list, tuple):
        return type(value)(_converted(item, to_old) for item in value)
    if not is_dataclass(value):
        return value
    home = type(value).__module__
    kind = getattr(
        released_module(home) if to_old else import_module(home.replace(_PACKAGE, "vabank")),
        type(value).__name__,
    )
    names = [name for name in _arguments(kind) if hasattr(value, name)]
    return kind(**{name: _converted(getattr(value, name), to_old) for name in names})


class FirstReleaseBot:
    def __init__(self, level: str, seed: int | None = None, **options: int) -> None:
        self._bot = released_module("vabank.bots").make_bot(level, seed=seed, **options)

    def act(self, view: View, prompt: Prompt) -> Action:
        old_view = released_module("vabank").View(view.seat)
        for event in view.events:
            old_view.know(_converted(event, to_old=True))
        action: Action = _converted(self._bot.act(old_view, _converted(prompt, to_old=True)), to_old=False)
        return action
