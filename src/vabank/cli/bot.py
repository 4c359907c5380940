"""`vabank bot`: plays a bot of one's own at a live table."""

import hashlib
import secrets
from typing import Annotated

import typer

EXAMPLE = "Example: vabank bot mybot:MyBot http://127.0.0.1:8000/t/Xq3"


def bot(
    which: Annotated[
        str, typer.Argument(metavar="MODULE:CLASS", help="Your class, or easy, middle or strong.")
    ],
    table_url: Annotated[str, typer.Argument(help="The table's link.")],
    name: Annotated[str | None, typer.Option(help="At the table.", show_default="the class's name")] = None,
) -> None:
    """Seat a bot at a table. Ctrl+C makes it leave."""
    from vabank.bots.loading import load_bot
    from vabank.cli.output import plain
    from vabank.client.live_seat import LiveSeat, socket_address

    address, name = socket_address(table_url), name or which.rpartition(":")[2][:20]
    seat = LiveSeat(load_bot(which), name, _token(address, name), lambda news: print(plain(news), flush=True))
    seat.play(address)


def _token(address: str, name: str) -> str:
    """The same for each run, so that a restarted bot gets its chips back; another for each table."""
    import platformdirs

    file = platformdirs.user_data_path("vabank", appauthor=False, ensure_exists=True) / "bot-secret"
    if not (file.exists() and file.stat().st_size):
        file.touch(mode=0o600)
        file.write_text(secrets.token_hex(32))
    return hashlib.sha256(f"{file.read_text()} {address} {name}".encode(errors="replace")).hexdigest()
