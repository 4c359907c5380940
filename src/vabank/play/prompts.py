"""What a hand asks of a seat. A prompt says all that is legal, and `check` refuses any other action."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from vabank.cards import Card, Cards, without
from vabank.errors import IllegalAction
from vabank.play.actions import (
    Action,
    Arrange,
    BringIn,
    Call,
    Choose,
    Discard,
    Fold,
    Layout,
    Muck,
    RaiseTo,
    Show,
)
from vabank.play.checks import is_whole

NoRaise: TypeAlias = Literal["short", "capped", "not-reopened", "unopposed"]
_NO_RAISE: dict[NoRaise, str] = {
    "short": "the stack does not exceed the call",
    "capped": "the betting is capped",
    "not-reopened": "a short all-in does not reopen the betting",
    "unopposed": "no opponent could put in more",
}
_BRING_IN, _FOLD, _CHECK = BringIn(), Fold(), Call()


def check_held(cards: Iterable[Card], held: Cards) -> None:
    if missing := without(cards, held):
        card = missing[0]
        fault = "named more often than it is held" if card in held else "not in the hand"
        raise IllegalAction(f"{card} is {fault}", "not-held", card=card)


def _unasked(action: object, asked: str) -> IllegalAction:
    fault = (
        "possible now" if isinstance(action, Action) else "an action such as vabank.Call() or vabank.Fold()"
    )
    return IllegalAction(f"{action!r} is not {fault}: the player is asked to {asked}", "wrong-action")


@dataclass(frozen=True, slots=True)
class WagerPrompt:
    call: int
    """The chips that calling, or bringing in, adds."""
    raise_to: tuple[int, int] | None
    """The least and the most that a bet or raise may be to."""
    pot_raise: int
    """The amount to raise to that makes a raise the size of the pot, whether or not the limit allows it."""
    price: int
    """The round's bet so far."""
    bring_in: bool = False
    no_raise: NoRaise | None = None
    """Why `raise_to` is None."""
    complete_to: int | None = None
    """In stud, a raise to this much or less completes the bring-in."""
    kind: Literal["wager"] = field(default="wager", repr=False)

    @property
    def can_fold(self) -> bool:
        return self.call > 0 and not self.bring_in

    @property
    def default(self) -> Action:
        return _BRING_IN if self.bring_in else _FOLD if self.call else _CHECK

    def check(self, action: Action) -> None:
        if isinstance(action, Call):
            return
        if isinstance(action, RaiseTo):
            self._check_raise(action.amount)
        elif isinstance(action, Fold):
            if self.bring_in:
                raise IllegalAction("the bring-in must be posted or completed", "must-bring-in")
            if not self.call:
                raise IllegalAction("there is no folding when checking is free", "free-fold")
        elif not (self.bring_in and isinstance(action, BringIn)):
            raise _unasked(action, "bring in" if self.bring_in else "bet")

    def _check_raise(self, amount: int) -> None:
        if not is_whole(amount):
            raise IllegalAction(f"chips are whole numbers, and {amount!r} is not one", "not-whole")
        if self.raise_to is None:
            raise IllegalAction(f"no raise is allowed: {_NO_RAISE[self.no_raise or 'short']}", "no-raise")
        least, most = self.raise_to
        if not least <= amount <= most:
            allowed = f"exactly {least}" if least == most else f"between {least} and {most}"
            message = f"a bet or raise must be to {allowed}, not {amount}"
            raise IllegalAction(message, "raise-range", least=least, most=most)


@dataclass(frozen=True, slots=True)
class DiscardPrompt:
    cards: Cards
    least: int
    most: int
    replaced: bool
    """Whether new cards are drawn for those thrown."""
    kind: Literal["discard"] = field(default="discard", repr=False)

    @property
    def default(self) -> Action:
        return Discard(self.cards[len(self.cards) - self.least :])

    def check(self, action: Action) -> None:
        if not isinstance(action, Discard):
            raise _unasked(action, "discard")
        check_held(action.cards, self.cards)
        if not self.least <= len(action.cards) <= self.most:
            allowed = f"exactly {self.most}" if self.least == self.most else f"{self.least} to {self.most}"
            message = f"{allowed} of the cards must be thrown, not {len(action.cards)}"
            raise IllegalAction(message, "discard-count", least=self.least, most=self.most)


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    size: int
    cards: Cards = ()
    """Those set in earlier turns, which stay."""


@dataclass(frozen=True, slots=True)
class ArrangePrompt:
    cards: Cards
    place: int
    """How many of `cards` go into the rows; the rest are thrown."""
    rows: tuple[Row, ...]
    safe: Layout
    """A legal layout, which does not foul where that can be helped."""
    kind: Literal["arrange"] = field(default="arrange", repr=False)

    @property
    def default(self) -> Action:
        return Arrange(self.safe)

    def check(self, action: Action) -> None:
        if not isinstance(action, Arrange):
            raise _unasked(action, "set cards in rows")
        placed = len(self.placed(action.layout))
        if placed != self.place:
            message = f"{self.place} of the new cards must be set, not {placed}"
            raise IllegalAction(message, "place-count", count=self.place)

    def placed(self, layout: Layout) -> list[Card]:
        """The new cards in a layout, which may be a draft with some still missing."""
        if len(layout) != len(self.rows):
            names = " / ".join(row.name for row in self.rows)
            raise IllegalAction(f"a layout has the rows {names}, and this has {len(layout)}", "row-count")
        placed: list[Card] = []
        for row, cards in zip(self.rows, layout, strict=True):
            if moved := without(row.cards, cards):
                message = f"{moved[0]} is set in the {row.name} row and must stay there"
                raise IllegalAction(message, "card-moved", card=moved[0])
            if len(cards) > row.size:
                message = f"the {row.name} row holds {row.size} cards, not {len(cards)}"
                raise IllegalAction(message, "row-full", row=row.name, size=row.size)
            placed += without(cards, row.cards)
        check_held(placed, self.cards)
        return placed


@dataclass(frozen=True, slots=True)
class ShowPrompt:
    """Only a beaten hand is asked: one that can win is turned up for its owner."""

    cards: Cards
    kind: Literal["show"] = field(default="show", repr=False)

    @property
    def default(self) -> Action:
        return Muck()

    def check(self, action: Action) -> None:
        if not isinstance(action, Show | Muck):
            raise _unasked(action, "show or muck")
        if isinstance(action, Show):
            check_held(action.cards, self.cards)


@dataclass(frozen=True, slots=True)
class ChoosePrompt:
    about: Literal["run-it-twice", "stake", "game"]
    options: tuple[str, ...] = ()
    """The first is the default."""
    between: tuple[int, int] | None = None
    """The least and the most, where the choice is an amount."""
    kind: Literal["choose"] = field(default="choose", repr=False)

    @property
    def default(self) -> Action:
        return Choose(self.between[0] if self.between else self.options[0])

    def check(self, action: Action) -> None:
        if not isinstance(action, Choose):
            raise _unasked(action, f"choose ({self.about})")
        if self.between:
            least, most = self.between
            if not (is_whole(action.option) and least <= action.option <= most):
                message = f"the {self.about} is a whole number from {least} to {most}, not {action.option!r}"
                raise IllegalAction(message, "amount-range", least=least, most=most)
        elif action.option not in self.options:
            message = f"the choice is one of {', '.join(self.options)}, not {action.option!r}"
            raise IllegalAction(message, "no-such-option")


Prompt: TypeAlias = WagerPrompt | DiscardPrompt | ArrangePrompt | ShowPrompt | ChoosePrompt
