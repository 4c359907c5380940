"""Shuffles that nobody can foresee, and that can be repeated from their key."""
