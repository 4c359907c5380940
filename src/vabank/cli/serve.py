"""`vabank serve`: runs the room."""

from contextlib import closing
from typing import Annotated, Any

import typer

from vabank.server.limits import Limits

EXAMPLE = "Example: vabank serve --host 0.0.0.0"
_USUAL = Limits()


def _option(name: str, text: str, panel: str | None = None, **more: Any) -> Any:
    variable = "VABANK_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", help=text, envvar=variable, rich_help_panel=panel, **more)


def _limit(name: str, text: str, least: float = 0) -> Any:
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
    message_bytes: Annotated[int, _limit("message-bytes", "Of a message.", 4096)] = _USUAL.message_bytes,
    nesting: Annotated[int, _limit("nesting", "Levels of JSON in a message.", 8)] = _USUAL.nesting,
    upload_bytes: Annotated[int, _limit("upload-bytes", "Of a hand history.", 1)] = _USUAL.upload_bytes,
    odds_seconds: Annotated[
        float, _limit("odds-seconds", "Of work on one question.", 0.01)
    ] = _USUAL.odds_seconds,
    message_rate: Annotated[int, _limit("message-rate", "A second, on a socket.")] = _USUAL.message_rate,
    request_rate: Annotated[int, _limit("request-rate", "A second, from an address.")] = _USUAL.request_rate,
    sockets: Annotated[int, _limit("sockets", "Open at once from an address.")] = _USUAL.sockets,
    tables: Annotated[int, _limit("tables", "Made in an hour from an address.")] = _USUAL.tables,
) -> None:
    """Run the poker room."""
    import platformdirs

    from vabank.server import listen
    from vabank.server.app import make_app
    from vabank.store.database import Database

    where = db or platformdirs.user_data_path("vabank", appauthor=False) / "room.db"
    with listen.open_port(host, port) as listener, closing(Database(where)) as database:
        here, outside = listen.addresses(listener)
        print(f"vabank is at {here}\nTables are kept in {database.name}")
        if outside:
            _invite(outside)
        elif host == "127.0.0.1":
            print("Only this computer can reach it. To let friends in, add --host 0.0.0.0")
        print("Ctrl+C stops it, and every hand goes on at the next start.", flush=True)
        listen.run(make_app(database, outside), listener)


def _invite(address: str) -> None:
    import segno

    print(f"On your network it is at {address}")
    segno.make(address, micro=False).terminal(compact=True, border=2)
