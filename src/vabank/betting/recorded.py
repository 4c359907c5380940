"""A hand played at another house: its cards are given from outside, and some may never be known."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Self

from vabank.betting.game import Betting
from vabank.betting.hand import BettingHand, Owed
from vabank.betting.stakes import Stakes
from vabank.cards import UNKNOWN, Card, Cards, without
from vabank.errors import IllegalAction
from vabank.play.actions import Action, BringIn, Call, Discard, Fold, RaiseTo
from vabank.play.events import Folded
from vabank.play.prompts import ChoosePrompt, DiscardPrompt, Prompt, WagerPrompt

_SIMPLE_WAGERS = (Fold, Call, BringIn)


class CardTracker:
    """Stands in for the dealer, and keeps count of the cards that are known to have left the deck."""

    def __init__(self, deck: Cards) -> None:
        self._deck = deck
        self._in_deck: set[Card] = set()

    def shuffle(self, cards: Sequence[Card]) -> list[Card]:
        self._in_deck.update(cards)
        return [UNKNOWN] * len(cards)

    def see(self, cards: Sequence[Card]) -> None:
        for card in cards:
            if card in self._in_deck:
                self._in_deck.remove(card)
            elif card != UNKNOWN:
                fault = "has already been dealt" if card in self._deck else "is not in this game's deck"
                raise IllegalAction(f"{card} {fault}")


class RecordedHand(BettingHand):
    """Allows what other houses do and a table does not: a free fold, a raise to just what an opponent
    has, and shows at any time. It waits for each deal, and for `settle` before it pays."""

    def __init__(
        self, game: Betting, stacks: tuple[int, ...], stakes: Stakes, any_size: bool = False
    ) -> None:
        """`any_size` is for a site's own record: the site has held each raise to its own rules already."""
        self._tracker, self._any_size = CardTracker(game.deck), any_size
        self.answered: list[tuple[int, Prompt]] = []
        """Each wager and discard that has been played: who was asked, and what."""
        super().__init__(game, stacks, stakes, self._tracker)

    def copy(self) -> Self:
        """The quick copy would share the tracker."""
        return deepcopy(self)

    @property
    def due(self) -> Owed | None:
        """The cards that must be dealt next."""
        return self._owed[0] if self._owed and not self._prompts else None

    def bet_of(self, seat: int) -> int:
        return self._chips.bets[seat]

    def is_known(self, seat: int) -> bool:
        return UNKNOWN not in self._cards(seat)

    def contenders(self) -> list[int]:
        return [seat for seat in self._live if seat not in self._mucked]

    def share_last_card(self) -> None:
        """A house that burns cards runs short of them in stud before this engine does."""
        self._owed = [(None, 0, 1)]

    def return_discards(self) -> None:
        """The same in a draw game: any card that is in no live hand may come again."""
        self._tracker.shuffle(
            without(self.game.deck, [card for seat in self._live for card in self._down[seat]])
        )

    def fold_all_in(self, seat: int) -> bool:
        """Some houses fold a player who is away, even one whose blind was all that they had."""
        if self._chips.stacks[seat] or seat not in self._live or not self._round:
            return False
        self._live.remove(seat)
        self.events.append(Folded(seat))
        self._prompts = self._round.prompts()
        self._advance()
        return True

    def go_all_in(self, seat: int) -> None:
        """For a seat that is to act, and whose stack was unknown: it had no more than it has paid."""
        assert self._round
        stacks, starting = self._chips.stacks, list(self._starting_stacks)
        starting[seat] -= stacks[seat]
        self._starting_stacks, stacks[seat] = tuple(starting), 0
        self._round.fold()
        self._prompts = self._round.prompts()
        self._advance()

    def deal(self, seat: int | None, cards: Cards) -> None:
        """Gives a seat, or with no seat the board, all or part of what is due to it."""
        _, due_down, due_up = self._owed[at := self._place_in_the_deal(seat)]
        due = due_down + due_up
        if not 0 < len(cards) <= due:
            raise IllegalAction(f"{self._name(seat)} is dealt {len(cards)} cards, and is due {due}")
        self._stub.take(len(cards))
        self._tracker.see(cards)
        down, up = cards[:due_down], cards[due_down:]
        self._give(seat, down, up)
        if len(cards) < due:
            self._owed[at] = seat, due_down - len(down), due_up - len(up)
            return
        del self._owed[at]
        if seat is not None:
            self._stub.served(seat)
        if self._mucked or not self._owed:
            self._advance()

    def act(self, seat: int, action: Action) -> None:
        prompt = self._prompts.get(seat) or self._prompts[self._awaited_seat(seat)]
        if isinstance(prompt, WagerPrompt):
            self._check_wager(seat, action, prompt)
        elif isinstance(prompt, DiscardPrompt) and isinstance(action, Discard):
            self._learn(seat, action.cards)
            replace(prompt, cards=self._down[seat]).check(action)
        elif isinstance(prompt, ChoosePrompt):
            prompt.check(action)
            self._play(seat, action)
            return
        else:
            raise IllegalAction(f"{self._name(seat)} must discard or stand pat first")
        self.answered.append((seat, prompt))
        self._play(seat, action)

    def reveal(self, seat: int, cards: Cards | None) -> None:
        """Shows cards; with None, those that the record says were dealt."""
        if cards is not None:
            if len(cards) > (held := len(self._cards(seat))):
                raise IllegalAction(f"{self._name(seat)} shows {len(cards)} cards, but holds {held}")
            self._learn(seat, cards)
        fresh = self._hidden(seat)
        self._turn_up(seat, tuple(c for c in fresh if c != UNKNOWN and (cards is None or c in cards)))

    def muck(self, seat: int) -> None:
        if self._prompts or not (self._on_their_backs or self._is_dealt_out()):
            raise IllegalAction(f"{self._name(seat)} cannot muck before the showdown: {self._awaited()}")
        if seat in self.contenders() and len(self.contenders()) > 1:
            self._muck(seat)
            self._advance()

    def settle(self) -> None:
        """Pays the pots, if the record has told enough; else `result` stays None."""
        contenders = self.contenders()
        if (
            len(self._live) > 1
            and self._is_dealt_out()
            and not any(UNKNOWN in cards for cards in self._boards)
            and not any(UNKNOWN in self._cards(seat) for seat in contenders)
        ):
            self._pay(self._compare(contenders))
        elif len(contenders) == 1:
            self._pay(self._compare([]))

    def lacking(self) -> str:
        """What the record must still tell before the hand can be settled."""
        if not self._is_dealt_out():
            return self._awaited()
        unknown = [self._name(seat) for seat in self.contenders() if UNKNOWN in self._cards(seat)]
        return f"the cards of {' and '.join(unknown) or 'the board'} are not all known"

    def _place_in_the_deal(self, seat: int | None) -> int:
        for at, (owed_to, _, _) in enumerate(self._owed):
            if owed_to == seat and not self._prompts:
                return at
        raise IllegalAction(f"no cards are due to {self._name(seat)}: {self._awaited()}")

    def _is_dealt_out(self) -> bool:
        return len(self._live) == 1 or not (self._prompts or self._owed or self._steps)

    def _check_wager(self, seat: int, action: Action, prompt: WagerPrompt) -> None:
        if isinstance(action, RaiseTo):
            if (
                self._any_size
                and prompt.price < action.amount <= self._chips.bets[seat] + self._chips.stacks[seat]
            ):
                return
            short = prompt.raise_to and action.amount < prompt.raise_to[0]
            if not (short and self._round and action.amount == self._round.most_against(seat)):
                prompt.check(action)
        elif isinstance(action, BringIn) != prompt.bring_in:
            due = "the bring-in must be posted or completed"
            raise IllegalAction(due if prompt.bring_in else "no bring-in is due")
        elif not isinstance(action, _SIMPLE_WAGERS):
            raise IllegalAction("no cards can be thrown until the betting round is over")

    def _learn(self, seat: int, cards: Cards) -> None:
        """Lets newly named cards take the places of unknown ones."""
        for card in without(cards, self._cards(seat)):
            if card == UNKNOWN:
                continue
            piles = self._down if UNKNOWN in self._down[seat] else self._up
            pile = list(piles[seat])
            if UNKNOWN not in pile:
                raise IllegalAction(f"{self._name(seat)} does not hold {card}")
            self._tracker.see((card,))
            pile[pile.index(UNKNOWN)] = card
            piles[seat] = tuple(pile)

    def _deal_what_is_owed(self) -> bool:
        """The record deals, and passes over a hand that was given up in an all-in."""
        if self._mucked:
            self._owed = [owed for owed in self._owed if owed[0] not in self._mucked]
        return not self._owed

    def _show_all_in_hands(self) -> None:
        """The record says who shows, and when."""
        self._offer_a_second_run()

    def _show_down(self) -> bool:
        return False

    def _awaited(self) -> str:
        if self._owed and not self._prompts:
            return f"cards are due to {self._name(self._owed[0][0])}"
        return super()._awaited() if self._prompts else "the betting and dealing are over"

    def _name(self, seat: int | None) -> str:
        return "the board" if seat is None else f"p{seat + 1}"
