"""Comparing the hands that are left, and paying each pot."""

from collections.abc import Iterator, Mapping, Sequence

from vabank.betting.game import Betting
from vabank.cards import INDEX, Cards
from vabank.play.events import Awarded, Share
from vabank.play.pots import Pot, divide
from vabank.ranking import Award, Made


class Showdown:
    def __init__(
        self,
        game: Betting,
        pots: Sequence[Pot],
        hands: Mapping[int, Cards],
        boards: Sequence[Cards],
    ) -> None:
        self._game, self._pots, self._hands, self._boards = game, pots, hands, boards
        self._strengths = [_strengths(game, hands, board) for board in boards] if hands else []
        """By board, half and seat."""

    def is_beaten(self, seat: int, shown: Sequence[int]) -> bool:
        """Whether the hands shown leave this one no share. With nobody all-in, there is one pot."""
        if not shown:
            return False
        for halves in self._strengths:
            for strengths in halves:
                if strengths[seat] and strengths[seat] >= max(map(strengths.__getitem__, shown)):
                    return False
        return True

    def awards(self, mucked: Sequence[int]) -> list[Awarded]:
        awards = []
        for number, pot in enumerate(self._pots):
            # A pot whose players all mucked was already won by the last of them.
            seats = [seat for seat in pot.seats if seat not in mucked] or [max(pot.seats, key=mucked.index)]
            if len(seats) == 1 and (seats[0] not in self._hands or len(pot.seats) == 1):
                awards.append(Awarded(number, (Share(seats[0], pot.amount),)))
                continue
            for run, amount in enumerate(divide(pot.amount, len(self._boards))):
                awards += self._split(number, run, amount, seats)
        return awards

    def _split(self, pot: int, run: int, amount: int, seats: Sequence[int]) -> Iterator[Awarded]:
        halves = []
        for half, strengths in enumerate(self._strengths[run]):
            if best := max(map(strengths.__getitem__, seats)):
                halves.append((self._game.awards[half], [seat for seat in seats if strengths[seat] == best]))
        for half, part in enumerate(divide(amount, len(halves))):
            award, winners = halves[half]
            shares = self._shares(award, self._boards[run], winners, part)
            yield Awarded(pot, shares, award.ranking.half if len(halves) > 1 else None, run)

    def _shares(self, award: Award, board: Cards, winners: list[int], amount: int) -> tuple[Share, ...]:
        if len(winners) == 1:
            return (Share(winners[0], amount, award.best(self._hands[winners[0]], board)),)
        made = {seat: award.best(self._hands[seat], board) for seat in winners}
        if self._game.family == "stud":
            winners.sort(key=lambda seat: _high_cards(made[seat]), reverse=True)
        amounts = zip(winners, divide(amount, len(winners)), strict=True)
        return tuple([Share(seat, chips, made[seat]) for seat, chips in amounts])


def _strengths(game: Betting, hands: Mapping[int, Cards], board: Cards) -> list[dict[int, int]]:
    return [{seat: award.strength(own, board) for seat, own in hands.items()} for award in game.awards]


def _high_cards(made: Made | None) -> list[int]:
    return sorted((INDEX[card] for card in made.cards), reverse=True) if made else []
