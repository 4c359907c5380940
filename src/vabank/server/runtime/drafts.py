"""The layouts that players are trying, kept so that a timeout can play them."""

from vabank.errors import IllegalAction
from vabank.games import finish_draft, preview
from vabank.play.actions import Arrange, Layout
from vabank.play.prompts import ArrangePrompt
from vabank.server.updates.messages import Draft, Previewed
from vabank.table.commands import Move
from vabank.table.state import Person, Turn
from vabank.table.table import Table


class Drafts:
    def __init__(self) -> None:
        self._by_prompt: dict[int, Layout] = {}

    def preview(self, table: Table, person: Person, draft: Draft) -> Previewed:
        view, prompt = table.decision_for(person, draft.prompt)
        if not isinstance(prompt, ArrangePrompt):
            raise IllegalAction("that turn has passed", "turn-passed")
        layout = Arrange(draft.layout).layout
        found = preview(view, prompt, layout)
        self._by_prompt[draft.prompt] = layout
        return Previewed(draft.prompt, draft.layout, found)

    def timeout_move(self, table: Table, turn: Turn) -> Move:
        """A draft is finished only now, since one arrives with every card that is moved."""
        layout = None
        if (draft := self._by_prompt.get(turn.prompt)) and (view := table.view_of(turn)):
            prompt = table.prompt_of(turn)
            layout = finish_draft(view, prompt, draft) if isinstance(prompt, ArrangePrompt) else None
        return Move(turn.prompt, Arrange(layout) if layout else None)

    def forget_passed(self, table: Table) -> None:
        if self._by_prompt:
            prompts = {turn.prompt for turn in table.state.turns}
            self._by_prompt = {
                prompt: draft for prompt, draft in self._by_prompt.items() if prompt in prompts
            }
