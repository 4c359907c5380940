"""Keeps finished rows in a file, so that a long benchmark can be stopped and taken up again."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from vabank.bots.simulation import Rate


@dataclass(frozen=True)
class Result:
    rate: Rate
    hands: int

    def __str__(self) -> str:
        return f"{self.rate.mean:+.0f} ± {self.rate.margin:.0f}"

    @property
    def most(self) -> float:
        """The upper end of the 95% interval."""
        return self.rate.mean + self.rate.margin


class Results(dict[tuple[str, ...], Result]):
    def __init__(self, path: Path | None) -> None:
        self._path = path
        for key, rate, hands in map(
            json.loads, path.read_text().splitlines() if path and path.exists() else []
        ):
            self[tuple(key)] = Result(Rate(**rate), hands)

    def add(self, key: tuple[str, ...], result: Result) -> None:
        self[key] = result
        if self._path:
            with self._path.open("a") as file:
                print(json.dumps([key, asdict(result.rate), result.hands]), file=file)
