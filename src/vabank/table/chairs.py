"""Going round the table."""

from collections.abc import Collection


def after(chair: int, chairs: Collection[int]) -> list[int]:
    """The chairs clockwise from the one after `chair`."""
    return sorted(chairs, key=lambda other: (other <= chair, other))


def lies_between(start: int, chair: int, end: int) -> bool:
    """Going clockwise, and counting neither end."""
    return chair not in (start, end) and after(start, (chair, end))[0] == chair
