"""Finds a bot by the name that a user types: a level, a baseline, or `MODULE:CLASS`."""

import sys
from importlib import import_module
from pathlib import Path
from typing import cast

from vabank.bots.baselines import BASELINES
from vabank.bots.bot import Bot
from vabank.bots.levels import LEVELS, make_bot
from vabank.errors import Impossible


def load_bot(name: str, seed: int | None = None) -> Bot:
    """A module is looked for in the current folder first, and may be given as a path to its file."""
    known = name.strip().lower()
    if known in LEVELS:
        return make_bot(known, seed=seed)
    if known in BASELINES:
        return BASELINES[known](seed)
    module, _, class_name = name.strip().rpartition(":")
    if not (module and class_name):
        names = ", ".join([*LEVELS, *BASELINES])
        raise Impossible(f"there is no bot {name!r}: give one of {names}, or your own as MODULE:CLASS")
    folder = Path.cwd()
    if module.endswith(".py"):
        if not Path(module).is_file():
            raise Impossible(f"there is no file {module}")
        folder, module = Path(module).resolve().parent, Path(module).stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        made = getattr(import_module(module), class_name)()
    except Exception as error:
        raise Impossible(f"the bot {name} cannot be loaded: {type(error).__name__}: {error}") from error
    if not callable(getattr(made, "act", None)):
        raise Impossible(f"{name} is no bot: it needs a method act(self, view, prompt)")
    return cast(Bot, made)
