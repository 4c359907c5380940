"""Times our code beside a peer's. Machines drift, so the two take turns and only their ratio is trusted."""

import platform
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import process_time

Work = Callable[[], int]
"""Does a batch of work, and returns how many units that was."""


@dataclass(frozen=True)
class Race:
    """Units a second, for each round."""

    ours: list[float]
    theirs: list[float]

    @property
    def ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]

    @property
    def ratio(self) -> float:
        return median(self.ratios)

    def report(self, title: str, unit: str, peer: str, target: float | None = None) -> str:
        rates = f"vabank {median(self.ours):,.0f} {unit}/s, {peer} {median(self.theirs):,.0f}"
        spread = f"rounds from {min(self.ratios):.3g} to {max(self.ratios):.3g}"
        goal = "" if target is None else f"; target {target:g}: {'met' if self.ratio >= target else 'MISSED'}"
        return f"{title}: {rates}; {self.ratio:.3g} times ({spread}{goal})"


def race(ours: Work, theirs: Work, rounds: int = 9, clock: Callable[[], float] = process_time) -> Race:
    """Runs each once to warm up, and then in turns. Work on several threads needs `perf_counter`."""
    ours(), theirs()
    rates = [(_rate(ours, clock), _rate(theirs, clock)) for _ in range(rounds)]
    return Race([pair[0] for pair in rates], [pair[1] for pair in rates])


def machine() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    return f"{processor}, {platform.system()}, {platform.python_implementation()} {platform.python_version()}"


def _rate(work: Work, clock: Callable[[], float]) -> float:
    start = clock()
    units = work()
    return units / (clock() - start)
