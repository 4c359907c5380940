"""The layouts that players are trying: kept for their other devices, and for a timeout to play."""

from contextlib import suppress

from vabank.errors import IllegalAction
from vabank.games import finish_draft, preview
from vabank.play.actions import Arrange, Layout
from vabank.server.runtime.stored_table import StoredTable
from vabank.server.updates.messages import Draft, Previewed, SavedDraft
from vabank.store.drafts import StoredDraft
from vabank.table.commands import Move
from vabank.table.state import Person, Turn
from vabank.table.table import Table


def try_out(table: Table, person: Person, draft: Draft) -> tuple[Previewed, StoredDraft]:
    if draft.prompt is not None:
        table.decision_for(person, draft.prompt)
    view, prompt = table.layout_asked_of(person)
    layout = Arrange(draft.layout).layout
    previewed = Previewed(
        draft.prompt, draft.layout, preview(view, prompt, layout), prompt.cards, prompt.place
    )
    return previewed, StoredDraft(table.state.hands_played + 1, layout)


async def keep_confirmed(stored: StoredTable, person: Person) -> None:
    """So that a layout which is taken back stays as their draft."""
    if layout := stored.table.confirmed_by(person):
        await stored.save_draft(person, StoredDraft(stored.table.state.hands_played + 1, layout))


def saved_for(stored: StoredTable, person: Person) -> SavedDraft | None:
    if confirmed := stored.table.confirmed_by(person):
        return SavedDraft(confirmed, confirmed=True)
    return SavedDraft(layout, confirmed=False) if (layout := _fitting(stored, person)) else None


def timeout_move(stored: StoredTable, turn: Turn) -> Move:
    """A draft is finished only now, since one arrives with every card that is moved."""
    table, layout = stored.table, None
    if (person := table.state.players[turn.player].person) and (draft := _fitting(stored, person)):
        layout = finish_draft(*table.layout_asked_of(person), draft)
    return Move(turn.prompt, Arrange(layout) if layout else None)


def _fitting(stored: StoredTable, person: Person) -> Layout | None:
    """Their draft, unless it is of an earlier turn."""
    draft = stored.drafts.get(person)
    if draft and draft.hand == stored.table.state.hands_played + 1:
        with suppress(IllegalAction):
            stored.table.layout_asked_of(person)[1].placed(draft.layout)
            return draft.layout
    return None
