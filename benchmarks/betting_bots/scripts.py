"""Styles that a regular could follow by rote, in any betting game."""

from dataclasses import dataclass, replace
from random import Random

from vabank import Action, Call, Discard, Prompt, RaiseTo, View
from vabank.bots.betting_history import history_of
from vabank.bots.memory import Memory
from vabank.bots.simple import simple_move
from vabank.bots.simple.starting import starting_rank
from vabank.bots.situation import Situation
from vabank.games.betting import BETTING_GAMES
from vabank.play.prompts import DiscardPrompt, WagerPrompt

ALL_IN = 1000
BETTING = {game.id: game for game in BETTING_GAMES}


@dataclass(frozen=True)
class Style:
    """The first three are parts of the starting hands, and the next three the least equities."""

    opens: float
    plays: float
    reraises: float
    bets: float
    calls: float
    raises: float
    bluffs: float = 0
    """How often it bets a hand that is worse."""
    bluff_raises: float = 0
    size: float = 0.6
    """As a part of the pot."""
    fear: float = 0.1
    """How much more it needs for each bet that it has faced in the round, and for each pot of their size."""
    snows: float = 0
    """How often it stands pat on anything."""
    disguises: float = 0
    """How often it draws a card fewer than it needs."""
    tell: float = 0
    """What it adds to the size with a hand that is worth a raise."""


STYLES = {
    "barrels": Style(1, 0, 0, 0, 2, 2),
    "steals": Style(1, 0.15, 0.05, 0, 0.7, 0.9),
    "three-bets": Style(1, 0.3, 1, 0, 0.7, 0.9),
    "shoves": Style(1, 1, 1, 0, 0, 0, size=ALL_IN, fear=0),
    "bets-and-calls": Style(1, 1, 0, 0, 0, 2, fear=0),
    "least-raises": Style(1, 1, 1, 0, 0, 0, size=0, fear=0),
    "station": Style(0, 1, 0, 2, 0, 2, fear=0),
    "rock": Style(0.3, 0.3, 0.05, 0.75, 0.6, 0.85, size=0.75),
    "tight": Style(0.65, 0.55, 0.12, 0.62, 0.42, 0.8, 0.15),
    "loose": Style(0.95, 0.85, 0.3, 0.52, 0.33, 0.72, 0.55, 0.12, 0.75),
    "check-raises": Style(0.8, 0.9, 0.5, 2, 0.4, 0.7, 0, 0.5, 1),
    "stabs": Style(1, 0.8, 0.1, 0, 0.42, 0.82, size=0.3),
    "overbets": Style(0.8, 0.7, 0.1, 0.75, 0.42, 0.85, 0.1, size=2),
    "snows": Style(1, 0.8, 0.4, 0, 0.5, 0.8, size=1, snows=0.6),
    "disguises": Style(1, 0.8, 0.4, 0, 0.45, 0.8, disguises=0.7),
}
TRICKS = {
    "size-tell": (replace(STYLES["stabs"], tell=1.7),),
    "steals-then-waits": (STYLES["steals"], STYLES["rock"]),
    "stabs-then-overbets": (STYLES["stabs"], STYLES["overbets"]),
}
"""Meant to mislead a bot that remembers."""
_SPELL = 40


class Script:
    def __init__(self, *styles: Style, seed: int) -> None:
        """It takes the styles in turn, for a spell of hands each, if it is told of each hand's end."""
        self._styles, self._hands, self._random = styles, 0, Random(seed)

    @property
    def _style(self) -> Style:
        return self._styles[self._hands // _SPELL % len(self._styles)]

    def end_hand(self, view: View) -> None:
        self._hands += 1

    def act(self, view: View, prompt: Prompt) -> Action:
        if isinstance(prompt, WagerPrompt):
            return self._wager(view, prompt)
        if isinstance(prompt, DiscardPrompt) and prompt.replaced:
            drew = view.seats[view.seat or 0].drew
            if self._style.snows and (not drew[-1] if drew else self._random.random() < self._style.snows):
                return Discard()
            usual = simple_move(view, prompt, self._random)
            assert isinstance(usual, Discard)
            return Discard(usual.cards[1:]) if self._random.random() < self._style.disguises else usual
        return simple_move(view, prompt, self._random)

    def _wager(self, view: View, prompt: WagerPrompt) -> Action:
        style, game, history, luck = self._style, BETTING[view.game], history_of(view), self._random.random()
        faced, size = history.stages[-1].raises, style.size
        pressure = style.fear * (max(0, faced - 1) + min(2, prompt.call / max(1, view.pot - prompt.call)))
        if len(history.stages) == 1:
            better = (1 - starting_rank(game, view.cards)) * (1 + 15 * pressure * (faced > 0)) ** (
                faced > 1 or pressure > 0.15
            )
            raising, calling = better <= (style.reraises if faced else style.opens), better <= style.plays
        else:
            now = Situation(game, view, history, 200, Memory())
            now.plan_throw()
            equity = now.ending(prompt.price, now.ranges.weights()).share
            calling = equity >= style.calls + pressure
            size += style.tell * (equity >= style.raises)
            if faced:
                raising = equity >= style.raises + pressure / 2 or (faced == 1 and luck < style.bluff_raises)
            else:
                raising = equity >= style.bets or luck < style.bluffs
        if raising and prompt.raise_to:
            wanted = prompt.price + round(size * (prompt.pot_raise - prompt.price))
            return RaiseTo(max(prompt.raise_to[0], min(prompt.raise_to[1], wanted)))
        return Call() if calling or raising else prompt.default
