"""Opens the room's port, finds the address to give to friends, and runs the server."""

import errno
import ipaddress
import socket

import ifaddr
import uvicorn
from fastapi import FastAPI

from vabank.errors import Impossible
from vabank.server.garbage import collect_seldom

_LARGEST_MESSAGE = 64 * 1024


def open_port(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Impossible(
                f"port {port} is in use, perhaps by another room: choose one with --port"
            ) from error
        raise Impossible(
            f"cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}"
        ) from error


def addresses(listener: socket.socket) -> tuple[str, str | None]:
    """The room's address on this machine, and for others if they can reach it."""
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    if bound.is_unspecified:
        outside = _network_address()
        return _url("::1" if bound.version == 6 else "127.0.0.1", port), outside and _url(outside, port)
    return _url(host, port), None if bound.is_loopback else _url(host, port)


def run(app: FastAPI, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        # A table's address is its key, so requests stay out of the log.
        access_log=False,
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    collect_seldom()
    uvicorn.Server(config).run([listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str | None:
    """Home routers hand out 192.168 most, while 10 and 172 are often a VPN's or a container's."""
    texts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in map(ipaddress.IPv4Address, texts) if not (ip.is_loopback or ip.is_link_local)]
    liked = {192: 0, 10: 1, 172: 2}
    return str(min(usable, key=lambda ip: liked.get(ip.packed[0], 3))) if usable else None
