"""What every request passes through: who is calling, from where, and within which limits."""
