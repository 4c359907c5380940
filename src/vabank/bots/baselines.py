"""Players with no judgement, to measure others against."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from vabank.bots.bot import Bot
from vabank.bots.simple import simple_move
from vabank.errors import IllegalAction
from vabank.play.actions import Action, Arrange, Call, Choose, Discard, Fold, Muck, RaiseTo, Show
from vabank.play.prompts import ArrangePrompt, DiscardPrompt, Prompt, ShowPrompt, WagerPrompt
from vabank.play.view import View


class _Seeded:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)


class RandomPlay(_Seeded):
    """Each legal kind of action is as likely as another, and so is each amount, card and place."""

    def act(self, view: View, prompt: Prompt) -> Action:
        random = self._random
        if isinstance(prompt, WagerPrompt):
            actions: list[Action] = [Call(), Fold()] if prompt.can_fold else [Call()]
            if prompt.raise_to:
                actions.append(RaiseTo(random.randint(*prompt.raise_to)))
            return random.choice(actions)
        if isinstance(prompt, DiscardPrompt):
            return Discard(random.sample(prompt.cards, random.randint(prompt.least, prompt.most)))
        if isinstance(prompt, ArrangePrompt):
            # Against the house, some layouts are refused.
            while True:
                with suppress(IllegalAction):
                    prompt.check(setting := self._arrange(prompt))
                    return setting
        if isinstance(prompt, ShowPrompt):
            return Show() if random.getrandbits(1) else Muck()
        return Choose(random.randint(*prompt.between) if prompt.between else random.choice(prompt.options))

    def _arrange(self, prompt: ArrangePrompt) -> Arrange:
        rows = [list(row.cards) for row in prompt.rows]
        free = [
            cards for row, cards in zip(prompt.rows, rows, strict=True) for _ in range(row.size - len(cards))
        ]
        cards = self._random.sample(prompt.cards, prompt.place)
        for row, card in zip(self._random.sample(free, prompt.place), cards, strict=True):
            row.append(card)
        return Arrange(rows)


class AlwaysCall(_Seeded):
    """It draws, throws and sets its cards as the easy bot does."""

    def act(self, view: View, prompt: Prompt) -> Action:
        return Call() if isinstance(prompt, WagerPrompt) else simple_move(view, prompt, self._random)


class AlwaysRaise(AlwaysCall):
    """It raises the least, and calls where it may not."""

    def act(self, view: View, prompt: Prompt) -> Action:
        if isinstance(prompt, WagerPrompt) and prompt.raise_to:
            return RaiseTo(prompt.raise_to[0])
        return super().act(view, prompt)


BASELINES: dict[str, Callable[[int | None], Bot]] = {
    "random": RandomPlay,
    "always-call": AlwaysCall,
    "always-raise": AlwaysRaise,
}
