"""Thinks for the room's bots, away from the loop that serves the tables."""

import asyncio
from random import Random

from vabank.bots.simple import simple_move
from vabank.play.actions import Action, Choose
from vabank.play.prompts import ChoosePrompt, Prompt
from vabank.play.view import View
from vabank.table.state import Level


class Brains:
    def __init__(self) -> None:
        self._random = Random()

    async def move(self, level: Level, view: View | None, prompt: Prompt) -> Action:
        if view is None:
            return (
                Choose(self._random.choice(prompt.options))
                if isinstance(prompt, ChoosePrompt)
                else prompt.default
            )
        return await asyncio.to_thread(simple_move, view, prompt, self._random)

    def close(self) -> None:
        pass
