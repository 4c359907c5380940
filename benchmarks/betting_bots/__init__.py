"""How well the bots play the betting games."""
