"""The room: HTTP, sockets, one runner for each table, and the page."""
