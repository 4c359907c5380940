"""Open-face Chinese poker: its variants as values, their scoring, and the engine."""
