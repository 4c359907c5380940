"""Players that decide from their own view of a hand."""
