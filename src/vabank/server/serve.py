"""Opens the room's port, finds the address to give to friends, and runs the server."""

import errno
import ipaddress
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import suppress

import ifaddr
import uvicorn
from fastapi import FastAPI
from prometheus_client import disable_created_metrics, start_http_server

from vabank.errors import Impossible
from vabank.server.gc_tuning import tune_gc
from vabank.server.http import protocol_guards
from vabank.server.http.site import Site
from vabank.server.limits import Limits

log = logging.getLogger(__name__)

_REQUESTS_SECONDS, _STOP_SECONDS = 5, 20
"""At a stop: for requests to end, and for all of it."""
_OPEN_FILES = 1 << 20, 1 << 16, 10_240
"""macOS reports no hard limit, and then refuses more than the last."""


def open_port(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        return socket.create_server(
            (host.strip("[]"), port), family=family, backlog=2048, dualstack_ipv6=both
        )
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
        outside = _network_address() if bound.version == 4 or socket.has_dualstack_ipv6() else None
        return _url(host, port), outside and _url(outside, port)
    return _url(host, port), None if bound.is_loopback else _url(host, port)


def serve_metrics(host: str, port: int) -> str:
    """On a port of their own, so that no tunnel to the room shows them. Returns their address."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    host = host.strip("[]")
    try:
        server, _ = start_http_server(port, host)
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", error)
        raise Impossible(f"cannot serve metrics on {host}, port {port}: {why}") from error
    return f"{_url(host, server.server_port)}/metrics"


def run(app: FastAPI, listener: socket.socket, site: Site, limits: Limits) -> None:
    """Returns after SIGTERM or Ctrl+C, once every step that was accepted is stored."""
    http, ws = protocol_guards.protocols(site, limits)
    config = uvicorn.Config(
        app,
        http=http,
        ws=ws,
        log_config=None,
        # A table's address is its key, so requests stay out of the log.
        access_log=False,
        # Uvicorn would believe anyone on this machine, and a plain TCP tunnel makes that anyone at all.
        proxy_headers=False,
        server_header=False,
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,
        timeout_keep_alive=protocol_guards.IDLE_SECONDS,
        timeout_graceful_shutdown=_REQUESTS_SECONDS,
    )
    server = _Server(config)
    # Uvicorn raises the signal again once it has stopped, which would end the process with an error.
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, server.handle_exit)
    _allow_open_files()
    tune_gc()
    log.info("the room is open", extra={"port": listener.getsockname()[1], "pid": os.getpid()})
    server.run([listener])
    log.info("the room has stopped")


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("the room is stopping")
        timer = threading.Timer(_STOP_SECONDS, _give_up)
        timer.daemon = True
        timer.start()
        await super().shutdown(sockets)


def _give_up() -> None:
    log.error("the stop takes too long, and is cut short: all that was acknowledged is stored")
    os._exit(1)


def _allow_open_files() -> None:
    """Each socket is one, and the usual 1,024 (256 on macOS) is soon reached."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _OPEN_FILES:
            with suppress(ValueError, OSError):
                wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                if soft != resource.RLIM_INFINITY and wanted > soft:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _url(host: str, port: int) -> str:
    """A browser cannot open the address that means all of them."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str | None:
    """Home routers hand out 192.168 most, while 10 and 172 are often a VPN's or a container's."""
    texts = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in map(ipaddress.IPv4Address, texts) if not (ip.is_loopback or ip.is_link_local)]
    liked = {192: 0, 10: 1, 172: 2}
    return str(min(usable, key=lambda ip: liked.get(ip.packed[0], 3))) if usable else None
