"""`vabank backup`: copies a room."""

from typing import Annotated

import typer

EXAMPLE = "Example: vabank backup friday.db --db room.db"


def backup(
    target: Annotated[
        str, typer.Argument(help="A new file, or the URL of an empty PostgreSQL database.", metavar="TARGET")
    ],
    db: Annotated[
        str | None,
        typer.Option(
            help="The room to copy: a SQLite file, or a postgresql:// URL.",
            envvar="VABANK_DB",
            metavar="PATH",
            show_default="in your data folder",
        ),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy a room, even in play, to a file or into PostgreSQL."""
    from vabank.cli.output import plain
    from vabank.store.backends.location import locate, name_of, usual_file
    from vabank.store.backup import back_up

    source = db or usual_file()
    tables, hands = back_up(source, target, overwrite)
    print(plain(f"Copied {name_of(locate(source))} to {name_of(locate(target))}"))
    print(f"Tables: {tables:,}. Finished hands: {hands:,}.")
