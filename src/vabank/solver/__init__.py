"""Solves a round of heads-up betting as it comes, in any betting game, from the game's value alone."""
