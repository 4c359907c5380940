"""A club: its members and its standings. Like a table, it has no clock and does no I/O."""
