"""The formats of a match, as the page needs to know them."""

from dataclasses import dataclass

from fastapi import APIRouter

from vabank.table.formats import FORMATS

router = APIRouter(prefix="/api")


@dataclass(frozen=True, slots=True)
class FormatInfo:
    name: str
    chips: bool
    """Without them, a stack counts points."""
    rebuys: bool
    knockout: bool
    """Whether the players are those seated at the start, and one who leaves is out for good."""
    families: tuple[str, ...]
    """Of the games that it can be played in; empty for all."""
    directed: bool
    """Whether only a tournament can open such a table."""


@router.get("/formats")
def formats() -> list[FormatInfo]:
    return [
        FormatInfo(one.name, one.chips, one.rebuys, one.knockout, one.families, one.directed)
        for one in FORMATS.values()
    ]
