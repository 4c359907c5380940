"""The figures behind a hint in the games that are set in rows."""

from dataclasses import dataclass

from vabank.bots.bot import Hint


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenFaceHint(Hint):
    """As in `vabank.Placement`. In Fantasyland there are no `points`, and `fantasyland` is 1 for a stay."""

    points: float | None = None
    foul: float
    fantasyland: float
    royalties: float


@dataclass(frozen=True, slots=True, kw_only=True)
class PaiGowHint(Hint):
    front: float
    """The chance that the front beats the house's."""
    back: float
