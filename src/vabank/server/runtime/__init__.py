"""Runs the tables: one task for each, and what it needs beside the table's own rules."""
