"""`vabank serve`: runs the room."""

import signal
import sys
from contextlib import closing
from enum import StrEnum
from typing import Annotated, Any

import typer

from vabank.cli.owner import owner_line
from vabank.server.limits import Limits

EXAMPLE = "Example: vabank serve --host 0.0.0.0"
_USUAL = Limits()
_BEHIND, _WATCHING = "Behind a tunnel or a proxy", "Logs and metrics"


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def _option(name: str, text: str, panel: str | None = None, **more: Any) -> object:  # noqa: ANN401
    variable = "VABANK_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=text, envvar=variable, rich_help_panel=panel, **more)


def _limit(name: str, text: str, least: float = 0) -> object:
    return _option(f"max-{name}", text if least else f"{text} 0 lifts it.", "Limits", min=least, metavar="N")


def serve(
    host: Annotated[
        str, _option("host", "Where to listen. 0.0.0.0 lets the local network in.")
    ] = "127.0.0.1",
    port: Annotated[int, _option("port", "0 picks a free one.", min=0, max=65535, metavar="PORT")] = 8000,
    db: Annotated[
        str | None,
        _option(
            "db", "A SQLite file, or a postgresql:// URL.", metavar="PATH", show_default="in your data folder"
        ),
    ] = None,
    nats: Annotated[
        str | None, _option("nats", "The broker of a cluster, of which this is one node.", metavar="URL")
    ] = None,
    public_url: Annotated[
        str | None, _option("public-url", "The address that guests open.", _BEHIND, metavar="URL")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _option(
            "trusted-proxy",
            "Whose X-Forwarded headers to believe. Repeat for more.",
            _BEHIND,
            metavar="IP[/BITS]",
        ),
    ] = None,
    log_format: Annotated[
        LogFormat | None,
        _option("log-format", "Of the log on stderr.", _WATCHING, show_default="text on a terminal"),
    ] = None,
    metrics_port: Annotated[
        int | None,
        _option(
            "metrics-port", "Serve Prometheus metrics there.", _WATCHING, min=0, max=65535, metavar="PORT"
        ),
    ] = None,
    metrics_host: Annotated[
        str, _option("metrics-host", "Where to listen for that.", _WATCHING)
    ] = "127.0.0.1",
    message_bytes: Annotated[int, _limit("message-bytes", "Of a message.", 4096)] = _USUAL.message_bytes,
    nesting: Annotated[int, _limit("nesting", "Levels of JSON in a message.", 8)] = _USUAL.nesting,
    upload_bytes: Annotated[int, _limit("upload-bytes", "Of a hand history.", 1)] = _USUAL.upload_bytes,
    brought_hands: Annotated[
        int, _option("max-brought-hands", "Kept from one person's files.", "Limits", min=0, metavar="N")
    ] = _USUAL.brought_hands,
    odds_seconds: Annotated[
        float, _limit("odds-seconds", "Of work on one question.", 0.01)
    ] = _USUAL.odds_seconds,
    message_rate: Annotated[int, _limit("message-rate", "A second, on a socket.")] = _USUAL.message_rate,
    request_rate: Annotated[int, _limit("request-rate", "A second, from an address.")] = _USUAL.request_rate,
    sockets: Annotated[int, _limit("sockets", "Open at once from an address.")] = _USUAL.sockets,
    tables: Annotated[int, _limit("tables", "Made in an hour from an address.")] = _USUAL.tables,
    push_service: Annotated[
        list[str] | None,
        _option(
            "push-service",
            "A push service to post to, besides the browsers' own. Repeat for more.",
            metavar="URL",
        ),
    ] = None,
) -> None:
    """Run the poker room."""
    # Until the server takes the signal over, there is nothing to save.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    from vabank.server import cluster, serve
    from vabank.server.app import make_app
    from vabank.server.http.site import Site, read_proxies, read_public_url
    from vabank.server.logs import start_logging
    from vabank.server.push.services import read_services
    from vabank.server.runtime.room import Room
    from vabank.store import room_settings
    from vabank.store.backends.location import usual_file
    from vabank.store.database import Database

    limits = Limits(
        message_bytes=message_bytes,
        nesting=nesting,
        upload_bytes=upload_bytes,
        brought_hands=brought_hands,
        odds_seconds=odds_seconds,
        message_rate=message_rate,
        request_rate=request_rate,
        sockets=sockets,
        tables=tables,
    )
    public, proxies = read_public_url(public_url) if public_url else None, read_proxies(trusted_proxy or ())
    push_services = read_services(push_service or ())
    start_logging(log_format is LogFormat.JSON if log_format else None)
    where = db or usual_file()
    with serve.open_port(host, port) as listener, closing(Database(where)) as database:
        database.claim(shared=bool(nats))
        open_room = cluster.opener(nats) if nats else Room
        metrics = None if metrics_port is None else serve.serve_metrics(metrics_host, metrics_port)
        here, outside = serve.addresses(listener)
        print(f"vabank is at {here}\nTables are kept in {database.name}")
        if metrics:
            print(f"Metrics are at {metrics}")
        if address := public or outside:
            _invite("Guests come in at" if public else "On your network it is at", address)
        elif host == "127.0.0.1" and not proxies:
            print("Only this computer can reach it. To let friends in, add --host 0.0.0.0")
        if code := room_settings.new_owner_code(database, only_first=True):
            print(owner_line(public or here, code))
        elif not room_settings.has_owner(database):
            print("The room has no owner yet. `vabank owner` prints a new link to become one.")
        print("Ctrl+C stops it, and every hand goes on at the next start.", flush=True)
        site = Site(public_url=public, proxies=proxies, network_url=outside)
        serve.run(make_app(database, site, limits, open_room, push_services), listener, site, limits)


def _invite(words: str, address: str) -> None:
    import segno

    print(f"{words} {address}")
    segno.make(address, micro=False).terminal(compact=True, border=2)
