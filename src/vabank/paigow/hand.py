"""Plays a hand of either Pai Gow. Both begin with everyone staking at once."""

from abc import abstractmethod
from typing import Self

from vabank.cards import Cards
from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.play import events as e
from vabank.play.actions import Action, Choose
from vabank.play.dealers import Dealer
from vabank.play.hand import Hand
from vabank.play.pots import divide, make_pots, uncalled
from vabank.play.prompts import ChoosePrompt


class StakedHand(Hand):
    def __init__(
        self, game: PaiGow | CasinoPaiGow, stacks: tuple[int, ...], least: int, dealer: Dealer
    ) -> None:
        super().__init__(e.Started(game.id, stacks, unit=least))
        deck, size = dealer.shuffle(game.deck), game.own_cards
        self._hands = [tuple(deck[at * size : (at + 1) * size]) for at in range(self.players + 1)]
        """By seat, and last the house's."""
        self._stakes = [0] * self.players
        self.events.append(e.StreetBegan("stakes"))
        for seat, stack in enumerate(stacks):
            self._prompts[seat] = ChoosePrompt("stake", between=(min(least, stack), stack))

    def copy(self) -> Self:
        twin = super().copy()
        twin._stakes = self._stakes.copy()
        return twin

    def _play(self, seat: int, action: Action) -> None:
        assert isinstance(action, Choose)
        del self._prompts[seat]
        self._stakes[seat] = int(action.option)
        self.events.append(e.Posted(seat, "stake", self._stakes[seat]))
        if not self._prompts:
            self._after_stakes(self._hands[: self.players])

    @abstractmethod
    def _after_stakes(self, hands: list[Cards]) -> None: ...


class PaiGowHand(StakedHand):
    def __init__(self, game: PaiGow, stacks: tuple[int, ...], least: int, dealer: Dealer) -> None:
        super().__init__(game, stacks, least, dealer)
        self.game = game

    def _after_stakes(self, hands: list[Cards]) -> None:
        seat, unmatched = uncalled(self._stakes)
        if unmatched:
            self._stakes[seat] -= unmatched
            self.events.append(e.Returned(seat, unmatched))
        seats = range(self.players)
        # Each stake is a level of its own, as an all-in is.
        pots = make_pots(self._stakes, seats, all_in=seats)
        self.events += [e.Gathered(pots), e.StreetBegan("showdown")]
        self.events += [e.Dealt(seat, cards) for seat, cards in enumerate(hands)]
        self.events += [e.Shown(seat, cards) for seat, cards in enumerate(hands)]
        (award,) = self.game.awards
        net = [-stake for stake in self._stakes]
        for number, pot in enumerate(pots):
            winners = award.winners({seat: hands[seat] for seat in pot.seats})
            shares = []
            for seat, chips in zip(winners, divide(pot.amount, len(winners)), strict=True):
                net[seat] += chips
                shares.append(e.Share(seat, chips, award.best(hands[seat])))
            self.events.append(e.Awarded(number, tuple(shares)))
        self._finish(e.Result(tuple(net)))
