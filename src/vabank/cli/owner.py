"""`vabank owner`: prints a new link that makes whoever opens it the room's owner."""

from contextlib import closing
from typing import Annotated

import typer

EXAMPLE = "Example: vabank owner --db room.db"


def owner(
    db: Annotated[
        str | None,
        typer.Option(
            help="The room: a SQLite file, or a postgresql:// URL.",
            envvar="VABANK_DB",
            metavar="PATH",
            show_default="in your data folder",
        ),
    ] = None,
    public_url: Annotated[
        str, typer.Option(help="The room's address, for the link.", envvar="VABANK_PUBLIC_URL", metavar="URL")
    ] = "http://127.0.0.1:8000",
) -> None:
    """Print a new owner's link. It works once, and cancels the last. The room may be running."""
    from pathlib import Path

    from vabank.errors import Impossible
    from vabank.server.http.site import read_public_url
    from vabank.store import room_settings
    from vabank.store.backends.location import locate, usual_file
    from vabank.store.database import Database

    address, where = read_public_url(public_url), db or usual_file()
    if isinstance(file := locate(where), Path) and not file.exists():
        raise Impossible(f"there is no room at {file}: name its file with --db")
    with closing(Database(where, create=False)) as database:
        print(owner_line(address, room_settings.new_owner_code(database)))


def owner_line(address: str, code: str | None) -> str:
    return f"To be the room's owner, open this link yourself: {address}/owner#{code}"
