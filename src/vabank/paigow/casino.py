"""Pai Gow against the house: two cards in front and five behind."""

from collections.abc import Sequence
from itertools import combinations
from typing import Self

from vabank.cards import Card, Cards, without
from vabank.errors import IllegalAction
from vabank.paigow.game import CasinoPaiGow
from vabank.paigow.hand import StakedHand
from vabank.paigow.house_way import house_way
from vabank.play import events as e
from vabank.play.actions import Action, Arrange, Layout
from vabank.play.dealers import Dealer
from vabank.play.prompts import ArrangePrompt
from vabank.play.rows import RowScore
from vabank.ranking import CASINO_HIGH, bug_values


class SettingPrompt(ArrangePrompt):
    """Unlike in open-face, a foul may not be set at all."""

    __slots__ = ()

    def check(self, action: Action) -> None:
        super().check(action)
        if isinstance(action, Arrange) and front_outranks(action.layout):
            front, back = map(CASINO_HIGH.best, action.layout)
            raise IllegalAction(f"the front ({front}) may not outrank the back ({back})", "front-outranks")


class CasinoHand(StakedHand):
    def __init__(self, game: CasinoPaiGow, stacks: tuple[int, ...], least: int, dealer: Dealer) -> None:
        super().__init__(game, stacks, least, dealer)
        self.game = game
        self._layouts: dict[int, Layout] = {}
        self.events.insert(1, e.RowsLaid(game.rows, house=True))

    def copy(self) -> Self:
        twin = super().copy()
        twin._layouts = self._layouts.copy()
        return twin

    def _after_stakes(self, hands: list[Cards]) -> None:
        self.events.append(e.StreetBegan("setting"))
        for seat, cards in enumerate(hands):
            self.events.append(e.Dealt(seat, cards))
            safe = house_way(self.game.ranking, cards)
            self._prompts[seat] = SettingPrompt(cards, len(cards), self.game.rows, safe)
        self.events.append(e.HouseDealt(self._hands[-1]))

    def _play(self, seat: int, action: Action) -> None:
        if not isinstance(action, Arrange):
            super()._play(seat, action)
            return
        del self._prompts[seat]
        self._layouts[seat] = action.layout
        self.events.append(e.Placed(seat, action.layout, face_down=True))
        if not self._prompts:
            self._settle()

    def _settle(self) -> None:
        house = house_way(self.game.ranking, self._hands[-1])
        self.events.append(e.StreetBegan("scoring"))
        self._show(None, house)
        net = []
        for seat, stake in enumerate(self._stakes):
            self._show(seat, self._layouts[seat])
            settled = against_house(self.game, seat, stake, self._layouts[seat], house)
            if not settled.points:
                self.events.append(e.Returned(seat, stake))
            self.events.append(settled)
            net.append(settled.chips)
        self._finish(e.Result(tuple(net), house=-sum(net)))

    def _show(self, seat: int | None, layout: Layout) -> None:
        self.events += [e.RowsShown(seat, layout), e.Scored(seat, score_rows(self.game, layout))]


def front_outranks(layout: Layout) -> bool:
    """Two cards make at most a pair, and up to there all the rankings of Pai Gow agree."""
    front, back = map(CASINO_HIGH.strength, layout)
    return front > back


def finish_setting(game: CasinoPaiGow, cards: Cards, draft: Layout) -> Layout | None:
    """Keeps a draft's cards where they are. None if the front would then always outrank the back.

    It is the house way if that fits, and else the best front that leaves the best kind of hand behind.
    """

    def fits(layout: Layout) -> bool:
        return not (any(map(without, draft, layout)) or front_outranks(layout))

    if fits(usual := house_way(game.ranking, cards)):
        return usual
    fronts = combinations(cards, game.rows[0].size)
    settings = list(filter(fits, ((front, tuple(without(cards, front))) for front in fronts)))
    strength, read = game.ranking.strength, game.ranking.read
    best_back = max((strength(back) for _, back in settings), default=0)
    kept = [layout for layout in settings if read(strength(layout[1]))[0] == read(best_back)[0]]
    return max(kept, key=lambda layout: tuple(map(strength, layout)), default=None)


def score_rows(game: CasinoPaiGow, rows: Sequence[Sequence[Card]]) -> tuple[RowScore, ...]:
    hands = map(game.ranking.best, rows)
    return tuple(RowScore(made, jokers=bug_values(made) if made else ()) for made in hands)


def against_house(game: CasinoPaiGow, seat: int, stake: int, layout: Layout, house: Layout) -> e.Settled:
    strength = game.ranking.strength
    leads = [strength(ours) - strength(theirs) for ours, theirs in zip(layout, house, strict=True)]
    rows = tuple(1 if lead > 0 else -1 for lead in leads)
    outcome = sum(rows) // 2
    commission = stake * game.commission // 100 if outcome > 0 else 0
    copies = tuple(row for row, lead in enumerate(leads) if not lead)
    chips = outcome * stake - commission
    return e.Settled(seat, None, rows, outcome, chips=chips, commission=commission, copies=copies)
