"""`vabank games`: the catalogue as a table."""

from vabank.games import GAMES

EXAMPLE = "Example: vabank games"


def games() -> None:
    """List the games."""
    for game in GAMES.values():
        print(game.id, game.name)
