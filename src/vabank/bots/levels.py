"""The built-in bots, and the one place that says who decides in which game."""

from random import Random
from typing import Literal, TypeAlias, get_args

from vabank import odds
from vabank.betting.game import Betting
from vabank.bots.bot import Bot, Hint, Lineup
from vabank.bots.easy import easy_move
from vabank.bots.memory import Memory
from vabank.errors import Impossible
from vabank.games import GAMES
from vabank.ofc.game import OpenFace
from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.play.actions import Action
from vabank.play.checks import (
    check_whole,
    seeded,
)
from vabank.play.prompts import ArrangePrompt, DiscardPrompt, Prompt, WagerPrompt
from vabank.play.view import View

Level: TypeAlias = Literal["easy", "middle", "strong"]
LEVELS: tuple[Level, ...] = get_args(Level)
TRIALS = 2_000
"""The usual effort: the endings imagined for each choice that is weighed."""


class _BuiltIn:
    def __init__(self, level: Level, seed: int | None, trials: int) -> None:
        self._level, self._random, self._trials = level, seeded(seed), trials

    def act(self, view: View, prompt: Prompt) -> Action:
        return self._decide(view, prompt, None).action

    def _decide(self, view: View, prompt: Prompt, memory: Memory | None) -> Hint:
        return _decide(self._level, view, prompt, self._random, self._trials, memory, mixes=True)


class StrongBot(_BuiltIn):
    def __init__(self, memory: Memory, seed: int | None = None, trials: int = TRIALS) -> None:
        super().__init__("strong", seed, trials)
        self.memory = memory

    def begin_hand(self, lineup: Lineup) -> None:
        self.memory.lineup = lineup

    def act(self, view: View, prompt: Prompt) -> Action:
        return self._decide(view, prompt, self.memory).action

    def end_hand(self, view: View) -> None:
        self.memory.note(view)


def make_bot(level: str, *, seed: int | None = None, trials: int = TRIALS) -> Bot:
    """With a seed, the same views bring the same moves."""
    if level not in LEVELS:
        raise Impossible(f"a bot's level is easy, middle or strong, not {level!r}", "no-such-level")
    check_whole("trials", trials)
    return StrongBot(Memory(), seed, trials) if level == "strong" else _BuiltIn(level, seed, trials)


def hint(view: View, prompt: Prompt, *, seed: int | None = None, trials: int = TRIALS) -> Hint:
    """What the strong bot would most often do against strangers, and why."""
    return _decide("strong", view, prompt, seeded(seed), check_whole("trials", trials), Memory(), mixes=False)


def _decide(
    level: Level, view: View, prompt: Prompt, random: Random, trials: int, memory: Memory | None, mixes: bool
) -> Hint:
    if not (isinstance(view, View) and isinstance(prompt, Prompt)):
        raise Impossible("a bot takes hand.view(seat), and then hand.prompts()[seat]")
    if view.seat is None:
        raise Impossible("a bot needs the view of a seat, and this is a spectator's")
    game = GAMES.get(view.game)
    if level != "easy" and isinstance(game, Betting) and isinstance(prompt, WagerPrompt | DiscardPrompt):
        from vabank.bots.betting import betting_options, most_likely, picked

        options = betting_options(game, view, prompt, trials, memory)
        return picked(options, random) if mixes else most_likely(options)
    if level != "easy" and isinstance(game, OpenFace) and isinstance(prompt, ArrangePrompt):
        from vabank.bots.open_face import open_face_hint

        return open_face_hint(game, view, prompt, random, trials, strong=level == "strong")
    if level != "easy" and isinstance(game, PaiGow | CasinoPaiGow):
        from vabank.bots.pai_gow import pai_gow_hint

        return pai_gow_hint(game, view, prompt, random, strong=level == "strong")
    return Hint(easy_move(view, prompt, random), "usual")


def warm_up() -> None:
    """Compiles the kernels of the odds, the solver and the bots, or loads them from the disk."""
    odds.warm_up()

    from vabank.bots import betting, open_face

    betting.warm_up()
    open_face.warm_up()
