"""Tournaments on many tables. Like `table`, this has no I/O and no clock."""
