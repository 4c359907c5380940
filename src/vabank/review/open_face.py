"""Grades a turn of open-face, by the points that it and the best one go on to win from the same cards."""

from dataclasses import dataclass
from math import inf, sqrt
from random import Random

import numpy as np

from vabank.bots.open_face import position_of
from vabank.odds.kernels.jit import Array
from vabank.odds.open_face.discards import stub_of
from vabank.odds.open_face.kernels.playing import ENTRY, ROYALTIES
from vabank.odds.open_face.opponents import Opponents
from vabank.odds.open_face.placement_search import layout_after, rated_moves
from vabank.odds.open_face.player import player_of
from vabank.odds.open_face.question import Position, turns_left
from vabank.odds.open_face.solving import solution
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import score_hand
from vabank.play.actions import Arrange, Layout
from vabank.play.prompts import ArrangePrompt
from vabank.play.view import SeatView, View
from vabank.review.grade import Grade, Why, verdict_of

_TRIALS = 256, 4096
"""For each move: at first, and where that leaves the verdict in doubt."""
_CANDIDATES, _CARDS_AHEAD, _ENDINGS = 8, 4, 600
_MODEL_ERROR = 0.5
"""In points from each opponent: for the network's faults, and for opponents who play otherwise than it."""
_NO_DEAL = np.empty((1, 0), np.int64)


@dataclass(frozen=True, slots=True)
class _Comparison:
    best: Layout
    cost: float
    spread: float
    """The standard error of the cost."""
    exact: bool = False


def grade_layout(game: OpenFace, view: View, prompt: ArrangePrompt, played: Arrange, random: Random) -> Grade:
    position, own = position_of(game, view, prompt), view.seats[view.seat or 0]
    error = _MODEL_ERROR * len(position.others)
    for trials in _TRIALS:
        turn = _Turn(position, own, trials, random)
        found = turn.compare(played.layout)
        if abs(found.cost - error) > 4 * found.spread:
            break
    best = found.best if found.cost else played.layout
    figures, played_figures = turn.figures([best, played.layout]) if found.cost else ({}, {})
    # A needless foul is worse however the others play.
    is_needless = bool(found.cost) and (figures["foul"], played_figures["foul"]) == (0, 1)
    error = 0 if found.exact else min(error + 2 * found.spread, found.cost / 2 if is_needless else inf)
    return Grade(
        played=played,
        verdict=verdict_of(found.cost, error),
        certainty="exact" if found.exact else "estimated",
        best=Arrange(best),
        cost=found.cost,
        error=error,
        why=_why(figures, played_figures, bool(own.fantasyland)) if found.cost else None,
        figures=figures,
        played_figures=played_figures,
    )


