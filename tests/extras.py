"""Moves a game along from outside the page, to reach the moments that a test is about."""

from contextlib import closing, contextmanager

from tests.room import wait_for
from vabank.store import journal, recovery
from vabank.store.database import Database
from vabank.table.commands import Act, Move, Order


def stay_in(socket):
    prompt = socket.asked["prompt"]
    return {
        "wager": lambda: {"kind": "call"},
        "discard": lambda: {"kind": "discard", "cards": prompt["cards"][: max(1, prompt["least"])]},
        "show": lambda: {"kind": "show", "cards": []},
        "arrange": lambda: {"kind": "arrange", "layout": prompt["safe"]},
        "choose": lambda: {"kind": "choose", "option": (prompt["options"] or prompt["between"][:1])[-1]},
    }[prompt["kind"]]()


def give_up(socket):
    prompt = socket.asked["prompt"]
    return {"kind": "fold"} if prompt.get("call") and not prompt["bring_in"] else stay_in(socket)


def catch_up(socket):
    socket.send({"type": "ping"})
    socket.next_of("pong")
    return socket


def drive(sockets, until, policy=stay_in):
    """Answers each socket's prompts until the condition holds."""

    def step():
        for socket in sockets:
            catch_up(socket)
            # The condition may look through another socket, which must not be behind this one.
            for other in sockets:
                other.until(lambda other=other, seq=socket.seq: other.seq >= seq)
            if until():
                return True
            if socket.asked:
                socket.attempt("act", prompt=socket.asked["id"], action=policy(socket))
        return until()

    wait_for(step, "play to reach its point")


class Offstage:
    def __init__(self, database, table_id):
        self._database = database
        restored = recovery.take_over(database, table_id)
        self.table, self.state, self._journal = restored.table, restored.table.state, restored.journal

    def order(self, command, person=None):
        order = Order(command, self.state.now, person)
        write = self._journal.next_write(self.state, order, self.table.apply(order))
        assert journal.commit(self._database, [write]) == [True]

    def finish_hand(self):
        while self.state.in_hand:
            turn = self.state.turns[0]
            player, action = self.state.players[turn.player], self.table.prompt_of(turn).default
            # The room's own moves count as timeouts, and two would sit a player out.
            if player.person and player.chair is not None:
                self.order(Act(turn.prompt, action), player.person)
            else:
                self.order(Move(turn.prompt))


@contextmanager
def offstage(room, table_id):
    """Stops the room, lets the test give the table its orders, and starts the room again."""
    room.kill()
    with closing(Database(room.db_path)) as database:
        yield Offstage(database, table_id)
    room.start()
