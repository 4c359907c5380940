"""A cluster on loopback: real nodes, a real PostgreSQL and a real NATS."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from tests.room import Guest, RoomProcess, wait_for


class Cluster:
    def __init__(self, folder, postgres, nats, size=2, flags=()):
        self.postgres, self.nats, self.database = postgres, nats, postgres.new_database()
        flags = "--db", self.database, "--nats", nats.url, *flags
        self.nodes = [RoomProcess(folder / f"node{number}.db", *flags) for number in range(size)]

    def __enter__(self):
        try:
            with ThreadPoolExecutor() as threads:
                list(threads.map(RoomProcess.start, self.nodes))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()

    def sql(self, statement):
        return self.postgres.sql(statement, self.database)

    def owner_of(self, table):
        """The node that holds the table's lease."""
        ((owner,),) = self.sql(f"SELECT owner FROM tables WHERE id = '{table}'")
        return next(node for node in self.nodes if owner in node.log)

    def guests(self):
        return [Guest(node) for node in self.nodes]


def health(node):
    return httpx.get(f"{node.url}/healthz", timeout=60, trust_env=False, verify=False)


def until_well(*nodes):
    wait_for(lambda: all(health(node).is_success for node in nodes), "the nodes to join")


@contextmanager
def frozen(node):
    node.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        node.process.send_signal(signal.SIGCONT)
