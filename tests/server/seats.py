"""Plays at a table through its sockets."""

import sqlite3
from contextlib import closing


def sql(room, statement):
    with closing(sqlite3.connect(room.db_path, timeout=60)) as connection, connection:
        return connection.execute(statement).fetchall()


def catch_up(*sockets):
    """Reads until all have heard of the latest step that any of them has."""
    seq = max(socket.seq for socket in sockets)
    for socket in sockets:
        socket.until(lambda socket=socket: socket.seq >= seq)


def heads_up(ann, bob, game="holdem", **settings):
    """Returns the table's id and both sockets, once the first hand is dealt."""
    table = ann.open_table(game, host="Ann", **settings)
    sockets = ann.join(table), bob.join(table).do("sit", name="Bob")
    sockets[0].do("start")
    return table, *(socket.until(lambda socket=socket: socket.turns) for socket in sockets)


def whose_turn(*sockets):
    """The socket that is asked, and then the others."""
    catch_up(*sockets)
    while not sockets[0].turns:
        sockets[0].receive()
        catch_up(*sockets)
    return sorted(sockets, key=lambda socket: not socket.asked)


def passive(socket):
    """The fields of an `act` that stays in the hand at the least cost."""
    prompt = socket.asked["prompt"]
    match prompt["kind"]:
        case "wager":
            action = {"kind": "call"}
        case "discard":
            action = {"kind": "discard", "cards": prompt["cards"][:1]}
        case "arrange":
            action = {"kind": "arrange", "layout": prompt["safe"]}
        case "choose":
            action = {"kind": "choose", "option": (prompt["between"] or prompt["options"])[0]}
        case _:
            action = {"kind": "muck"}
    return {"prompt": socket.asked["id"], "action": action}


def act(*sockets):
    asked = whose_turn(*sockets)[0]
    # An offer to show runs out even at a table with no clock.
    may_pass = asked.asked["prompt"]["kind"] == "show"
    answer = asked.attempt("act", **passive(asked))
    assert answer["type"] == "done" or may_pass, answer
    catch_up(*sockets)


def play_out(*sockets):
    """Plays the hand to its end, and returns how it ended."""
    catch_up(*sockets)
    while not sockets[0].view["result"]:
        act(*sockets)
    return sockets[0].view["result"]
