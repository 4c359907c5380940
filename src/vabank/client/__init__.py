"""A program at a live table. It speaks the room's protocol, and is no part of the server."""
