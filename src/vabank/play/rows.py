"""How hands that are set in rows are described: in open-face, and in Pai Gow against the house."""

from dataclasses import dataclass, field
from operator import not_

from vabank.cards import Cards
from vabank.ranking import Made


@dataclass(frozen=True, slots=True)
class RowFoul:
    """Why a row fouls the hand."""

    beats: str | None
    """The name of the row that it outranks; None where it does not qualify."""


@dataclass(frozen=True, slots=True)
class RowScore:
    made: Made | None
    """None while the row is empty or face down. A joker is `Jk` among its cards."""
    royalty: int = 0
    jokers: Cards = ()
    """What each joker in the row stands for."""
    # Stored events are compared with replayed ones, so this is worked out for a viewer and is part of none.
    foul: RowFoul | None = field(default=None, compare=False, metadata={"exclude_if": not_})
    """Given on a row that is to blame for a foul, but never in an event. Otherwise left out of JSON."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What a draft makes so far."""

    rows: tuple[RowScore, ...]
    foul: bool
    """Whether no cards to come could save it. Open-face allows that, and casino Pai Gow does not."""
    complete: bool
    """Whether it sets as many cards as the turn asks for."""
    allowed: bool
    """Whether `act` would take it."""
    royalties: int = 0
    fantasyland: int = 0
    """The cards that it earns for the next hand, unless it goes on to foul."""
