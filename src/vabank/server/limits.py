"""How much one caller may ask of the room. The command line imports this, so it stays light."""

from dataclasses import dataclass

from vabank.errors import VabankError


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """A party of 30 may share one address. Of the last four, 0 lifts the limit."""

    message_bytes: int = 64 * 1024
    """Of a socket's message, or a JSON body."""
    nesting: int = 16
    upload_bytes: int = 2 * 1024 * 1024
    brought_hands: int = 50_000
    """Kept for one person, from their files."""
    odds_seconds: float = 0.25
    """Of one core, for one request."""
    message_rate: int = 20
    """A second, on one socket. An address may send five times as many."""
    request_rate: int = 50
    """A second, from one address. Opening a socket counts."""
    sockets: int = 200
    """Open at once, from one address."""
    tables: int = 100
    """Made in an hour, from one address."""


class OverLimit(VabankError):
    """Nothing was done."""


class TooLarge(OverLimit):
    pass


class TooSlow(OverLimit):
    pass


class TooMuch(OverLimit):
    """The same may be asked again after `details["seconds"]`."""
