"""What travels over a table's socket, and how each viewer's share of it is made."""
