"""A season's standings, worked out from each member's result on each night. Bots have no results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Literal, TypeAlias

Scoring: TypeAlias = Literal["root", "linear"]
Kind: TypeAlias = Literal["places", "chips", "points"]
"""What a night gives: points for a place, a cash game's chips, or open-face points."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Season:
    number: int
    name: str
    scoring: Scoring = "root"
    best: int | None = 8
    """How many of a member's results count towards their points; None for all."""
    started_at: float
    closed_at: float | None = None


@dataclass(frozen=True, slots=True)
class NightResult:
    member: int
    hands: int
    net: int
    place: int | None
    points: float = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class ClubNight:
    """A table or a tournament, with what was played there in one season."""

    id: str
    name: str
    game: str
    format: str
    kind: Kind
    at: float
    over: bool
    counted: bool
    deleted: bool
    results: Sequence[NightResult]


@dataclass(slots=True)
class Standing:
    member: int
    name: str
    place: int = 0
    points: float = 0
    net: int = 0
    """Of cash games."""
    open_face: int = 0
    """Of matches for points."""
    events: int = 0
    """Freezeouts and tournaments."""
    wins: int = 0
    nights: int = 0
    hands: int = 0


@dataclass(frozen=True, slots=True)
class SeasonCurve:
    """A member's totals after each night that counts."""

    member: int
    points: list[float] = field(default_factory=list)
    net: list[int] = field(default_factory=list)
    open_face: list[int] = field(default_factory=list)


@dataclass(slots=True)
class HeadToHead:
    """Of the nights that both played: how often the member finished ahead of the other, level or behind."""

    member: int
    name: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


def points_for(scoring: Scoring, entrants: int, place: int) -> float:
    """Beating only bots earns nothing."""
    if entrants < 2:
        return 0
    return 10 * sqrt(entrants / place) if scoring == "root" else entrants - place + 1


def scored(night: ClubNight, season: Season, kept: Mapping[int, int]) -> ClubNight:
    """With points, the best first, and with merged entries as one, whose better place counts."""
    entrants, by_member = sum(one.place is not None for one in night.results), dict[int, NightResult]()
    for one in night.results:
        member = kept.get(one.member, one.member)
        same = by_member.get(member, NightResult(member, 0, 0, None))
        place = min(filter(None, (one.place, same.place)), default=None)
        points = points_for(season.scoring, entrants, place) if place else 0
        by_member[member] = NightResult(member, one.hands + same.hands, one.net + same.net, place, points)
    return replace(night, results=sorted(by_member.values(), key=lambda one: _rank(night, one)))


def standings(nights: Iterable[ClubNight], season: Season, names: Mapping[int, str]) -> list[Standing]:
    """By points, then by cash, then by open-face."""
    tally = _Tally(season, names)
    for night in nights:
        tally.add(night)
    lines = sorted(tally.lines.values(), key=lambda line: (_order(line), line.name))
    for at, line in enumerate(lines):
        line.place = lines[at - 1].place if at and _order(lines[at - 1]) == _order(line) else at + 1
    return lines


def curves(nights: Iterable[ClubNight], season: Season, names: Mapping[int, str]) -> list[SeasonCurve]:
    """For the members in `names`."""
    tally, found = _Tally(season, names), [SeasonCurve(member) for member in names]
    for night in filter(counts, nights):
        tally.add(night)
        for curve in found:
            line = tally.lines.get(curve.member) or Standing(curve.member, "")
            curve.points.append(round(line.points, 2))
            curve.net.append(line.net)
            curve.open_face.append(line.open_face)
    return found


def head_to_head(nights: Iterable[ClubNight], member: int, names: Mapping[int, str]) -> list[HeadToHead]:
    """The most met first."""
    found: dict[int, HeadToHead] = {}
    for night in filter(counts, nights):
        results = _finished(night)
        if own := next((one for one in results if one.member == member), None):
            for other in results:
                if other is not own:
                    record = found.setdefault(other.member, HeadToHead(other.member, names[other.member]))
                    record.ahead += _rank(night, own) < _rank(night, other)
                    record.level += _rank(night, own) == _rank(night, other)
                    record.behind += _rank(night, own) > _rank(night, other)
    return sorted(found.values(), key=lambda one: (-one.ahead - one.level - one.behind, one.name))


def counts(night: ClubNight) -> bool:
    return night.counted and bool(_finished(night))


class _Tally:
    def __init__(self, season: Season, names: Mapping[int, str]) -> None:
        self._best, self._names = season.best, names
        self._points: dict[int, list[float]] = defaultdict(list)
        self.lines: dict[int, Standing] = {}

    def add(self, night: ClubNight) -> None:
        for result in _finished(night) if night.counted else ():
            if result.member not in self._names:
                continue
            line = self.lines.setdefault(result.member, Standing(result.member, self._names[result.member]))
            line.nights += 1
            line.hands += result.hands
            if night.kind == "chips":
                line.net += result.net
            elif night.kind == "points":
                line.open_face += result.net
            elif result.points:
                self._points[result.member].append(result.points)
                line.points = sum(sorted(self._points[result.member], reverse=True)[: self._best])
                line.events += 1
                line.wins += result.place == 1


def _finished(night: ClubNight) -> Sequence[NightResult]:
    """A freezeout counts only once it has places."""
    return [one for one in night.results if one.place] if night.kind == "places" else night.results


def _rank(night: ClubNight, result: NightResult) -> float:
    return result.place or float("inf") if night.kind == "places" else -result.net


def _order(line: Standing) -> tuple[float, int, int]:
    return -round(line.points, 9), -line.net, -line.open_face
