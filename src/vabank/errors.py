"""What vabank raises when it is given something it cannot use."""


class VabankError(ValueError):
    """The message is English; `code` and `details` let a page say the same in another language."""

    def __init__(self, message: str, code: str = "", **details: int | str) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class Malformed(VabankError):
    """Text that cannot be read as cards, a layout or a hand history."""


class Impossible(VabankError):
    """A game, table or deal that cannot exist."""


class IllegalAction(VabankError):
    """An action that the rules do not allow now. Nothing has changed."""


class Forbidden(VabankError):
    """Something that the room does not let this person do."""


class NotFound(Impossible):
    """A table, a club or anything else that the room does not have."""
