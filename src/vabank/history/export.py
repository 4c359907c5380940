"""A night as a file, in each format that vabank writes."""

from typing import Literal, NamedTuple, TypeAlias

from vabank.errors import Impossible
from vabank.history.night import Night, write_night

Format: TypeAlias = Literal["phh", "pokerstars", "json"]


class Exported(NamedTuple):
    text: str
    suffix: str
    left_out: dict[int, str]
    """Why, by the hand's number."""


def export(night: Night, form: Format) -> Exported:
    if form != "json":
        raise Impossible("this format fits none of the hands", "cannot-export", format=form)
    return Exported(write_night(night), "json", {})
