"""Several nodes as one room. PostgreSQL says who runs a table, and NATS carries its sockets there."""

import asyncio
from collections.abc import Callable
from functools import partial

from vabank.server.runtime.room import Room
from vabank.store.database import Database


def opener(nats: str) -> Callable[[Database], Room]:
    """Tries the broker first, so that a wrong address stops the command with its cause."""
    # Only here, since the driver is an extra.
    from vabank.server.cluster import broker
    from vabank.server.cluster.room import ClusterRoom

    return partial(ClusterRoom, nats=asyncio.run(broker.check(nats)))
