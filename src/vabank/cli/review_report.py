"""A review, told for people: the costliest mistakes, each with a second try at it."""

from collections import Counter
from typing import NamedTuple

from rich.text import Text

from vabank.cli.event_text import Teller
from vabank.cli.output import console, plain, show_cards
from vabank.cli.review_words import MEASURES, VERDICTS, WHY, figures_text
from vabank.errors import Malformed, VabankError
from vabank.games import find_game
from vabank.history.amounts import read_amount, to_chips, to_units, write_amount
from vabank.history.own_hand import Decision, OwnHand, decisions, view_before
from vabank.history.stats import measure_of
from vabank.play.actions import Action, Arrange, Call, Discard, Fold, RaiseTo
from vabank.play.prompts import ArrangePrompt, DiscardPrompt, Prompt, WagerPrompt
from vabank.review.grade import Grade
from vabank.review.hand import grade_try

_EXAMPLES = {
    "wager": "fold, check, call, or an amount to raise to",
    "discard": "the cards to throw, or pat",
    "arrange": "all your rows, as in Qs / 5d5c / 8c8d",
}


class _Mistake(NamedTuple):
    hand: OwnHand
    decision: Decision
    grade: Grade


class Report:
    def __init__(self, top: int) -> None:
        self._top, self._out, self._worst = top, console(), list[_Mistake]()
        self._hands, self._verdicts, self._lost = 0, Counter[str](), dict[str, float]()

    def add(self, hand: OwnHand, grades: list[Grade]) -> None:
        self._hands += 1
        for decision, grade in zip(decisions(hand), grades, strict=True):
            self._verdicts["ungraded" if grade.certainty == "ungraded" else grade.verdict] += 1
            if grade.loss:
                measure = _measure(hand, decision)
                self._lost[measure] = self._lost.get(measure, 0) + grade.loss
                self._worst.append(_Mistake(hand, decision, grade))
        self._worst = sorted(self._worst, key=lambda one: -one.grade.cost)[: self._top]

    def tell(self, quiz: bool) -> None:
        counts = self._verdicts
        counted = {"hand": self._hands, "decision": counts.total(), "mistake": counts["mistake"]}
        line = ", ".join(f"{count:,} {what}{'s' * (count != 1)}" for what, count in counted.items())
        line += f", {counts['ungraded']:,} ungraded" * bool(counts["ungraded"])
        lost = " and ".join(f"{cost:,.1f} {measure}" for measure, cost in self._lost.items())
        self._out.print(line + f". The mistakes cost {lost}." * bool(lost), style="bold", soft_wrap=True)
        for number, (hand, decision, grade) in enumerate(self._worst, 1):
            self._ask(number, hand, decision)
            if quiz:
                self._let_try(hand, decision)
            self._answer(hand, decision, grade)

    def _say(self, *parts: str | Text | tuple[str, str]) -> None:
        self._out.print(Text.assemble(*parts), soft_wrap=True)

    def _ask(self, number: int, hand: OwnHand, decision: Decision) -> None:
        view = view_before(hand, decision)
        self._say((f"\n{number}. Hand {plain(hand.name)}", "bold"), f"  {find_game(view.game).name}")
        if not view.rows:
            for line in Teller(hand.players, lambda chips: _chips(hand, chips), self._out).tell(view.events):
                self._say(line)
        for name, seat in zip(hand.players, view.seats, strict=True):
            if any(seat.rows):
                self._say(
                    f"  {plain(name)}: ", Text(" / ").join(show_cards(row, self._out) for row in seat.rows)
                )
        prompt, own = decision.prompt, view.seats[hand.seat]
        facts = []
        if isinstance(prompt, WagerPrompt):
            amounts = {"in the pot": view.pot, "to call": prompt.call, "behind": own.stack}
            facts = [f"; {_chips(hand, chips)} {what}" for what, chips in amounts.items() if chips]
        self._say(
            (f"{plain(hand.players[hand.seat])} holds ", "bold"), show_cards(view.cards, self._out), *facts
        )

    def _let_try(self, hand: OwnHand, decision: Decision) -> None:
        while True:
            try:
                question = f"Your move ({_EXAMPLES[decision.prompt.kind]}; nothing shows the answer): "
                if not (typed := self._out.input(question, markup=False).strip()):
                    return None
                grade = grade_try(hand, decision, _read_move(typed, decision.prompt, hand.scale))
            except EOFError:
                return self._say()
            except VabankError as error:
                self._say((plain(str(error)), "red"))
            else:
                cost = f" It costs {grade.cost:,.1f} {_measure(hand, decision)}." * bool(grade.loss)
                return self._say((VERDICTS[grade.verdict] + cost, "red" if grade.loss else "green"))

    def _answer(self, hand: OwnHand, decision: Decision, grade: Grade) -> None:
        assert grade.best
        assert grade.why
        for label, action, figures in (
            ("Played", grade.played, grade.played_figures),
            ("Better", grade.best, grade.figures),
        ):
            move = self._move(hand, decision.prompt, action)
            self._say((f"{label}: ", "bold"), move, (figures_text(figures), "dim"))
        error = f" ± {grade.error:,.1f}" * (grade.certainty != "exact")
        cost = f"{grade.cost:,.1f}{error} {_measure(hand, decision)}, {grade.certainty}. {WHY[grade.why]}"
        self._say(("Cost: ", "bold"), cost)

    def _move(self, hand: OwnHand, prompt: Prompt, action: Action) -> str | Text:
        match action, prompt:
            case RaiseTo(amount), WagerPrompt(price=price):
                return f"{'raise to' if price else 'bet'} {_chips(hand, amount)}"
            case Call(), WagerPrompt(call=0):
                return "check"
            case Discard(cards), _:
                return Text.assemble("throw ", show_cards(cards, self._out)) if cards else "stand pat"
            case Arrange(layout), _:
                return Text(" / ").join(show_cards(row, self._out) for row in layout)
        return action.kind.replace("-", " ")


def _read_move(typed: str, prompt: Prompt, scale: int) -> Action:
    word = typed.lower()
    if isinstance(prompt, ArrangePrompt):
        return Arrange(typed)
    if isinstance(prompt, DiscardPrompt):
        return Discard(() if word in ("pat", "stand pat") else typed)
    if word in ("f", "fold", "c", "check", "call"):
        return Fold() if word[0] == "f" else Call()
    if not word[-1].isdigit():
        raise Malformed(f"{typed!r:.40} is not a move")
    return RaiseTo(to_chips(read_amount(word.split()[-1]), scale))


def _chips(hand: OwnHand, chips: int) -> str:
    return write_amount(to_units(chips, hand.scale), grouped=True)


def _measure(hand: OwnHand, decision: Decision) -> str:
    return MEASURES[measure_of(view_before(hand, decision).game)]
