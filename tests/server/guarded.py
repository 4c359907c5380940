"""Callers from many addresses, and ones that speak the wire by hand, for a room with its limits on."""

import re
import socket
from itertools import count

import httpx

from tests.room import PATIENCE, Guest

GUARDED = ("--trusted-proxy=127.0.0.1", "--metrics-port=0")
_NUMBERS = count(1)


def stranger(room, address=None):
    """From an address of its own, as the room's trusted proxy would tell it."""
    guest, number = Guest(room), next(_NUMBERS)
    guest.headers["X-Forwarded-For"] = address or f"10.0.{number // 256}.{number % 256}"
    return guest


def client_of(guest, source="127.0.0.1"):
    """Keeps its connection, to ask fast."""
    transport = httpx.HTTPTransport(local_address=source, verify=False)
    return httpx.Client(base_url=guest.room.url, headers=guest.headers, transport=transport, timeout=PATIENCE)


def metrics_of(room):
    address = re.search(r"Metrics are at (\S+)", room.log)[1]
    return httpx.get(address, timeout=PATIENCE, trust_env=False, verify=False).text


def metric(room, name):
    found = re.search(rf"^vabank_{re.escape(name)} (\S+)$", metrics_of(room), re.M)
    return float(found[1]) if found else 0


def wire(room, source="127.0.0.1"):
    """With a small window, so that what it does not read soon backs up."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.settimeout(PATIENCE)
    connection.bind((source, 0))
    connection.connect(("127.0.0.1", room.port))
    return connection


def head(guest, line, **more):
    headers = {"Host": "localhost", **guest.headers} | {k.replace("_", "-"): v for k, v in more.items()}
    return (f"{line} HTTP/1.1\r\n" + "".join(f"{k}: {v}\r\n" for k, v in headers.items()) + "\r\n").encode()


def bare_socket(guest, table_id):
    """Reads nothing after the handshake."""
    connection = wire(guest.room)
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec_WebSocket_Version": 13}
    connection.sendall(
        head(guest, f"GET /api/tables/{table_id}/socket", Sec_WebSocket_Key="A" * 22 + "==", **upgrade)
    )
    assert connection.recv(12) == b"HTTP/1.1 101"
    return connection


def frame(first_byte, payload=b""):
    """Its mask is zeros."""
    size = bytes([0x80 | len(payload)]) if len(payload) < 126 else b"\xfe" + len(payload).to_bytes(2)
    return bytes([first_byte]) + size + bytes(4) + payload


def read_to_the_end(connection):
    """Fails with a timeout unless the room ends the connection."""
    data = b""
    with connection:
        try:
            while more := connection.recv(65536):
                data += more
        except ConnectionError:
            pass
    return data
