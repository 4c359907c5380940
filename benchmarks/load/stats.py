"""What a stretch of load measured."""

import time
from dataclasses import dataclass, field


@dataclass
class Figures:
    began: float = field(default_factory=time.perf_counter)
    seconds: float = 0
    waits: list[float] = field(default_factory=list)
    """For each action or broadcast, the seconds until the last socket had it."""
    messages: int = 0
    """Updates or broadcasts received; acknowledgements do not count."""
    size: int = 0
    sealed_hands: int = 0
    other_hands: int = 0

    def ended(self) -> "Figures":
        self.seconds = time.perf_counter() - self.began
        return self

    @property
    def rate(self) -> float:
        return self.messages / self.seconds

    def milliseconds(self, percentile: float) -> float:
        return 1000 * sorted(self.waits)[round((len(self.waits) - 1) * percentile / 100)]

    @property
    def spread(self) -> str:
        p50, p99, worst = map(self.milliseconds, (50, 99, 100))
        return f"p50 {p50:.1f} ms, p99 {p99:.1f} ms, worst {worst:.0f} ms"


def report(verdicts: dict[str, bool]) -> bool:
    """Prints whether each target was met, and returns whether all were."""
    for verdict, met in verdicts.items():
        print(f"{verdict}: {'met' if met else 'MISSED'}")
    return all(verdicts.values())
