"""Who may write in a table's chat, and how much."""

from vabank.errors import IllegalAction
from vabank.table.state import Person, State
from vabank.table.text import few_lines

LONGEST_MESSAGE = 300
MOST_MESSAGES_IN_A_HAND = 1000


def check_room(state: State) -> None:
    if state.said >= (most := MOST_MESSAGES_IN_A_HAND):
        raise IllegalAction(f"the chat takes {most} messages during one hand", "chat-full", most=most)


def say(state: State, person: Person, text: str) -> None:
    player = state.player_of(person)
    if person != state.host:
        if person in state.removed:
            raise IllegalAction("the host has removed you from the table", "removed")
        if player is None or player.muted:
            raise IllegalAction("you cannot write in this chat", "muted" if player else "not-seated")
    state.announce("said", player, text=few_lines(text, "message", LONGEST_MESSAGE))
    state.said += 1
