"""Shuffles that nobody can foresee, and the sealed deal that players can check. See docs/fairness.md."""
