"""Web Push: which services the room posts to, what a message says, and its sending."""
