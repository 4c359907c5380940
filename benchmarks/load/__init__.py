"""The room under load, through real sockets on loopback."""
