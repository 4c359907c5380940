"""Comparing the hands that are left, and paying each pot."""

from collections.abc import Iterator, Mapping, Sequence

from vabank.betting.game import Betting
from vabank.cards import INDEX, Card, Cards
from vabank.play.events import Awarded, Share
from vabank.play.pots import Pot, divide
from vabank.ranking import Made


class Showdown:
    def __init__(
        self,
        game: Betting,
        pots: Sequence[Pot],
        hands: Mapping[int, Cards],
        boards: Sequence[Sequence[Card]],
    ) -> None:
        self._game, self._pots, self._hands, self._boards = game, pots, hands, boards
        self._strengths: dict[tuple[int, int], list[int]] = {}

    def is_beaten(self, seat: int, shown: Sequence[int]) -> bool:
        """Whether the hands shown leave this one no share. With nobody all-in, there is one pot."""
        if not shown:
            return False
        theirs = [self._strengths_of(other, 0) for other in shown]
        for half, own in enumerate(self._strengths_of(seat, 0)):
            if own and own >= max([other[half] for other in theirs]):
                return False
        return True

    def awards(self, mucked: Sequence[int]) -> Iterator[Awarded]:
        for number, pot in enumerate(self._pots):
            # A pot whose players all mucked was already won by the last of them.
            seats = [seat for seat in pot.seats if seat not in mucked] or [max(pot.seats, key=mucked.index)]
            if len(seats) == 1 and (seats[0] not in self._hands or len(pot.seats) == 1):
                yield Awarded(number, (Share(seats[0], pot.amount),))
                continue
            for run, amount in enumerate(divide(pot.amount, len(self._boards))):
                yield from self._split(number, run, amount, seats)

    def _split(self, pot: int, run: int, amount: int, seats: Sequence[int]) -> Iterator[Awarded]:
        halves, strengths = [], {seat: self._strengths_of(seat, run) for seat in seats}
        for half, award in enumerate(self._game.awards):
            if best := max([own[half] for own in strengths.values()]):
                halves.append((award, [seat for seat in seats if strengths[seat][half] == best]))
        for (award, winners), part in zip(halves, divide(amount, len(halves)), strict=True):
            made = {seat: award.best(self._hands[seat], self._boards[run]) for seat in winners}
            if self._game.family == "stud":
                winners.sort(
                    key={seat: _high_cards(made[seat]) for seat in winners}.__getitem__, reverse=True
                )
            amounts = zip(winners, divide(part, len(winners)), strict=True)
            shares = tuple([Share(seat, chips, made[seat]) for seat, chips in amounts])
            yield Awarded(pot, shares, award.ranking.half if len(halves) > 1 else None, run)

    def _strengths_of(self, seat: int, run: int) -> list[int]:
        if (seat, run) not in self._strengths:
            own, board = self._hands[seat], self._boards[run]
            self._strengths[seat, run] = [award.strength(own, board) for award in self._game.awards]
        return self._strengths[seat, run]


def _high_cards(made: Made | None) -> list[int]:
    return sorted((INDEX[card] for card in made.cards), reverse=True) if made else []
