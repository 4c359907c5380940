"""Where a room keeps its tables. Nothing is acknowledged until it is here."""
