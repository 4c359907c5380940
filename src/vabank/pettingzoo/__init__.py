"""Every game as a PettingZoo environment. It needs the extra `rl`."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError("vabank.pettingzoo needs the extra rl: install vabank[rl]", name="pettingzoo")

from vabank.pettingzoo.environment import env

__all__ = ["env"]


def __dir__() -> list[str]:
    return __all__