class _Turn:
    def __init__(self, position: Position, own: SeatView, trials: int, random: Random) -> None:
        self._position, self._own, self._trials, self._random = position, own, trials, random
        self._player = player = player_of(position.game)
        self._later = () if own.fantasyland else turns_left(position.game, position.rows)[1:]
        self._stub = stub_of(player, position, random)
        answer = not (self._later or own.fantasyland)
        self._opponents = Opponents(player, position, self._stub, trials, random, answer=answer, stored=True)
        self._play = player.play_for(self._opponents.leads(), position.new_entries)
        self._stay = player.stay_worth(own.fantasyland, own.streak) if own.fantasyland else 0

    def compare(self, played: Layout) -> _Comparison:
        layouts = [played, *(one for one in self._candidates() if _sorted(one) != _sorted(played))]
        if self._later:
            layouts, points = self._looking_ahead(layouts)
        else:
            points = self._at_the_end(layouts)
        best = int(points.mean(1).argmax())
        lead = points[best] - points[0]
        exact = self._is_exact(played, layouts[best])
        return _Comparison(layouts[best], float(lead.mean()), float(lead.std()) / sqrt(len(lead)), exact)

    def figures(self, layouts: list[Layout]) -> list[dict[str, float]]:
        endings = self._endings(layouts, _ENDINGS)
        entries = (endings[ENTRY] > 0).mean(1) * self._position.new_entries
        if self._own.fantasyland:
            entries = np.array([self._stays(layout) for layout in layouts], float)
        columns = (endings[0] == 0).mean(1), entries, endings[ROYALTIES].mean(1)
        names = "foul", "fantasyland", "royalties"
        return [dict(zip(names, row, strict=True)) for row in np.array(columns).T.tolist()]

    def _candidates(self) -> list[Layout]:
        player, position = self._player, self._position
        if self._own.fantasyland:
            worth = player.worth(self._opponents.leads())
            return [solution(player.variant, position.cards, worth, self._stay).rows]
        moves, _, _ = rated_moves(player, self._play, position)
        return [layout_after(position, move)[0] for move in moves[: _CANDIDATES if self._later else None]]

    def _looking_ahead(self, layouts: list[Layout]) -> tuple[list[Layout], Array]:
        """A few cards on, the network rates the rest. The others drop out as they fall behind the best."""
        size, points = 0, np.empty((len(layouts), 0))
        for turn in self._later:
            size += turn.deal * (size < _CARDS_AHEAD)
        while len(layouts) > 1 and points.shape[1] < self._trials:
            deals = self._stub.deals(size, max(64, points.shape[1]), self._random, balanced=True)
            ratings = self._player.ratings(self._play, self._starts(layouts), self._stub.live, deals)
            points = np.hstack([points, self._opponents.count * ratings])
            behind = points[points.mean(1).argmax()] - points
            kept = behind.mean(1) <= 2.5 * behind.std(1) / sqrt(points.shape[1])
            kept[0] = True
            layouts, points = [one for one, stays in zip(layouts, kept, strict=True) if stays], points[kept]
        return layouts, points if points.size else np.zeros((1, 1))

    def _at_the_end(self, layouts: list[Layout]) -> Array:
        endings, opponents = self._endings(layouts, 1), self._opponents
        stays = [[self._stay * opponents.count * self._stays(layout)] for layout in layouts]
        if self._own.fantasyland:
            endings[ENTRY] = 0
        trials = 1 if opponents.are_known else self._trials * (4 if self._own.fantasyland else 1)
        return np.asarray(opponents.points(endings.repeat(trials, 2), 0) + stays)

    def _endings(self, layouts: list[Layout], trials: int) -> Array:
        cards = sum(turn.deal for turn in self._later)
        deals = self._stub.deals(cards, trials, self._random) if cards else _NO_DEAL
        return self._player.endings(self._play, self._starts(layouts), self._stub.live, deals)

    def _starts(self, layouts: list[Layout]) -> Array:
        return np.array([self._player.variant.rows_of(layout) for layout in layouts])

    def _stays(self, layout: Layout) -> bool:
        return bool(self._stay) and score_hand(self._position.game, layout).stays

    def _is_exact(self, *layouts: Layout) -> bool:
        """The others' rows are all full, and no Fantasyland, whose worth is learned, makes a difference."""
        game, others = self._position.game, self._position.others
        finished = all(isinstance(rows, tuple) and not turns_left(game, rows) for rows in others)
        if self._later or self._own.fantasyland or not finished:
            return False
        entries = self._endings(list(layouts), 1)[ENTRY]
        return not self._position.new_entries or bool((entries == entries[0]).all())


def _sorted(layout: Layout) -> list[list[str]]:
    return [sorted(row) for row in layout]


def _why(best: dict[str, float], played: dict[str, float], in_fantasyland: bool) -> Why:
    """The difference that is worth the most, at rough prices in points."""
    gains: dict[Why, float] = {
        "avoid-foul": 12 * (played["foul"] - best["foul"]),
        "stay" if in_fantasyland else "fantasyland": 10 * (best["fantasyland"] - played["fantasyland"]),
        "royalties": best["royalties"] - played["royalties"],
        "most-points": 0.4,
    }
    return "avoid-foul" if played["foul"] == 1 > best["foul"] else max(gains, key=gains.__getitem__)
