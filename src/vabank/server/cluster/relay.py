"""All the sockets that one node passes to another's tables.

NATS keeps order but may lose a message, so they are numbered. After a gap or a silence nothing is sent
again: the relay ends, and its sockets reconnect and get the whole table, as after any lost connection.
"""

import time
from abc import ABC, abstractmethod
from typing import Literal, NamedTuple, TypeAlias, cast

from vabank.server.cluster.broker import Broker

Kind: TypeAlias = Literal["open", "beat", "end", "join", "say", "leave", "tell", "drop"]

_SILENCE_SECONDS = 5


class Packet(NamedTuple):
    relay: str
    number: int
    kind: Kind
    socket: int
    body: bytes

    @classmethod
    def read(cls, data: bytes) -> "Packet":
        head, _, body = data.partition(b"\n")
        relay, number, kind, socket = head.decode().split()
        return cls(relay, int(number), cast(Kind, kind), int(socket), body)

    def written(self) -> bytes:
        return f"{self.relay} {self.number} {self.kind} {self.socket}\n".encode() + self.body


class Relay(ABC):
    """One end of it."""

    def __init__(self, broker: Broker, name: str, peer: str) -> None:
        self.name, self.peer = name, peer
        self.ended = False
        self._broker = broker
        self._sent = self._heard = 0
        self._heard_at = time.monotonic()

    def send(self, kind: Kind, socket: int = 0, body: bytes = b"") -> bool:
        """False if it cannot be sent."""
        data = Packet(self.name, self._sent, kind, socket, body).written()
        if self.ended or len(data) > self._broker.largest:
            return False
        self._sent += 1
        self._broker.send(self.peer, data)
        return True

    def hear(self, packet: Packet) -> None:
        if packet.number != self._heard or packet.kind == "end":
            self.end()
        elif not self.ended:
            self._heard, self._heard_at = self._heard + 1, time.monotonic()
            self._take(packet)

    def beat(self) -> None:
        if time.monotonic() - self._heard_at > _SILENCE_SECONDS:
            self.end()
        self.send("beat")

    def end(self) -> None:
        if self.send("end"):
            self.ended = True
            self._drop_all()

    @abstractmethod
    def _take(self, packet: Packet) -> None: ...

    @abstractmethod
    def _drop_all(self) -> None: ...
