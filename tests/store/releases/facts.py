"""What a player would notice of a stored table, in plain values that later releases can give too."""

from vabank.play import events as e
from vabank.store import queries


def token_of(name):
    return f"the token of {name}".ljust(32, ".")


def hand_facts(record):
    cards = []
    for event in record.events:
        if isinstance(event, e.Dealt):
            cards.append(f"{event.seat}:{''.join(event.down)}|{''.join(event.up)}")
        elif isinstance(event, e.BoardDealt | e.HouseDealt):
            cards.append("".join(event.cards))
    net = next((list(event.net) for event in record.events if isinstance(event, e.Result)), None)
    return {"game": record.leg.game, "cards": " ".join(cards), "net": net, "sealed": bool(record.sealed)}


def table_facts(database, table_id, table):
    state = table.state
    return {
        "stage": "paused" if state.paused else state.stage,
        "players": [[one.name, one.chair, one.stack, one.bought, one.buying] for one in state.players],
        "owed": [[one.name, owed.cards] for one in state.players for owed in one.fantasylands.values()],
        "requests": [request.name for request in state.requests],
        "chat": [notice.text for notice in state.notices if notice.what == "said"],
        "turns": [[turn.player, turn.prompt, table.prompt_of(turn).kind] for turn in state.turns],
        "in_play": hand_facts(state.hand) if state.in_hand else None,
        "finished": [hand_facts(hand.record) for hand in queries.stored_hands(database, table_id)],
    }
