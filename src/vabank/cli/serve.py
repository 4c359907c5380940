"""`vabank serve`: runs the room."""

from contextlib import closing
from typing import Annotated

import typer

EXAMPLE = "Example: vabank serve --host 0.0.0.0"


def serve(
    host: Annotated[
        str, typer.Option(help="Where to listen. 0.0.0.0 lets the local network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    db: Annotated[
        str | None, typer.Option(help="The SQLite file.", metavar="PATH", show_default="in your data folder")
    ] = None,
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
