"""`vabank games`: the catalogue as a table."""

from vabank.betting.game import Betting
from vabank.games import GAMES
from vabank.games.mixes import MIXES

EXAMPLE = "Example: vabank games"


def games() -> None:
    """List the games, with the ids that the other commands take."""
    from rich.box import SIMPLE_HEAD
    from rich.table import Column, Table

    from vabank.cli.output import LIMITS, console

    ids = Column("Id", style="bold", no_wrap=True)
    table = Table(ids, "Name", "Family", "Seats", "Usual limit", box=SIMPLE_HEAD, show_edge=False)
    for game in {**GAMES, **MIXES}.values():
        limit = LIMITS[game.limit] if isinstance(game, Betting) else ""
        table.add_row(game.id, game.name, game.family, f"{game.seats[0]}-{game.seats[-1]}", limit)
    console().print(table)
